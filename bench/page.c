// A step and a frame in an exported page, beside the same in this program.
#include <glib/gstdio.h>
#include <stdio.h>

#include "bench.h"
#include "convert/export.h"
#include "loopsmith/trace.h"
#include "pictures/art_files.h"
#include "stage/bake/bake.h"
#include "stage/script/script.h"

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 900 };

/// In milliseconds, with the state after the last frame.
typedef struct costs {
    double step, frame, slow_frame;
    char row[LS_TRACE_TEXT_SIZE];
} costs;

static double time_steps(const ls_stage *stage, const GPtrArray *script) {
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double steps = 0;
        const double start = nanoseconds_now();
        for (guint i = 0; i < script->len; i++) {
            g_autoptr(ls_world) world = ls_run_create_world(script->pdata[i], stage, NULL);
            ls_run_cursor cursor = {.run = script->pdata[i]};
            for (ls_buttons held; ls_run_next(&cursor, &held); steps++) {
                ls_world_step(world, held);
            }
        }
        times[round] = (nanoseconds_now() - start) / 1e6 / steps;
    }
    return quantile(times, ROUNDS, 0.5);
}

static bool time_natively(const char *stage_path, const char *script_path, costs *result, ls_error *error) {
    g_autoptr(ls_stage) stage = ls_stage_load(stage_path, NULL, error);
    g_autoptr(GPtrArray) script =
        stage == NULL ? NULL : ls_script_load(&(ls_report){.file = script_path, .error = error});
    g_autoptr(ls_art) art = script == NULL ? NULL : ls_art_load_for(stage, ls_view_scale(HEIGHT), error);
    g_autoptr(ls_renderer) renderer =
        art == NULL ? NULL : ls_renderer_create(stage, art, WIDTH, HEIGHT, error);
    if (renderer == NULL) {
        return false;
    }
    ls_art_draw_all(art);
    g_autofree ls_colour *pixels = g_new0(ls_colour, (size_t)WIDTH * HEIGHT);
    g_autoptr(ls_world) world = ls_run_create_world(script->pdata[0], stage, NULL);
    ls_scene scene = ls_scene_start(world);
    ls_run_cursor cursor = {.run = script->pdata[0]};
    double frames[FRAMES] = {0};
    ls_buttons held;
    for (size_t i = 0; i < FRAMES && ls_run_next(&cursor, &held); i++) {
        ls_world_step(world, held);
        ls_scene_follow(&scene, world);
        const double start = nanoseconds_now();
        ls_draw_view(renderer, world, &scene, &(ls_view_options){0},
                     (ls_image){pixels, WIDTH, HEIGHT, WIDTH});
        frames[i] = (nanoseconds_now() - start) / 1e6;
    }
    *result = (costs){time_steps(stage, script), quantile(frames, FRAMES, 0.5),
                      .slow_frame = quantile(frames, FRAMES, 0.99)};
    ls_trace_row(world, result->row);
    return true;
}

static double quantile_of(const json_t *list, double share) {
    g_autofree double *values = g_new0(double, json_array_size(list) + 1);
    for (size_t i = 0; i < json_array_size(list); i++) {
        values[i] = json_number_value(json_array_get(list, i));
    }
    return quantile(values, json_array_size(list), share);
}

/// What bench/page.js prints; NULL if it fails, which it explains itself.
static json_t *time_in_browser(const char *page_path, const char *script_path) {
    g_autofree char *height = g_strdup_printf("%d", HEIGHT);
    g_autofree char *frames = g_strdup_printf("%d", FRAMES);
    const char *driver = SOURCE_DIR "/bench/page.js";
    const char *command[] = {"node", driver, page_path, script_path, height, frames, NULL};
    g_autofree char *printed = NULL;
    const bool ran = g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &printed,
                                  NULL, NULL, NULL);
    return ran ? json_loads(printed, 0, NULL) : NULL;
}

static bool bench_stage(const char *name, const char *page_path) {
    g_autofree char *stage_path = g_strdup_printf(SOURCE_DIR "/data/stages/%s.stage.json", name);
    g_autofree char *script_path = g_strdup_printf(SOURCE_DIR "/data/stages/%s.run.jsonl", name);
    ls_error error = {"the browser gave no times"};
    g_autofree char *written = ls_export_page(page_path, &(ls_report){.file = stage_path, .error = &error});
    costs native;
    g_autoptr(json_t) page = written != NULL && time_natively(stage_path, script_path, &native, &error)
                                 ? time_in_browser(page_path, script_path)
                                 : NULL;
    GStatBuf file;
    if (page == NULL || g_stat(page_path, &file) != 0) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }
    const double step = quantile_of(json_object_get(page, "steps"), 0.5);
    const double frame = quantile_of(json_object_get(page, "frames"), 0.5);
    printf("| %s | %.0f | %.1f | %.0f | %.0f | %.2f | %.1f | %.1f | %.2f | %.1f | %.1f |\n", name,
           (double)file.st_size / 1000, json_number_value(json_object_get(page, "loading")) / 1000,
           native.step * 1e6, step * 1e6, step / native.step, native.frame, frame, frame / native.frame,
           native.slow_frame, quantile_of(json_object_get(page, "frames"), 0.99));
    return g_strcmp0(json_string_value(json_object_get(page, "row")), native.row) == 0;
}

bool bench_page(scoreboard *board) {
    (void)board;
    g_autofree char *folder = g_dir_make_tmp("loopsmith-XXXXXX", NULL);
    if (folder == NULL) {
        return false;
    }
    g_autofree char *path = g_build_filename(folder, "page.html", NULL);
    printf("| stage | page, kB | loads in, s | step: native, ns | page, ns | ratio | frame: native, ms | "
           "page, ms | "
           "ratio | 99th percentile: native, ms | page, ms |\n"
           "| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |\n");
    const bool sound = bench_stage("cascade-cove", path) && bench_stage("sunken-cloister", path) &&
                       bench_stage("nightshift-foundry", path);
    g_remove(path);
    g_rmdir(folder);
    return sound;
}
