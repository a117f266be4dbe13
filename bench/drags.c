// A drag in the editor, on a small stage and on one a hundred times its size.
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "edit/actions/form.h"
#include "edit/model/exchange.h"
#include "edit/tools/tool.h"
#include "edit/view/listing.h"
#include "edit/view/viewer.h"
#include "plots.h"

enum { WIDTH = 1920, HEIGHT = 1080, PIXELS = WIDTH * HEIGHT, MOST_STEPS = 40, TARGET = 2 };
enum { SMALL, LARGE, SIZES };
enum { RELEASE, EXPORT, LISTING, ENDINGS };

static const size_t edges_wanted[SIZES] = {10000, 1000000};

typedef struct drag_kind {
    const char *name, *work;
    const ls_tool *tool;
    double depth; ///< Of the press, below the crest.
    guint nodes;  ///< How many the press should select.
    plots_joining joining;
    int rounds, steps; ///< The steps of each round.
} drag_kind;

static const char usual[] = "a drag step";

static const drag_kind kinds[] = {
    {"a node", usual, &ls_node_tool, 0, 1, PLOTS_APART, ROUNDS, MOST_STEPS},
    {"a shape", usual, &ls_select_tool, 150, 0, PLOTS_APART, ROUNDS, MOST_STEPS},
    {"a node, in one path of curves", usual, &ls_node_tool, 0, 1, PLOTS_IN_CURVES, ROUNDS, MOST_STEPS},
    {"a node, in one path of lines", "a drag step in one path of 1,000,000 nodes", &ls_node_tool, 0, 1,
     PLOTS_IN_LINES, 3, 3},
};

/// One stage in its editor, and its times.
typedef struct subject {
    ls_editor *editor;
    ls_viewer picture;
    ls_colour *pixels, *before;
    ls_vector press;
    size_t edge_count, step_count;
    double steps[ROUNDS * MOST_STEPS], endings[ENDINGS][ROUNDS];
    const char *fault;
} subject;

/// The first is kept, as the cause of the rest.
static void note_fault(subject *s, const char *fault) {
    s->fault = s->fault != NULL ? s->fault : fault;
}

/// What the window works out afresh for each frame of a drag.
static void show(subject *s) {
    ls_editor *e = s->editor;
    if (!ls_viewer_draw(&s->picture, e, &e->view, 1, (ls_image){s->pixels, WIDTH, HEIGHT, WIDTH},
                        LS_NO_DEADLINE)) {
        note_fault(s, "a picture was left unfinished");
    }
    G_GNUC_UNUSED g_autoptr(ls_marks) marks = ls_overlay(e, NULL);
    G_GNUC_UNUSED g_auto(ls_form) form = ls_form_of(e);
}

static subject *subject_new(const drag_kind *kind, size_t edges, ls_art_files *art, ls_error *error) {
    const plots made = plots_make(edges, kind->joining, error);
    g_autoptr(ls_document) document = made.document;
    if (document == NULL) {
        return NULL;
    }
    subject *s = g_new0(subject, 1);
    s->editor = ls_editor_new(document);
    s->picture.files = art;
    s->pixels = g_new0(ls_colour, PIXELS);
    s->before = g_new0(ls_colour, PIXELS);
    s->edge_count = made.edge_count;
    if (fabs((double)made.edge_count / (double)edges - 1) > 0.1) {
        note_fault(s, "the stage is not of the size claimed");
    }
    s->editor->view.size = (ls_vector){WIDTH, HEIGHT};
    ls_viewport_centre(&s->editor->view, 1, made.crest);
    s->press = ls_to_screen(&s->editor->view, ls_plus(made.crest, (ls_vector){0, kind->depth}));
    return s;
}

