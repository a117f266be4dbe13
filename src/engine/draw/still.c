#include "engine/draw/still.h"

#include "engine/draw/backdrop.h"
#include "engine/draw/scene.h"

typedef struct background {
    ls_backdrop sky;
    const ls_still *still;
    bool has_objects;
} background;

ls_rect ls_object_picture_area(const ls_object_def *object) {
    const ls_object placed = ls_object_of(object, 0);
    return ls_rect_grow(object->type->behaviour->reach(&placed), LS_SPRITE_REACH, LS_SPRITE_REACH);
}

static bool is_at(const ls_object_def *object, ls_depth depth) {
    const ls_object placed = ls_object_of(object, 0);
    return object->type->behaviour->show != NULL && ls_depth_of(object->type, &placed) == depth;
}

static void draw_at(const ls_canvas *canvas, const ls_still *still, ls_depth depth) {
    const ls_rect seen = ls_relief_area(canvas->art->scale, ls_canvas_pixels(canvas));
    const ls_display display = ls_display_on(canvas, still->water);
    for (size_t i = 0; i < still->object_count; i++) {
        const ls_object_def *object = &still->objects[i];
        if (is_at(object, depth) && ls_rects_touch(ls_object_picture_area(object), seen)) {
            const ls_object placed = ls_object_of(object, (int32_t)i);
            object->type->behaviour->show(&display, &placed);
        }
    }
}

void ls_draw_still_objects(const ls_canvas *canvas, const ls_still *still) {
    for (int depth = LS_DEPTH_BEHIND; depth <= LS_DEPTH_FRONT; depth++) {
        draw_at(canvas, still, (ls_depth)depth);
    }
}

static void paint_background(const void *context, const ls_canvas *canvas, ls_rect rect) {
    const background *b = context;
    ls_paint_backdrop(&b->sky, canvas, rect);
    if (b->has_objects) {
        const ls_canvas part = ls_canvas_part(canvas, rect);
        draw_at(&part, b->still, LS_DEPTH_BEHIND);
    }
}

void ls_draw_still(ls_chunk_cache *terrain, const ls_canvas *canvas, const ls_still *still) {
    background behind = {ls_plain_backdrop(canvas, terrain->ground.height), still, false};
    for (size_t i = 0; i < still->object_count; i++) {
        behind.has_objects |= is_at(&still->objects[i], LS_DEPTH_BEHIND);
    }
    ls_draw_terrain(terrain, canvas, LS_TERRAIN_BACK, paint_background, &behind);
    draw_at(canvas, still, LS_DEPTH_MIDDLE);
    if (still->start != NULL) {
        ls_draw_standing_figure(canvas, *still->start);
    }
    ls_draw_terrain(terrain, canvas, LS_TERRAIN_FRONT, NULL, NULL);
    draw_at(canvas, still, LS_DEPTH_FRONT);
    ls_draw_water(canvas, still->water, 0);
}
