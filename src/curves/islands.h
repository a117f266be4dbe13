// The quick way from rings to polygons, for those that do not overlap.
#ifndef LS_ISLANDS_H
#define LS_ISLANDS_H

#include "stage/bake/geometry.h"

/// Takes clockwise rings as islands and the others as their holes. NULL if a hole is in no island. The result
/// is not valid if rings cross or an island lies on another.
ls_region *ls_islands_of(ls_geometry *geometry, const ls_rings *rings);

#endif
