// The outline of a region, as rings that fill it by the non-zero rule.
#ifndef LS_REGION_RINGS_H
#define LS_REGION_RINGS_H

#include "stage/bake/geometry.h"

/// Clockwise on screen round ground, and the other way round a hole. Slivers that are on average no wider
/// than `thinnest` are left out.
ls_rings ls_region_rings(ls_geometry *geometry, const ls_region *region, double thinnest);

#endif
