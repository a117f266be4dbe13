// Millions of small outlines into the few that enclose them, far quicker than by uniting polygons.
//
// Where edges lie on one line and run opposite ways, they cancel. That leaves every winding number as it was,
// so what remains fills the same area by the non-zero rule, though its rings may still cross.
#ifndef LS_TILED_MERGE_H
#define LS_TILED_MERGE_H

#include "curves/matrix.h"
#include "stage/path/flatten.h"

enum { LS_TILED_MERGE_REACH = 2000000 }; ///< Pixels from (0, 0), each way.

typedef struct ls_tiled_merger {
    GArray *ends;    ///< Of the edges so far.
    guint settled;   ///< How many there were when they were last cancelled.
    ls_bounds strip; ///< Boxes in a row, which are not yet among the edges.
} ls_tiled_merger;

ls_tiled_merger ls_tiled_merger_new(void);
void ls_tiled_merger_clear(ls_tiled_merger *merger);

/// Takes rings that run clockwise round ground, to 1/256 pixel. They must come to lie within reach.
/// @return false once more edges remain than a stage may have.
bool ls_tiled_merge(ls_tiled_merger *merger, const ls_rings *rings, ls_matrix m);

/// Appends what remains, unless that is more than a stage may have.
bool ls_tiled_merged_rings(ls_tiled_merger *merger, ls_rings *rings);

#endif
