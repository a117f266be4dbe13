#include <stdio.h>
#include <stdlib.h>

#include "bench.h"

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    const bool sensors = bench_sensors();
    putchar('\n');
    const bool game = bench_game();
    putchar('\n');
    const bool sleepers = bench_sleepers();
    putchar('\n');
    const bool solver = bench_solver();
    putchar('\n');
    const bool ghosts = bench_ghosts();
    putchar('\n');
    return bench_drags() && ghosts && solver && sleepers && game && sensors ? EXIT_SUCCESS : EXIT_FAILURE;
}
