#include "engine/draw/terrain_paint.h"

#include <math.h>

#include "engine/draw/pixels.h"

typedef struct material {
    const char *fill;
    ls_colour plain, ink, bevel;
    bool has_turf;
} material;

static const material earth = {"terrain_fill", 0xFFA86A42, 0xFF4A2530, 0xFFD59A62, true};
static const material timber = {"ledge_fill", 0xFFE5BE84, 0xFF5A3230, 0xFFFBE6B8, false};

static const ls_colour turf_light = 0xFFB4EC5C;
static const ls_colour turf_body = 0xFF5CBC3C;
static const ls_colour turf_dark = 0xFF36913F;
static const ls_colour turf_ink = 0xFF1F5B3A;
static const ls_colour distance_haze = 0xFF1E2445;

// In stage pixels.
static const float ink_width = 0.8F;
static const float bevel_width = 3.0F;
static const float turf_depth = 5.5F;
static const float turf_shadow = 2.6F;

typedef struct brush {
    const material *material;
    const ls_image *fill; ///< NULL if the art has none.
    uint32_t haze;
    float scale;
    float lobes[LS_CHUNK_SIZE];  ///< By column: how deep the turf hangs.
    float blades[LS_CHUNK_SIZE]; ///< And how high it stands.
} brush;

/// From 0 up to 1 and back, once in each `period`.
static float triangle(double x, double period) {
    return (float)(1 - fabs(2 * (x / period - floor(x / period)) - 1));
}

static void shape_turf(brush *b, const ls_relief *relief) {
    for (int32_t i = 0; i < relief->width; i++) {
        const double x = (relief->left + i + 0.5) / relief->scale;
        const float lobe = triangle(x, 11);
        b->lobes[i] = turf_depth + (2 - lobe) * lobe * (2.2F + triangle(x, 47));
        b->blades[i] = 0.9F + triangle(x, 4) * 2.2F * fmaxf(triangle(x, 29) + triangle(x, 71) - 0.85F, 0);
    }
}

/// How much of a pixel at `distance` lies within `limit`.
static uint32_t within(const brush *b, float distance, float limit) {
    return ls_share((limit - distance) * b->scale + 0.5F);
}

/// `depth` is from the floor's surface, and negative above it.
static ls_colour turf_colour(const brush *b, int32_t x, float depth) {
    ls_colour colour = ls_mix(turf_ink, turf_dark, within(b, depth, b->lobes[x] - ink_width));
    colour = ls_mix(colour, turf_body, within(b, depth, b->lobes[x] - 2.6F));
    colour = ls_mix(colour, turf_light, within(b, depth, 1.7F));
    return ls_mix(colour, turf_ink, within(b, depth, ink_width - b->blades[x]));
}

static ls_colour dress(const brush *b, const ls_relief *relief, int32_t x, int32_t y, ls_colour colour) {
    const uint32_t cover = ls_share(relief->cover[y][x]);
    const float rim = sqrtf(relief->rim[y][x]) / b->scale;
    colour = ls_mix(colour, b->material->bevel, within(b, rim, bevel_width) * 3 / 8);
    if (b->material->has_turf) {
        const float depth = copysignf(sqrtf(fabsf(relief->turf[y][x])) / b->scale, relief->turf[y][x]);
        if (depth > -b->blades[x] - 1 / b->scale && depth < LS_RELIEF_REACH) {
            const ls_colour soil = ls_mix(colour, b->material->ink,
                                          within(b, rim, ink_width) * 5 / 8 +
                                              within(b, depth, b->lobes[x] + turf_shadow) * 3 / 8);
            // Turf stands a little proud of the ground, and so curls round a corner.
            const uint32_t proud = within(b, depth < 0 ? -depth : rim, b->blades[x]);
            const uint32_t turf =
                within(b, depth, b->lobes[x]) * (depth < 0 || proud > cover ? proud : cover) / 256;
            const bool on_flank = cover < 256 && depth > 0;
            const ls_colour grass = turf_colour(b, x, depth);
            const ls_colour inked =
                on_flank ? ls_mix(turf_ink, grass, within(b, rim, b->blades[x] - ink_width)) : grass;
            return ls_mix(ls_fade(soil, cover), inked, turf);
        }
    }
    return ls_fade(ls_mix(colour, b->material->ink, within(b, rim, ink_width)), cover);
}

static void paint_row(ls_colour *pixels, const brush *b, const ls_relief *relief, int32_t y) {
    const ls_colour *pattern = &b->material->plain;
    const int32_t width = relief->width;
    int32_t period = 1;
    if (b->fill != NULL) {
        pattern = ls_image_row(b->fill, ls_wrap(relief->top + y, b->fill->height));
        period = b->fill->width;
    }
    const float reach = (LS_RELIEF_REACH * b->scale + 1) * (LS_RELIEF_REACH * b->scale + 1);
    for (int32_t x = 0, u = ls_wrap(relief->left, period); x < width; x++, u = u + 1 == period ? 0 : u + 1) {
        ls_colour colour;
        if (relief->edged && relief->rim[y][x] < reach) {
            colour = dress(b, relief, x, y, pattern[u]);
        } else if (relief->cover[y][x] > 0.5F) {
            colour = pattern[u];
        } else {
            continue;
        }
        if (b->haze != 0) {
            colour =
                ls_mix(colour, (ls_fade(distance_haze, colour >> 24U) & 0xFFFFFFU) | (colour & 0xFF000000U),
                       b->haze);
        }
        pixels[x] = ls_over(colour, pixels[x]);
    }
}

/// Scenery is darkened so that nobody tries to stand on it, except in front, where it may hide a secret.
static uint32_t haze_for(ls_solidity solidity, ls_depth depth) {
    if (solidity == LS_SOLID_NONE) {
        return depth == LS_DEPTH_FRONT ? 0 : 120;
    }
    return depth == LS_DEPTH_BEHIND ? 56 : 0;
}

bool ls_paint_terrain(ls_colour *pixels, ls_relief *relief, const ls_ground *ground, const ls_art *art,
                      ls_depth depth) {
    static const ls_solidity order[] = {LS_SOLID_NONE, LS_SOLID_TOP, LS_SOLID_ALL};
    bool any = false;
    for (size_t i = 0; i < sizeof order / sizeof order[0]; i++) {
        ls_relief_measure(relief, ground, order[i], depth);
        if (!relief->any) {
            continue;
        }
        any = true;
        brush b = {
            .material = order[i] == LS_SOLID_TOP ? &timber : &earth,
            .haze = haze_for(order[i], depth),
            .scale = (float)art->scale,
        };
        const ls_sprite *fill = ls_art_find(art, b.material->fill);
        b.fill = fill != NULL ? &fill->sheet : NULL;
        shape_turf(&b, relief);
        for (int32_t y = 0; y < relief->height; y++) {
            paint_row(pixels + (ptrdiff_t)y * LS_CHUNK_SIZE, &b, relief, y);
        }
    }
    return any;
}
