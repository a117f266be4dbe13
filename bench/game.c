// A step, along the finishing run of a stage in each theme.
#include <stdio.h>

#include "bench.h"
#include "bundled.h"

static double time_steps(const ls_stage *stage, const ls_run *run) {
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        g_autoptr(ls_world) world = ls_run_create_world(run, stage, NULL);
        ls_run_cursor cursor = {.run = run};
        const double start = nanoseconds_now();
        for (ls_buttons held; ls_run_next(&cursor, &held);) {
            ls_world_step(world, held);
        }
        times[round] = (nanoseconds_now() - start) / run->frame_count;
    }
    return quantile(times, ROUNDS, 0.5);
}

static bool bench_stage(const char *name) {
    g_auto(bundled) b = {0};
    if (!bundled_load(&b, name)) {
        return false;
    }
    printf("| %s | %.0f |\n", name, time_steps(b.stage, b.script->pdata[0]));
    return true;
}

bool bench_game(scoreboard *board) {
    (void)board;
    printf("| stage | a step, ns |\n| --- | --- |\n");
    return bench_stage("cascade-cove") && bench_stage("sunken-cloister") && bench_stage("nightshift-foundry");
}
