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
    return bench_drags() && sleepers && game && sensors ? EXIT_SUCCESS : EXIT_FAILURE;
}
