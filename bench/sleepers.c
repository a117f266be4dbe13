// A step among 200 objects and among 200,000, of every type, at the same density.
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "stage/bake/bake.h"
#include "stage/script/script.h"

// The player runs along the top floor of a tower of floors that are all alike.
enum {
    FLOOR_LENGTH = 12800,
    FLOOR_GAP = 1000,
    PER_FLOOR = 200,
    TOWER_GAP = 14000,
    FLOORS_HIGH = 250,
    FRAMES = 1500
};

static void add_floor(GString *objects, int floor) {
    size_t type = 0;
    for (int i = 0; i < PER_FLOOR; i++, type++) {
        while (ls_object_type_at(type) == NULL || ls_object_type_at(type)->only_spawned) {
            type = ls_object_type_at(type) == NULL ? 0 : type + 1;
        }
        // Overhead, where they wake and move but do not stop the run.
        g_string_append_printf(objects, "%s{\"type\": \"%s\", \"x\": %d, \"y\": %d}",
                               objects->len == 0 ? "" : ",", ls_object_type_at(type)->name,
                               floor / FLOORS_HIGH * TOWER_GAP + 200 + i * (FLOOR_LENGTH / PER_FLOOR),
                               floor % FLOORS_HIGH * FLOOR_GAP + 340);
    }
}

static ls_stage *make_stage(int floors) {
    g_autoptr(GString) objects = g_string_new(NULL);
    for (int floor = 0; floor < floors; floor++) {
        add_floor(objects, floor);
    }
    g_autofree char *text =
        g_strdup_printf("{\"format\": \"loopsmith-stage\", \"version\": 1, \"size\": [60000, 251000], "
                        "\"start\": [96, 580], \"shapes\": [{\"path\": "
                        "\"M0 600 H%d V620 H0 Z M0 350 H%d V420 H0 Z\"}], \"objects\": [%s]}",
                        FLOOR_LENGTH, FLOOR_LENGTH, objects->str);
    ls_error error;
    ls_stage *stage = ls_stage_parse(text, strlen(text), "sleepers", NULL, &error);
    if (stage == NULL) {
        fprintf(stderr, "%s\n", error.message);
    }
    return stage;
}

static double time_run(const ls_stage *stage, ls_player *end) {
    const ls_world_def def = ls_default_world_def(stage);
    g_autoptr(ls_world) world = ls_world_create(stage, &def, NULL);
    const double start = nanoseconds_now();
    for (int frame = 0; frame < FRAMES; frame++) {
        ls_world_step(world, LS_BUTTON_RIGHT);
    }
    const double time = (nanoseconds_now() - start) / FRAMES;
    *end = *ls_world_player(world);
    return time;
}

bool bench_sleepers(scoreboard *board) {
    g_autoptr(ls_stage) few = make_stage(1);
    g_autoptr(ls_stage) many = make_stage(LS_MAX_OBJECTS / PER_FLOOR);
    if (few == NULL || many == NULL) {
        return false;
    }
    double times[2][ROUNDS];
    ls_player ends[2];
    for (int round = 0; round < ROUNDS; round++) {
        times[0][round] = time_run(few, &ends[0]);
        times[1][round] = time_run(many, &ends[1]);
    }
    const double small = quantile(times[0], ROUNDS, 0.5);
    const double large = quantile(times[1], ROUNDS, 0.5);
    printf("| objects placed | a step | ratio |\n| --- | --- | --- |\n| %zu | %.0f ns | 1.00 |\n| %zu | %.0f "
           "ns | %.2f |\n",
           ls_stage_describe(few).object_count, small, ls_stage_describe(many).object_count, large,
           large / small);
    verdict(board, (target){"a step among 200,000 objects", "times one among 200", AT_MOST, 1.5},
            large / small);
    return ends[0].x == ends[1].x && ends[0].x > LS_PX(FLOOR_LENGTH / 2);
}
