// The arithmetic of colours, and blitting. Places are in the image's own pixels, and everything is clipped to
// it.
#ifndef LS_PIXELS_H
#define LS_PIXELS_H

#include "engine/base/arithmetic.h"
#include "engine/draw/art.h"

#define LS_WHITE 0xFFFFFFFFU

/// All four channels times `share` / 256.
static inline ls_colour ls_fade(ls_colour colour, uint32_t share) {
    return ((colour & 0x00FF00FFU) * share >> 8U & 0x00FF00FFU) |
           ((colour >> 8U & 0x00FF00FFU) * share & 0xFF00FF00U);
}

static inline ls_colour ls_over(ls_colour top, ls_colour below) {
    return top + ls_fade(below, 256 - (top >> 24U));
}

/// `top` laid only on what is there already.
static inline ls_colour ls_atop(ls_colour top, ls_colour below) {
    const uint32_t alpha = below >> 24U;
    const ls_colour colour = ls_fade(top, alpha + (alpha >> 7U)) + ls_fade(below, 256 - (top >> 24U));
    return (colour & 0x00FFFFFFU) | alpha << 24U;
}

static inline ls_colour ls_multiply(ls_colour colour, ls_colour tint) {
    ls_colour product = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        product |= (colour >> shift & 255U) * ((tint >> shift & 255U) + 1) >> 8U << shift;
    }
    return product;
}

/// From `a` at a share of 0 to `b` at 256.
static inline ls_colour ls_mix(ls_colour a, ls_colour b, uint32_t share) {
    const uint32_t low = (a & 0x00FF00FFU) * (256 - share) + (b & 0x00FF00FFU) * share;
    const uint32_t high = (a >> 8U & 0x00FF00FFU) * (256 - share) + (b >> 8U & 0x00FF00FFU) * share;
    return (low >> 8U & 0x00FF00FFU) | (high & 0xFF00FF00U);
}

/// A number from 0 to 1, held to that range, as a share of 256.
static inline uint32_t ls_share(float part) {
    if (part <= 0) {
        return 0;
    }
    return part >= 1 ? 256 : (uint32_t)(part * 256 + 0.5F);
}

/// The remainder that is never negative.
static inline int32_t ls_wrap(int32_t value, int32_t size) {
    const int32_t rest = value % size;
    return rest < 0 ? rest + size : rest;
}

// Unlike fmin() and fmax(), which must look out for NaN, these are single instructions.

static inline double ls_lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double ls_greater(double a, double b) {
    return a > b ? a : b;
}

static inline double ls_clamp_real(double value, double least, double most) {
    return ls_lesser(ls_greater(value, least), most);
}

/// A change of colour: each channel times `keep`, plus the pixel's alpha times `add`, over 256.
typedef struct ls_grade {
    bool changes;
    bool dyes;                ///< Takes the pixel's brightest channel in place of its alpha.
    uint32_t keep[2], add[2]; ///< In 16 bits each: blue with red above it, and green with alpha.
} ls_grade;

static inline bool ls_keeps_alpha(const ls_grade *grade) {
    return grade->keep[1] >> 16U == 256;
}

/// Multiplies by `light`, unless that is 0, and then lays `veil` on top.
ls_grade ls_grade_of(ls_colour light, ls_colour veil);

/// Multiplies by `light`, and then turns toward the hue of `dye`, by its alpha. A veil of blue over brown
/// makes grey, where a dye makes blue.
ls_grade ls_dye_of(ls_colour light, ls_colour dye);

ls_colour ls_graded(ls_colour colour, const ls_grade *grade);

void ls_fill_row(ls_colour *to, ls_colour colour, int32_t count);

static inline bool ls_is_empty(ls_rect rect) {
    return rect.left > rect.right || rect.top > rect.bottom;
}

static inline ls_rect ls_overlap(ls_rect a, ls_rect b) {
    return (ls_rect){ls_max(a.left, b.left), ls_max(a.top, b.top), ls_min(a.right, b.right),
                     ls_min(a.bottom, b.bottom)};
}

/// `part` is within the image.
static inline ls_image ls_image_part(const ls_image *image, ls_rect part) {
    return (ls_image){ls_image_row(image, part.top) + part.left, part.right - part.left + 1,
                      part.bottom - part.top + 1, image->stride};
}

/// The part of `rect` that is in the image, which may be empty.
ls_rect ls_clip(const ls_image *image, ls_rect rect);

/// Any `frame` will do, since they wrap round.
ls_image ls_frame_of(const ls_sprite *sprite, int32_t frame);

typedef enum ls_blend { LS_BLEND_OVER, LS_BLEND_INSIDE, LS_BLEND_BEHIND } ls_blend;

typedef struct ls_blit {
    int32_t frame;
    int32_t x, y; ///< Where the anchor goes.
    ls_angle angle;
    bool mirrored;
    ls_colour tint; ///< Multiplies the picture; 0 for none.
    ls_blend blend;
} ls_blit;

void ls_draw_sprite(const ls_image *image, const ls_sprite *sprite, ls_blit blit);

typedef struct ls_line {
    float x0, y0, x1, y1;
} ls_line;

#endif
