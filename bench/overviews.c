// The editor zoomed out to the whole of a small stage, and of one a hundred times its size.
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "edit/tools/tool.h"
#include "edit/view/viewer.h"
#include "plots.h"

enum { WIDTH = 1920, HEIGHT = 1080, PIXELS = WIDTH * HEIGHT, MARGIN = 24, FRAMES = 60, TARGET = 2 };
enum { PAINT_MICROSECONDS = 12000 }; // As in the editor's canvas.
enum { SMALL, LARGE, SIZES };
enum { AT_REST, PANNING, DRAGGING, ZOOMING, FILLING, OPENING, SETTLING, MEASURES };

static const size_t edges_wanted[SIZES] = {10000, 1000000};

static const struct {
    const char *name;
    bool is_frame;
} measures[MEASURES] = {
    [AT_REST] = {"a frame at rest", true},
    [PANNING] = {"a frame while panning", true},
    [DRAGGING] = {"a frame while dragging a shape", true},
    [ZOOMING] = {"a frame while zooming", true},
    [FILLING] = {"a frame while the picture fills in", true},
    [OPENING] = {"until the first picture is complete", false},
    [SETTLING] = {"until it is complete after a zoom", false},
};

typedef struct overview {
    ls_editor *editor;
    ls_viewer picture;
    ls_colour *pixels;
    ls_vector crest;
    double results[MEASURES];
} overview;

/// As the window draws one. Adds its time to `times`, and returns whether the picture is complete.
static bool draw_frame(overview *o, GArray *times) {
    ls_editor *e = o->editor;
    const double start = nanoseconds_now();
    const bool complete =
        ls_viewer_draw(&o->picture, e, &e->view, 1, (ls_image){o->pixels, WIDTH, HEIGHT, WIDTH},
                       g_get_monotonic_time() + PAINT_MICROSECONDS);
    g_array_unref(ls_overlay(e, NULL));
    const double time = nanoseconds_now() - start;
    g_array_append_val(times, time);
    return complete;
}

/// Returns the time that it took.
static double complete_picture(overview *o, GArray *times) {
    const double start = nanoseconds_now();
    while (!draw_frame(o, times)) {
    }
    return nanoseconds_now() - start;
}

/// Empties `times`.
static double median_of(GArray *times) {
    const double median = quantile((double *)(void *)times->data, times->len, 0.5);
    g_array_set_size(times, 0);
    return median;
}

/// Whether the middle of the stage shows ground below a crest and sky above it.
static bool shows_ground(const overview *o) {
    const ls_vector sky = ls_to_screen(&o->editor->view, ls_plus(o->crest, (ls_vector){0, -140}));
    const ls_vector ground = ls_to_screen(&o->editor->view, ls_plus(o->crest, (ls_vector){0, 150}));
    const ls_colour above = o->pixels[(int)sky.y * WIDTH + (int)sky.x];
    const ls_colour below = o->pixels[(int)ground.y * WIDTH + (int)ground.x];
    return abs((int)(above & 255) - (int)(below & 255)) > 32;
}

static bool time_views(overview *o) {
    ls_editor *e = o->editor;
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    e->view.size = (ls_vector){WIDTH, HEIGHT};
    ls_viewport_fit(&e->view, ls_model_frame(e->model), MARGIN, 1);
    const ls_viewport whole = e->view;
    o->results[OPENING] = complete_picture(o, times);
    o->results[FILLING] = median_of(times);
    bool sound = shows_ground(o);
    for (int i = 0; i < FRAMES; i++) {
        sound &= draw_frame(o, times);
    }
    o->results[AT_REST] = median_of(times);
    for (int i = 0; i < FRAMES; i++) {
        ls_viewport_pan(&e->view, (ls_vector){i < FRAMES / 2 ? 12 : -12, 0});
        draw_frame(o, times);
    }
    o->results[PANNING] = median_of(times);
    for (int i = FRAMES - 1; i >= 0; i--) {
        ls_viewport_centre(&e->view, whole.zoom / (1 + 0.01 * i), ls_bounds_centre(ls_model_frame(e->model)));
        draw_frame(o, times);
    }
    o->results[ZOOMING] = median_of(times);
    o->results[SETTLING] = complete_picture(o, times);
    return sound && shows_ground(o);
}

static bool time_drag(overview *o) {
    ls_editor *e = o->editor;
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    const ls_vector press = ls_to_screen(&e->view, ls_plus(o->crest, (ls_vector){0, 150}));
    ls_use_tool(e, &ls_select_tool);
    ls_press(e, press, 0, 1);
    for (int i = 0; i < FRAMES; i++) {
        const double start = nanoseconds_now();
        ls_move(e, ls_plus(press, ls_times(ls_heading(37.0 * i), 40)), 0);
        const double moving = nanoseconds_now() - start;
        draw_frame(o, times);
        g_array_index(times, double, i) += moving;
    }
    ls_release(e);
    o->results[DRAGGING] = median_of(times);
    return ls_history_next(e->history, LS_UNDO) != NULL;
}

static bool time_size(overview *o, size_t edges, ls_art_files *art) {
    ls_error error;
    const plots made = plots_make(edges, PLOTS_APART, &error);
    g_autoptr(ls_document) document = made.document;
    if (document == NULL) {
        return false;
    }
    g_autoptr(ls_editor) editor = ls_editor_new(document);
    g_autofree ls_colour *pixels = g_new0(ls_colour, PIXELS);
    *o = (overview){editor, {.files = art}, pixels, .crest = made.crest};
    const bool sound = time_views(o) && time_drag(o);
    ls_viewer_clear(&o->picture);
    return sound;
}

bool bench_overviews(scoreboard *board) {
    ls_error error;
    g_autoptr(ls_art_files) art = ls_art_files_open(NULL, &error);
    overview both[SIZES];
    for (int size = 0; size < SIZES; size++) {
        if (art == NULL || !time_size(&both[size], edges_wanted[size], art)) {
            fprintf(stderr, "The overview of %zu edges does not show the stage, or the drag missed.\n",
                    edges_wanted[size]);
            return false;
        }
    }
    printf(
        "| zoomed out to the whole stage | 10,000 edges, ms | 1,000,000, ms | large / small | target: %d |\n",
        TARGET);
    printf("| --- | --- | --- | --- | --- |\n");
    for (int i = 0; i < MEASURES; i++) {
        const double ratio = both[LARGE].results[i] / both[SMALL].results[i];
        const char *word = ratio <= TARGET ? "met " : "missed ";
        printf("| %s | %.2f | %.2f | %.2f | %s|\n", measures[i].name, both[SMALL].results[i] / 1e6,
               both[LARGE].results[i] / 1e6, ratio, measures[i].is_frame ? word : "");
        if (measures[i].is_frame) {
            verdict(board,
                    (target){"a frame zoomed out to the whole stage", "1,000,000 edges / 10,000", AT_MOST,
                             TARGET},
                    ratio);
        }
    }
    return true;
}
