#include "edit/model/handles.h"

#include "edit/geometry/placement.h"
#include "edit/geometry/property_tables.h"
#include "edit/model/ghost_item.h"

enum { PROBE = 16 };

/// In order of preference, and each two after its opposite.
enum { RIGHT, TOP, LEFT, BOTTOM, SIDE_COUNT };

typedef struct gauge {
    ls_bounds (*measure)(const ls_placed *object);
    size_t property;
    int side;
} gauge;

/// Greater as the box grows.
static double side_of(ls_bounds box, int side) {
    return (double[]){box.right, -box.top, -box.left, box.bottom}[side];
}

static ls_bounds box_with(const gauge *g, ls_placed object, int32_t value) {
    object.settings.values[g->property] = value;
    return g->measure(&object);
}

static bool find_side(const ls_placed *object, gauge *g) {
    const ls_property *property = &object->type->properties[g->property];
    const int32_t value = object->settings.values[g->property];
    // The least is left out, since 0 may stand for a size of its own.
    const ls_bounds less = box_with(g, *object, MAX(value - PROBE, property->least + 1));
    const ls_bounds more = box_with(g, *object, MIN(value + PROBE, property->most));
    double most = 0;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const int opposite = (side + 2) % SIDE_COUNT;
        const double moved = side_of(more, side) - side_of(less, side);
        if (moved > most + 1 && moved + side_of(more, opposite) - side_of(less, opposite) > 1) {
            most = moved;
            g->side = side;
        }
    }
    return most > 0;
}

static size_t find_gauges(const ls_placed *object, gauge gauges[LS_MOST_HANDLES]) {
    const ls_object_type *type = object->type;
    size_t count = 0;
    for (size_t i = 0; i < type->property_count && count < LS_MOST_HANDLES; i++) {
        gauge body = {ls_placed_body, i, 0};
        gauge reach = {ls_placed_reach, i, 0};
        if (type->properties[i].kind != LS_PROPERTY_INTEGER ||
            !ls_table_allows(type->properties, type->property_count, object->settings.values,
                             type->properties[i].only_if)) {
            continue;
        }
        if (find_side(object, &body)) {
            gauges[count++] = body;
        } else if (find_side(object, &reach)) {
            gauges[count++] = reach;
        }
    }
    return count;
}

size_t ls_item_handles(const ls_item *item, ls_generator_handle handles[LS_MOST_HANDLES]) {
    if (item->kind == LS_ITEM_GHOST) {
        handles[0] = (ls_generator_handle){ls_ghost_handle(item), "Speed and direction"};
        return !ls_ghost_replays(item);
    }
    if (item->kind != LS_ITEM_OBJECT) {
        return item->kind == LS_ITEM_GENERATOR ? ls_generator_handles(&item->generator, handles) : 0;
    }
    gauge gauges[LS_MOST_HANDLES];
    const size_t count = find_gauges(&item->object, gauges);
    for (size_t i = 0; i < count; i++) {
        const ls_bounds box = gauges[i].measure(&item->object);
        const ls_vector middle = ls_bounds_centre(box);
        const ls_vector places[] = {
            {box.right, middle.y}, {middle.x, box.top}, {box.left, middle.y}, {middle.x, box.bottom}};
        handles[i] = (ls_generator_handle){places[gauges[i].side],
                                           item->object.type->properties[gauges[i].property].key};
    }
    return count;
}

/// How far the handle's side is from the place that stays still: the body's other side, or the origin.
static double extent(const gauge *g, ls_bounds box) {
    return side_of(box, g->side) +
           (g->measure == ls_placed_body ? side_of(box, (g->side + 2) % SIDE_COUNT) : 0);
}

static void drag_gauge(ls_item *item, const gauge *g, ls_vector to) {
    ls_placed object = item->object;
    const ls_property *property = &object.type->properties[g->property];
    const ls_bounds before = g->measure(&object);
    const double wanted =
        extent(g, before) + side_of(ls_bounds_of(&to, 1), g->side) - side_of(before, g->side);
    int32_t low = property->least;
    for (int32_t high = property->most; low < high;) {
        const int32_t middle = low + (high - low) / 2;
        if (extent(g, box_with(g, object, middle)) + extent(g, box_with(g, object, middle + 1)) <
            2 * wanted) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    object.settings.values[g->property] = low;
    if (g->measure == ls_placed_body) {
        const int opposite = (g->side + 2) % SIDE_COUNT;
        const double crept = side_of(g->measure(&object), opposite) - side_of(before, opposite);
        object.centre = ls_plus(object.centre, ls_times(ls_heading(-90.0 * g->side), crept));
    }
    ls_item_set_object(item, object);
}

void ls_item_drag_handle(ls_item *item, size_t handle, ls_vector to) {
    gauge gauges[LS_MOST_HANDLES];
    if (item->kind == LS_ITEM_GENERATOR) {
        ls_generator generator = item->generator;
        ls_generator_drag(&generator, handle, to);
        ls_item_set_generator(item, &generator);
    } else if (item->kind == LS_ITEM_GHOST) {
        ls_ghost_aim(item, to);
    } else if (handle < find_gauges(&item->object, gauges)) {
        drag_gauge(item, &gauges[handle], to);
    }
}
