#include "engine/draw/draw_list.h"

#include "engine/base/arithmetic.h"

enum {
    BAND_HEIGHT = 16,
    TILE_WIDTH = LS_SURVEYED_CELLS * LS_CELL_WIDTH,
    LEAST_SHARED_PIXELS = 1 << 18, ///< Fewer are drawn before another thread could wake.
};

/// The ops that reach some rows, back to front.
typedef struct band {
    const ls_draw_list *list;
    int32_t top, bottom;
    int32_t count;
    uint16_t ops[LS_MOST_OPS];
    ls_opacity shown[LS_MOST_OPS]; ///< In the tile in hand.
} band;

void ls_draw_list_start(ls_draw_list *list, ls_image image, ls_point corner) {
    list->image = image;
    list->phase = (ls_point){ls_wrap(corner.x, LS_CELL_WIDTH), ls_wrap(corner.y, BAND_HEIGHT)};
    list->count = 0;
}

void ls_draw_list_add(ls_draw_list *list, const ls_op *op) {
    if (list == NULL || ls_is_empty(op->box)) {
        ls_draw_op(op);
        return;
    }
    if (list->count == LS_MOST_OPS) {
        ls_draw_list_flush(list);
    }
    const ptrdiff_t offset = op->image.pixels - list->image.pixels;
    list->boxes[list->count] = ls_rect_moved(op->box, (int32_t)(offset % list->image.stride),
                                             (int32_t)(offset / list->image.stride));
    list->ops[list->count++] = *op;
}

/// The part of an op's box that is in the band and between two columns, in the op's own image.
static ls_rect part_of(const band *b, int32_t index, int32_t left, int32_t right) {
    const ls_rect box = b->list->boxes[index];
    const ls_rect own = b->list->ops[index].box;
    return ls_rect_moved(ls_overlap(box, (ls_rect){left, b->top, right, b->bottom}), own.left - box.left,
                         own.top - box.top);
}

/// What shows of an op in the tile that starts at `left`. Adds the cells that it hides to `hidden`.
static ls_opacity look_at(const band *b, int32_t index, int32_t left, uint64_t *hidden) {
    const ls_op *op = &b->list->ops[index];
    const ls_rect box = b->list->boxes[index];
    // A cell that sticks out of the image is filled by what reaches the image's side.
    const ls_opacity span = ls_opacity_of_span(
        box.left == 0 ? 0 : box.left - left,
        (box.right + 1 == b->list->image.width ? box.right + LS_CELL_WIDTH - 1 : box.right) - left);
    const uint64_t open = span.inked & ~*hidden;
    if (open == 0 || op->type->survey == NULL) {
        return (ls_opacity){open, 0};
    }
    const ls_rect rows = part_of(b, index, box.left, box.right);
    const ls_opacity found = op->type->survey(op, left + op->box.left - box.left, rows.top, rows.bottom);
    if (box.top <= b->top && box.bottom >= b->bottom) {
        *hidden |= found.opaque & span.opaque;
    }
    return (ls_opacity){found.inked & open, found.opaque & found.inked & open};
}

static void draw_cells(const band *b, int32_t index, int32_t left, uint64_t cells, bool opaque) {
    const ls_op *op = &b->list->ops[index];
    while (cells != 0) {
        // Adding its lowest bit clears a run of bits, and sets the one after it.
        const uint64_t carried = cells + (cells & -cells);
        const int32_t first = __builtin_ctzll(cells);
        const int32_t end = carried == 0 ? LS_SURVEYED_CELLS : __builtin_ctzll(carried);
        const ls_rect part = part_of(b, index, left + first * LS_CELL_WIDTH, left + end * LS_CELL_WIDTH - 1);
        if (!ls_is_empty(part)) {
            op->type->draw(op, part, opaque);
        }
        cells &= carried;
    }
}

/// Looks from front to back, and then draws from back to front.
static void draw_tiles(band *b, int32_t first, int32_t end) {
    for (int32_t left = -b->list->phase.x; left < b->list->image.width; left += TILE_WIDTH) {
        uint64_t hidden = ~ls_opacity_of_span(0, b->list->image.width - 1 - left).inked;
        int32_t i = end;
        while (i > first && hidden != UINT64_MAX) {
            i--;
            b->shown[i] = look_at(b, b->ops[i], left, &hidden);
        }
        for (; i < end; i++) {
            draw_cells(b, b->ops[i], left, b->shown[i].opaque, true);
            draw_cells(b, b->ops[i], left, b->shown[i].inked & ~b->shown[i].opaque, false);
        }
    }
}

static void draw_band(void *context, int worker, int number) {
    (void)worker;
    const ls_draw_list *list = context;
    band b; // Too large to clear.
    b.list = list;
    b.top = ls_max(number * BAND_HEIGHT - list->phase.y, 0);
    b.bottom = ls_min((number + 1) * BAND_HEIGHT - list->phase.y, list->image.height) - 1;
    b.count = 0;
    for (int32_t i = 0; i < list->count; i++) {
        b.ops[b.count] = (uint16_t)i;
        b.count += (list->boxes[i].top <= b.bottom) & (list->boxes[i].bottom >= b.top);
    }
    int32_t first = 0;
    for (int32_t i = 0; i < b.count; i++) {
        const ls_op *op = &list->ops[b.ops[i]];
        if (op->type->moves_pixels) {
            draw_tiles(&b, first, i);
            op->type->draw(op, part_of(&b, b.ops[i], 0, list->image.width - 1), false);
            first = i + 1;
        }
    }
    draw_tiles(&b, first, b.count);
}

static bool is_worth_sharing(const ls_draw_list *list) {
    int64_t pixels = 0;
    for (const ls_rect *box = list->boxes; box < list->boxes + list->count; box++) {
        pixels += (int64_t)(box->right - box->left + 1) * (box->bottom - box->top + 1);
    }
    return pixels >= LEAST_SHARED_PIXELS;
}

void ls_draw_list_flush(ls_draw_list *list) {
    if (list == NULL || list->count == 0) {
        return;
    }
    if (list->watch != NULL) {
        list->watch(list->watcher, list);
    }
    ls_run_jobs(is_worth_sharing(list) ? &list->workers : &(ls_workers){0}, draw_band, list,
                (list->image.height + list->phase.y + BAND_HEIGHT - 1) / BAND_HEIGHT);
    list->count = 0;
}
