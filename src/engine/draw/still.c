#include "engine/draw/still.h"

#include "engine/draw/backdrop.h"
#include "engine/draw/scene.h"
#include "engine/draw/water.h"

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

static bool is_bare(const void *context, const ls_prop_spot *spot) {
    const ls_still *still = context;
    for (size_t i = 0; i < still->object_count; i++) {
        const ls_object placed = ls_object_of(&still->objects[i], 0);
        if (ls_keeps_bare(still->objects[i].type, &placed, spot)) {
            return true;
        }
    }
    return false;
}

ls_scattering ls_still_scattering(const ls_still *still, const ls_ground *ground, const ls_look *look) {
    return (ls_scattering){ground, look, still->scatter, still->water, is_bare, still};
}

static ls_backdrop backdrop_of(const ls_canvas *canvas, const ls_still *still, int32_t stage_height) {
    if (still->far_art == NULL) {
        return ls_plain_backdrop(canvas, stage_height, still->time);
    }
    ls_outlook outlook = ls_outlook_of(canvas, stage_height, still->time, 0);
    outlook.art = still->far_art;
    // From the middle of the view, so that zooming does not slide it.
    outlook.x += (canvas->image.width / canvas->art->scale - canvas->image.width / still->far_art->scale) / 2;
    return ls_view_backdrop(canvas, outlook);
}

void ls_draw_still(const ls_chunk_cache *terrain, const ls_canvas *canvas, const ls_still *still) {
    const ls_canvas land = ls_lit_for_terrain(canvas, still->time);
    const ls_canvas cast = ls_lit_for_objects(canvas, still->time);
    const ls_backdrop backdrop = backdrop_of(canvas, still, terrain->ground.height);
    ls_draw_backdrop(&backdrop, &land);
    draw_at(&land, still, LS_DEPTH_BEHIND);
    ls_draw_terrain(terrain, &land, LS_TERRAIN_BACK);
    const ls_scattering scattering = ls_still_scattering(still, &terrain->ground, canvas->art->look);
    ls_draw_scatter(&cast, &scattering, 0);
    draw_at(&cast, still, LS_DEPTH_MIDDLE);
    if (still->start != NULL) {
        ls_draw_standing_figure(&cast, *still->start);
    }
    ls_draw_terrain(terrain, &land, LS_TERRAIN_FRONT);
    draw_at(&cast, still, LS_DEPTH_FRONT);
    if (still->paused != NULL) {
        ls_draw_stance(canvas, &still->paused->character, still->paused->stance, 0);
    }
    const ls_water water = ls_water_on(&land, &terrain->ground, still->water, 0);
    ls_draw_water(&water);
    ls_draw_list_flush(canvas->list);
}
