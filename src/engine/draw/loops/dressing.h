// The loops that paint a chunk, over whole nodes.
#ifndef LS_LOOPS_DRESSING_H
#define LS_LOOPS_DRESSING_H

#include "engine/draw/loops/lanes.h"

_Static_assert(LS_NODE_SPACING == 8 && LS_NODE_SPACING % LANES == 0, "a mask's weights must add up to 256");

/// 256 times a mask's shares for some pixels of a row, and the change to the next row.
typedef struct slope {
    halves value, step;
} slope;

/// Weights are in sixteenths, since a pixel's centre is half way between two eighths.
INLINE slope slope_at(const ls_soft_mask *mask, int32_t x, int32_t y) {
    const uint8_t *above = &mask->nodes[y >> 3][x >> 3];
    const uint8_t *below = &mask->nodes[(y >> 3) + 1][x >> 3];
    const halves right = twice(2 * ((pixels){LANE_NUMBERS} + (uint32_t)(x & 7)) + 1);
    const halves top = (16 - right) * above[0] + right * above[1];
    const halves rise = (16 - right) * below[0] + right * below[1] - top;
    return (slope){16 * top + rise * (uint16_t)(2 * (y & 7) + 1), 2 * rise};
}

typedef struct masking {
    enum { MIXING, GRADING, WASHING } kind;
    grades none, all;
    pixels colour;
} masking;

INLINE pixels masked(const masking *m, const ls_colour *to, const ls_colour *from, halves share) {
    if (m->kind == GRADING) {
        return mixed(graded(load(from), &m->none, DYED), graded(load(from), &m->all, DYED), share);
    }
    return m->kind == MIXING ? mixed(load(to), load(from), share) : atop(faded(m->colour, share), load(to));
}

INLINE void follow_mask(const ls_transfer *block, const ls_soft_mask *mask, ls_point corner, masking m) {
    const ls_transfer b = *block;
    for (int32_t top = 0, end = 0; top < b.to.height; top = end) {
        end = ls_min(top + LS_NODE_SPACING - (corner.y + top) % LS_NODE_SPACING, b.to.height);
        for (int32_t x = 0; x < b.to.width; x += LANES) {
            slope s = slope_at(mask, corner.x + x, corner.y + top);
            if (m.kind != GRADING && is_zero((pixels)(s.value | s.step))) {
                continue;
            }
            for (int32_t y = top; y < end; y++, s.value += s.step) {
                ls_colour *to = ls_image_row(&b.to, y) + x;
                const ls_colour *from = b.from + (ptrdiff_t)y * b.from_stride + x;
                if (m.kind == GRADING) {
                    fetch(from, (ptrdiff_t)LS_NODE_SPACING * b.from_stride);
                    fetch(to, (ptrdiff_t)LS_NODE_SPACING * b.to.stride);
                }
                store(to, masked(&m, to, from, (s.value >> 8) + (s.value >> 15)));
            }
        }
    }
}

static void mix(const ls_transfer *block, const ls_soft_mask *mask, ls_point corner) {
    follow_mask(block, mask, corner, (masking){.kind = MIXING});
}

static void copy_between(const ls_transfer *block, const ls_grade *none, const ls_grade *all,
                         const ls_soft_mask *mask, ls_point corner) {
    follow_mask(block, mask, corner, (masking){GRADING, grades_of(none), .all = grades_of(all)});
}

static void wash(const ls_image *image, const ls_soft_mask *mask, ls_colour colour) {
    follow_mask(&(ls_transfer){*image, image->pixels, 0}, mask, (ls_point){0, 0},
                (masking){WASHING, .colour = all_of(colour)});
}

