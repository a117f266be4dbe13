#include "engine/objects/scenery/types.h"

enum { REACH = 112, GRIP = 12, MOST_FRAMES = 840 };

static const ls_property properties[] = {
    [LS_PROP_FRAME] = {LS_WHOLE("frame", 0, 0, 63,
                                "Which of the picture's frames it shows, or starts from.")},
    [LS_PROP_FRAME_TIME] = {LS_WHOLE("frame_time", 0, 0, 600,
                                     "Frames for which each shows; 0 keeps it still.")},
    [LS_PROP_TURN] = {LS_WHOLE("turn", 0, -128, 127, "How far it leans clockwise, in 256ths of a circle.")},
    [LS_PROP_FLIP] = {LS_FLAG("flip", 0, "Whether left and right are swapped.")},
    [LS_PROP_GLOWS] = {LS_FLAG("glows", 0, "Stays bright at any time of day.")},
    [LS_PROP_DEPTH] = LS_DEPTH_PROPERTY(LS_DEPTH_MIDDLE),
};

static const ls_extra extras[LS_EXTRA_COUNT] = {
    [LS_EXTRA_TEXT] = {
        .key = "picture", .doc = "The name of one of the theme's pictures.", .initial = "props/bush"}};

static ls_rect prop_reach(const ls_object *self) {
    return ls_rect_around(self->at, REACH, REACH);
}

static ls_rect prop_body(const ls_object *self) {
    return ls_rect_moved(ls_rect_around(self->at, GRIP, GRIP), 0, -GRIP);
}

static ls_rect prop_bares(const ls_object *self) {
    return ls_rect_around(self->at, 0, 2);
}

static ls_depth prop_depth(const ls_object *self) {
    return (ls_depth)self->values[LS_PROP_DEPTH];
}

static void prop_show(const ls_display *display, const ls_object *self) {
    const int32_t *values = self->values;
    const int32_t time = values[LS_PROP_FRAME_TIME];
    if (self->extras->text != NULL) {
        display->put(display->context,
                     (ls_sprite_use){self->extras->text,
                                     values[LS_PROP_FRAME] +
                                         (time == 0 ? 0 : ls_cycle(display->frame, time, MOST_FRAMES)),
                                     self->at, (ls_angle)values[LS_PROP_TURN], values[LS_PROP_FLIP],
                                     .glows = values[LS_PROP_GLOWS]});
    }
}

static const ls_object_behaviour behaviour = {.reach = prop_reach,
                                              .show = prop_show,
                                              .depth = prop_depth,
                                              .bares = prop_bares,
                                              .stands = true,
                                              .body = prop_body};

const ls_object_type ls_prop_type = {
    .name = "prop",
    .doc = "One of the theme's plants or props, pinned with its foot here. It stands in for a scattered one "
           "at the same place.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .extras = extras,
};
