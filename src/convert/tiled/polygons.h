// A stage's shape as polygons that Tiled can hold, which have no curves and no holes.
#ifndef LS_TILED_POLYGONS_H
#define LS_TILED_POLYGONS_H

#include "stage/bake/geometry.h"
#include "stage/document/document.h"

/// An array of ls_vector for each island, with its cuts applied. It reaches each hole along a line and comes
/// back, so it fills the same by either rule. A shape with an id gives exactly one, since a wire needs one
/// end. NULL after an error.
GPtrArray *ls_tiled_polygons(ls_geometry *geometry, const ls_shape *shape, ls_bounds area, ls_report *report);

#endif
