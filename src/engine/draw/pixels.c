#include "engine/draw/pixels.h"

#include <math.h>
#include <string.h>

#include "engine/base/arithmetic.h"

enum { GROUP = LS_PIXEL_GROUP, ONE = 65536 };

static const double radians_per_angle = 3.14159265358979323846 / 128;

void ls_fill_row(ls_colour *to, ls_colour colour, int32_t count) {
    int32_t i = 0;
    for (; i + GROUP <= count; i += GROUP) {
        for (int32_t j = 0; j < GROUP; j++) {
            to[i + j] = colour;
        }
    }
    for (; i < count; i++) {
        to[i] = colour;
    }
}

void ls_blend_row(ls_colour *restrict to, const ls_colour *restrict from, int32_t count) {
    int32_t i = 0;
    for (; i + GROUP <= count; i += GROUP) {
        ls_blend_group(to + i, from + i);
    }
    for (; i < count; i++) {
        to[i] = ls_over(from[i], to[i]);
    }
}

ls_rect ls_clip(const ls_image *image, ls_rect rect) {
    return (ls_rect){ls_max(rect.left, 0), ls_max(rect.top, 0), ls_min(rect.right, image->width - 1),
                     ls_min(rect.bottom, image->height - 1)};
}

static void blend_colour(ls_colour *to, ls_colour colour, int32_t count) {
    int32_t i = 0;
    for (; i + GROUP <= count; i += GROUP) {
        for (int32_t j = 0; j < GROUP; j++) {
            to[i + j] = ls_over(colour, to[i + j]);
        }
    }
    for (; i < count; i++) {
        to[i] = ls_over(colour, to[i]);
    }
}

void ls_blend_rect(const ls_image *image, ls_rect rect, ls_colour colour) {
    rect = ls_clip(image, rect);
    for (int32_t y = rect.top; y <= rect.bottom && rect.left <= rect.right; y++) {
        blend_colour(ls_image_row(image, y) + rect.left, colour, rect.right - rect.left + 1);
    }
}

static ls_colour blended(ls_colour fresh, ls_colour old, ls_blend blend) {
    if (blend == LS_BLEND_INSIDE) {
        return ls_atop(fresh, old);
    }
    return blend == LS_BLEND_OVER ? ls_over(fresh, old) : ls_over(old, fresh);
}

static void draw_upright(const ls_image *image, const ls_image *frame, int32_t left, int32_t top,
                         ls_blit blit) {
    const ls_rect rect =
        ls_clip(image, (ls_rect){left, top, left + frame->width - 1, top + frame->height - 1});
    const int32_t count = rect.right - rect.left + 1;
    if (count <= 0 || rect.top > rect.bottom) {
        return;
    }
    const ls_grade grade = ls_grade_of(blit.tint, 0);
    for (int32_t y = rect.top; y <= rect.bottom; y++) {
        ls_colour *to = ls_image_row(image, y) + rect.left;
        const ls_colour *from = ls_image_row(frame, y - top);
        if (!blit.mirrored && blit.blend == LS_BLEND_OVER) {
            ls_blend_graded_row(to, from + (rect.left - left), count, &grade);
            continue;
        }
        for (int32_t i = 0, u = rect.left - left; i < count; i++, u++) {
            const ls_colour colour = from[blit.mirrored ? frame->width - 1 - u : u];
            if (colour != 0) {
                to[i] = blended(grade.changes ? ls_graded(colour, &grade) : colour, to[i], blit.blend);
            }
        }
    }
}

/// The colour at (u, v), in 1/65536 pixel from the first pixel's centre. A frame's rim counts as clear.
static ls_colour sample(const ls_image *frame, int32_t u, int32_t v) {
    if (!ls_within(u >> 16, 0, frame->width - 2) || !ls_within(v >> 16, 0, frame->height - 2)) {
        return 0;
    }
    const ls_colour *above = ls_image_row(frame, v >> 16) + (u >> 16);
    const ls_colour *below = above + frame->stride;
    if ((above[0] | above[1] | below[0] | below[1]) == 0) {
        return 0;
    }
    const uint32_t across = (uint32_t)(u >> 8 & 255);
    return ls_mix(ls_mix(above[0], above[1], across), ls_mix(below[0], below[1], across),
                  (uint32_t)(v >> 8 & 255));
}

