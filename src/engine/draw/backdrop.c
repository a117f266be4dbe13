#include "engine/draw/backdrop.h"

#include <math.h>

#include "loopsmith/stage.h"

enum { HORIZON = 160, RIPPLE_HEIGHT = 2, RIPPLE_FRAMES = 600, WATER_DEPTH = 260 };

static const ls_colour zenith_colour = 0xFF4AA8E8;
static const ls_colour horizon_colour = 0xFFD6F2F4;
static const ls_colour water_colour = 0x28001828;
static const ls_colour shallows_colour = 0xFF38B4DC;
static const ls_colour deeps_colour = 0xFF1C5CA8;
static const ls_colour foam_colour = 0xD8C4D4D8;

static const struct {
    const char *sprite;
    double speed;       ///< As a share of the camera's.
    int32_t top, climb; ///< Stage pixels from the view's top, at the stage's foot; and what its summit adds.
    bool reaches_down;
} layers[LS_BACKDROP_LAYERS] = {
    {"backdrop_clouds", 0.04, -8, 14, false},
    {"backdrop_far", 0.1, 30, 30, true},
    {"backdrop_near", 0.25, 66, 60, true},
};

ls_backdrop ls_view_backdrop(const ls_canvas *canvas, int32_t stage_height) {
    const double scale = canvas->art->scale;
    const double altitude = 1 - fmin(fmax(canvas->top / (stage_height * scale), 0), 1);
    ls_backdrop backdrop = {.horizon = (int32_t)(HORIZON * scale) + 1};
    for (int i = 0; i < LS_BACKDROP_LAYERS; i++) {
        const ls_sprite *sprite = ls_art_find(canvas->art, layers[i].sprite);
        backdrop.layers[i] = (ls_backdrop_layer){
            .picture = sprite != NULL ? &sprite->sheet : NULL,
            .scroll = (int32_t)(canvas->left * layers[i].speed),
            .top = (int32_t)((layers[i].top + layers[i].climb * altitude) * scale),
            .reaches_down = layers[i].reaches_down,
        };
    }
    return backdrop;
}

ls_backdrop ls_plain_backdrop(const ls_canvas *canvas, int32_t stage_height) {
    return (ls_backdrop){.zenith = -canvas->top,
                         .horizon = ls_scaled(canvas->art, LS_PX(stage_height)) + 1 - canvas->top};
}

static void blend_layer(const ls_backdrop_layer *layer, ls_colour *row, int32_t y, ls_rect rect) {
    const ls_image *picture = layer->picture;
    if (picture == NULL || y < layer->top || (y - layer->top >= picture->height && !layer->reaches_down)) {
        return;
    }
    const ls_colour *from = ls_image_row(picture, ls_min(y - layer->top, picture->height - 1));
    for (int32_t x = rect.left; x <= rect.right;) {
        const int32_t u = ls_wrap(x + layer->scroll, picture->width);
        const int32_t count = ls_min(rect.right + 1 - x, picture->width - u);
        ls_blend_row(row + x, from + u, count);
        x += count;
    }
}

/// The nearest layer that hides all behind it in a row, or -1.
static int hiding_layer(const ls_backdrop *backdrop, int32_t y) {
    for (int i = LS_BACKDROP_LAYERS - 1; i >= 0; i--) {
        const ls_backdrop_layer *layer = &backdrop->layers[i];
        if (layer->picture != NULL && layer->reaches_down && y - layer->top >= layer->picture->height) {
            return i;
        }
    }
    return -1;
}

static ls_colour row_colour(const ls_backdrop *b, const ls_canvas *canvas, int32_t y) {
    if (y >= canvas->water_row) {
        return ls_mix(shallows_colour, deeps_colour,
                      ls_share((float)((y - canvas->water_row) / (WATER_DEPTH * canvas->art->scale))));
    }
    return ls_mix(zenith_colour, horizon_colour,
                  ls_share((float)(y - b->zenith) / (float)(b->horizon - b->zenith)));
}

void ls_paint_backdrop(const void *backdrop, const ls_canvas *canvas, ls_rect rect) {
    const ls_backdrop *b = backdrop;
    for (int32_t y = rect.top; y <= rect.bottom; y++) {
        ls_colour *row = ls_image_row(&canvas->image, y);
        ls_fill_row(row + rect.left, row_colour(b, canvas, y), rect.right - rect.left + 1);
        for (int i = ls_max(hiding_layer(b, y), 0); y < canvas->water_row && i < LS_BACKDROP_LAYERS; i++) {
            blend_layer(&b->layers[i], row, y, rect);
        }
    }
}

void ls_draw_water(const ls_canvas *canvas, int32_t water, int64_t frame) {
    if (water == LS_DRY) {
        return;
    }
    const ls_image *image = &canvas->image;
    const double scale = canvas->art->scale;
    const double level = water * scale - canvas->top;
    const int32_t top = (int32_t)floor(level - RIPPLE_HEIGHT * scale);
    const int32_t bottom = (int32_t)ceil(level + 2 * RIPPLE_HEIGHT * scale);
    ls_blend_rect(image, (ls_rect){0, bottom + 1, image->width - 1, image->height - 1}, water_colour);

    const ls_rect band = ls_clip(image, (ls_rect){0, top, image->width - 1, bottom});
    const double turn = 6.283185307179586 * (double)(frame % RIPPLE_FRAMES) / RIPPLE_FRAMES;
    for (int32_t x = band.left; x <= band.right && band.top <= band.bottom; x++) {
        const double place = (canvas->left + x) / scale;
        const double surface =
            level + (0.8 * sin(place / 7 + 7 * turn) + 0.6 * sin(place / 17 - 4 * turn)) * scale;
        for (int32_t y = band.top; y <= band.bottom; y++) {
            const float depth = (float)(y + 1 - surface);
            const ls_colour colour =
                ls_mix(foam_colour, water_colour, ls_share((depth - (float)scale) / (float)scale));
            ls_colour *pixel = ls_image_row(image, y) + x;
            *pixel = ls_over(ls_fade(colour, ls_share(depth)), *pixel);
        }
    }
}