static void subject_free(subject *s) {
    if (s != NULL) {
        ls_viewer_clear(&s->picture);
        ls_editor_free(s->editor);
        g_free(s->pixels);
        g_free(s->before);
        g_free(s);
    }
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(subject, subject_free)

static void begin_drag(subject *s, const drag_kind *kind) {
    ls_editor *e = s->editor;
    ls_use_tool(e, kind->tool);
    ls_press(e, s->press, 0, 1);
    show(s);
    const ls_item *held = ls_only_selected(e);
    if (held == NULL || held->kind != LS_ITEM_SHAPE || e->selection.nodes->len != kind->nodes) {
        note_fault(s, "the press missed");
    }
}

/// Round a circle, in strides too long for snapping to hold two steps in one place.
static void time_step(subject *s, int step) {
    memcpy(s->before, s->pixels, sizeof(ls_colour) * PIXELS);
    const ls_vector to = ls_plus(s->press, ls_times(ls_heading(37.0 * step), 40));
    const double start = nanoseconds_now();
    ls_move(s->editor, to, 0);
    show(s);
    s->steps[s->step_count++] = nanoseconds_now() - start;
    if (memcmp(s->before, s->pixels, sizeof(ls_colour) * PIXELS) == 0) {
        note_fault(s, "a step left the picture as it was");
    }
}

static void time_ending(subject *s, int round) {
    g_autoptr(ls_set) open = ls_set_new();
    double times[ENDINGS + 1] = {nanoseconds_now()};
    ls_release(s->editor);
    times[RELEASE + 1] = nanoseconds_now();
    G_GNUC_UNUSED g_autoptr(ls_document) document = ls_export(s->editor->model, NULL);
    times[EXPORT + 1] = nanoseconds_now();
    G_GNUC_UNUSED g_autoptr(GArray) rows = ls_listing(s->editor->model, open);
    times[LISTING + 1] = nanoseconds_now();
    for (int i = 0; i < ENDINGS; i++) {
        s->endings[i][round] = times[i + 1] - times[i];
    }
    if (ls_history_next(s->editor->history, LS_UNDO) == NULL) {
        note_fault(s, "the drag changed nothing");
    }
    ls_history_go(s->editor->history, LS_UNDO);
}

/// The sizes take each step in turn, so that a busy machine slows both alike.
static void time_round(subject *const *both, const drag_kind *kind, int round) {
    for (int size = 0; size < SIZES; size++) {
        begin_drag(both[size], kind);
    }
    for (int i = 0; i < kind->steps * SIZES; i++) {
        time_step(both[i % SIZES], i / SIZES);
    }
    for (int size = 0; size < SIZES; size++) {
        time_ending(both[size], round);
    }
}

static void print_steps(subject *const *both, const drag_kind *kind, scoreboard *board) {
    for (int percentile = 50; percentile <= 99; percentile += 49) {
        const double small = quantile(both[SMALL]->steps, both[SMALL]->step_count, percentile / 100.0);
        const double large = quantile(both[LARGE]->steps, both[LARGE]->step_count, percentile / 100.0);
        printf("| %s | %zu and %zu | a step, %dth percentile | %.2f | %.2f | %.2f | %s |\n", kind->name,
               both[SMALL]->edge_count, both[LARGE]->edge_count, percentile, small / 1e6, large / 1e6,
               large / small, large <= TARGET * small ? "met" : "missed");
        verdict(board, (target){kind->work, "1,000,000 edges / 10,000", AT_MOST, TARGET}, large / small);
    }
}

static void print_endings(subject *const *both, size_t rounds) {
    static const char *const names[ENDINGS] = {"ls_release", "ls_export", "ls_listing"};
    for (int i = 0; i < ENDINGS; i++) {
        const double small = quantile(both[SMALL]->endings[i], rounds, 0.5);
        const double large = quantile(both[LARGE]->endings[i], rounds, 0.5);
        printf("| | | then `%s` | %.3f | %.3f | %.1f | |\n", names[i], small / 1e6, large / 1e6,
               large / small);
    }
}

static bool time_kind(const drag_kind *kind, ls_art_files *art, scoreboard *board, ls_error *error) {
    g_autoptr(subject) small = subject_new(kind, edges_wanted[SMALL], art, error);
    g_autoptr(subject) large = small == NULL ? NULL : subject_new(kind, edges_wanted[LARGE], art, error);
    if (large == NULL) {
        return false;
    }
    subject *const both[SIZES] = {small, large};
    for (int round = 0; round < kind->rounds; round++) {
        time_round(both, kind, round);
    }
    const char *fault = small->fault != NULL ? small->fault : large->fault;
    if (fault != NULL) {
        g_snprintf(error->message, sizeof error->message, "dragging %s: %s", kind->name, fault);
        return false;
    }
    print_steps(both, kind, board);
    print_endings(both, (size_t)kind->rounds);
    return true;
}

bool bench_drags(scoreboard *board) {
    printf("| dragging | edges | cost of | small, ms | large, ms | large / small | target: %d |\n", TARGET);
    printf("| --- | --- | --- | --- | --- | --- | --- |\n");
    ls_error error;
    g_autoptr(ls_art_files) art = ls_art_files_open(NULL, &error);
    bool sound = art != NULL;
    for (size_t i = 0; sound && i < G_N_ELEMENTS(kinds); i++) {
        sound = time_kind(&kinds[i], art, board, &error);
    }
    if (!sound) {
        fprintf(stderr, "%s\n", error.message);
    }
    return sound;
}
