// Loops over rectangles of any size.
#ifndef LS_LOOPS_BLENDING_H
#define LS_LOOPS_BLENDING_H

#include "engine/draw/loops/lanes.h"

typedef struct recipe {
    bool replaces, mirrored;
    bool plain; ///< Uses `colour`, and reads nothing.
    grading grading;
    ls_blend blend;
    pixels colour;
    grades grades;
} recipe;

INLINE pixels backward(pixels p) {
    return __builtin_shufflevector(p, p, LANES_BACKWARD);
}

INLINE pixels source_at(const recipe *r, const ls_colour *from, int32_t x, int32_t width) {
    if (r->plain) {
        return r->colour;
    }
    return r->mirrored ? backward(load(from + width - LANES - x)) : load(from + x);
}

INLINE pixels outcome(const recipe *r, pixels source, pixels old) {
    const pixels fresh = graded(source, &r->grades, r->grading);
    return r->replaces ? fresh : blended(fresh, old, r->blend);
}

static void follow_narrow(const ls_transfer *block, const recipe *r) {
    const int32_t width = block->to.width;
    for (int32_t y = 0; y < block->to.height; y++) {
        const ls_colour *from = block->from + (ptrdiff_t)y * block->from_stride;
        ls_colour *to = ls_image_row(&block->to, y);
        ls_colour sources[LANES] = {0};
        for (int32_t x = 0; x < width; x++) {
            sources[x] = from[r->mirrored ? width - 1 - x : x];
        }
        store_few(to, outcome(r, r->plain ? r->colour : load(sources), load_few(to, width)), width);
    }
}

INLINE void follow(const ls_transfer *block, recipe r) {
    const ls_transfer b = *block;
    const int32_t last = b.to.width - LANES;
    if (last < 0) {
        follow_narrow(block, (recipe[]){r});
        return;
    }
    for (int32_t y = 0; y < b.to.height; y++) {
        const ls_colour *from = b.from + (ptrdiff_t)y * b.from_stride;
        ls_colour *to = ls_image_row(&b.to, y);
        // The last vector may overlap the one before, so it is worked out before that is changed.
        const pixels end = outcome(&r, source_at(&r, from, last, b.to.width), load(to + last));
        for (int32_t x = 0; x < last; x += LANES) {
            fetch_below(from + x, b.from_stride);
            fetch_below(to + x, b.to.stride);
            store(to + x, outcome(&r, source_at(&r, from, x, b.to.width), load(to + x)));
        }
        fetch_below(from + b.to.width - 1, b.from_stride);
        store(to + last, end);
    }
}

static void flood(const ls_image *image, ls_colour colour) {
    follow(&(ls_transfer){*image, image->pixels, 0},
           (recipe){.replaces = true, .plain = true, .colour = all_of(colour)});
}

static void fill(const ls_image *image, ls_colour colour) {
    follow(&(ls_transfer){*image, image->pixels, 0}, (recipe){.plain = true, .colour = all_of(colour)});
}

static void copy(const ls_transfer *block, const ls_grade *grade) {
    if (!grade->changes) {
        follow(block, (recipe){.replaces = true});
    } else if (grade->dyes) {
        follow(block, (recipe){.replaces = true, .grading = DYED, .grades = grades_of(grade)});
    } else {
        follow(block, (recipe){.replaces = true, .grading = VEILED, .grades = grades_of(grade)});
    }
}

static void lay(const ls_transfer *block, const ls_grade *grade, ls_blend blend, bool mirrored) {
    const grading how = grading_of(grade);
    if (blend == LS_BLEND_OVER && !mirrored && how == UNGRADED) {
        follow(block, (recipe){0});
    } else if (blend == LS_BLEND_OVER && !mirrored && how == VEILED) {
        follow(block, (recipe){.grading = VEILED, .grades = grades_of(grade)});
    } else {
        follow(block,
               (recipe){.mirrored = mirrored, .grading = how, .blend = blend, .grades = grades_of(grade)});
    }
}

/// What is the same all along a row of waves.
typedef struct wave_row {
    float still, wet_in_ground, per_glow;
    pixels foam;
    grades grades;
} wave_row;

INLINE pixels under_waves(pixels old, const ls_waves *w, const wave_row *r, int32_t x) {
    const integers open = (integers)load(w->open + x);
    const floats depth = r->still - (floats)load(w->swells + x);
    const floats wet = either(open, depth + 0.5F, floats_of(r->wet_in_ground));
    const floats glow = greater(1 - depth * r->per_glow, floats_of(0));
    const floats foam = greater((floats)load(w->crests + x) - depth + 0.5F, 0.55F * glow * glow);
    const pixels fresh = over(faded(r->foam, share_of(foam) & (halves)open), graded(old, &r->grades, VEILED));
    return mixed(old, fresh, share_of(wet));
}

static void lay_waves(const ls_image *image, const ls_waves *waves) {
    const int32_t width = image->width;
    for (int32_t y = 0; y < image->height; y++) {
        const float still = (float)(waves->depth + y);
        const wave_row r = {still, (still + waves->onset) / waves->onset_depth, 1 / waves->glow,
                            all_of(waves->foam), grades_of(&waves->grade)};
        ls_colour *row = ls_image_row(image, y);
        int32_t x = 0;
        for (; x + LANES <= width; x += LANES) {
            store(row + x, under_waves(load(row + x), waves, &r, x));
        }
        const int32_t rest = width - x;
        if (rest > 0) {
            store_few(row + x, under_waves(load_few(row + x, rest), waves, &r, x), rest);
        }
    }
}

static ls_opacity survey(const ls_image *image) {
    ls_opacity found = {0, ~ls_opacity_of_span(0, image->width - 1).inked};
    for (int32_t cell = 0; cell < LS_SURVEYED_CELLS && cell * LS_CELL_WIDTH < image->width; cell++) {
        const int32_t width = ls_min(image->width - cell * LS_CELL_WIDTH, LS_CELL_WIDTH);
        pixels any = all_of(0);
        pixels all = all_of(LS_WHITE);
        for (int32_t y = 0; y < image->height; y++) {
            const ls_colour *row = ls_image_row(image, y) + (ptrdiff_t)cell * LS_CELL_WIDTH;
            for (int32_t x = 0; width == LS_CELL_WIDTH && x < LS_CELL_WIDTH; x += LANES) {
                any |= load(row + x);
                all &= load(row + x);
            }
            for (int32_t x = 0; width < LS_CELL_WIDTH && x < width; x++) {
                any |= row[x];
                all &= row[x];
            }
        }
        found.inked |= (uint64_t)!is_zero(any) << cell;
        found.opaque |= (uint64_t)is_zero(~all >> 24) << cell;
    }
    return found;
}

#endif
