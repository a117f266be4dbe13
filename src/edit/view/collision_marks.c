// What sensors see: the baked edges with their angles, and the cells of the edge grid.
#include "edit/view/marks.h"
#include "engine/world/stage_internal.h"

static const double least_zoom = 0.2;
static const double tick_length = 6; // On screen, as the next three.
static const double least_ticked_edge = 5;
static const double label_gap = 84;
static const double least_counted_cell = 48;

typedef struct edge_marker {
    ls_marks *marks;
    const ls_editor *e;
    GHashTable *labelled; ///< The squares of the screen that have an angle written in them.
} edge_marker;

static bool is_too_far(ls_marks *marks, const ls_editor *e, const char *what, double screen_y) {
    if (e->view.zoom < least_zoom) {
        ls_mark_label(marks, LS_LOOK_SOLID_EDGE,
                      ls_to_stage(&e->view, (ls_vector){e->view.size.x / 2, screen_y}), "Zoom in to see %s",
                      what);
    }
    return e->view.zoom < least_zoom;
}

static void clip_axis(double start, double way, double low, double high, double shares[2]) {
    if (way != 0) {
        shares[0] = MAX(shares[0], ((way > 0 ? low : high) - start) / way);
        shares[1] = MIN(shares[1], ((way > 0 ? high : low) - start) / way);
    } else if (start < low || start > high) {
        shares[1] = -1;
    }
}

static bool clip(ls_vector line[2], ls_bounds area) {
    const ls_vector start = line[0];
    const ls_vector end = line[1];
    double shares[2] = {0, 1};
    clip_axis(start.x, end.x - start.x, area.left, area.right, shares);
    clip_axis(start.y, end.y - start.y, area.top, area.bottom, shares);
    line[0] = ls_between(start, end, shares[0]);
    line[1] = ls_between(start, end, shares[1]);
    return shares[0] < shares[1];
}

static void mark_angle(const edge_marker *m, ls_mark_look look, ls_vector at, ls_angle angle, double length) {
    const ls_vector out = ls_heading(angle * 360.0 / 256 - 90);
    if (length >= ls_on_screen(m->e, least_ticked_edge)) {
        ls_mark_line(m->marks, look, at, ls_plus(at, ls_times(out, ls_on_screen(m->e, tick_length))));
    }
    const ls_vector screen = ls_to_screen(&m->e->view, at);
    const guint32 square =
        (guint32)(MAX(screen.y, 0) / label_gap) << 16U | (guint32)(MAX(screen.x, 0) / label_gap);
    const ls_vector within = {fmod(screen.x, label_gap) / label_gap, fmod(screen.y, label_gap) / label_gap};
    // Short edges are many, so one near the middle of its square can be waited for.
    const bool spaced = length >= ls_on_screen(m->e, label_gap / 2) ||
                        fabs((fabs(out.y) > fabs(out.x) ? within.x : within.y) - 0.5) < 0.25;
    if (spaced && g_hash_table_add(m->labelled, ls_key(square))) {
        const ls_vector away = ls_plus(ls_times(out, 20), (ls_vector){0, 12});
        ls_mark_label(m->marks, look, ls_plus(at, ls_times(away, 1 / m->e->view.zoom)), "%d · %.0f°", angle,
                      angle * 360.0 / 256);
    }
}

