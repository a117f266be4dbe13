// Blending, blitting and lines. Places are in the image's own pixels, and everything is clipped to it.
#ifndef LS_PIXELS_H
#define LS_PIXELS_H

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

void ls_fill_row(ls_colour *to, ls_colour colour, int32_t count);
void ls_blend_row(ls_colour *restrict to, const ls_colour *restrict from, int32_t count);
void ls_blend_rect(const ls_image *image, ls_rect rect, ls_colour colour);

/// The part of `rect` that is in the image; its left is past its right, or its top past its bottom, if none
/// is.
ls_rect ls_clip(const ls_image *image, ls_rect rect);

typedef struct ls_blit {
    int32_t frame;
    int32_t x, y; ///< Where the anchor goes.
    ls_angle angle;
    bool mirrored;
    ls_colour tint; ///< Multiplies the picture; 0 for none.
} ls_blit;

void ls_draw_sprite(const ls_image *image, const ls_sprite *sprite, ls_blit blit);

typedef struct ls_line {
    float x0, y0, x1, y1;
} ls_line;

void ls_draw_line(const ls_image *image, ls_line line, float width, ls_colour colour);

#endif
