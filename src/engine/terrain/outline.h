// A baked outline: its edges with their angles, and a tree of boxes that finds the edges near a place.
#ifndef LS_OUTLINE_H
#define LS_OUTLINE_H

#include "loopsmith/stage.h"

/// Edge i runs from point i to point i + 1.
typedef struct ls_edge {
    ls_angle angle;
    bool detail;
} ls_edge;

typedef struct ls_outline {
    ls_point *points; ///< `edge_count` + 1 of them; the last repeats the first.
    ls_edge *edges;
    ls_rect *boxes; ///< A binary heap over ever smaller runs of edges; the first holds them all.
    uint32_t edge_count;
    ls_solidity solidity;
    ls_depth depth;
    unsigned layers;
    bool hidden;
    uint32_t material;
} ls_outline;

/// `def` has 3 points or more. Release with ls_outline_free(), after a failure too.
/// @return false when out of memory.
bool ls_outline_build(ls_outline *outline, const ls_outline_def *def);
void ls_outline_free(ls_outline *outline);

/// Gets points `from` to `to`: one edge if `near`, and otherwise a run that lies wholly outside the area.
/// A straight line in place of such a run leaves inside and outside as they are within the area.
typedef void ls_outline_visitor(void *context, const ls_outline *outline, uint32_t from, uint32_t to,
                                bool near);

/// Goes once round the outline, at a cost that follows the number of edges near `area`.
void ls_outline_visit(const ls_outline *outline, ls_rect area, ls_outline_visitor *visit, void *context);

#endif