static void mark_edge(void *context, const ls_outline *outline, uint32_t index, ls_rect sector) {
    const edge_marker *m = context;
    const unsigned shown = (unsigned)m->e->options[LS_OPTION_LAYERS];
    const ls_point *ends = &outline->points[index];
    ls_vector line[2] = {{ends[0].x / 256.0, ends[0].y / 256.0}, {ends[1].x / 256.0, ends[1].y / 256.0}};
    if ((outline->layers & (shown == 0 ? LS_ON_A | LS_ON_B : shown)) == 0 ||
        !clip(line, (ls_bounds){sector.left, sector.top, sector.right + 1, sector.bottom + 1}) ||
        !clip(line, ls_viewport_area(&m->e->view))) {
        return;
    }
    const ls_edge edge = outline->edges[index];
    const ls_mark_look plain = outline->solidity == LS_SOLID_TOP ? LS_LOOK_LEDGE_EDGE : LS_LOOK_SOLID_EDGE;
    const ls_mark_look look = edge.detail ? LS_LOOK_DETAIL_EDGE : plain;
    ls_mark_line(m->marks, look, line[0], line[1]);
    mark_angle(m, look, ls_middle(line[0], line[1]), edge.angle, ls_distance(line[0], line[1]));
}

static int labels_last(gconstpointer a, gconstpointer b) {
    return (((const ls_mark *)a)->kind == LS_MARK_LABEL) - (((const ls_mark *)b)->kind == LS_MARK_LABEL);
}

void ls_mark_edges(ls_marks *marks, ls_editor *e) {
    if (!is_too_far(marks, e, "the edges", 40)) {
        g_autoptr(GHashTable) labelled = g_hash_table_new(NULL, NULL);
        ls_preview_visit_edges(ls_editor_preview(e), ls_viewport_area(&e->view), mark_edge,
                               &(edge_marker){marks, e, labelled});
        g_array_sort(marks, labels_last);
    }
}

void ls_mark_cells(ls_marks *marks, const ls_editor *e, const ls_stage *baked) {
    const ls_edge_grid *grid = &baked->terrain.grid;
    if (is_too_far(marks, e, "the edge grid", 64) || grid->pages == NULL) {
        return;
    }
    const ls_bounds area = ls_viewport_area(&e->view);
    const int32_t size = LS_GRID_CELL_SIZE;
    // Beside angles, counts would be taken for them.
    const bool counted = size >= ls_on_screen(e, least_counted_cell) && !e->options[LS_OPTION_SHOW_EDGES];
    for (int32_t y = (int32_t)floor(area.top / size) * size; y <= area.bottom; y += size) {
        for (int32_t x = (int32_t)floor(area.left / size) * size; x <= area.right; x += size) {
            const uint32_t spans = ls_edge_grid_cell(grid, x, y)->ends[LS_ROWS];
            if (spans != 0) {
                ls_mark_box(marks, LS_LOOK_CELL, (ls_bounds){x, y, x + size, y + size});
            }
            if (spans != 0 && counted) {
                ls_mark_label(marks, LS_LOOK_CELL, (ls_vector){x + size / 2.0, y + size}, "%u", spans);
            }
        }
    }
}

void ls_mark_flaws(ls_marks *marks, const ls_editor *e, const GArray *flaws) {
    enum { MOST_MARKED = 4000 };
    const ls_bounds area = ls_viewport_area(&e->view);
    const unsigned shown = (unsigned)e->options[LS_OPTION_LAYERS];
    const ls_tile_flaw *pointed = NULL;
    for (guint i = 0, marked = 0; i < flaws->len && marked < MOST_MARKED; i++) {
        const ls_tile_flaw *flaw = &g_array_index(flaws, ls_tile_flaw, i);
        const ls_bounds cell = ls_flaw_bounds(flaw);
        if (ls_bounds_touch(cell, area) && (shown == 0 || (flaw->layers & shown) != 0)) {
            ls_mark_box(marks, LS_LOOK_FLAW, cell);
            marked++;
            pointed = e->pointer_inside && ls_bounds_touch(cell, ls_bounds_around(e->pointer.at, 0))
                          ? flaw
                          : pointed;
        }
    }
    if (pointed != NULL) {
        g_autofree char *cause = ls_describe_flaw(pointed);
        const ls_bounds cell = ls_flaw_bounds(pointed);
        ls_mark_label(marks, LS_LOOK_FLAW, (ls_vector){ls_bounds_centre(cell).x, cell.top}, "%s", cause);
    }
}
