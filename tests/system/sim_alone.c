// `loopsmith sim` with none of the other commands, so that another compiler has less to build.
#include "cli/command.h"

int main(int argc, char **argv) {
    return run_sim(&(command){"sim", "", run_sim}, argc, argv);
}
