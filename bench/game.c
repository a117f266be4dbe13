// A step and a 1920 x 1080 frame, along the finishing run of a stage in each theme.
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "pictures/art_files.h"
#include "stage/bake/bake.h"
#include "stage/script/script.h"

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 1800 };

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

/// Returns whether the player lived, and the last copy was true.
static bool time_frames(ls_renderer *renderer, const ls_stage *stage, const ls_run *run) {
    const size_t count = (size_t)MIN(run->frame_count, FRAMES);
    const size_t size = sizeof(ls_colour) * WIDTH * HEIGHT;
    g_autofree ls_colour *pixels = g_malloc0(size);
    g_autofree ls_colour *copy = g_malloc0(size);
    g_autofree double *frames = g_new(double, count);
    g_autofree double *copies = g_new(double, count);
    g_autoptr(ls_world) world = ls_run_create_world(run, stage, NULL);
    ls_scene scene = ls_scene_start(world);
    ls_run_cursor cursor = {.run = run};
    ls_buttons held;
    for (size_t i = 0; i < count && ls_run_next(&cursor, &held); i++) {
        ls_world_step(world, held);
        ls_scene_follow(&scene, world);
        const double start = nanoseconds_now();
        ls_draw_view(renderer, world, &scene, &(ls_view_options){0},
                     (ls_image){pixels, WIDTH, HEIGHT, WIDTH});
        frames[i] = nanoseconds_now() - start;
        memcpy(copy, pixels, size);
        copies[i] = nanoseconds_now() - start - frames[i];
    }
    const double plain = quantile(copies, count, 0.5);
    printf(" %.2f |", plain / 1e6);
    for (int percentile = 50; percentile <= 99; percentile += 49) {
        const double frame = quantile(frames, count, percentile / 100.0);
        printf(" %.2f | %.1f |", frame / 1e6, frame / plain);
    }
    putchar('\n');
    return ls_world_player(world)->state != LS_PLAYER_DEAD && memcmp(copy, pixels, size) == 0;
}

static bool bench_stage(const char *name) {
    g_autofree char *stage_path = g_strdup_printf(SOURCE_DIR "/data/stages/%s.stage.json", name);
    g_autofree char *script_path = g_strdup_printf(SOURCE_DIR "/data/stages/%s.run.jsonl", name);
    ls_error error;
    g_autoptr(ls_stage) stage = ls_stage_load(stage_path, NULL, &error);
    g_autoptr(GPtrArray) script =
        stage == NULL ? NULL : ls_script_load(&(ls_report){.file = script_path, .error = &error});
    g_autoptr(ls_art) art = script == NULL ? NULL : ls_art_load_for(stage, ls_view_scale(HEIGHT), &error);
    g_autoptr(ls_renderer) renderer =
        art == NULL ? NULL : ls_renderer_create(stage, art, WIDTH, HEIGHT, &error);
    if (renderer == NULL) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }
    ls_art_draw_all(art);
    printf("| %s | %.0f |", name, time_steps(stage, script->pdata[0]));
    return time_frames(renderer, stage, script->pdata[0]);
}

bool bench_game(scoreboard *board) {
    (void)board;
    printf("| stage | a step, ns | a copy, ms | median frame, ms | in copies | 99th percentile, ms | in "
           "copies |\n"
           "| --- | --- | --- | --- | --- | --- | --- |\n");
    return bench_stage("cascade-cove") && bench_stage("sunken-cloister") && bench_stage("nightshift-foundry");
}