static void draw_turned(const ls_image *image, const ls_image *frame, const ls_sprite *sprite, ls_blit blit) {
    const int32_t cosine = (int32_t)lround(cos(blit.angle * radians_per_angle) * ONE);
    const int32_t sine = (int32_t)lround(sin(blit.angle * radians_per_angle) * ONE);
    const int32_t side = blit.mirrored ? -1 : 1;
    const int32_t wide = ls_max(sprite->anchor_x, frame->width - sprite->anchor_x);
    const int32_t tall = ls_max(sprite->anchor_y, frame->height - sprite->anchor_y);
    const ls_rect rect =
        ls_clip(image, ls_rect_grow((ls_rect){blit.x, blit.y, blit.x, blit.y},
                                    (wide * ls_abs(cosine) + tall * ls_abs(sine)) / ONE + 1,
                                    (wide * ls_abs(sine) + tall * ls_abs(cosine)) / ONE + 1));
    for (int32_t y = rect.top; y <= rect.bottom; y++) {
        ls_colour *row = ls_image_row(image, y);
        for (int32_t x = rect.left; x <= rect.right; x++) {
            const int32_t u = (x - blit.x) * cosine + (y - blit.y) * sine + (cosine + sine) / 2;
            const int32_t v = (y - blit.y) * cosine - (x - blit.x) * sine + (cosine - sine) / 2;
            const ls_colour colour = sample(frame, side * u + sprite->anchor_x * ONE - ONE / 2,
                                            v + sprite->anchor_y * ONE - ONE / 2);
            if (colour != 0) {
                row[x] =
                    blended(blit.tint == 0 || blit.tint == LS_WHITE ? colour : ls_multiply(colour, blit.tint),
                            row[x], blit.blend);
            }
        }
    }
}

ls_image ls_frame_of(const ls_sprite *sprite, int32_t frame) {
    ls_image image = sprite->sheet;
    image.width /= sprite->frame_count;
    image.pixels += (ptrdiff_t)ls_wrap(frame, sprite->frame_count) * image.width;
    return image;
}

void ls_draw_sprite(const ls_image *image, const ls_sprite *sprite, ls_blit blit) {
    if (sprite == NULL) {
        return;
    }
    const ls_image frame = ls_frame_of(sprite, blit.frame);
    if (blit.angle == 0) {
        draw_upright(image, &frame,
                     blit.x - (blit.mirrored ? frame.width - sprite->anchor_x : sprite->anchor_x),
                     blit.y - sprite->anchor_y, blit);
    } else {
        draw_turned(image, &frame, sprite, blit);
    }
}

void ls_draw_line(const ls_image *image, ls_line line, float width, ls_colour colour) {
    const bool steep = fabsf(line.y1 - line.y0) > fabsf(line.x1 - line.x0);
    if (steep) {
        line = (ls_line){line.y0, line.x0, line.y1, line.x1};
    }
    const float slope = line.x1 == line.x0 ? 0 : (line.y1 - line.y0) / (line.x1 - line.x0);
    const float half = width * sqrtf(1 + slope * slope) / 2;
    const int32_t end =
        (int32_t)fminf(roundf(fmaxf(line.x0, line.x1)), (float)(steep ? image->height : image->width));
    const int32_t breadth = steep ? image->width : image->height;
    for (int32_t along = (int32_t)fmaxf(roundf(fminf(line.x0, line.x1)), 0); along < end; along++) {
        const float middle = line.y0 + ((float)along + 0.5F - line.x0) * slope;
        const int32_t last = ls_min((int32_t)floorf(middle + half), breadth - 1);
        for (int32_t across = ls_max((int32_t)floorf(middle - half), 0); across <= last; across++) {
            const float cover = fminf((float)across + 1, middle + half) - fmaxf((float)across, middle - half);
            ls_colour *pixel =
                steep ? ls_image_row(image, along) + across : ls_image_row(image, across) + along;
            *pixel = ls_over(ls_fade(colour, ls_share(cover)), *pixel);
        }
    }
}
