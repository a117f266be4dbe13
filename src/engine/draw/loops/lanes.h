// The arithmetic of pixels.h on LANES pixels at once.
#ifndef LS_LANES_H
#define LS_LANES_H

#include <math.h>
#include <string.h>

#include "engine/base/arithmetic.h"
#include "engine/draw/loops/loops.h"

/// A loop is written once, with choices that are constants wherever it is inlined.
#define INLINE static inline __attribute__((always_inline))

typedef uint32_t pixels __attribute__((vector_size(4 * LANES)));
typedef int32_t integers __attribute__((vector_size(4 * LANES)));
typedef float floats __attribute__((vector_size(4 * LANES)));
typedef uint64_t pixel_pairs __attribute__((vector_size(4 * LANES)));
/// Two for each pixel: blue and red, or green and alpha, or a share twice over.
typedef uint16_t halves __attribute__((vector_size(4 * LANES)));

#if LANES == 8

#define LANE_NUMBERS 0, 1, 2, 3, 4, 5, 6, 7
#define LANES_BACKWARD 7, 6, 5, 4, 3, 2, 1, 0

INLINE bool is_zero(pixels p) {
    return _mm256_testz_si256((__m256i)p, (__m256i)p);
}

INLINE halves alpha_of(pixels p) {
    // A place of 0x80 gives zero.
    const pixels places = 0x80038003U + 0x00040004U * (pixels){0, 1, 2, 3, 0, 1, 2, 3};
    return (halves)_mm256_shuffle_epi8((__m256i)p, (__m256i)places);
}

INLINE halves greater_halves(halves a, halves b) {
    return (halves)_mm256_max_epi16((__m256i)a, (__m256i)b);
}

INLINE floats lesser(floats a, floats b) {
    return _mm256_min_ps(a, b);
}

INLINE floats greater(floats a, floats b) {
    return _mm256_max_ps(a, b);
}

INLINE floats root(floats a) {
    return _mm256_sqrt_ps(a);
}

#else

#define LANE_NUMBERS 0, 1, 2, 3
#define LANES_BACKWARD 3, 2, 1, 0

INLINE bool is_zero(pixels p) {
    return (((pixel_pairs)p)[0] | ((pixel_pairs)p)[1]) == 0;
}

INLINE halves alpha_of(pixels p) {
    const halves high = (halves)p >> 8;
    return __builtin_shufflevector(high, high, 1, 1, 3, 3, 5, 5, 7, 7);
}

INLINE halves greater_halves(halves a, halves b) {
    const halves first = (halves)(a > b);
    return (a & first) | (b & ~first);
}

INLINE floats lesser(floats a, floats b) {
    const integers first = a < b;
    return (floats)(((integers)a & first) | ((integers)b & ~first));
}

INLINE floats greater(floats a, floats b) {
    const integers first = a > b;
    return (floats)(((integers)a & first) | ((integers)b & ~first));
}

INLINE floats root(floats a) {
    return (floats){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
}

#endif

INLINE pixels load(const void *from) {
    pixels p;
    memcpy(&p, from, sizeof p);
    return p;
}

INLINE void store(void *to, pixels p) {
    memcpy(to, &p, sizeof p);
}

/// Asks for a pixel that will soon be needed. It may be past the image, which a pointer's sum may not be.
INLINE void fetch(const ls_colour *base, ptrdiff_t offset) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    __builtin_prefetch((const void *)((uintptr_t)base + sizeof *base * (size_t)offset));
}

/// Short runs of rows that lie far apart are more than a processor can foresee.
INLINE void fetch_below(const ls_colour *pixel, ptrdiff_t stride) {
    fetch(pixel, 3 * stride);
}

/// For rows that are narrower than a vector. The other lanes are clear.
INLINE pixels load_few(const ls_colour *from, int32_t count) {
    ls_colour few[LANES] = {0};
    memcpy(few, from, (size_t)count * sizeof *from);
    return load(few);
}

INLINE void store_few(ls_colour *to, pixels p, int32_t count) {
    memcpy(to, &p, (size_t)count * sizeof *to);
}

INLINE pixels all_of(uint32_t value) {
    return (pixels){0} + value;
}

INLINE floats floats_of(float value) {
    return (floats){0} + value;
}

INLINE floats either(integers first, floats a, floats b) {
    return (floats)(((integers)a & first) | ((integers)b & ~first));
}

INLINE floats from_0_to_1(floats a) {
    return lesser(greater(a, floats_of(0)), floats_of(1));
}

INLINE halves twice(pixels low) {
    return (halves)(low | low << 16);
}

INLINE halves share_of(floats part) {
    return twice((pixels) __builtin_convertvector(from_0_to_1(part) * 256 + 0.5F, integers));
}

INLINE halves blue_red(pixels p) {
    return (halves)p & 255;
}

INLINE halves green_alpha(pixels p) {
    return (halves)p >> 8;
}

/// From channels that are 256 times too large.
INLINE pixels joined(halves blue_reds, halves green_alphas) {
    return (pixels)(blue_reds >> 8 | (green_alphas & 0xFF00));
}

INLINE pixels faded(pixels p, halves share) {
    return joined(blue_red(p) * share, green_alpha(p) * share);
}

INLINE pixels over(pixels top, pixels below) {
    return top + faded(below, 256 - alpha_of(top));
}

INLINE pixels atop(pixels top, pixels below) {
    const halves alpha = alpha_of(below);
    const pixels colour = faded(top, alpha + (alpha >> 7)) + faded(below, 256 - alpha_of(top));
    return (colour & 0x00FFFFFFU) | (below & 0xFF000000U);
}

INLINE pixels blended(pixels fresh, pixels old, ls_blend blend) {
    if (blend == LS_BLEND_OVER) {
        return over(fresh, old);
    }
    return blend == LS_BLEND_INSIDE ? atop(fresh, old) : over(old, fresh);
}

/// 256 times the mix. The difference may wrap round, but the sum does not.
INLINE halves between(halves a, halves b, halves share) {
    return (a << 8) + (b - a) * share;
}

INLINE pixels mixed(pixels a, pixels b, halves share) {
    return joined(between(blue_red(a), blue_red(b), share), between(green_alpha(a), green_alpha(b), share));
}

typedef enum grading { UNGRADED, VEILED, DYED } grading;

typedef struct grades {
    halves keep[2], add[2];
} grades;

INLINE grading grading_of(const ls_grade *grade) {
    if (!grade->changes) {
        return UNGRADED;
    }
    return grade->dyes ? DYED : VEILED;
}

INLINE grades grades_of(const ls_grade *grade) {
    return (grades){{(halves)all_of(grade->keep[0]), (halves)all_of(grade->keep[1])},
                    {(halves)all_of(grade->add[0]), (halves)all_of(grade->add[1])}};
}

INLINE halves brightest_of(pixels p) {
    const pixels most = (pixels)greater_halves(blue_red(p), (halves)(p >> 8 & 255));
    return greater_halves((halves)most, (halves)(most << 16 | most >> 16));
}

INLINE pixels graded(pixels p, const grades *g, grading how) {
    if (how == UNGRADED) {
        return p;
    }
    const halves weight = how == DYED ? brightest_of(p) : alpha_of(p);
    return joined(blue_red(p) * g->keep[0] + weight * g->add[0],
                  green_alpha(p) * g->keep[1] + weight * g->add[1]);
}

#endif
