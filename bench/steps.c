// A whole step beside one Box2D ray and a copy of the world, and a step on a small stage and a huge one.
#include <math.h>
#include <stdio.h>

#include "bench.h"
#include "bundled.h"
#include "hills.h"
#include "rays.h"

enum { STEP, RAY, COPY, FIGURES };
enum { STEP_ROUNDS = 31, COPIES = 16, HILL_STEPS = 100000 };

static double time_steps(const ls_stage *stage, const ls_run *run) {
    g_autoptr(ls_world) world = ls_run_create_world(run, stage, NULL);
    ls_run_cursor cursor = {.run = run};
    const double start = nanoseconds_now();
    for (ls_buttons held; ls_run_next(&cursor, &held);) {
        ls_world_step(world, held);
    }
    return (nanoseconds_now() - start) / run->frame_count;
}

/// Copies each frame's world into several others, so that the clock is read less often. NAN if a copy is
/// false.
static double time_copies(const ls_stage *stage, const ls_run *run) {
    g_autoptr(ls_world) world = ls_run_create_world(run, stage, NULL);
    g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func((GDestroyNotify)ls_world_destroy);
    for (int i = 0; i < COPIES; i++) {
        g_ptr_array_add(copies, ls_run_create_world(run, stage, NULL));
    }
    ls_run_cursor cursor = {.run = run};
    double spent = 0;
    for (ls_buttons held; ls_run_next(&cursor, &held);) {
        const double start = nanoseconds_now();
        for (int i = 0; i < COPIES; i++) {
            ls_world_copy(copies->pdata[i], world);
        }
        spent += nanoseconds_now() - start;
        ls_world_step(world, held);
        ls_world_step(copies->pdata[0], held);
        if (ls_world_player(world)->x != ls_world_player(copies->pdata[0])->x ||
            ls_world_act(world)->score != ls_world_act(copies->pdata[0])->score) {
            return NAN;
        }
    }
    return spent / run->frame_count / COPIES;
}

static GArray *feet_along(const ls_stage *stage, const ls_run *run, const ray_field *field) {
    GArray *sensors = g_array_new(FALSE, FALSE, sizeof(ls_sensor));
    g_autoptr(ls_world) world = ls_run_create_world(run, stage, NULL);
    ls_run_cursor cursor = {.run = run};
    for (ls_buttons held; ls_run_next(&cursor, &held);) {
        ls_world_step(world, held);
        add_feet(sensors, field, world);
    }
    return sensors;
}

static bool bench_stage(scoreboard *board, const char *name) {
    g_auto(bundled) b = {0};
    if (!bundled_load(&b, name)) {
        return false;
    }
    const ls_run *run = b.script->pdata[0];
    g_auto(ray_field) field = ray_field_of(b.stage);
    g_autoptr(GArray) feet = feet_along(b.stage, run, &field);
    void *box2d = box2d_peer.create((const void *)field.outlines->data, field.outlines->len);
    double rounds[FIGURES][STEP_ROUNDS];
    bool sound = true;
    for (int round = 0; sound && round < STEP_ROUNDS; round++) {
        rounds[STEP][round] = time_steps(b.stage, run);
        rounds[RAY][round] = time_rays(&box2d_peer, box2d, &field, feet);
        rounds[COPY][round] = time_copies(b.stage, run);
        sound = !isnan(rounds[RAY][round]) && !isnan(rounds[COPY][round]);
    }
    box2d_peer.destroy(box2d);
    if (sound) {
        const double step = quantile(rounds[STEP], STEP_ROUNDS, 0.5);
        const double one_ray = quantile(rounds[RAY], STEP_ROUNDS, 0.5);
        const double copy = quantile(rounds[COPY], STEP_ROUNDS, 0.5);
        printf("| %s | %zu | %.0f | %.0f | %.2f | %.0f |\n", name, ls_stage_describe(field.stage).edge_count,
               step, one_ray, step / one_ray, copy);
        verdict(board, (target){"a step on a bundled stage", "times one Box2D ray", AT_MOST, 1},
                step / one_ray);
        verdict(board, (target){"copying a bundled stage's world", "times a step", AT_MOST, 2}, copy / step);
    }
    return sound;
}

static double time_hill_steps(const hills *h) {
    double spent = 0;
    int steps = 0;
    for (int32_t storey = 0; steps < HILL_STEPS; storey++) {
        g_autoptr(ls_world) world = hills_start_run(h, storey % h->storeys);
        const double start = nanoseconds_now();
        while (hills_run_on(h, world)) {
            steps++;
        }
        spent += nanoseconds_now() - start;
    }
    return spent / steps;
}

static void bench_growth(scoreboard *board) {
    g_auto(hills) small = hills_make(10000);
    g_auto(hills) large = hills_make(1000000);
    double rounds[2][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        rounds[0][round] = time_hill_steps(&small);
        rounds[1][round] = time_hill_steps(&large);
    }
    const double times[] = {quantile(rounds[0], ROUNDS, 0.5), quantile(rounds[1], ROUNDS, 0.5)};
    printf("| hills | %zu | %.0f | | | |\n| hills | %zu | %.0f | | | |\n",
           ls_stage_describe(small.shapes).edge_count, times[0], ls_stage_describe(large.shapes).edge_count,
           times[1]);
    verdict(board, (target){"a step on 1,000,000 edges", "times one on 10,000", AT_MOST, 1.5},
            times[1] / times[0]);
}

bool bench_steps(scoreboard *board) {
    static const char *const names[] = {"cascade-cove",       "sunken-cloister", "nightshift-foundry",
                                        "bellwether-heights", "pangolin-coast",  "playground"};
    puts("| stage | edges | a step, ns | a Box2D ray, ns | step / ray | a copy, ns |\n"
         "| --- | --- | --- | --- | --- | --- |");
    bool sound = true;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        sound &= bench_stage(board, names[i]);
    }
    bench_growth(board);
    return sound;
}
