#include <math.h>

#include "loopsmith/world.h"
#include "stage/bake/bake.h"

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

void ls_check_stage(const ls_document *document, const ls_stage *stage, ls_report *report) {
    check_start(document, stage, report);
    const ls_place *objects = LS_AT_KEY(NULL, "objects");
    const ls_object_type *goal = ls_object_type_named("goal");
    bool has_goal = false;
    for (guint i = 0; i < document->objects->len; i++) {
        const ls_placed *object = &g_array_index(document->objects, ls_placed, i);
        has_goal |= object->type == goal;
        if (is_outside(document, object->centre)) {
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
