#include "engine/draw/backdrop.h"

#include <math.h>

#include "engine/draw/loops/loops.h"
#include "engine/draw/scene.h"
#include "engine/draw/sprite_maps.h"

enum { HORIZON = 176, WATER_DEPTH = 420, OBJECT_LIGHT_SHARE = 112, LONGEST_DRIFT = 1 << 24 };

ls_canvas ls_lit_for_terrain(const ls_canvas *canvas, ls_time_of_day time) {
    ls_canvas lit = *canvas;
    const ls_colour light = canvas->art->look->hours[time].light;
    lit.light = light == LS_WHITE ? 0 : light;
    return lit;
}

ls_canvas ls_lit_for_objects(const ls_canvas *canvas, ls_time_of_day time) {
    ls_canvas lit = ls_lit_for_terrain(canvas, time);
    lit.light = lit.light == 0 ? 0 : ls_mix(LS_WHITE, lit.light, OBJECT_LIGHT_SHARE);
    return lit;
}

ls_outlook ls_outlook_of(const ls_canvas *canvas, int32_t stage_height, ls_time_of_day time, int64_t frame) {
    const double scale = canvas->art->scale;
    const double middle = (canvas->top + canvas->image.height / 2.0) / scale;
    return (ls_outlook){
        canvas->art, canvas->left / scale, canvas->top / scale, 1 - fmin(fmax(middle / stage_height, 0), 1),
        time,        frame % LONGEST_DRIFT};
}

/// Its sprite is NULL if the art has none.
static ls_placed_layer picture_for(const ls_outlook *outlook, const ls_backdrop_layer *layer) {
    const ls_art *art = outlook->art;
    const ls_patchwork *work = art->patchworks == NULL ? NULL : art->patchworks[layer - art->look->layers];
    const ls_sprite *sprite = work != NULL ? &work->sprite : ls_art_find(art, layer->picture);
    if (sprite == NULL) {
        return (ls_placed_layer){0};
    }
    const int32_t width = sprite->sheet.width / sprite->frame_count;
    return (ls_placed_layer){layer,
                             sprite,
                             work,
                             width,
                             sprite->sheet.height,
                             .frame_left =
                                 width * ls_cycle(outlook->frame, layer->frame_time, sprite->frame_count)};
}

ls_backdrop ls_view_backdrop(const ls_canvas *canvas, ls_outlook outlook) {
    const ls_look *look = outlook.art->look;
    const ls_hour *hour = &look->hours[outlook.time];
    const double scale = outlook.art->scale;
    ls_backdrop backdrop = {
        .outlook = outlook, .scale = canvas->art->scale, .horizon = (int32_t)(HORIZON * scale) + 1};
    for (const ls_backdrop_layer *layer = look->layers; layer < look->layers + look->layer_count; layer++) {
        const bool dry = canvas->water_row >= canvas->image.height;
        const bool shows = (layer->times >> outlook.time & 1U) != 0 &&
                           !(dry && (layer->where == LS_BELOW_WATER || layer->from_water)) &&
                           !(canvas->water_row <= 0 && layer->where == LS_ABOVE_WATER);
        ls_placed_layer placed = shows ? picture_for(&outlook, layer) : (ls_placed_layer){0};
        if (placed.sprite != NULL) {
            // The further off, the more of the hour's haze lies before it.
            const ls_colour haze = ls_fade(hour->haze, ls_share(1 - 1.5F * layer->speed));
            placed.top = (int32_t)floor((layer->top + layer->climb * outlook.altitude) * scale) +
                         (layer->from_water ? canvas->water_row : 0);
            placed.grade = layer->glows ? ls_grade_of(0, 0) : ls_grade_of(hour->light, haze);
            backdrop.layers[backdrop.layer_count++] = placed;
        }
    }
    return backdrop;
}

ls_backdrop ls_plain_backdrop(const ls_canvas *canvas, int32_t stage_height, ls_time_of_day time) {
    return (ls_backdrop){.outlook = {.art = canvas->art, .time = time},
                         .scale = canvas->art->scale,
                         .zenith = -canvas->top,
                         .horizon = ls_scaled(canvas->art, LS_PX(stage_height)) + 1 - canvas->top};
}

/// The part of `rect` that is on the layer's side of the water.
static ls_rect side_of(const ls_backdrop_layer *layer, const ls_canvas *canvas, ls_rect rect) {
    rect.top = layer->where == LS_BELOW_WATER ? ls_max(rect.top, canvas->water_row) : rect.top;
    rect.bottom = layer->where == LS_ABOVE_WATER ? ls_min(rect.bottom, canvas->water_row - 1) : rect.bottom;
    return rect;
}

/// On a line that wraps round, a picture's size longer than the view at each end.
static int32_t wrapped(double start, double travel, int32_t view, int32_t size) {
    const double length = view + 2.0 * size;
    const double place = start * length + travel;
    return (int32_t)floor(place - floor(place / length) * length) - size;
}

