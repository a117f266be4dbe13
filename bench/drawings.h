// Stages that are awkward to bake. Each has about `edges` edges before its shapes are united.
#ifndef BENCH_DRAWINGS_H
#define BENCH_DRAWINGS_H

#include "stage/document/document.h"

typedef ls_document *drawing(size_t edges);

drawing draw_plots;     ///< Those of plots.h, a shape for each.
drawing draw_discs;     ///< Discs that overlap their neighbours, so that all are one solid with many holes.
drawing draw_enormous;  ///< One shape of long wavy arms, with a block that overlaps each arm.
drawing draw_crowd;     ///< Two combs whose teeth all lie in one cell of the edge grid.
drawing draw_diagonals; ///< Bars from corner to corner of a large stage, and a few that cross them all.

#endif
