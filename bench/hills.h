// Storeys of rolling hills with edges 8 pixels wide, as shapes and as tiles that cover the same pixels.
#ifndef BENCH_HILLS_H
#define BENCH_HILLS_H

#include <glib.h>

#include "loopsmith/world.h"

typedef struct hills {
    int32_t width, storeys;
    GArray *outlines; ///< Of ls_outline_def, one for each storey.
    ls_stage *shapes, *tiles;
} hills;

/// With at least `edges` edges.
hills hills_make(size_t edges);
void hills_free(hills *h);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(hills, hills_free)

/// The y of a storey's surface at the centre of column `x`.
double hills_surface(const hills *h, int32_t storey, int32_t x);

/// A player at the left end of a storey of the shapes.
ls_world *hills_start_run(const hills *h, int32_t storey);

/// One step of running right, with a jump now and then. Returns false at the far end.
bool hills_run_on(const hills *h, ls_world *world);

/// `outlines` is of ls_outline_def.
ls_stage *stage_of_outlines(const GArray *outlines, int32_t width, int32_t height);

#endif
