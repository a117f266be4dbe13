// Sprites, upright or turned.
#include <math.h>

#include "engine/base/arithmetic.h"
#include "engine/draw/loops/loops.h"

enum { ONE = 65536 };

static const double radians_per_angle = 3.14159265358979323846 / 128;

static void draw_upright(const ls_op *op, ls_rect part, bool opaque) {
    const ls_pasting *p = &op->pasting;
    const int32_t u = p->mirrored ? p->corner.x + p->picture.width - 1 - part.right : part.left - p->corner.x;
    const ls_transfer block = {ls_image_part(&op->image, part),
                               ls_image_row(&p->picture, part.top - p->corner.y) + u, p->picture.stride};
    if (opaque && !p->mirrored) {
        ls_fastest_loops()->copy(&block, &p->grade);
    } else {
        ls_fastest_loops()->lay(&block, &p->grade, p->blend, p->mirrored);
    }
}

static ls_opacity survey_upright(const ls_op *op, int32_t left, int32_t top, int32_t bottom) {
    const ls_pasting *p = &op->pasting;
    const int32_t u = p->mirrored ? p->corner.x + p->picture.width - left - LS_SURVEYED_CELLS * LS_CELL_WIDTH
                                  : left - p->corner.x;
    ls_opacity found = ls_opacity_at(p->map, p->map_left + u, top - p->corner.y, bottom - p->corner.y);
    found.opaque = p->blend == LS_BLEND_OVER && ls_keeps_alpha(&p->grade) ? found.opaque : 0;
    return p->mirrored ? ls_mirrored_opacity(found) : found;
}

const ls_op_type ls_upright_type = {.draw = draw_upright, .survey = survey_upright};

static void draw_turned(const ls_op *op, ls_rect part, bool opaque) {
    (void)opaque;
    const ls_pasting *p = &op->pasting;
    ls_sampling s = p->sampling;
    s.corner.x += (part.left - op->box.left) * s.across.x + (part.top - op->box.top) * s.down.x;
    s.corner.y += (part.left - op->box.left) * s.across.y + (part.top - op->box.top) * s.down.y;
    const ls_image image = ls_image_part(&op->image, part);
    ls_fastest_loops()->lay_samples(&image, &p->picture, &s, &p->grade, p->blend);
}

const ls_op_type ls_turned_type = {.draw = draw_turned};

/// The part of a frame that is within the sprite's margins. It may be empty.
static ls_rect ink_of(const ls_sprite *sprite, const ls_image *frame) {
    const ls_rect m = sprite->margins;
    return (ls_rect){m.left, m.top, frame->width - 1 - m.right, frame->height - 1 - m.bottom};
}

static ls_rect mirror_image(ls_rect r) {
    return (ls_rect){-1 - r.right, r.top, -1 - r.left, r.bottom};
}

/// Round a rectangle that is turned about the origin.
static ls_rect turned_box(ls_rect r, int32_t cosine, int32_t sine) {
    const int32_t wide = r.right - r.left + 1;
    const int32_t tall = r.bottom - r.top + 1;
    const int64_t x = r.left + r.right + 1; // Twice its centre.
    const int64_t y = r.top + r.bottom + 1;
    const int32_t centre_x = (int32_t)((x * cosine - y * sine) / ONE / 2);
    const int32_t centre_y = (int32_t)((x * sine + y * cosine) / ONE / 2);
    return ls_rect_grow(
        (ls_rect){centre_x, centre_y, centre_x, centre_y},
        (int32_t)(((int64_t)wide * ls_abs(cosine) + (int64_t)tall * ls_abs(sine)) / ONE / 2) + 2,
        (int32_t)(((int64_t)wide * ls_abs(sine) + (int64_t)tall * ls_abs(cosine)) / ONE / 2) + 2);
}

static void turn(ls_op *op, const ls_sprite *sprite, ls_blit blit) {
    const int32_t cosine = (int32_t)lround(cos(blit.angle * radians_per_angle) * ONE);
    const int32_t sine = (int32_t)lround(sin(blit.angle * radians_per_angle) * ONE);
    const int32_t side = blit.mirrored ? -1 : 1;
    ls_image *picture = &op->pasting.picture;
    // Samples fade out over one more pixel.
    const ls_rect kept = ls_clip(picture, ls_rect_grow(ink_of(sprite, picture), 1, 1));
    const ls_rect about = ls_rect_moved(kept, -sprite->anchor_x, -sprite->anchor_y);
    const ls_rect box = turned_box(blit.mirrored ? mirror_image(about) : about, cosine, sine);
    *picture = ls_image_part(picture, kept);
    op->type = &ls_turned_type;
    op->box = ls_clip(&op->image, ls_rect_moved(box, blit.x, blit.y));
    if (!ls_is_empty(op->box)) {
        const int32_t x = op->box.left - blit.x;
        const int32_t y = op->box.top - blit.y;
        const int32_t u = x * cosine + y * sine + (cosine + sine) / 2;
        const int32_t v = y * cosine - x * sine + (cosine - sine) / 2;
        op->pasting.sampling =
            (ls_sampling){{side * u - about.left * ONE - ONE / 2, v - about.top * ONE - ONE / 2},
                          {side * cosine, -sine},
                          {side * sine, cosine}};
    }
}

ls_op ls_sprite_op(const ls_image *image, const ls_sprite *sprite, ls_blit blit) {
    const ls_image frame = ls_frame_of(sprite, blit.frame);
    const int32_t left = blit.x - (blit.mirrored ? frame.width - sprite->anchor_x : sprite->anchor_x);
    const int32_t top = blit.y - sprite->anchor_y;
    const ls_rect ink = ls_rect_moved(ink_of(sprite, &frame), -sprite->anchor_x, -sprite->anchor_y);
    ls_op op = {&ls_upright_type, *image,
                ls_clip(image, ls_rect_moved(blit.mirrored ? mirror_image(ink) : ink, blit.x, blit.y)),
                .pasting = {.picture = frame,
                            .map_left = (int32_t)(frame.pixels - sprite->sheet.pixels),
                            .grade = ls_grade_of(blit.tint, 0),
                            .blend = blit.blend,
                            .mirrored = blit.mirrored,
                            .corner = {left, top}}};
    if (blit.angle != 0 && !ls_is_empty(ink)) {
        turn(&op, sprite, blit);
    }
    return op;
}

void ls_draw_sprite(const ls_image *image, const ls_sprite *sprite, ls_blit blit) {
    if (sprite != NULL) {
        const ls_op op = ls_sprite_op(image, sprite, blit);
        ls_draw_op(&op);
    }
}
