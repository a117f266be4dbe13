#include "engine/draw/still.h"

#include "engine/draw/backdrop.h"
#include "engine/draw/scene.h"

static ls_object as_placed(const ls_object_def *object, size_t id) {
    return (ls_object){.id = (int32_t)id, .values = object->values, .at = object->centre};
}

ls_rect ls_object_picture_area(const ls_object_def *object) {
    const ls_object placed = as_placed(object, 0);
    return ls_rect_grow(object->type->behaviour->reach(&placed), LS_SPRITE_REACH, LS_SPRITE_REACH);
}

static void put_sprite(void *canvas, ls_sprite_use use) {
    ls_canvas_sprite(canvas, use);
}

void ls_draw_still_objects(const ls_canvas *canvas, const ls_still *still) {
    const ls_rect seen = ls_relief_area(canvas->art->scale, ls_canvas_pixels(canvas));
    ls_canvas target = *canvas;
    const ls_display display = {
        .since_event = INT32_MAX, .water = still->water, .put = put_sprite, .context = &target};
    for (size_t i = 0; i < still->object_count; i++) {
        const ls_object_def *object = &still->objects[i];
        if (object->type->behaviour->show != NULL && ls_rects_touch(ls_object_picture_area(object), seen)) {
            const ls_object placed = as_placed(object, i);
            object->type->behaviour->show(&display, &placed);
        }
    }
}

void ls_draw_still(ls_chunk_cache *terrain, const ls_canvas *canvas, const ls_still *still) {
    const ls_backdrop sky = ls_plain_backdrop(canvas, terrain->ground.height);
    ls_draw_terrain(terrain, canvas, LS_TERRAIN_BACK, ls_paint_backdrop, &sky);
    ls_draw_still_objects(canvas, still);
    if (still->start != NULL) {
        ls_draw_standing_figure(canvas, *still->start);
    }
    ls_draw_terrain(terrain, canvas, LS_TERRAIN_FRONT, NULL, NULL);
    ls_draw_water(canvas, still->water, 0);
}
