// The quick way from merged rings to polygons, which serves unless tiles overlap.
#ifndef LS_TILED_ISLANDS_H
#define LS_TILED_ISLANDS_H

#include "stage/bake/geometry.h"

/// Takes clockwise rings as islands and the others as their holes. NULL if the result is not valid, as when
/// rings cross or an island lies on another.
ls_region *ls_tiled_islands(ls_geometry *geometry, const ls_rings *rings);

#endif
