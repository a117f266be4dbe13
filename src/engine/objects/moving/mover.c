// Only says where its shapes are. The world makes them solid there, and the renderer draws them.
#include "engine/objects/moving/types.h"
#include "engine/objects/route.h"
#include "engine/objects/wiring/types.h"

static const char *const motion_names[] = {LS_MOTION_NAMES, NULL};

static const ls_property properties[] = {
    [LS_MOTION_KIND] = {.key = "motion",
                        .doc = "How its shapes move. They never tilt.",
                        .initial = LS_ALONG_PATH,
                        .choices = motion_names},
    LS_MOTION_PROPERTIES,
    LS_STOPPED_PROPERTY,
};

static const ls_extra extras[LS_EXTRA_COUNT] = {
    [LS_EXTRA_TARGETS] = {.key = "shapes", .doc = "The ids of the shapes that it moves."},
    LS_PATH_EXTRA,
};

/// Moved back by the start of its path, so that the shapes start where they are drawn wherever that is.
static ls_point less_start(const ls_object *self, ls_point point) {
    const ls_point start =
        self->values[LS_MOTION_KIND] == LS_ALONG_PATH ? ls_route_at(self->extras, 0) : (ls_point){0, 0};
    return (ls_point){point.x - LS_PX(ls_px(start.x + 128)), point.y - LS_PX(ls_px(start.y + 128))};
}

static ls_point mover_place(const ls_object *self, int32_t clock) {
    return less_start(self, ls_motion_place(self, clock));
}

static ls_rect mover_reach(const ls_object *self) {
    const ls_rect badge = ls_badge_reach(self);
    const ls_rect load =
        self->extras->outline_count == 0 ? badge : ls_rect_union(badge, self->extras->outline_box);
    const ls_point back = less_start(self, (ls_point){0, 0});
    return ls_motion_reach(self, ls_rect_moved(load, ls_px(back.x), ls_px(back.y)));
}

static ls_rect mover_body(const ls_object *self) {
    return ls_badge_reach(&(ls_object){.at = mover_place(self, 0)});
}

static const ls_object_behaviour behaviour = {.reach = mover_reach,
                                              .signal = ls_motion_signal,
                                              .place = mover_place,
                                              .keeps = true,
                                              .body = mover_body};

const ls_object_type ls_mover_type = {
    .name = "mover",
    .doc = "Unseen. Moves drawn shapes, which carry, push and crush the player and are otherwise ordinary "
           "terrain.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .extras = extras,
    .signal_doc = LS_MOTION_SIGNAL_DOC,
};
