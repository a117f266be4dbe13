#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

static const struct {
    const char *name;
    bool (*run)(scoreboard *board);
} benchmarks[] = {
    {"sensors", bench_sensors}, {"steps", bench_steps},         {"frames", bench_frames},
    {"memory", bench_memory},   {"sleepers", bench_sleepers},   {"bakes", bench_bakes},
    {"drags", bench_drags},     {"overviews", bench_overviews}, {"editing-memory", bench_editing_memory},
    {"ghosts", bench_ghosts},   {"solver", bench_solver},       {"page", bench_page}};

int main(int count, char **arguments) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (count == 3 && strcmp(arguments[1], "memory") == 0) {
        return bench_memory_of(arguments[2]) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    if (count == 3 && strcmp(arguments[1], "editing-memory") == 0) {
        return bench_editing_memory_of(arguments[2]) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    g_autoptr(scoreboard) board = scoreboard_create();
    bool found = false;
    bool sound = true;
    for (size_t i = 0; i < sizeof benchmarks / sizeof *benchmarks; i++) {
        if (count < 2 || strcmp(arguments[1], benchmarks[i].name) == 0) {
            found = true;
            sound &= benchmarks[i].run(board);
            putchar('\n');
        }
    }
    scoreboard_print(board);
    if (!found) {
        fprintf(stderr, "There is no benchmark \"%s\". ./do --help lists them.\n", arguments[1]);
    }
    return found && sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
