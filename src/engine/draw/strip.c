// A layer of the backdrop that repeats from side to side.
#include <math.h>

#include "engine/draw/backdrop.h"
#include "engine/draw/loops/loops.h"

int32_t ls_strip_scroll(const ls_outlook *outlook, const ls_placed_layer *placed, int32_t v) {
    const ls_backdrop_layer *layer = placed->layer;
    const double speed =
        layer->speed +
        (layer->foot_speed < 0 ? 0 : (double)(layer->foot_speed - layer->speed) * v / placed->height);
    const double scroll =
        (outlook->x * speed - layer->drift[0] * (double)outlook->frame) * outlook->art->scale;
    return ls_wrap((int32_t)((int64_t)floor(scroll) % placed->width), placed->width);
}

ls_image ls_strip_piece(const ls_placed_layer *placed, int32_t u, int32_t v) {
    const ls_image *sheet = &placed->sprite->sheet;
    const int32_t x = placed->frame_left + u;
    return placed->patchwork != NULL
               ? ls_patch_at(placed->patchwork, (uint32_t)x, (uint32_t)v)
               : ls_image_part(sheet, (ls_rect){x, v, sheet->width - 1, sheet->height - 1});
}

/// Rows of the canvas that scroll together.
typedef struct slice {
    int32_t top, bottom;
    int32_t v;   ///< The picture's row for the first,
    bool filler; ///< and for all of them, below its foot.
    int32_t scroll;
} slice;

static slice slice_at(const ls_op *op, int32_t top, int32_t bottom) {
    const ls_placed_layer *placed = op->strip.placed;
    const int32_t last = placed->height - 1;
    const int32_t v = ls_min(top - placed->top, last);
    if (v < last) {
        bottom = placed->layer->foot_speed < 0 ? ls_min(bottom, placed->top + last) : top;
    }
    return (slice){top, bottom, v, v == last, ls_strip_scroll(op->strip.outlook, placed, v)};
}

/// A part of a slice, no wider than a piece, that shows the picture from its column `u`.
static void draw_columns(const ls_op *op, const slice *s, ls_rect part, int32_t u, bool opaque) {
    const ls_placed_layer *placed = op->strip.placed;
    for (; part.top <= s->bottom; part.top = part.bottom + 1) {
        const ls_image piece = ls_strip_piece(placed, u, s->filler ? s->v : s->v + part.top - s->top);
        part.bottom = s->filler ? s->bottom : ls_min(s->bottom, part.top + piece.height - 1);
        const ls_transfer block = {ls_image_part(&op->image, part), piece.pixels,
                                   s->filler ? 0 : piece.stride};
        if (opaque) {
            ls_fastest_loops()->copy(&block, &placed->grade);
        } else {
            ls_fastest_loops()->lay(&block, &placed->grade, LS_BLEND_OVER, false);
        }
    }
}

static void draw(const ls_op *op, ls_rect part, bool opaque) {
    const ls_placed_layer *placed = op->strip.placed;
    while (part.top <= part.bottom) {
        const slice s = slice_at(op, part.top, part.bottom);
        for (int32_t x = part.left, end = 0; x <= part.right; x = end) {
            const int32_t u = (x + s.scroll) % placed->width;
            const int32_t width = ls_min(ls_strip_piece(placed, u, s.v).width, placed->width - u);
            end = ls_min(x + width, part.right + 1);
            draw_columns(op, &s, (ls_rect){x, s.top, end - 1, s.bottom}, u, opaque);
        }
        part.top = s.bottom + 1;
    }
}

static ls_opacity survey(const ls_op *op, int32_t left, int32_t top, int32_t bottom) {
    const ls_placed_layer *placed = op->strip.placed;
    const int32_t width = placed->width;
    ls_opacity all = {0, ls_keeps_alpha(&placed->grade) ? UINT64_MAX : 0};
    while (top <= bottom) {
        const slice s = slice_at(op, top, bottom);
        for (int32_t x = -ls_wrap(left + s.scroll, width); x < LS_SURVEYED_CELLS * LS_CELL_WIDTH;
             x += width) {
            const uint64_t cells = ls_opacity_of_span(x, x + width - 1).inked;
            const ls_opacity one = ls_opacity_at(op->strip.map, placed->frame_left - x, s.v,
                                                 s.filler ? s.v : s.v + s.bottom - s.top);
            all = (ls_opacity){all.inked | (one.inked & cells), all.opaque & (one.opaque | ~cells)};
        }
        top = s.bottom + 1;
    }
    return all;
}

const ls_op_type ls_strip_type = {.draw = draw, .survey = survey};
