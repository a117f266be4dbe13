#include "edit/geometry/placement.h"
#include "edit/ghosts/paths.h"
#include "edit/tools/tool.h"
#include "engine/objects/scenery/types.h"

static const double least_grid_gap = 8; // On screen.
static const double badge_size = 32;
static const double pixel_grid_zoom = 12;
static const double least_detail_zoom = 1.0 / 12;
static const double least_label_zoom = 0.45;

static void mark_grid(ls_marks *marks, const ls_editor *e, ls_bounds area, double gap) {
    while (gap < ls_on_screen(e, least_grid_gap)) {
        gap *= 2;
    }
    for (int i = (int)ceil(area.left / gap); i * gap <= area.right; i++) {
        ls_mark_line(marks, LS_LOOK_GRID, (ls_vector){i * gap, area.top}, (ls_vector){i * gap, area.bottom});
    }
    for (int i = (int)ceil(area.top / gap); i * gap <= area.bottom; i++) {
        ls_mark_line(marks, LS_LOOK_GRID, (ls_vector){area.left, i * gap}, (ls_vector){area.right, i * gap});
    }
}

static void mark_trail(ls_marks *marks, const ls_editor *e, ls_bounds area) {
    ls_vector line[2] = {{NAN, NAN}};
    for (guint i = 0; i < e->trail->len; i++) {
        line[1] = g_array_index(e->trail, ls_vector, i);
        const double length = ls_distance(line[0], line[1]);
        if (length < ls_on_screen(e, 3)) {
            continue;
        }
        if (!isnan(length) && ls_bounds_touch(ls_bounds_of(line, 2), area)) {
            ls_mark_line(marks, LS_LOOK_TRAIL, line[0], line[1]);
        }
        line[0] = line[1];
    }
}

static void mark_unseen(ls_marks *marks, const ls_editor *e, const ls_placed *object, bool labelled) {
    if (!ls_is_unseen(object->type)) {
        return;
    }
    const ls_bounds body = ls_placed_body(object);
    const bool is_area = MIN(body.right - body.left, body.bottom - body.top) > badge_size;
    ls_mark_box(marks, is_area ? LS_LOOK_AREA : LS_LOOK_UNSEEN, body);
    if (is_area) {
        ls_mark_box(marks, LS_LOOK_UNSEEN, ls_bounds_around(ls_bounds_centre(body), badge_size / 4));
    }
    if (labelled && e->view.zoom >= least_label_zoom) {
        g_autofree char *label = ls_label_of(object->type->name);
        ls_mark_label(marks, LS_LOOK_UNSEEN, (ls_vector){object->centre.x, body.top}, "%s", label);
    }
}

static void mark_unseen_objects(ls_marks *marks, const ls_editor *e, ls_bounds area) {
    g_autoptr(GPtrArray) items = ls_model_find(e->model, area);
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[i];
        if (item->kind == LS_ITEM_OBJECT && !item->hidden) {
            mark_unseen(marks, e, &item->object,
                        item->bounds.right - item->bounds.left > 2 || item->object.type != &ls_clearing_type);
            if (ls_item_curve(item) != NULL) {
                ls_mark_curve(marks, LS_LOOK_REACH, item->track);
            }
        }
    }
    for (guint i = 0; i < e->pending->len; i++) {
        mark_unseen(marks, e, &g_array_index(e->pending, ls_placed, i), true);
    }
}

static void mark_selected(ls_marks *marks, const ls_editor *e, const ls_item *item, ls_bounds area) {
    for (guint i = 0; i < ls_size(item->parts); i++) {
        mark_unseen(marks, e, &g_array_index(item->parts, ls_placed, i), false);
    }
    for (guint i = 0; i < ls_size(item->cuts); i++) {
        ls_mark_item(marks, LS_LOOK_CUT, ls_model_get(e->model, ls_id_at(item->cuts, i)));
    }
    if (item->kind == LS_ITEM_OBJECT && ls_item_curve(item) != NULL) {
        ls_mark_curve(marks, LS_LOOK_SELECTED, item->track);
    } else if (item->kind == LS_ITEM_OBJECT && e->selection.items->len == 1) {
        ls_mark_box(marks, LS_LOOK_REACH, ls_placed_reach(&item->object));
    }
    if (ls_bounds_touch(item->bounds, area)) {
        ls_mark_item(marks, LS_LOOK_SELECTED, item);
    }
}

static void mark_guides(ls_marks *marks, const ls_guides *guides) {
    for (size_t i = 0; i < G_N_ELEMENTS(guides->shown); i++) {
        if (guides->shown[i]) {
            ls_mark_line(marks, LS_LOOK_GUIDE, guides->from[i], guides->to);
            ls_mark_dot(marks, LS_LOOK_GUIDE, guides->from[i]);
        }
    }
}

ls_marks *ls_overlay(ls_editor *e, const ls_baked *baked) {
    ls_marks *marks = ls_marks_new();
    const ls_bounds area = ls_viewport_area(&e->view);
    ls_mark_outside(marks, LS_LOOK_OUTSIDE, area, ls_model_frame(e->model));
    if (e->view.zoom >= pixel_grid_zoom) {
        mark_grid(marks, e, area, 1);
    }
    if (e->options[LS_OPTION_SNAP_GRID]) {
        mark_grid(marks, e, area, e->options[LS_OPTION_GRID_SIZE]);
    }
    if (e->options[LS_OPTION_SHOW_CELLS] && baked != NULL && baked->stage != NULL) {
        ls_mark_cells(marks, e, baked->stage);
    }
    if (e->options[LS_OPTION_AS_TILES] && baked != NULL && baked->flaws != NULL) {
        if (LS_TILE_SIZE >= ls_on_screen(e, least_grid_gap)) {
            mark_grid(marks, e, area, LS_TILE_SIZE);
        }
        ls_mark_flaws(marks, e, baked->flaws);
    }
    if (e->options[LS_OPTION_SHOW_EDGES]) {
        ls_mark_edges(marks, e);
    }
    if (e->options[LS_OPTION_SHOW_RUN]) {
        mark_trail(marks, e, area);
    }
    ls_run_ghosts(e, baked);
    ls_mark_ghosts(marks, e);
    if (e->view.zoom >= least_detail_zoom) {
        mark_unseen_objects(marks, e, area);
        ls_mark_wires(e, marks);
    }
    for (guint i = 0; i < e->selection.items->len; i++) {
        mark_selected(marks, e, ls_model_get(e->model, (ls_id)ls_set_at(e->selection.items, i)), area);
    }
    if (e->tool->mark != NULL) {
        e->tool->mark(e, marks);
    }
    ls_mark_paused_player(marks, e);
    ls_mark_loose_wire(e, marks);
    mark_guides(marks, &e->guides);
    ls_mark_ghost_notes(marks, e);
    return marks;
}
