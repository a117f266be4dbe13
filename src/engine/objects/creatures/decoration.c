#include "engine/objects/creatures/types.h"
#include "engine/objects/scenery/types.h"

enum { PLACEHOLDER_SIZE = 32 };
enum { DEPTH = LS_PICTURE_PROPERTY_COUNT, FLIP };

static const ls_property properties[] = {
    LS_PICTURE_PROPERTIES,
    [DEPTH] = LS_DEPTH_PROPERTY(LS_DEPTH_BEHIND),
    [FLIP] = {LS_FLAG("flip", 0, "Whether left and right are swapped.")},
};

static const ls_extra extras[LS_EXTRA_COUNT] = {
    [LS_EXTRA_FILE] = {.key = "file",
                       .doc = "A bundled picture's name, or a PNG or SVG in the stage's folder or below it.",
                       .initial = "palm"}};

static ls_rect decoration_reach(const ls_object *self) {
    const ls_picture *picture = self->extras->picture;
    const ls_point found = ls_has_sprite(picture) ? (ls_point){picture->width, picture->height}
                                                  : (ls_point){PLACEHOLDER_SIZE, PLACEHOLDER_SIZE};
    const int32_t width = self->values[LS_PICTURE_WIDTH];
    const int32_t height = self->values[LS_PICTURE_HEIGHT];
    return ls_sized_box(self->at, width != 0 ? width : found.x, height != 0 ? height : found.y);
}

static ls_depth decoration_depth(const ls_object *self) {
    return (ls_depth)self->values[DEPTH];
}

/// Each lags by its place, so that a row of them does not sway as one.
static void decoration_show(const ls_display *display, const ls_object *self) {
    const int64_t lag = display->frame == 0 ? 0 : ls_abs(ls_px(self->at.x));
    ls_show_picture(display, self->extras->picture, display->frame + lag,
                    (ls_sprite_use){.at = self->at, .mirrored = self->values[FLIP]}, decoration_reach(self));
}

static const ls_object_behaviour behaviour = {
    .reach = decoration_reach,
    .show = decoration_show,
    .depth = decoration_depth,
    .stands = true,
};

const ls_object_type ls_decoration_type = {
    .name = "decoration",
    .doc = "A picture, still or animated, that nothing touches.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .extras = extras,
};
