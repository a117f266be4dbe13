// A square of painted terrain, in daylight and out of water. Light and dye are applied as it is drawn.
#ifndef LS_CHUNK_H
#define LS_CHUNK_H

#include "engine/draw/canvas.h"
#include "engine/draw/soft_mask.h"

typedef struct ls_chunk {
    bool placed;   ///< Whether it has a column and a row yet.
    bool marked;   ///< Whether any pixel is not clear.
    bool surveyed; ///< Whether `opacity` is true of the pixels.
    int32_t column, row;
    ls_colour *pixels;
    ls_opacity opacity[LS_CHUNK_SIZE / LS_CELL_HEIGHT];
    ls_soft_mask dry; ///< Deep in the ground, where water does not reach.
} ls_chunk;

extern const ls_op_type ls_terrain_type;

static inline bool ls_chunk_is_at(const ls_chunk *chunk, int32_t column, int32_t row) {
    return chunk->placed && chunk->column == column && chunk->row == row;
}

/// Gives a slot to a chunk, all clear. It is then drawn as it stands, and painting it is up to the caller.
void ls_chunk_place(ls_chunk *chunk, int32_t column, int32_t row);

/// Makes `part` clear, in the chunk's own pixels.
void ls_chunk_wipe(const ls_chunk *chunk, ls_rect part);

/// Sets `marked` and `opacity` from the pixels.
void ls_chunk_survey(ls_chunk *chunk);

/// The chunk must stay as it is until the canvas's list is drawn.
void ls_chunk_draw(const ls_chunk *chunk, const ls_canvas *canvas);

#endif
