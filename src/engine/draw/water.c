#include "engine/draw/water.h"

#include <math.h>
#include <string.h>

#include "engine/draw/contour.h"

enum { WAVE_HEIGHT = 2, GLOW_DEPTH = 9, WAVE_FRAMES = 600 };

ls_water ls_water_on(const ls_canvas *canvas, const ls_ground *ground, int32_t line, int64_t frame) {
    if (line == LS_DRY) {
        return (ls_water){.line = LS_DRY};
    }
    const ls_water_look *look = &canvas->art->look->water;
    const ls_colour light = canvas->light == 0 ? LS_WHITE : canvas->light;
    const double level = line * canvas->art->scale - canvas->top;
    return (ls_water){*canvas,
                      ground,
                      line,
                      frame != 0,
                      level,
                      (int32_t)ceil(level + GLOW_DEPTH * canvas->art->scale) + 1,
                      6.283185307179586 * (double)(frame % WAVE_FRAMES) / WAVE_FRAMES,
                      ls_grade_of(look->light, ls_multiply(look->haze, light)),
                      ls_multiply(look->foam, light)};
}

/// The sines of evenly spaced angles, each from the two before it.
typedef struct ripple {
    double now, before, factor;
} ripple;

static ripple ripple_from(double angle, double step) {
    return (ripple){sin(angle), sin(angle - step), 2 * cos(step)};
}

static double next_of(ripple *r) {
    *r = (ripple){r->factor * r->now - r->before, r->now, r->factor};
    return r->before;
}

/// Waves break only in the open; in solid ground the tint just sets in gently.
void ls_find_waves(const ls_water *water, int32_t x, int32_t y, ls_waves *waves) {
    const double scale = water->canvas.art->scale;
    const double place = (water->canvas.left + x) / scale;
    bool covered[LS_WAVE_COLUMNS];
    ls_cover_points(&(ls_coat){water->ground, water->canvas.art->look, LS_ANY, LS_SOLID_ALL, LS_ANY},
                    place + 0.5 / scale, water->line + 0.5, 1 / scale, LS_WAVE_COLUMNS, covered);
    ripple chop = ripple_from(place / 9 + 7 * water->turn, 1 / (9 * scale));
    ripple swell = ripple_from(place / 21 - 4 * water->turn, 1 / (21 * scale));
    ripple froth = ripple_from(place / 3.7 - 11 * water->turn, 1 / (3.7 * scale));
    ripple gust = ripple_from(place / 13 + 3 * water->turn, 1 / (13 * scale));
    for (int32_t i = 0; i < LS_WAVE_COLUMNS; i++) {
        waves->swells[i] = (float)((0.9 * next_of(&chop) + 0.6 * next_of(&swell)) * scale);
        waves->crests[i] = (float)((0.9 + 0.5 * next_of(&froth) * next_of(&gust)) * scale);
        waves->open[i] = covered[i] ? 0 : -1;
    }
    waves->depth = y + 0.5 - water->level;
    waves->glow = (float)((GLOW_DEPTH - WAVE_HEIGHT) * scale);
    waves->onset = (float)(WAVE_HEIGHT * scale);
    waves->onset_depth = (float)((GLOW_DEPTH + WAVE_HEIGHT) * scale);
    waves->grade = water->grade;
    waves->foam = water->foam;
}

int32_t ls_water_shift(const ls_water *water, int32_t y) {
    const ls_art *art = water->canvas.art;
    const double depth = (y - water->level) / art->scale;
    const double sway = art->look->water.shimmer * ls_lesser((depth - GLOW_DEPTH) / 24, 1) *
                        sin(depth / 11 + 5 * water->turn);
    const int32_t shift = water->shimmers ? (int32_t)lround(sway * art->scale) : 0;
    return ls_abs(shift) < water->canvas.image.width ? shift : 0;
}

static void draw(const ls_op *op, ls_rect rows, bool opaque) {
    (void)opaque;
    const ls_water *water = op->water;
    const ls_loops *loops = ls_fastest_loops();
    const int32_t width = op->image.width;
    const int32_t deep = ls_clamp(water->first_deep_row, rows.top, rows.bottom + 1);
    for (int32_t x = 0; x < width && deep > rows.top; x += LS_WAVE_COLUMNS) {
        ls_waves waves;
        ls_find_waves(water, x, rows.top, &waves);
        const ls_image piece = ls_image_part(
            &op->image, (ls_rect){x, rows.top, ls_min(x + LS_WAVE_COLUMNS, width) - 1, deep - 1});
        loops->lay_waves(&piece, &waves);
    }
    for (int32_t y = deep; y <= rows.bottom; y++) {
        ls_colour *row = ls_image_row(&op->image, y);
        const int32_t shift = ls_water_shift(water, y);
        if (shift != 0) {
            memmove(row + ls_max(shift, 0), row + ls_max(-shift, 0),
                    (size_t)(width - ls_abs(shift)) * sizeof *row);
        }
        loops->copy(&(ls_transfer){{row, width, 1, width}, row, 0}, &water->grade);
    }
}

const ls_op_type ls_water_type = {.draw = draw, .moves_pixels = true};

void ls_draw_water(const ls_water *water) {
    if (water->line != LS_DRY) {
        const ls_image *image = &water->canvas.image;
        const int32_t top = (int32_t)floor(water->level - WAVE_HEIGHT * water->canvas.art->scale);
        ls_draw_list_add(water->canvas.list,
                         &(ls_op){&ls_water_type, *image,
                                  ls_clip(image, (ls_rect){0, top, image->width - 1, image->height - 1}),
                                  .water = water});
    }
}
