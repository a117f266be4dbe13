// A 30-second ghost run again in mid-drag, against the drawing of the same frame.
#include <stdio.h>

#include "bench.h"
#include "edit/actions/commands.h"
#include "edit/ghosts/paths.h"
#include "edit/tools/tool.h"
#include "edit/view/viewer.h"

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 30 * LS_FRAMES_PER_SECOND };
enum { PLACES = 9, STEPS = 12, MOST_TIMES = PLACES * STEPS };
typedef enum dragged { RAMP, GROUND, SPRING, DRAGGED_KINDS } dragged;

typedef struct session {
    ls_editor *editor;
    ls_baker baker;
    ls_viewer viewer;
    ls_colour *pixels;
    size_t count, moved; ///< Steps, and those of them in which the ghost ended somewhere new.
    double ghost[MOST_TIMES], frame[MOST_TIMES];
    double run[MOST_TIMES]; ///< The ghost's steps alone, on the stage as it has been rebuilt.
} session;

/// With a ghost that replays the first 30 seconds of the stage's finishing run.
static ls_editor *open_haunted(const char *name, ls_error *error) {
    g_autofree char *stage = g_strdup_printf(SOURCE_DIR "/data/stages/%s.stage.json", name);
    g_autofree char *run = g_strdup_printf(SOURCE_DIR "/data/stages/%s.run.jsonl", name);
    g_autoptr(ls_document) document = ls_document_load(&(ls_report){.file = stage, .error = error});
    g_autoptr(GPtrArray) script =
        document == NULL ? NULL : ls_script_load(&(ls_report){.file = run, .error = error});
    if (script == NULL) {
        return NULL;
    }
    ls_editor *e = ls_editor_new(document);
    e->view.size = (ls_vector){WIDTH, HEIGHT};
    e->last_run = (ls_last_run){*ls_character_at(0), true, .buttons = e->last_run.buttons};
    ls_run_cursor cursor = {.run = script->pdata[0]};
    for (ls_buttons held; e->last_run.buttons->len < FRAMES && ls_run_next(&cursor, &held);) {
        g_array_append_val(e->last_run.buttons, held);
    }
    ls_run_command(e, ls_command_named("ghost-last-run"));
    return e;
}

static void draw(session *s) {
    ls_viewer_draw(&s->viewer, s->editor, &s->editor->view, 1, (ls_image){s->pixels, WIDTH, HEIGHT, WIDTH},
                   LS_NO_DEADLINE);
}

static ls_vector end_of_path(const ls_editor *e) {
    return ls_path_at(ls_ghost_path_at(e, 0), FRAMES)->at;
}

/// Returns where to press, having placed the thing if it is not the ground.
static ls_vector prepare(ls_editor *e, dragged kind, ls_vector at) {
    ls_viewport_centre(&e->view, 1, at);
    if (kind == GROUND) {
        ls_surface floor = {.at = at};
        ls_preview_floor(ls_editor_preview(e), at, HEIGHT, LS_ON_A, &floor);
        return ls_plus(floor.at, (ls_vector){0, 12});
    }
    ls_use_stock(e, kind == RAMP ? (ls_stock){LS_ITEM_GENERATOR, .generator = ls_generator_kind_named("ramp")}
                                 : (ls_stock){LS_ITEM_OBJECT, .type = ls_object_type_named("spring")});
    ls_press(e, ls_to_screen(&e->view, at), 0, 1);
    ls_release(e);
    const ls_bounds box = ls_selection_bounds(e);
    return kind == RAMP ? (ls_vector){box.right - 20, box.top + 40} : ls_bounds_centre(box);
}

static double time_run(const ls_editor *e) {
    const ls_ghost_path *path = ls_ghost_path_at(e, 0);
    const double start = nanoseconds_now();
    ls_ghost_path_free(ls_ghost_path_new(path->stage, path->ghost, &e->last_run));
    return nanoseconds_now() - start;
}

