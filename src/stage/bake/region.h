// Filled areas of the plane, through GEOS. A function that takes a region owns it unless it is const, and
// each returns NULL if GEOS fails or it is given NULL.
#ifndef LS_REGION_H
#define LS_REGION_H

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include "loopsmith/stage.h"
#include "stage/path/flatten.h"

typedef GEOSGeometry ls_region;

typedef struct ls_geometry {
    GEOSContextHandle_t geos;
    ls_error failure; ///< GEOS's last complaint.
} ls_geometry;

/// `geometry` must stay where it is until ls_geometry_close().
void ls_geometry_open(ls_geometry *geometry);
void ls_geometry_close(ls_geometry *geometry);

/// What rings `first` up to `end` fill by the non-zero rule.
ls_region *ls_region_fill(ls_geometry *geometry, const ls_rings *rings, guint first, guint end);

ls_region *ls_region_subtract(ls_geometry *geometry, ls_region *region, ls_region *cut);
ls_region *ls_region_clip(ls_geometry *geometry, ls_region *region, ls_bounds area);

/// Empties `regions`.
ls_region *ls_region_unite(ls_geometry *geometry, GPtrArray *regions);

ls_region *ls_region_copy(ls_geometry *geometry, const ls_region *region);
void ls_region_free(ls_geometry *geometry, ls_region *region);

/// Adds to `outlines` a copy of `like` for each ring, with points of its own in the engine's unit and order.
void ls_region_outline(ls_geometry *geometry, const ls_region *region, ls_outline_def like, GArray *outlines);

#endif
