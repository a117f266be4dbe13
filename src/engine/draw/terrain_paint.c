#include "engine/draw/terrain_paint.h"

#include <math.h>
#include <string.h>

#include "engine/base/arithmetic.h"
#include "engine/draw/loops/loops.h"
#include "engine/draw/trims.h"

// In stage pixels.
static const float shade_start = 5;
static const float shadow_reach = 18;
static const float burial_start = 12;
static const float burial_end = 18;

static void to_stage_pixels(float nodes[LS_NODES][LS_NODES], double scale) {
    for (int32_t i = 0; i < LS_NODES * LS_NODES; i++) {
        nodes[i / LS_NODES][i % LS_NODES] =
            (float)ls_lesser(sqrtf(nodes[i / LS_NODES][i % LS_NODES]) / (float)scale, LS_RELIEF_REACH);
    }
}

static ls_image image_of(ls_colour *pixels, const ls_relief *relief) {
    return (ls_image){pixels, relief->width, relief->height, LS_CHUNK_SIZE};
}

static void wash(ls_image image, const ls_soft_mask *mask, ls_colour colour) {
    if (colour != 0) {
        ls_fastest_loops()->wash(&image, mask, colour);
    }
}

/// Fills a row with a pattern's, from its pixel `start`.
static void repeat(ls_colour *to, int32_t width, const ls_colour *from, int32_t period, int32_t start) {
    const int32_t first = ls_min(period - start, width);
    memcpy(to, from + start, (size_t)first * sizeof *to);
    memcpy(to + first, from, (size_t)ls_min(start, width - first) * sizeof *to);
    for (int32_t done = period; done < width; done *= 2) {
        memcpy(to + done, to, (size_t)ls_min(done, width - done) * sizeof *to);
    }
}

static void paint_fill(ls_relief *relief, const ls_material *material, const ls_art *art) {
    const ls_sprite *fill = ls_art_find(art, material->fill);
    const ls_image pattern = fill != NULL ? ls_frame_of(fill, 0) : (ls_image){&(ls_colour){0}, 1, 1, 1};
    const int32_t start = ls_wrap(relief->left, pattern.width);
    for (int32_t y = 0; y < relief->height; y++) {
        repeat(relief->paint + (ptrdiff_t)y * LS_CHUNK_SIZE, relief->width,
               ls_image_row(&pattern, ls_wrap(relief->top + y, pattern.height)), pattern.width, start);
    }
    ls_fastest_loops()->cut_out(relief, material->colour);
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
            ls_fastest_loops()->paint_band(relief, face, trim);
        } else {
            ls_paint_stamps(relief, coat, art, face, trim);
        }
    }
}

/// Where it lies buried in another material it keeps only its edge, or a boulder would pass for a platform.
static void trim_faces(ls_relief *relief, const ls_coat *coat, const ls_art *art) {
    const ls_soft_mask buried = ls_soft_mask_of(relief->inside[0], burial_start, burial_end);
    const bool any_buried =
        ls_soft_range(&buried, (ls_rect){0, 0, relief->width - 1, relief->height - 1}).most > 0;
    if (any_buried) {
        memcpy(relief->bare, relief->paint, sizeof relief->bare);
    }
    for (ls_facet face = LS_FACET_WALL; face < LS_FACET_COUNT; face++) {
        paint_trims(relief, coat, art, face);
    }
    if (any_buried) {
        ls_fastest_loops()->mix(&(ls_transfer){image_of(relief->paint, relief), relief->bare, LS_CHUNK_SIZE},
                                &buried, (ls_point){0, 0});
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
                (float)ls_greater(relief->inside[row][column], sure && cover > 0.5F ? depth : 0);
        }
    }
}

static void paint_coat(ls_colour *pixels, ls_relief *relief, const ls_coat *coat, const ls_art *art,
                       bool over_any) {
    const ls_material *material = &coat->look->materials[coat->material];
    paint_fill(relief, material, art);
    to_stage_pixels(relief->depths, relief->scale);
    const ls_soft_mask shade = ls_soft_mask_of(relief->depths[0], shade_start, LS_RELIEF_REACH);
    wash(image_of(relief->paint, relief), &shade, material->shade);
    if (relief->edged) {
        paint_trims(relief, coat, art, LS_FACET_ANY);
        trim_faces(relief, coat, art);
    }
    note_inside(relief);
    if (over_any && relief->edged) {
        to_stage_pixels(relief->shadows, relief->scale);
        const ls_soft_mask shadow = ls_soft_mask_of(relief->shadows[0], shadow_reach, -shadow_reach / 2);
        wash(image_of(pixels, relief), &shadow, coat->look->shadow);
    }
    const ls_grade grade = ls_grade_of(0, ls_fade(coat->look->distance, remoteness(coat)));
    ls_fastest_loops()->lay(&(ls_transfer){image_of(pixels, relief), relief->paint, LS_CHUNK_SIZE}, &grade,
                            LS_BLEND_OVER, false);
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
