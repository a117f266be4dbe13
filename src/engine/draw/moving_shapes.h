// Shapes that move, painted once where they are drawn and then copied to where they are, pattern and all.
//
// All movers share one pool of chunks, about two views large. A chunk that has gone unused longest gives up
// its place.
#ifndef LS_MOVING_SHAPES_H
#define LS_MOVING_SHAPES_H

#include "engine/draw/chunk.h"
#include "loopsmith/world.h"

typedef struct ls_moving_chunk {
    ls_chunk chunk;
    uint32_t mover;
    ls_depth depth;
    uint64_t last_used;
} ls_moving_chunk;

typedef struct ls_moving_shapes {
    ls_moving_chunk *chunks;
    size_t count;
    ls_colour *pixels;
    ls_relief *relief;
    uint64_t picture; ///< The caller adds one for each picture.
    size_t paint_count;
} ls_moving_shapes;

/// For views of up to this size. Release with ls_moving_shapes_free(), after a failure too.
/// @return false when out of memory.
bool ls_moving_shapes_init(ls_moving_shapes *shapes, const ls_stage *stage, int32_t width, int32_t height);
void ls_moving_shapes_free(ls_moving_shapes *shapes);

/// A canvas on which a mover's shapes, given where they were drawn, show where they now are.
ls_canvas ls_mover_canvas(const ls_canvas *canvas, const ls_world *world, uint32_t mover);

void ls_draw_moving_shapes(ls_moving_shapes *shapes, const ls_canvas *canvas, const ls_world *world,
                           ls_depth depth);

#endif
