#include "engine/draw/water.h"

#include <math.h>
#include <string.h>

#include "engine/draw/contour.h"

enum { WAVE_HEIGHT = 2, GLOW_DEPTH = 9, WAVE_FRAMES = 600, PIECE = 128 };

static void shift_row(ls_colour *row, int32_t width, int32_t shift) {
    if (shift != 0 && ls_abs(shift) < width) {
        memmove(row + ls_max(shift, 0), row + ls_max(-shift, 0),
                (size_t)(width - ls_abs(shift)) * sizeof *row);
    }
}

typedef struct waves {
    double level; ///< A row of the canvas.
    double turn;  ///< Radians through the cycle.
    ls_grade grade;
    ls_colour foam;
} waves;

/// Waves break only in the open; in solid ground the tint just sets in gently.
static void draw_surface(const ls_canvas *canvas, const waves *w, ls_rect column, bool open) {
    const double scale = canvas->art->scale;
    const double place = (canvas->left + column.left) / scale;
    const double swell = 0.9 * sin(place / 9 + 7 * w->turn) + 0.6 * sin(place / 21 - 4 * w->turn);
    const float crest = (float)(0.9 + 0.5 * sin(place / 3.7 - 11 * w->turn) * sin(place / 13 + 3 * w->turn));
    for (int32_t y = column.top; y <= column.bottom; y++) {
        ls_colour *pixel = ls_image_row(&canvas->image, y) + column.left;
        const float depth = (float)((y + 0.5 - w->level) / scale - (open ? swell : 0));
        const uint32_t wet =
            ls_share(open ? depth * (float)scale + 0.5F : (depth + WAVE_HEIGHT) / (GLOW_DEPTH + WAVE_HEIGHT));
        ls_colour colour = ls_graded(*pixel, &w->grade);
        if (open) {
            const float glow = fmaxf(1 - depth / (GLOW_DEPTH - WAVE_HEIGHT), 0);
            colour = ls_over(
                ls_fade(w->foam, ls_share(fmaxf((crest - depth) * (float)scale + 0.5F, 0.55F * glow * glow))),
                colour);
        }
        *pixel = ls_mix(*pixel, colour, wet);
    }
}

void ls_draw_water(const ls_canvas *canvas, const ls_ground *ground, int32_t water, int64_t frame) {
    if (water == LS_DRY) {
        return;
    }
    const ls_image *image = &canvas->image;
    const ls_water_look *look = &canvas->art->look->water;
    const double scale = canvas->art->scale;
    const ls_colour light = canvas->light == 0 ? LS_WHITE : canvas->light;
    const waves w = {
        water * scale - canvas->top, 6.283185307179586 * (double)(frame % WAVE_FRAMES) / WAVE_FRAMES,
        ls_grade_of(look->light, ls_multiply(look->haze, light)), ls_multiply(look->foam, light)};
    const int32_t bottom = (int32_t)ceil(w.level + GLOW_DEPTH * scale);
    for (int32_t y = ls_max(bottom + 1, 0); y < image->height; y++) {
        const double depth = (y - w.level) / scale;
        const double sway =
            frame == 0 ? 0
                       : look->shimmer * fmin((depth - GLOW_DEPTH) / 24, 1) * sin(depth / 11 + 5 * w.turn);
        shift_row(ls_image_row(image, y), image->width, (int32_t)lround(sway * scale));
        ls_grade_row(ls_image_row(image, y), ls_image_row(image, y), image->width, &w.grade);
    }
    const ls_rect band =
        ls_clip(image, (ls_rect){0, (int32_t)floor(w.level - WAVE_HEIGHT * scale), image->width - 1, bottom});
    const ls_coat solid = {ground, canvas->art->look, LS_ANY, LS_SOLID_ALL, LS_ANY};
    bool covered[PIECE];
    for (int32_t x = 0; x < image->width && band.top <= band.bottom; x++) {
        if (x % PIECE == 0) {
            ls_cover_points(&solid, (canvas->left + x + 0.5) / scale, water + 0.5, 1 / scale, PIECE, covered);
        }
        draw_surface(canvas, &w, (ls_rect){x, band.top, x, band.bottom}, !covered[x % PIECE]);
    }
}
