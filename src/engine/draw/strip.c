// A layer of the backdrop that repeats from side to side.
#include <math.h>

#include "engine/draw/backdrop.h"
#include "engine/draw/loops/loops.h"

int32_t ls_strip_scroll(const ls_outlook *outlook, const ls_placed_layer *placed, int32_t v) {
    const ls_backdrop_layer *layer = placed->layer;
    const ls_image *picture = &placed->picture;
    const double speed =
        layer->speed +
        (layer->foot_speed < 0 ? 0 : (double)(layer->foot_speed - layer->speed) * v / picture->height);
    const double scroll =
        (outlook->x * speed - layer->drift[0] * (double)outlook->frame) * outlook->art->scale;
    return ls_wrap((int32_t)((int64_t)floor(scroll) % picture->width), picture->width);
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
    const int32_t last = placed->picture.height - 1;
    const int32_t v = ls_min(top - placed->top, last);
    if (v < last) {
        bottom = placed->layer->foot_speed < 0 ? ls_min(bottom, placed->top + last) : top;
    }
    return (slice){top, bottom, v, v == last, ls_strip_scroll(op->strip.outlook, placed, v)};
}

static void draw(const ls_op *op, ls_rect part, bool opaque) {
    const ls_placed_layer *placed = op->strip.placed;
    const ls_image *picture = &placed->picture;
    const ls_loops *loops = ls_fastest_loops();
    while (part.top <= part.bottom) {
        const slice s = slice_at(op, part.top, part.bottom);
        for (int32_t x = part.left, u = (x + s.scroll) % picture->width; x <= part.right; u = 0) {
            const int32_t end = ls_min(part.right + 1, x + picture->width - u);
            const ls_transfer block = {ls_image_part(&op->image, (ls_rect){x, s.top, end - 1, s.bottom}),
                                       ls_image_row(picture, s.v) + u, s.filler ? 0 : picture->stride};
            if (opaque) {
                loops->copy(&block, &placed->grade);
            } else {
                loops->lay(&block, &placed->grade, LS_BLEND_OVER, false);
            }
            x = end;
        }
        part.top = s.bottom + 1;
    }
}

static ls_opacity survey(const ls_op *op, int32_t left, int32_t top, int32_t bottom) {
    const ls_placed_layer *placed = op->strip.placed;
    const int32_t width = placed->picture.width;
    const int32_t map_left = (int32_t)(placed->picture.pixels - placed->sprite->sheet.pixels);
    ls_opacity all = {0, ls_keeps_alpha(&placed->grade) ? UINT64_MAX : 0};
    while (top <= bottom) {
        const slice s = slice_at(op, top, bottom);
        for (int32_t x = -ls_wrap(left + s.scroll, width); x < LS_SURVEYED_CELLS * LS_CELL_WIDTH;
             x += width) {
            const uint64_t cells = ls_opacity_of_span(x, x + width - 1).inked;
            const ls_opacity one =
                ls_opacity_at(op->strip.map, map_left - x, s.v, s.filler ? s.v : s.v + s.bottom - s.top);
            all = (ls_opacity){all.inked | (one.inked & cells), all.opaque & (one.opaque | ~cells)};
        }
        top = s.bottom + 1;
    }
    return all;
}

const ls_op_type ls_strip_type = {.draw = draw, .survey = survey};
