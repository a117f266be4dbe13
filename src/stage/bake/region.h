// Filled areas of the plane. geometry.h says who owns them, and when they are NULL.
#ifndef LS_REGION_H
#define LS_REGION_H

#include "loopsmith/stage.h"
#include "stage/bake/geometry.h"

/// What rings `first` up to `end` fill by the non-zero rule. In fill.c.
ls_region *ls_region_fill(ls_geometry *geometry, const ls_rings *rings, guint first, guint end);

ls_region *ls_region_subtract(ls_geometry *geometry, ls_region *region, ls_region *cut);
ls_region *ls_region_clip(ls_geometry *geometry, ls_region *region, ls_bounds area);

/// Empties `regions`.
ls_region *ls_region_unite(ls_geometry *geometry, GPtrArray *regions);

/// Adds to `outlines` a copy of `like` for each ring, with points of its own in the engine's unit and order.
void ls_region_outline(ls_geometry *geometry, const ls_region *region, ls_outline_def like, GArray *outlines);

#endif
