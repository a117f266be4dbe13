// Storeys of rolling hills with edges 8 pixels wide, as shapes and as tiles that cover the same pixels.
#ifndef BENCH_HILLS_H
#define BENCH_HILLS_H

#include <glib.h>

#include "loopsmith/stage.h"

typedef struct hills {
    int32_t width, storeys;
    GArray *outlines; ///< Of ls_outline_def, one for each storey.
    ls_stage *shapes, *tiles;
} hills;

/// With at least `edges` edges.
hills hills_make(size_t edges);
void hills_free(hills *h);

/// The y of a storey's surface at the centre of column `x`.
double hills_surface(const hills *h, int32_t storey, int32_t x);

#endif