static bool time_drag(session *s, dragged kind, ls_vector at) {
    ls_editor *e = s->editor;
    const ls_vector on_stage = prepare(e, kind, at);
    const ls_vector press = ls_to_screen(&e->view, on_stage);
    const ls_baked *baked = ls_baker_wait(&s->baker, e);
    ls_use_tool(e, &ls_select_tool);
    ls_run_ghosts(e, baked);
    draw(s);
    ls_press(e, press, 0, 1);
    bool sound = true;
    for (int step = 0; sound && step < STEPS && ls_only_selected(e) != NULL; step++) {
        const ls_vector end = end_of_path(e);
        ls_move(e, ls_plus(press, ls_times(ls_heading(77.0 * step), 40)), 0);
        const double start = nanoseconds_now();
        ls_run_ghosts(e, baked);
        s->ghost[s->count] = nanoseconds_now() - start;
        draw(s);
        s->frame[s->count] = nanoseconds_now() - start - s->ghost[s->count];
        sound = ls_ghost_path_at(e, 0) != NULL && ls_ghost_path_at(e, 0)->points->len == FRAMES + 1;
        s->run[s->count++] = sound ? time_run(e) : 0;
        s->moved += sound && !ls_same_vector(end, end_of_path(e));
    }
    ls_cancel_gesture(e);
    if (kind != GROUND) {
        ls_history_go(e->history, LS_UNDO);
    }
    return sound;
}

static bool time_kind(scoreboard *board, session *s, const char *name, dragged kind, const GArray *route) {
    static const char *const names[] = {"a ramp", "the ground", "a spring"};
    s->count = s->moved = 0;
    for (guint place = 1; place <= PLACES; place++) {
        if (!time_drag(s, kind, g_array_index(route, ls_path_point, place * FRAMES / (PLACES + 1)).at)) {
            return false;
        }
    }
    if (s->moved == 0) {
        return false;
    }
    printf("| %s | %s |", name, names[kind]);
    for (int percentile = 50; percentile <= 90; percentile += 40) {
        const double ghost = quantile(s->ghost, s->count, percentile / 100.0);
        const double frame = quantile(s->frame, s->count, percentile / 100.0);
        const double run = quantile(s->run, s->count, percentile / 100.0);
        printf(" %.1f | %.1f | %.1f |", run / 1e6, ghost / 1e6, frame / 1e6);
        verdict(board, (target){"running a 30-second ghost again", "times a frame of the editor", AT_MOST, 1},
                run / frame);
        verdict(board,
                (target){"the same, with rebuilding the stage in mid-drag", "times a frame of the editor",
                         AT_MOST, 1},
                ghost / frame);
    }
    putchar('\n');
    return true;
}

static bool time_stage(scoreboard *board, const char *name, ls_art_files *art, ls_error *error) {
    g_autoptr(ls_editor) e = open_haunted(name, error);
    if (e == NULL) {
        return false;
    }
    g_autofree ls_colour *pixels = g_new0(ls_colour, (size_t)WIDTH * HEIGHT);
    session s = {e, .viewer = {.files = art}, .pixels = pixels};
    ls_run_ghosts(e, ls_baker_wait(&s.baker, e));
    g_autoptr(GArray) route = g_array_ref(ls_ghost_path_at(e, 0)->points);
    bool sound = route->len == FRAMES + 1;
    for (dragged kind = RAMP; sound && kind < DRAGGED_KINDS; kind++) {
        sound = time_kind(board, &s, name, kind, route);
    }
    g_snprintf(error->message, sizeof error->message, "%s: the ghost fell short, or no drag moved it", name);
    ls_viewer_clear(&s.viewer);
    ls_baker_clear(&s.baker);
    return sound;
}

bool bench_ghosts(scoreboard *board) {
    puts("| stage | dragging | median, ms: run | with the rebuild | frame | 90th percentile: run | with the "
         "rebuild | frame |\n"
         "| --- | --- | --- | --- | --- | --- | --- | --- |");
    ls_error error;
    g_autoptr(ls_art_files) art = ls_art_files_open(NULL, &error);
    const bool sound = art != NULL && time_stage(board, "cascade-cove", art, &error) &&
                       time_stage(board, "sunken-cloister", art, &error) &&
                       time_stage(board, "nightshift-foundry", art, &error);
    if (!sound) {
        fprintf(stderr, "%s\n", error.message);
    }
    return sound;
}
