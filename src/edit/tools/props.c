// A scattered prop is no item, so this tool makes the items that pin or remove one: a small clearing at its
// foot, and to pin it, a prop in its place.
#include "edit/geometry/placement.h"
#include "edit/tools/tool.h"
#include "edit/view/viewer.h"
#include "engine/draw/still.h"
#include "engine/objects/scenery/types.h"

enum { CLEARING_WIDTH = 1, CLEARING_HEIGHT = 12 };

/// What is under the pointer. It holds copies, since the theme may be read afresh at any time.
typedef struct props_state {
    bool found;
    ls_prop prop;
    ls_prop_spot spot;
    ls_bounds box;
    ls_vector at;
} props_state;

/// The smallest wins, so that a flower before a tree can be had.
static void consider(void *context, const ls_prop_spot *spot) {
    props_state *s = context;
    const ls_prop *prop = spot->prop;
    const ls_vector foot = {spot->foot.x / 256.0, spot->foot.y / 256.0};
    const ls_bounds box = {foot.x - prop->width / 2, foot.y - (prop->hangs ? 0 : prop->height),
                           foot.x + prop->width / 2, foot.y + (prop->hangs ? prop->height : 0)};
    if (ls_bounds_touch(box, ls_bounds_around(s->at, 2)) &&
        (!s->found || prop->width * prop->height <= s->prop.width * s->prop.height)) {
        *s = (props_state){true, *prop, *spot, box, s->at};
    }
}

static void hover(ls_editor *e) {
    props_state *s = e->tool_state;
    *s = (props_state){.at = e->pointer.at};
    const ls_bounds near = ls_bounds_around(s->at, 2 * LS_PROP_REACH);
    ls_preview *preview = ls_editor_preview(e);
    ls_preview_bake(preview, near, LS_NO_DEADLINE);
    const ls_ground ground = ls_preview_ground(preview);
    g_autoptr(GArray) objects = ls_object_defs_near(e, near);
    const ls_stage_settings *stage = ls_model_stage(e->model);
    const ls_still still = {ls_water_line(stage), .objects = (const void *)objects->data,
                            .object_count = objects->len,
                            .scatter = stage->settings.values[LS_STAGE_SCATTER]};
    const ls_scattering scattering = ls_still_scattering(&still, &ground, &ls_model_theme(e->model)->look);
    const int32_t x = ls_stage_pixel(s->at.x);
    const int32_t y = ls_stage_pixel(s->at.y);
    ls_scatter(&scattering, (ls_rect){x, y, x, y}, consider, s);
    e->cursor = s->found ? "pointer" : e->cursor;
}

static ls_id add_for(ls_editor *e, const props_state *s, ls_placed object) {
    ls_item *item = ls_item_new(LS_ITEM_OBJECT);
    ls_item_set_object(item, object);
    ls_item_set_extra(item, object.type->extras[LS_EXTRA_TEXT].key, json_string(s->prop.picture));
    return ls_add(e, item);
}

static ls_id pin(ls_editor *e, const props_state *s, ls_vector foot) {
    ls_placed object = ls_placed_new(&ls_prop_type, foot);
    int32_t *values = object.settings.values;
    values[LS_PROP_FRAME] =
        s->spot.variant % ls_theme_picture_named(ls_model_theme(e->model), s->prop.picture)->size.frames;
    values[LS_PROP_FRAME_TIME] = s->prop.frame_time;
    values[LS_PROP_TURN] = s->spot.angle < 128 ? s->spot.angle : s->spot.angle - 256;
    values[LS_PROP_FLIP] = s->spot.mirrored;
    values[LS_PROP_GLOWS] = s->prop.glows;
    return add_for(e, s, object);
}

static const ls_tool *release(ls_editor *e) {
    hover(e);
    const props_state *s = e->tool_state;
    if (!s->found) {
        ls_notify(
            e, "There is no scattered plant or prop here. One that is pinned is an object like any other.");
        return NULL;
    }
    const ls_vector foot = {s->spot.foot.x / 256.0, s->spot.foot.y / 256.0};
    ls_placed clearing = ls_placed_new(&ls_clearing_type, foot);
    clearing.settings.values[0] = CLEARING_WIDTH;
    clearing.settings.values[1] = CLEARING_HEIGHT;
    add_for(e, s, clearing);
    e->gesture.label = ls_held(e, LS_ALT | LS_SHIFT) ? "Remove a prop" : "Pin a prop";
    ls_select_one(e, ls_held(e, LS_ALT | LS_SHIFT) ? LS_NO_ID : pin(e, s, foot));
    return NULL;
}

static void mark(const ls_editor *e, ls_marks *marks) {
    const props_state *s = e->tool_state;
    if (s->found && e->pointer_inside) {
        ls_mark_box(marks, LS_LOOK_MARQUEE, s->box);
        ls_mark_label(marks, LS_LOOK_GUIDE, (ls_vector){(s->box.left + s->box.right) / 2, s->box.top}, "%s",
                      ls_held(e, LS_ALT | LS_SHIFT) ? "Remove" : "Pin");
    }
}

const ls_tool ls_props_tool = {
    .name = "props",
    .label = "Props",
    .keys = "t",
    .hint = "Click a scattered plant or prop to pin it, so that it stays and can be moved. With Shift, a "
            "click removes it.",
    .cursor = "default",
    .state_size = sizeof(props_state),
    .hover = hover,
    .drag = hover,
    .release = release,
    .mark = mark,
};
