#include "engine/draw/backdrop.h"

#include <math.h>

#include "engine/draw/scene.h"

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

static bool is_strip(const ls_backdrop_layer *layer) {
    return layer->count == 0 && layer->x < 0;
}

static bool covers(const ls_backdrop_layer *layer, ls_image picture) {
    ls_colour all = layer->fills_down && !layer->front && is_strip(layer) ? LS_WHITE : 0;
    for (int32_t x = 0; all != 0 && x < picture.width; x++) {
        all &= ls_image_row(&picture, picture.height - 1)[x];
    }
    return all >> 24U == 255;
}

ls_backdrop ls_view_backdrop(const ls_canvas *canvas, ls_outlook outlook) {
    const ls_look *look = outlook.art->look;
    const ls_hour *hour = &look->hours[outlook.time];
    const double scale = outlook.art->scale;
    ls_backdrop backdrop = {.outlook = outlook, .horizon = (int32_t)(HORIZON * scale) + 1};
    for (const ls_backdrop_layer *layer = look->layers; layer < look->layers + look->layer_count; layer++) {
        const bool dry = canvas->water_row >= canvas->image.height;
        const bool shows = (layer->times >> outlook.time & 1U) != 0 &&
                           !(dry && (layer->where == LS_BELOW_WATER || layer->from_water)) &&
                           !(canvas->water_row <= 0 && layer->where == LS_ABOVE_WATER);
        const ls_sprite *sprite = shows ? ls_art_find(outlook.art, layer->picture) : NULL;
        if (sprite != NULL) {
            // The further off, the more of the hour's haze lies before it.
            const ls_colour haze = ls_fade(hour->haze, ls_share(1 - 1.5F * layer->speed));
            const ls_image picture =
                ls_frame_of(sprite, ls_cycle(outlook.frame, layer->frame_time, sprite->frame_count));
            backdrop.layers[backdrop.layer_count++] =
                (ls_placed_layer){layer,
                                  sprite,
                                  picture,
                                  (int32_t)floor((layer->top + layer->climb * outlook.altitude) * scale) +
                                      (layer->from_water ? canvas->water_row : 0),
                                  covers(layer, picture),
                                  layer->glows ? ls_grade_of(0, 0) : ls_grade_of(hour->light, haze)};
        }
    }
    return backdrop;
}

ls_backdrop ls_plain_backdrop(const ls_canvas *canvas, int32_t stage_height, ls_time_of_day time) {
    return (ls_backdrop){.outlook = {.art = canvas->art, .time = time},
                         .zenith = -canvas->top,
                         .horizon = ls_scaled(canvas->art, LS_PX(stage_height)) + 1 - canvas->top};
}

/// The part of `rect` that is on the layer's side of the water.
static ls_rect side_of(const ls_backdrop_layer *layer, const ls_canvas *canvas, ls_rect rect) {
    rect.top = layer->where == LS_BELOW_WATER ? ls_max(rect.top, canvas->water_row) : rect.top;
    rect.bottom = layer->where == LS_ABOVE_WATER ? ls_min(rect.bottom, canvas->water_row - 1) : rect.bottom;
    return rect;
}

static void paint_strip(const ls_outlook *outlook, const ls_placed_layer *placed, const ls_image *image,
                        ls_rect rect) {
    const ls_backdrop_layer *layer = placed->layer;
    const ls_image *picture = &placed->picture;
    const int32_t last =
        layer->fills_down ? rect.bottom : ls_min(rect.bottom, placed->top + picture->height - 1);
    for (int32_t y = ls_max(rect.top, placed->top); y <= last; y++) {
        const int32_t v = ls_min(y - placed->top, picture->height - 1);
        const double speed =
            layer->speed +
            (layer->foot_speed < 0 ? 0 : (double)(layer->foot_speed - layer->speed) * v / picture->height);
        const double scroll =
            (outlook->x * speed - layer->drift[0] * (double)outlook->frame) * outlook->art->scale;
        int32_t u = ls_wrap(rect.left + (int32_t)fmod(floor(scroll), picture->width), picture->width);
        for (int32_t x = rect.left; x <= rect.right; u = 0) {
            const int32_t count = ls_min(rect.right + 1 - x, picture->width - u);
            ls_blend_graded_row(ls_image_row(image, y) + x, ls_image_row(picture, v) + u, count,
                                &placed->grade);
            x += count;
        }
    }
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
                     placed->picture.width),
        .y = wrapped(ls_luck_share(ls_luck(seed, index, 1)),
                     (layer->drift[1] * time - outlook->y * layer->speed) * scale, image->height,
                     placed->picture.height),
    };
}

static void paint_layer(const ls_outlook *outlook, const ls_placed_layer *placed, const ls_canvas *canvas,
                        ls_rect rect) {
    const ls_backdrop_layer *layer = placed->layer;
    rect = side_of(layer, canvas, rect);
    if (rect.top > rect.bottom) {
        return;
    }
    if (is_strip(layer)) {
        paint_strip(outlook, placed, &canvas->image, rect);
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
        ls_draw_sprite(&part.image, placed->sprite, blit);
    }
}

static ls_colour row_colour(const ls_backdrop *b, const ls_canvas *canvas, int32_t y) {
    const ls_look *look = b->outlook.art->look;
    const ls_hour *hour = &look->hours[b->outlook.time];
    if (y >= canvas->water_row) {
        const float depth = (float)((y - canvas->water_row) / (WATER_DEPTH * canvas->art->scale));
        return ls_multiply(ls_mix(look->water.shallows, look->water.deeps, ls_share(depth)), hour->light);
    }
    const float height = (float)(y - b->zenith) / (float)(b->horizon - b->zenith);
    const float place = fminf(fmaxf(height, 0), 1) * (float)(hour->sky_count - 1);
    const size_t above = (size_t)place;
    return ls_mix(hour->sky[above], hour->sky[above + (above + 1 < hour->sky_count)],
                  ls_share(place - (float)above));
}

/// Whether a layer hides all that is behind it in `rect`.
static bool hides(const ls_placed_layer *placed, const ls_canvas *canvas, ls_rect rect) {
    const ls_rect side = side_of(placed->layer, canvas, rect);
    return placed->covers && side.top == rect.top && side.bottom == rect.bottom &&
           rect.top >= placed->top + placed->picture.height - 1;
}

void ls_paint_backdrop(const void *backdrop, const ls_canvas *canvas, ls_rect rect) {
    const ls_backdrop *b = backdrop;
    size_t first = b->layer_count;
    while (first > 0 && !hides(&b->layers[first - 1], canvas, rect)) {
        first--;
    }
    for (int32_t y = rect.top; first == 0 && y <= rect.bottom; y++) {
        ls_fill_row(ls_image_row(&canvas->image, y) + rect.left, row_colour(b, canvas, y),
                    rect.right - rect.left + 1);
    }
    for (size_t i = first == 0 ? 0 : first - 1; i < b->layer_count; i++) {
        if (!b->layers[i].layer->front) {
            paint_layer(&b->outlook, &b->layers[i], canvas, rect);
        }
    }
}

void ls_draw_weather(const ls_backdrop *backdrop, const ls_canvas *canvas) {
    for (size_t i = 0; i < backdrop->layer_count; i++) {
        if (backdrop->layers[i].layer->front) {
            paint_layer(&backdrop->outlook, &backdrop->layers[i], canvas,
                        (ls_rect){0, 0, canvas->image.width - 1, canvas->image.height - 1});
        }
    }
}
