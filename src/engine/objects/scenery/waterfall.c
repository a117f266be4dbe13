#include "engine/objects/scenery/types.h"

enum {
    SHEET_WIDTH = 64,
    SHEET_HEIGHT = 128,
    EDGE_WIDTH = 12,
    FALL_SPEED = 3,
    FOAM_SPACING = 20,
    FOAM_FRAMES = 6
};
enum { WIDTH, HEIGHT, DEPTH };

static const ls_property properties[] = {
    [WIDTH] = {LS_WHOLE("width", 64, 16, 2048, "Pixels.")},
    [HEIGHT] = {LS_WHOLE("height", 192, 16, 8192, "Pixels. It ends sooner if it meets the water.")},
    [DEPTH] = LS_DEPTH_PROPERTY(LS_DEPTH_MIDDLE),
};

static ls_rect waterfall_reach(const ls_object *self) {
    return ls_sized_box(self->at, self->values[WIDTH], self->values[HEIGHT]);
}

static ls_depth waterfall_depth(const ls_object *self) {
    return (ls_depth)self->values[DEPTH];
}

static void show_row(const ls_display *display, const char *name, ls_rect box, int32_t y) {
    const int32_t gaps = ls_max((box.right - box.left - EDGE_WIDTH) / FOAM_SPACING, 1);
    for (int32_t i = 0; i <= gaps; i++) {
        const int32_t x = box.left + EDGE_WIDTH / 2 + (box.right + 1 - box.left - EDGE_WIDTH) * i / gaps;
        ls_show(display, name, ls_cycle(display->frame + (int64_t)i * 9, 4, FOAM_FRAMES),
                (ls_point){LS_PX(x), LS_PX(y)});
    }
}

static void waterfall_show(const ls_display *display, const ls_object *self) {
    ls_rect box = waterfall_reach(self);
    box.bottom = ls_min(box.bottom, display->water);
    if (box.bottom < box.top) {
        return;
    }
    const int32_t top = box.top + ls_cycle(display->frame * FALL_SPEED, 1, SHEET_HEIGHT);
    ls_show_tiled(display, (ls_sprite_use){.name = "waterfall"}, (ls_point){SHEET_WIDTH, SHEET_HEIGHT}, box,
                  (ls_point){box.left, top});
    for (int32_t right = 0; right <= 1; right++) {
        const int32_t left = (right ? box.right + 1 : box.left) - EDGE_WIDTH / 2;
        ls_show_tiled(display, (ls_sprite_use){.name = "waterfall_edge", .frame = right},
                      (ls_point){EDGE_WIDTH, SHEET_HEIGHT},
                      (ls_rect){left, box.top, left + EDGE_WIDTH - 1, box.bottom},
                      (ls_point){left, top + right * 50});
    }
    show_row(display, "waterfall_lip", box, box.top);
    show_row(display, "waterfall_foam", box, box.bottom + 1);
}

static const ls_object_behaviour behaviour = {
    .reach = waterfall_reach, .show = waterfall_show, .depth = waterfall_depth};

const ls_object_type ls_waterfall_type = {
    .name = "waterfall",
    .doc = "Falling water, with foam at its foot. Nothing touches it.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
};