static ls_blit mote(const ls_outlook *outlook, const ls_placed_layer *placed, const ls_image *image,
                    int32_t index) {
    const ls_backdrop_layer *layer = placed->layer;
    const uint32_t seed = ls_material_id(layer->name);
    const double scale = outlook->art->scale;
    const double own = ls_luck_share(ls_luck(seed, index, 2));
    const double time = (double)outlook->frame * (0.7 + 0.6 * own);
    const double sway = layer->sway * sin(time / 40 + own * 600);
    return (ls_blit){
        .frame = (int32_t)(time / layer->frame_time) + index,
        .x = wrapped(ls_luck_share(ls_luck(seed, index, 0)),
                     (layer->drift[0] * time + sway - outlook->x * layer->speed) * scale, image->width,
                     placed->width),
        .y = wrapped(ls_luck_share(ls_luck(seed, index, 1)),
                     (layer->drift[1] * time - outlook->y * layer->speed) * scale, image->height,
                     placed->height),
    };
}

static void draw_strip(const ls_outlook *outlook, const ls_placed_layer *placed, const ls_canvas *canvas,
                       ls_rect rect) {
    rect.top = ls_max(rect.top, placed->top);
    if (!placed->layer->fills_down) {
        rect.bottom = ls_min(rect.bottom, placed->top + placed->height - 1);
    }
    ls_sprite_maps *maps = canvas->list == NULL ? NULL : canvas->list->maps;
    const ls_opacity_map map =
        placed->patchwork != NULL ? placed->patchwork->map : ls_sprite_map(maps, placed->sprite);
    ls_draw_list_add(canvas->list,
                     &(ls_op){&ls_strip_type, canvas->image, rect, .strip = {outlook, placed, map}});
}

static ls_rect whole_of(const ls_canvas *canvas) {
    return (ls_rect){0, 0, canvas->image.width - 1, canvas->image.height - 1};
}

static void draw_layer(const ls_outlook *outlook, const ls_placed_layer *placed, const ls_canvas *canvas) {
    const ls_backdrop_layer *layer = placed->layer;
    const ls_rect rect = side_of(layer, canvas, whole_of(canvas));
    if (ls_is_empty(rect)) {
        return;
    }
    if (ls_is_strip(layer)) {
        draw_strip(outlook, placed, canvas, rect);
        return;
    }
    const ls_canvas part = ls_canvas_part(canvas, rect);
    for (int32_t i = 0; i < ls_max(layer->count, 1); i++) {
        ls_blit blit =
            layer->count > 0
                ? mote(outlook, placed, &canvas->image, i)
                : (ls_blit){ls_cycle(outlook->frame, layer->frame_time, placed->sprite->frame_count),
                            (int32_t)(layer->x * (float)canvas->image.width),
                            .y = placed->top + placed->sprite->anchor_y};
        blit.x -= rect.left;
        blit.y -= rect.top;
        blit.tint = layer->glows ? 0 : outlook->art->look->hours[outlook->time].light;
        ls_canvas_blit(&part, placed->sprite, blit);
    }
}

ls_colour ls_sky_colour(const ls_backdrop *b, int32_t water_row, int32_t y) {
    const ls_look *look = b->outlook.art->look;
    const ls_hour *hour = &look->hours[b->outlook.time];
    if (y >= water_row) {
        const float depth = (float)((y - water_row) / (WATER_DEPTH * b->scale));
        return ls_multiply(ls_mix(look->water.shallows, look->water.deeps, ls_share(depth)), hour->light);
    }
    const float height = (float)(y - b->zenith) / (float)(b->horizon - b->zenith);
    const float place = (float)ls_clamp_real(height, 0, 1) * (float)(hour->sky_count - 1);
    const size_t above = (size_t)place;
    return ls_mix(hour->sky[above], hour->sky[above + (above + 1 < hour->sky_count)],
                  ls_share(place - (float)above));
}

static void draw_sky(const ls_op *op, ls_rect part, bool opaque) {
    (void)opaque;
    const ls_loops *loops = ls_fastest_loops();
    for (int32_t y = part.top; y <= part.bottom; y++) {
        const ls_image row = ls_image_part(&op->image, (ls_rect){part.left, y, part.right, y});
        loops->flood(&row, ls_sky_colour(op->sky.backdrop, op->sky.water_row, y));
    }
}

const ls_op_type ls_sky_type = {.draw = draw_sky};

static void draw_layers(const ls_backdrop *backdrop, const ls_canvas *canvas, bool front) {
    for (size_t i = 0; i < backdrop->layer_count; i++) {
        if (backdrop->layers[i].layer->front == front) {
            draw_layer(&backdrop->outlook, &backdrop->layers[i], canvas);
        }
    }
}

void ls_draw_backdrop(const ls_backdrop *backdrop, const ls_canvas *canvas) {
    ls_draw_list_add(canvas->list, &(ls_op){&ls_sky_type, canvas->image, whole_of(canvas),
                                            .sky = {backdrop, canvas->water_row}});
    draw_layers(backdrop, canvas, false);
}

void ls_draw_weather(const ls_backdrop *backdrop, const ls_canvas *canvas) {
    draw_layers(backdrop, canvas, true);
}
