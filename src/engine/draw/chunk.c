#include "engine/draw/chunk.h"

#include <string.h>

#include "engine/draw/loops/loops.h"

enum {
    DYE_DEPTH = 48,
    SCRATCH_ROWS = 2 * LS_NODE_SPACING,
};

static const ls_rect whole_chunk = {0, 0, LS_CHUNK_SIZE - 1, LS_CHUNK_SIZE - 1};

/// Leaves alone a chunk that is clear already, so that empty sky takes no memory.
void ls_chunk_wipe(const ls_chunk *chunk, ls_rect part) {
    for (int32_t y = part.top; chunk->marked && y <= part.bottom; y++) {
        memset(chunk->pixels + (ptrdiff_t)y * LS_CHUNK_SIZE + part.left, 0,
               (size_t)(part.right - part.left + 1) * sizeof *chunk->pixels);
    }
}

void ls_chunk_place(ls_chunk *chunk, int32_t column, int32_t row) {
    ls_chunk_wipe(chunk, whole_chunk);
    *chunk = (ls_chunk){.placed = true, .column = column, .row = row, .pixels = chunk->pixels};
}

void ls_chunk_survey(ls_chunk *chunk) {
    ls_map_opacity(&(ls_image){chunk->pixels, LS_CHUNK_SIZE, LS_CHUNK_SIZE, LS_CHUNK_SIZE}, chunk->opacity);
    chunk->surveyed = true;
    chunk->marked = false;
    for (size_t i = 0; i < LS_COUNT(chunk->opacity); i++) {
        chunk->marked |= chunk->opacity[i].inked != 0;
    }
}

/// Water dyes terrain little by little, so that its line is not ruled across the land.
static uint32_t dye_share(const ls_op *op, int32_t y) {
    const int32_t line = op->terrain.water_row;
    return y < line ? 0 : ls_share((float)((y - line) / (DYE_DEPTH * op->terrain.art->scale))) & ~3U;
}

static void put(const ls_transfer *block, const ls_grade *grade, bool opaque) {
    if (opaque) {
        ls_fastest_loops()->copy(block, grade);
    } else {
        ls_fastest_loops()->lay(block, grade, LS_BLEND_OVER, false);
    }
}

/// Rows that are all dyed by the same share: fully where water touches, and less deep inside the ground.
static void draw_dyed(const ls_op *op, ls_rect part, bool opaque, uint32_t share) {
    const ls_chunk *chunk = op->terrain.chunk;
    const ls_water_look *water = &op->terrain.art->look->water;
    const ls_rect own = ls_rect_moved(part, -op->terrain.corner.x, -op->terrain.corner.y);
    const ls_colour *row = chunk->pixels + (ptrdiff_t)own.top * LS_CHUNK_SIZE;
    ls_transfer block = {ls_image_part(&op->image, part), row + own.left, LS_CHUNK_SIZE};
    const ls_soft_span dryness = share == 0 ? (ls_soft_span){0, 0} : ls_soft_range(&chunk->dry, own);
    const ls_colour wet_dye = ls_fade(water->dye, share);
    const ls_colour dry_dye = ls_fade(water->dye, (uint32_t)(water->soak * (float)share));
    const ls_grade grade = ls_dye_of(op->terrain.light, dryness.least == 255 ? dry_dye : wet_dye);
    if (dryness.most == 0 || dryness.least == 255) {
        put(&block, &grade, opaque);
        return;
    }
    const ls_grade dry = ls_dye_of(op->terrain.light, dry_dye);
    const int32_t left = own.left & -LS_NODE_SPACING;
    const int32_t width = (own.right | (LS_NODE_SPACING - 1)) + 1 - left;
    ls_colour scratch[SCRATCH_ROWS * LS_CHUNK_SIZE];
    const bool direct = opaque && width == block.to.width;
    const ls_image to = direct ? block.to : (ls_image){scratch, width, block.to.height, width};
    ls_fastest_loops()->copy_between(&(ls_transfer){to, row + left, LS_CHUNK_SIZE}, &grade, &dry, &chunk->dry,
                                     (ls_point){left, own.top});
    if (!direct) {
        put(&(ls_transfer){block.to, scratch + (own.left - left), width}, &(ls_grade){0}, opaque);
    }
}

static void draw(const ls_op *op, ls_rect part, bool opaque) {
    for (ls_rect rows = part; rows.top <= part.bottom; rows.top = rows.bottom + 1) {
        const uint32_t share = dye_share(op, rows.top);
        rows.bottom = ls_min(rows.top + SCRATCH_ROWS - 1, part.bottom);
        if (dye_share(op, rows.bottom) != share) {
            rows.bottom = rows.top;
            while (dye_share(op, rows.bottom + 1) == share) {
                rows.bottom++;
            }
        }
        draw_dyed(op, rows, opaque, share);
    }
}

static ls_opacity survey(const ls_op *op, int32_t left, int32_t top, int32_t bottom) {
    const ls_chunk *chunk = op->terrain.chunk;
    const ls_point corner = op->terrain.corner;
    ls_opacity found = ls_opacity_at((ls_opacity_map){chunk->surveyed ? chunk->opacity : NULL, 1},
                                     left - corner.x, top - corner.y, bottom - corner.y);
    found.opaque = op->terrain.light == 0 || op->terrain.light >> 24U == 255 ? found.opaque : 0;
    return found;
}

const ls_op_type ls_terrain_type = {.draw = draw, .survey = survey};

void ls_chunk_draw(const ls_chunk *chunk, const ls_canvas *canvas) {
    const ls_point corner = {chunk->column * LS_CHUNK_SIZE - canvas->left,
                             chunk->row * LS_CHUNK_SIZE - canvas->top};
    if (chunk->marked) {
        ls_draw_list_add(canvas->list,
                         &(ls_op){&ls_terrain_type, canvas->image,
                                  ls_clip(&canvas->image, ls_rect_moved(whole_chunk, corner.x, corner.y)),
                                  .terrain = {chunk, canvas->art, corner, canvas->water_row, canvas->light}});
    }
}
