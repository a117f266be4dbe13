#include "engine/draw/terrain_paint.h"

#include <math.h>

#include "engine/base/arithmetic.h"
#include "engine/draw/pixels.h"
#include "engine/draw/soft_mask.h"
#include "engine/draw/trims.h"

// In stage pixels.
static const float shade_start = 5;
static const float shadow_reach = 18;
static const float burial_start = 12;
static const float burial_end = 18;

static void to_stage_pixels(float nodes[LS_NODES][LS_NODES], double scale) {
    for (int32_t i = 0; i < LS_NODES * LS_NODES; i++) {
        nodes[i / LS_NODES][i % LS_NODES] =
            fminf(sqrtf(nodes[i / LS_NODES][i % LS_NODES]) / (float)scale, LS_RELIEF_REACH);
    }
}

static void wash(ls_colour *pixels, const ls_relief *relief, const ls_soft_mask *mask, ls_colour colour) {
    uint8_t shares[LS_CHUNK_SIZE];
    for (int32_t y = 0; colour != 0 && y < relief->height; y++) {
        ls_colour *row = pixels + (ptrdiff_t)y * LS_CHUNK_SIZE;
        const bool any = ls_soft_row(mask, y, shares);
        // A relief is a whole number of nodes wide, so groups of a fixed size can use vectors.
        for (int32_t x = 0; any && x < relief->width; x += LS_NODE_SPACING) {
            for (int32_t i = 0; i < LS_NODE_SPACING; i++) {
                row[x + i] = ls_atop(ls_fade(colour, ls_soft_share(shares[x + i])), row[x + i]);
            }
        }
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

static void paint_trims(ls_relief *relief, const ls_coat *coat, const ls_art *art, ls_facet face) {
    const ls_material *material = &coat->look->materials[coat->material];
    for (size_t i = 0; i < material->trim_counts[face]; i++) {
        const ls_trim *trim = &material->trims[face][i];
        if (trim->picture[0] == '\0') {
            ls_paint_band(relief, face, trim);
        } else {
            ls_paint_stamps(relief, coat, art, face, trim);
        }
    }
}

/// Where it lies buried in another material it keeps only its edge, or a boulder would pass for a platform.
static void trim_faces(ls_relief *relief, const ls_coat *coat, const ls_art *art) {
    const ls_soft_mask buried = ls_soft_mask_of(relief->inside[0], burial_start, burial_end);
    const bool any_buried = ls_soft_range(&buried).most > 0;
    if (any_buried) {
        memcpy(relief->bare, relief->paint, sizeof relief->bare);
    }
    for (ls_facet face = LS_FACET_WALL; face < LS_FACET_COUNT; face++) {
        paint_trims(relief, coat, art, face);
    }
    uint8_t shares[LS_CHUNK_SIZE];
    for (int32_t y = 0; any_buried && y < relief->height; y++) {
        ls_soft_row(&buried, y, shares);
        ls_mix_row(relief->paint + (ptrdiff_t)y * LS_CHUNK_SIZE, relief->bare + (ptrdiff_t)y * LS_CHUNK_SIZE,
                   shares, relief->width);
    }
}

static void note_inside(ls_relief *relief) {
    for (int32_t row = 0; row * LS_NODE_SPACING <= relief->height; row++) {
        for (int32_t column = 0; column * LS_NODE_SPACING <= relief->width; column++) {
            // The last nodes are a pixel past the cover, which must not decide for them.
            const float depth = relief->depths[row][column];
            const float cover = relief->cover[ls_min(row * LS_NODE_SPACING, relief->height - 1)]
                                             [ls_min(column * LS_NODE_SPACING, relief->width - 1)];
            const bool sure = depth >= LS_RELIEF_REACH || depth * relief->scale > 2;
            relief->inside[row][column] =
                fmaxf(relief->inside[row][column], sure && cover > 0.5F ? depth : 0);
        }
    }
}

static void paint_coat(ls_colour *pixels, ls_relief *relief, const ls_coat *coat, const ls_art *art,
                       bool over_any) {
    const ls_material *material = &coat->look->materials[coat->material];
    paint_fill(relief, material, art);
    to_stage_pixels(relief->depths, relief->scale);
    const ls_soft_mask shade = ls_soft_mask_of(relief->depths[0], shade_start, LS_RELIEF_REACH);
    wash(relief->paint, relief, &shade, material->shade);
    if (relief->edged) {
        paint_trims(relief, coat, art, LS_FACET_ANY);
        trim_faces(relief, coat, art);
    }
    note_inside(relief);
    if (over_any && relief->edged) {
        to_stage_pixels(relief->shadows, relief->scale);
        const ls_soft_mask shadow = ls_soft_mask_of(relief->shadows[0], shadow_reach, -shadow_reach / 2);
        wash(pixels, relief, &shadow, coat->look->shadow);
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
        if (coat.solidity == LS_SOLID_NONE || depth != LS_DEPTH_FRONT) {
            memset(relief->inside, 0, sizeof relief->inside);
        }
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
