#include "engine/objects/scenery/types.h"

enum { WIDTH, HEIGHT };

static const ls_property properties[] = {
    [WIDTH] = {LS_WHOLE("width", 128, 1, 16384, "Pixels.")},
    [HEIGHT] = {LS_WHOLE("height", 64, 1, 16384, "Pixels.")},
};

static const ls_extra extras[LS_EXTRA_COUNT] = {
    [LS_EXTRA_TEXT] = {.key = "picture",
                       .doc = "The only kind of prop that it removes; all, if it is left out."}};

static ls_rect clearing_reach(const ls_object *self) {
    return ls_sized_box(self->at, self->values[WIDTH], self->values[HEIGHT]);
}

static const ls_object_behaviour behaviour = {.reach = clearing_reach, .bares = clearing_reach};

const ls_object_type ls_clearing_type = {
    .name = "clearing",
    .doc = "Unseen. The theme scatters no plant or prop with its foot in this area.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .extras = extras,
};