static void measure(const ls_distance_grid *grid, const ls_near_edge *edge) {
    const ls_distance_grid g = *grid;
    const ls_near_edge e = *edge;
    for (int32_t next = 0; next < g.width; next += LANES) {
        const int32_t column = ls_min(next, g.width - LANES);
        const floats x = g.x + ((floats){LANE_NUMBERS} + (float)column) * g.spacing - e.x;
        for (int32_t row = 0; row < g.height; row++) {
            const float y = g.y + (float)row * g.spacing - e.y;
            const floats along = x * e.way_x + y * e.way_y;
            const floats below = y * e.way_x - x * e.way_y;
            const floats past =
                greater(greater((e.start - along) * e.before, (along - e.end) * e.after), floats_of(0));
            float *squares = g.squares + (ptrdiff_t)row * g.stride + column;
            store(squares, (pixels)lesser(below * below + past * past, (floats)load(squares)));
        }
    }
}

static float sum_cover(ls_relief *relief) {
    const int32_t width = relief->width;
    float most = 0;
    for (int32_t y = 0; y < relief->height; y++) {
        float *row = relief->cover[y];
        float sum = 0;
        for (int32_t x = 0; x < width; x += LANES) {
            if (is_zero(load(row + x))) {
                store(row + x, (pixels)floats_of(sum));
                continue;
            }
            for (int32_t i = x; i < x + LANES; i++) {
                sum += row[i];
                row[i] = sum;
                most = sum > most ? sum : most;
            }
        }
    }
    return most;
}

static void cut_out(ls_relief *relief, ls_colour behind) {
    const int32_t width = relief->width;
    for (int32_t y = 0; y < relief->height; y++) {
        ls_colour *row = relief->paint + (ptrdiff_t)y * LS_CHUNK_SIZE;
        for (int32_t x = 0; x < width; x += LANES) {
            store(row + x,
                  faded(over(load(row + x), all_of(behind)), share_of((floats)load(&relief->cover[y][x]))));
        }
    }
}

/// How much of a pixel at `distance` lies within `limit`.
INLINE floats within(floats distance, floats limit) {
    return from_0_to_1(limit - distance + 0.5F);
}

typedef struct band {
    float from, to; ///< In picture pixels.
    float fading;   ///< The share that it loses for each.
} band;

INLINE floats band_share(const band *b, const ls_relief *relief, floats distance, int32_t x, int32_t y) {
    const integers covered = (floats)load(&relief->cover[y][x]) > 0.5F;
    const floats to = floats_of(b->to);
    floats share = within(distance, either(covered, to, greater(to, floats_of(-b->from))));
    if (b->from > 0) {
        share -= within(distance, floats_of(b->from));
    } else if (b->from < 0) {
        // It stands proud of the ground, and so curls round a corner.
        const floats rim = root((floats)load(&relief->distances[LS_FACET_ANY][y][x]));
        share *= within(either(covered, -rim, rim), floats_of(-b->from));
    }
    return share * (1 - from_0_to_1((distance - (b->from > 0 ? b->from : 0)) * b->fading));
}

static void paint_band(ls_relief *relief, ls_facet face, const ls_trim *trim) {
    band b = {trim->band[0] * (float)relief->scale, trim->band[1] * (float)relief->scale, 0};
    b.fading = trim->fades ? 1 / fmaxf(b.to - fmaxf(b.from, 0), 0.01F) : 0;
    const float furthest = fmaxf(b.to, -b.from) + 0.5F;
    const pixels colour = all_of(trim->colour);
    const ls_rect near = relief->near[face];
    for (int32_t y = near.top; y <= near.bottom; y++) {
        ls_colour *row = relief->paint + (ptrdiff_t)y * LS_CHUNK_SIZE;
        for (int32_t x = near.left & -LS_NODE_SPACING; x <= near.right; x += LANES) {
            const floats square = (floats)load(&relief->distances[face][y][x]);
            const pixels reached = (pixels)(square < furthest * furthest);
            if (!is_zero(reached)) {
                const pixels fresh =
                    reached & faded(colour, share_of(band_share(&b, relief, root(square), x, y)));
                store(row + x, b.from < 0 ? over(fresh, load(row + x)) : atop(fresh, load(row + x)));
            }
        }
    }
}

#endif
