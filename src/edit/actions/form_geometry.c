// Numbers for all that a drag can do.
#include "edit/actions/actions.h"
#include "edit/actions/form.h"

enum { X, Y, WIDTH, HEIGHT, IN_ANGLE, IN_LENGTH, OUT_ANGLE, OUT_LENGTH, ROTATE, RADIUS };

enum { FARTHEST = 2 * LS_MAX_STAGE_SIZE };

static const struct {
    const char *key, *doc;
    double least, most;
} fields[] = {
    [X] = {"x", "Pixels: a shape's left, an object's centre, or where a generator stands.", -FARTHEST,
           FARTHEST},
    [Y] = {"y", "Pixels down: a shape's top, an object's centre, or where a generator stands.", -FARTHEST,
           FARTHEST},
    [WIDTH] = {"width", "Pixels.", 1, FARTHEST},
    [HEIGHT] = {"height", "Pixels.", 1, FARTHEST},
    [IN_ANGLE] = {"in_angle", "Of the handle before the node, in degrees clockwise from rightward.", -360,
                  360},
    [IN_LENGTH] = {"in_length", "Of the handle before the node, in pixels.", 0, FARTHEST},
    [OUT_ANGLE] = {"out_angle", "Of the handle after the node, in degrees clockwise from rightward.", -360,
                   360},
    [OUT_LENGTH] = {"out_length", "Of the handle after the node, in pixels.", 0, FARTHEST},
    [ROTATE] = {"rotate_by", "Degrees clockwise, about the centre.", -360, 360},
    [RADIUS] = {"corner_radius", "Rounds the selected corners, or all of them. Pixels.", 0, FARTHEST},
};

static ls_vector place_of(const ls_editor *e) {
    const ls_item *only = ls_only_selected(e);
    if (only != NULL && !ls_is_path(only) && e->selection.nodes->len == 0) {
        return only->kind == LS_ITEM_GENERATOR ? only->generator.origin : only->object.centre;
    }
    const ls_bounds box = ls_selection_bounds(e);
    return (ls_vector){box.left, box.top};
}

static ls_node *only_node(const ls_editor *e, const ls_curve *copy) {
    const guint64 key = ls_set_at(e->selection.nodes, 0);
    return ls_node_at(copy != NULL ? copy : ls_item_curve(ls_model_get(e->model, ls_key_item(key))),
                      ls_key_node(key));
}

static double value_of(const ls_editor *e, int field) {
    if (field <= Y) {
        return field == X ? place_of(e).x : place_of(e).y;
    }
    if (field <= HEIGHT) {
        const ls_bounds box = ls_selection_bounds(e);
        return field == WIDTH ? box.right - box.left : box.bottom - box.top;
    }
    if (field <= OUT_LENGTH) {
        const ls_node *node = only_node(e, NULL);
        const ls_vector way = ls_minus(field < OUT_ANGLE ? node->in : node->out, node->at);
        return field == IN_ANGLE || field == OUT_ANGLE ? ls_degrees_of(way) : ls_norm(way);
    }
    return field == RADIUS ? ls_selection_radius(e) : 0;
}

static void set_handle(ls_editor *e, int field, double value) {
    const ls_id id = ls_key_item(ls_set_at(e->selection.nodes, 0));
    const int angle = field < OUT_ANGLE ? IN_ANGLE : OUT_ANGLE;
    ls_curve *curve = ls_curve_copy(ls_item_curve(ls_model_get(e->model, id)));
    ls_node *node = only_node(e, curve);
    const ls_vector way = ls_heading(field == angle ? value : value_of(e, angle));
    ls_move_handle(node, angle == OUT_ANGLE,
                   ls_plus(node->at, ls_times(way, field == angle ? value_of(e, angle + 1) : value)), false);
    ls_put_curve(e, id, curve);
}

static void set(ls_editor *e, const ls_entry *entry) {
    const int field = entry->index;
    const double old = value_of(e, field);
    const double value = entry->value;
    const ls_bounds box = ls_selection_bounds(e);
    if (field <= Y) {
        ls_transform_selection(
            e, ls_translation(field == X ? (ls_vector){value - old, 0} : (ls_vector){0, value - old}));
    } else if (field <= HEIGHT && old > 0) {
        ls_transform_selection(
            e, ls_scaling((ls_vector){box.left, box.top},
                          field == WIDTH ? (ls_vector){value / old, 1} : (ls_vector){1, value / old}));
    } else if (field == ROTATE) {
        ls_transform_selection(e, ls_rotation(ls_bounds_centre(box), value));
    } else if (field == RADIUS) {
        ls_round_selection(e, value);
    } else if (field > HEIGHT) {
        set_handle(e, field, value);
    }
}

static bool is_offered(const ls_editor *e, int field) {
    const ls_item *only = ls_only_selected(e);
    const bool one_node = e->selection.nodes->len == 1;
    switch (field) {
    case X:
    case Y:
        return true;
    case WIDTH:
    case HEIGHT:
        return !one_node && (only == NULL || ls_is_path(only) || e->selection.nodes->len > 0);
    case ROTATE:
        return !one_node && (only == NULL || only->pieces != NULL);
    case RADIUS:
        return e->selection.nodes->len > 0 || (only != NULL && ls_is_path(only));
    default:
        return one_node;
    }
}

void ls_add_geometry_entries(const ls_editor *e, ls_form *form) {
    const bool has_place = !ls_bounds_are_empty(ls_selection_bounds(e));
    for (int i = 0; has_place && i < (int)G_N_ELEMENTS(fields); i++) {
        if (is_offered(e, i)) {
            const ls_entry entry = {e->selection.nodes->len > 0 ? "nodes" : "place",
                                    fields[i].key,
                                    fields[i].doc,
                                    LS_ENTRY_NUMBER,
                                    value_of(e, i),
                                    fields[i].least,
                                    fields[i].most,
                                    .set = set,
                                    .index = i};
            g_array_append_val(form->entries, entry);
        }
    }
}
