// A step and a 1920 x 1080 frame, along the bundled stage's finishing run.
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "pictures/art_files.h"
#include "stage/bake/bake.h"
#include "stage/script/script.h"

enum { WIDTH = 1920, HEIGHT = 1080 };

static const char stage_path[] = SOURCE_DIR "/data/stages/pangolin-coast.stage.json";
static const char script_path[] = SOURCE_DIR "/data/stages/pangolin-coast.run.jsonl";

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

/// Returns whether the run finished, and each copy was true.
static bool time_frames(ls_renderer *renderer, const ls_stage *stage, const ls_run *run) {
    const size_t count = (size_t)run->frame_count;
    const size_t size = sizeof(ls_colour) * WIDTH * HEIGHT;
    g_autofree ls_colour *pixels = g_malloc0(size);
    g_autofree ls_colour *copy = g_malloc0(size);
    g_autofree double *frames = g_new(double, count);
    g_autofree double *copies = g_new(double, count);
    g_autoptr(ls_world) world = ls_run_create_world(run, stage, NULL);
    ls_scene scene = ls_scene_start(world);
    ls_run_cursor cursor = {.run = run};
    ls_buttons held;
    for (size_t i = 0; ls_run_next(&cursor, &held); i++) {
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
    printf("| a plain copy of the frame | %.2f ms | 1.0 |\n", plain / 1e6);
    for (int percentile = 50; percentile <= 99; percentile += 49) {
        const double frame = quantile(frames, count, percentile / 100.0);
        printf("| a %d x %d frame, %dth percentile | %.2f ms | %.1f |\n", WIDTH, HEIGHT, percentile,
               frame / 1e6, frame / plain);
    }
    return ls_world_player(world)->state == LS_PLAYER_FINISHED && memcmp(copy, pixels, size) == 0;
}

bool bench_game(void) {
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
    printf("| on the bundled stage | time | in copies of the frame |\n| --- | --- | --- |\n");
    printf("| a whole step | %.0f ns | |\n", time_steps(stage, script->pdata[0]));
    return time_frames(renderer, stage, script->pdata[0]);
}
