#include "engine/draw/terrain_paint.h"

#include <math.h>

#include "engine/base/arithmetic.h"
#include "engine/draw/pixels.h"
#include "engine/draw/trims.h"

// In stage pixels.
static const float shade_start = 5;
static const float shadow_reach = 18;

/// Turns distances into shares: none at `none`, and easing to all at `all`.
static void ease(float nodes[LS_NODES][LS_NODES], double scale, float none, float all) {
    for (int32_t i = 0; i < LS_NODES * LS_NODES; i++) {
        float *node = &nodes[i / LS_NODES][i % LS_NODES];
        const float t = fminf(fmaxf((sqrtf(*node) / (float)scale - none) / (all - none), 0), 1);
        *node = t * t * (3 - 2 * t);
    }
}

/// Lays `colour` on what is already painted in a row, by the shares at the nodes round it.
static void wash_row(ls_colour *row, int32_t width, const float *above, int32_t y, ls_colour colour) {
    const float down = ((float)(y % LS_NODE_SPACING) + 0.5F) / LS_NODE_SPACING;
    const float *below = above + LS_NODES;
    for (int32_t node = 0, x = 0; x < width; node++, x += LS_NODE_SPACING) {
        const uint32_t left = ls_share(above[node] + (below[node] - above[node]) * down);
        const uint32_t right = ls_share(above[node + 1] + (below[node + 1] - above[node + 1]) * down);
        // A relief is a whole number of nodes wide, so a group of fixed size can use vectors.
        for (uint32_t i = 0; left + right != 0 && i < LS_NODE_SPACING; i++) {
            const uint32_t share =
                (left * (2 * (LS_NODE_SPACING - i) - 1) + right * (2 * i + 1)) / (2 * LS_NODE_SPACING);
            row[x + (int32_t)i] = ls_atop(ls_fade(colour, share), row[x + (int32_t)i]);
        }
    }
}

static void wash(ls_colour *pixels, const ls_relief *relief, const float *nodes, ls_colour colour) {
    for (int32_t y = 0; colour != 0 && y < relief->height; y++) {
        wash_row(pixels + (ptrdiff_t)y * LS_CHUNK_SIZE, relief->width,
                 nodes + (ptrdiff_t)(y / LS_NODE_SPACING) * LS_NODES, y, colour);
    }
}

static void paint_fill(ls_relief *relief, const ls_material *material, const ls_art *art) {
    const ls_sprite *fill = ls_art_find(art, material->fill);
    ls_colour plain = material->colour;
    const ls_image pattern = fill != NULL ? ls_frame_of(fill, 0) : (ls_image){&plain, 1, 1, 1};
    for (int32_t y = 0; y < relief->height; y++) {
        ls_colour *to = relief->paint + (ptrdiff_t)y * LS_CHUNK_SIZE;
        const ls_colour *from = ls_image_row(&pattern, ls_wrap(relief->top + y, pattern.height));
        for (int32_t x = 0, u = ls_wrap(relief->left, pattern.width); x < relief->width;
             x++, u = u + 1 == pattern.width ? 0 : u + 1) {
            const float cover = relief->cover[y][x];
            const ls_colour colour =
                from[u] >> 24U == 255 || fill == NULL ? from[u] : ls_over(from[u], plain);
            to[x] = cover > 0.998F ? colour : ls_fade(colour, ls_share(cover));
        }
    }
}

/// Scenery is darkened so that nobody tries to stand on it, except in front, where it may hide a secret.
static uint32_t remoteness(const ls_coat *coat) {
    if (coat->solidity == LS_SOLID_NONE) {
        return coat->depth == LS_DEPTH_FRONT ? 0 : 256;
    }
    return coat->depth == LS_DEPTH_BEHIND ? 112 : 0;
}

static void paint_coat(ls_colour *pixels, ls_relief *relief, const ls_coat *coat, const ls_art *art,
                       bool over_any) {
    const ls_material *material = &coat->look->materials[coat->material];
    paint_fill(relief, material, art);
    ease(relief->depths, relief->scale, shade_start, LS_RELIEF_REACH);
    wash(relief->paint, relief, relief->depths[0], material->shade);
    for (ls_facet face = 0; face < LS_FACET_COUNT; face++) {
        for (const ls_trim *trim = material->trims[face];
             trim < material->trims[face] + material->trim_counts[face]; trim++) {
            if (trim->picture[0] == '\0') {
                ls_paint_band(relief, face, trim);
            } else if (relief->edged) {
                ls_paint_stamps(relief, coat, art, face, trim);
            }
        }
    }
    if (over_any && relief->edged) {
        ease(relief->shadows, relief->scale, shadow_reach, -shadow_reach / 2);
        wash(pixels, relief, relief->shadows[0], coat->look->shadow);
    }
    const ls_grade grade = ls_grade_of(0, ls_fade(coat->look->distance, remoteness(coat)));
    for (int32_t y = 0; y < relief->height; y++) {
        ls_blend_graded_row(pixels + (ptrdiff_t)y * LS_CHUNK_SIZE,
                            relief->paint + (ptrdiff_t)y * LS_CHUNK_SIZE, relief->width, &grade);
    }
}

bool ls_paint_terrain(ls_colour *pixels, ls_relief *relief, const ls_ground *ground, const ls_art *art,
                      ls_depth depth) {
    ls_coat coat = {ground, art->look, (int)depth, LS_ANY, LS_ANY};
    uint32_t materials[3];
    ls_find_materials(&coat, ls_relief_surroundings(relief, LS_RELIEF_REACH), materials);
    bool any = false;
    for (coat.solidity = LS_SOLID_NONE; coat.solidity >= LS_SOLID_ALL; coat.solidity--) {
        for (coat.material = 0; coat.material < LS_MAX_MATERIALS; coat.material++) {
            if (materials[coat.solidity] >> coat.material & 1U) {
                ls_relief_measure(relief, &coat);
                if (relief->any) {
                    paint_coat(pixels, relief, &coat, art, any || depth == LS_DEPTH_MIDDLE);
                    any = true;
                }
            }
        }
    }
    return any;
}
