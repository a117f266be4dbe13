#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

static const struct {
    const char *name;
    bool (*run)(scoreboard *board);
    bool (*run_part)(const char *argument);
} benchmarks[] = {
    {"sensors", bench_sensors, NULL},
    {"steps", bench_steps, NULL},
    {"frames", bench_frames, NULL},
    {"memory", bench_memory, bench_memory_of},
    {"sleepers", bench_sleepers, NULL},
    {"bakes", bench_bakes, NULL},
    {"drags", bench_drags, NULL},
    {"overviews", bench_overviews, NULL},
    {"editing-memory", bench_editing_memory, bench_editing_memory_of},
    {"ghosts", bench_ghosts, NULL},
    {"solver", bench_solver, NULL},
    {"page", bench_page, NULL},
    {"limits", bench_limits, bench_limits_of},
};

int main(int count, char **arguments) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (size_t i = 0; count == 3 && i < G_N_ELEMENTS(benchmarks); i++) {
        if (benchmarks[i].run_part != NULL && strcmp(arguments[1], benchmarks[i].name) == 0) {
            return benchmarks[i].run_part(arguments[2]) ? EXIT_SUCCESS : EXIT_FAILURE;
        }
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
