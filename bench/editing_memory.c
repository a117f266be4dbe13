// The most memory that editing a stage of 1,000,000 edges takes. Each stage has a process to itself.
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "edit/play/baker.h"
#include "edit/tools/tool.h"
#include "edit/view/viewer.h"
#include "plots.h"

enum { WIDTH = 1920, HEIGHT = 1080, EDGES = 1000000, EDITS = 5, STEPS = 3, MOST_MEGABYTES = 1000 };

static const char *const names[PLOTS_JOININGS] = {"a shape for each plot", "one path of curves",
                                                  "one path of lines"};

typedef struct session {
    ls_editor *editor;
    ls_viewer canvas, minimap;
    ls_baker baker;
    ls_colour *pixels;
} session;

static void draw(session *s, ls_viewer *viewer, const ls_viewport *view) {
    const int32_t width = (int32_t)view->size.x;
    ls_viewer_draw(viewer, s->editor, view, 1, (ls_image){s->pixels, width, (int32_t)view->size.y, width},
                   LS_NO_DEADLINE);
}

/// Each edit is baked whole while the last bake is still in use, as in the window.
static bool edit(session *s, ls_vector crest) {
    ls_editor *e = s->editor;
    ls_viewport strip = {.size = {WIDTH, 84}};
    e->view.size = (ls_vector){WIDTH, HEIGHT};
    ls_viewport_fit(&strip, ls_model_frame(e->model), 0, 1);
    ls_viewport_fit(&e->view, ls_model_frame(e->model), 0, 1);
    draw(s, &s->canvas, &e->view);
    ls_viewport_centre(&e->view, 1, crest);
    ls_use_tool(e, &ls_node_tool);
    bool sound = ls_baker_wait(&s->baker, e)->stage != NULL;
    ls_vector at = ls_to_screen(&e->view, crest);
    for (int i = 0; sound && i < EDITS; i++) {
        ls_press(e, at, LS_CONTROL, 1);
        for (int step = 0; step < STEPS; step++) {
            at.y -= 5;
            ls_move(e, at, LS_CONTROL);
            draw(s, &s->canvas, &e->view);
            draw(s, &s->minimap, &strip);
        }
        ls_release(e);
        sound = ls_baker_wait(&s->baker, e)->stage != NULL;
    }
    return sound && s->baker.count == EDITS + 1;
}

bool bench_editing_memory_of(const char *name) {
    plots_joining joining = 0;
    while (joining + 1 < PLOTS_JOININGS && strcmp(names[joining], name) != 0) {
        joining++;
    }
    ls_error error;
    g_autoptr(ls_art_files) art = ls_art_files_open(NULL, &error);
    const plots made = plots_make(EDGES, joining, &error);
    if (art == NULL || made.document == NULL) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }
    g_autoptr(ls_editor) editor = ls_editor_new(made.document);
    ls_document_free(made.document);
    g_autofree ls_colour *pixels = g_new(ls_colour, (size_t)WIDTH * HEIGHT);
    session s = {editor, {.files = art}, {.files = art, .terrain_only = true}, .pixels = pixels};
    const bool sound = edit(&s, made.crest);
    ls_baker_clear(&s.baker);
    ls_viewer_clear(&s.canvas);
    ls_viewer_clear(&s.minimap);
    printf("%.0f\n", megabytes_of("VmHWM:"));
    return sound;
}

bool bench_editing_memory(scoreboard *board) {
    printf("| editing 1,000,000 edges in | most resident, MB | target: %d |\n| --- | --- | --- |\n",
           MOST_MEGABYTES);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *output = run_apart("editing-memory", names[i]);
        const double megabytes = output != NULL ? g_ascii_strtod(output, NULL) : 0;
        if (megabytes == 0) {
            fprintf(stderr, "Editing %s failed, or its memory could not be read.\n", names[i]);
            return false;
        }
        printf("| %s | %.0f | %s |\n", names[i], megabytes, megabytes <= MOST_MEGABYTES ? "met" : "missed");
        verdict(board, (target){"editing 1,000,000 edges", "most resident, MB", AT_MOST, MOST_MEGABYTES},
                megabytes);
    }
    return true;
}
