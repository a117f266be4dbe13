// The loop for turned pictures.
#ifndef LS_LOOPS_SAMPLING_H
#define LS_LOOPS_SAMPLING_H

#include "engine/draw/loops/lanes.h"

typedef struct neighbours {
    pixels left, right;
} neighbours;

INLINE uint64_t pair_at(const ls_colour *first) {
    uint64_t pair;
    memcpy(&pair, first, sizeof pair);
    return pair;
}

/// The pixel at each index and the one after it, read together.
INLINE neighbours gather(const ls_colour *from, const uint32_t at[LANES]) {
#if LANES == 8
    // In an order that needs no shuffle between the halves of a vector.
    const pixels a = (pixels)(pixel_pairs){pair_at(from + at[0]), pair_at(from + at[1]),
                                           pair_at(from + at[4]), pair_at(from + at[5])};
    const pixels b = (pixels)(pixel_pairs){pair_at(from + at[2]), pair_at(from + at[3]),
                                           pair_at(from + at[6]), pair_at(from + at[7])};
    return (neighbours){__builtin_shufflevector(a, b, 0, 2, 8, 10, 4, 6, 12, 14),
                        __builtin_shufflevector(a, b, 1, 3, 9, 11, 5, 7, 13, 15)};
#else
    const pixels a = (pixels)(pixel_pairs){pair_at(from + at[0]), pair_at(from + at[1])};
    const pixels b = (pixels)(pixel_pairs){pair_at(from + at[2]), pair_at(from + at[3])};
    return (neighbours){__builtin_shufflevector(a, b, 0, 2, 4, 6), __builtin_shufflevector(a, b, 1, 3, 5, 7)};
#endif
}

INLINE pixels samples_at(const ls_image *picture, integers u, integers v) {
    const integers x = u >> 16;
    const integers y = v >> 16;
    const pixels inside = (pixels)((x | y | (picture->width - 2 - x) | (picture->height - 2 - y)) >= 0);
    uint32_t at[LANES];
    store(at, ((pixels)y * (uint32_t)picture->stride + (pixels)x) & inside);
    const neighbours above = gather(picture->pixels, at);
    const neighbours below = gather(picture->pixels + picture->stride, at);
    const halves across = twice((pixels)u >> 8 & 255);
    return inside & mixed(mixed(above.left, above.right, across), mixed(below.left, below.right, across),
                          twice((pixels)v >> 8 & 255));
}

/// Narrows a row to about where `start` + x `step` is from 0 to `end`.
INLINE void keep_within(int32_t start, int32_t step, int32_t end, int32_t *first, int32_t *last) {
    if (step == 0) {
        *last = ls_within(start, 0, end) ? *last : -1;
        return;
    }
    const double per_step = 1.0 / step;
    const double enters = ((step > 0 ? 0.0 : end) - start) * per_step;
    const double leaves = ((step > 0 ? end : 0.0) - start) * per_step;
    *first = (int32_t)ls_clamp_real(enters, *first, INT32_MAX);
    *last = (int32_t)ls_clamp_real(leaves + 1, -1, *last);
}

static void lay_samples(const ls_image *image, const ls_image *picture, const ls_sampling *sampling,
                        const ls_grade *grade, ls_blend blend) {
    const ls_image from = *picture;
    const ls_sampling s = *sampling;
    const grades g = grades_of(grade);
    const grading how = grading_of(grade);
    const int32_t width = image->width;
    const ptrdiff_t ahead = (ptrdiff_t)(s.down.y >> 13) * from.stride + (s.down.x >> 13); // Eight rows on.
    for (int32_t y = 0; y < image->height && from.width > 1 && from.height > 1; y++) {
        const ls_point start = {s.corner.x + y * s.down.x, s.corner.y + y * s.down.y};
        int32_t first = 0;
        int32_t last = width - 1;
        keep_within(start.x, s.across.x, (from.width - 1) << 16, &first, &last);
        keep_within(start.y, s.across.y, (from.height - 1) << 16, &first, &last);
        ls_colour *row = ls_image_row(image, y);
        for (int32_t next = first; next <= last; next += LANES) {
            // At the end of the row it steps back, and leaves clear the lanes that are done.
            const int32_t x = ls_max(ls_min(next, width - LANES), 0);
            const integers xs = x + (integers){LANE_NUMBERS};
            const integers u = start.x + xs * s.across.x;
            const integers v = start.y + xs * s.across.y;
            fetch(from.pixels, (ptrdiff_t)(v[0] >> 16) * from.stride + (u[0] >> 16) + ahead);
            const pixels found = samples_at(&from, u, v) & (pixels)(xs >= next);
            if (width >= LANES) {
                store(row + x, blended(graded(found, &g, how), load(row + x), blend));
            } else {
                store_few(row, blended(graded(found, &g, how), load_few(row, width), blend), width);
            }
        }
    }
}

#endif
