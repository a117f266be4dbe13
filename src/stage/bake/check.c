#include <math.h>

#include "engine/objects/route.h"
#include "engine/objects/scenery/types.h"
#include "engine/world/stage_internal.h"
#include "loopsmith/world.h"
#include "stage/bake/bake.h"
#include "stage/theme/theme.h"

enum { ROLL_CLEARANCE = 32 };

static bool is_outside(const ls_document *document, ls_vector point) {
    return point.x < 0 || point.x > document->width || point.y > document->height;
}

static void check_start(const ls_document *document, const ls_stage *stage, ls_report *report) {
    const ls_sensor sensor = {
        .x = (int32_t)floor(document->start.x),
        .y = (int32_t)floor(document->start.y),
        .direction = LS_DOWN,
        .seek = LS_SEEK_SIDES,
    };
    const ls_place *place = LS_AT_KEY(NULL, "start");
    if (is_outside(document, document->start)) {
        ls_report_warning(report, place, "the start is outside the stage");
    } else if (ls_stage_sense(stage, &sensor).distance < 0) {
        ls_report_warning(
            report, place,
            "the start is inside solid ground; it is the player's centre, 20 pixels above the floor");
    }
}

static bool is_dead_end(const ls_stage *stage, const ls_placed *zone) {
    const bool upright = zone->settings.values[0] == 0;
    for (int side = -ROLL_CLEARANCE; side <= ROLL_CLEARANCE; side += 2 * ROLL_CLEARANCE) {
        const ls_sensor beside = {(int32_t)zone->centre.x + side * upright,
                                  (int32_t)zone->centre.y + side * !upright, LS_DOWN, .seek = LS_SEEK_SIDES};
        if (ls_stage_sense(stage, &beside).buried) {
            return true;
        }
    }
    return false;
}

static bool is_buried(const ls_stage *stage, ls_point at) {
    const ls_sensor sensor = {ls_px(at.x), ls_px(at.y), LS_DOWN, .seek = LS_SEEK_SIDES};
    ls_sensor on_b = sensor;
    on_b.layer = LS_LAYER_B;
    return ls_stage_sense(stage, &sensor).buried && ls_stage_sense(stage, &on_b).buried;
}

/// What is wrong with a tube, or NULL.
static const char *fault_of_tube(const ls_stage *stage, const ls_placement *tube) {
    const ls_fixed length = ls_route_length(tube->extras);
    if (length == 0) {
        return "this tube has no length; draw its path";
    }
    const ls_point end = ls_route_at(tube->extras, length);
    return is_buried(stage, (ls_point){tube->at.x + end.x, tube->at.y + end.y})
               ? "this tube ends in solid ground; cut a way out"
               : NULL;
}

typedef struct foe_search {
    const ls_stage *stage;
    ls_rect area;
    bool found;
} foe_search;

static void note_foe(void *context, uint32_t waker) {
    foe_search *search = context;
    const ls_placement *placement = &search->stage->placements[search->stage->wakers[waker]];
    search->found |= placement->type->behaviour->foe != NULL &&
                     ls_rects_touch(search->area, ls_rect_around(placement->at, 0, 0));
}

static const char *fault_of_arena(const ls_stage *stage, const ls_placement *arena) {
    const ls_object object = {.values = arena->values, .extras = arena->extras, .at = arena->at};
    foe_search search = {stage, arena->type->behaviour->reach(&object), false};
    ls_box_index_visit(&stage->waker_index, search.area, note_foe, &search);
    return search.found ? NULL : "this arena never locks: no boss or enemy is placed inside it";
}

static const char *fault_of(const ls_stage *stage, const ls_placement *placement) {
    if (placement->type == ls_object_type_named("tube")) {
        return fault_of_tube(stage, placement);
    }
    return placement->type == ls_object_type_named("arena") ? fault_of_arena(stage, placement) : NULL;
}

static void check_materials(const ls_document *document, const ls_theme *theme, ls_report *report) {
    const char *names[LS_MAX_MATERIALS + 1] = {0};
    for (size_t i = 0; i < theme->look.material_count; i++) {
        names[i] = theme->look.materials[i].name;
    }
    for (guint i = 0; i < document->shapes->len; i++) {
        const char *name = ls_material_of(g_array_index(document->shapes, ls_shape, i).extras);
        if (name != NULL && ls_find_name(name, names) < 0) {
            g_autofree char *cause = ls_describe_unknown_name(name, names);
            ls_report_warning(report, LS_AT_KEY(LS_AT_INDEX(LS_AT_KEY(NULL, "shapes"), i), "material"),
                              "%s; the usual one is shown", cause);
        }
    }
}

static void check_dress(const ls_document *document, const ls_stage *stage, ls_report *report) {
    g_autoptr(ls_theme) theme = ls_theme_of(stage);
    check_materials(document, theme, report);
    for (guint i = 0; i < document->objects->len; i++) {
        const ls_placement *placement = &stage->placements[i];
        if (placement->type == &ls_prop_type &&
            ls_theme_picture_named(theme, placement->extras->text) == NULL) {
            g_autofree char *name = ls_quote(placement->extras->text);
            ls_report_warning(report, LS_AT_INDEX(LS_AT_KEY(NULL, "objects"), i),
                              "the theme has no picture %s, so this prop is not shown", name);
        }
    }
}

void ls_check_stage(const ls_document *document, const ls_stage *stage, ls_report *report) {
    check_dress(document, stage, report);
    check_start(document, stage, report);
    const ls_place *objects = LS_AT_KEY(NULL, "objects");
    const ls_object_type *goal = ls_object_type_named("goal");
    bool has_goal = false;
    for (guint i = 0; i < document->objects->len; i++) {
        const ls_placed *object = &g_array_index(document->objects, ls_placed, i);
        has_goal |= object->type == goal;
        const char *fault = fault_of(stage, &stage->placements[i]);
        if (fault != NULL) {
            ls_report_warning(report, LS_AT_INDEX(objects, i), "%s", fault);
        } else if (is_outside(document, object->centre)) {
            ls_report_warning(report, LS_AT_INDEX(objects, i), "this %s is outside the stage",
                              object->type->name);
        } else if (object->type == goal && (object->centre.x < LS_LEFT_BORDER ||
                                            object->centre.x >= document->width - LS_RIGHT_BORDER + 1)) {
            ls_report_warning(report, LS_AT_INDEX(objects, i),
                              "this goal cannot be passed: the player stays between x = %d and x = %d",
                              LS_LEFT_BORDER, document->width - LS_RIGHT_BORDER);
        } else if (object->type == ls_object_type_named("roll_zone") && is_dead_end(stage, object)) {
            ls_report_warning(report, LS_AT_INDEX(objects, i),
                              "this end of a tunnel is blocked by solid ground; cut a way out");
        }
    }
    if (!has_goal) {
        ls_report_warning(report, objects, "there is no goal, so the stage cannot be finished");
    }
}
