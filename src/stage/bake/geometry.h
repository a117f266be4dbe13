// A GEOS context, and the handling of its geometries. A function that takes a region owns it unless it is
// const, and each returns NULL if GEOS fails, the budget runs out, or it is given NULL.
#ifndef LS_GEOMETRY_H
#define LS_GEOMETRY_H

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include "stage/bake/crossings.h"

/// Polygons, or collections of them, that do not overlap.
typedef GEOSGeometry ls_region;

typedef struct ls_geometry {
    GEOSContextHandle_t geos;
    ls_tangle_budget budget;
    ls_error failure; ///< GEOS's last complaint.
} ls_geometry;

/// `geometry` must stay where it is until ls_geometry_close().
void ls_geometry_open(ls_geometry *geometry);
void ls_geometry_close(ls_geometry *geometry);

ls_region *ls_region_copy(ls_geometry *geometry, const ls_region *region);
void ls_region_free(ls_geometry *geometry, ls_region *region);

/// Frees `old` and returns what was made from it.
ls_region *ls_region_replace(ls_geometry *geometry, ls_region *old, ls_region *made);

/// A copy of a ring's points, for a line or a ring of GEOS's to take.
GEOSCoordSequence *ls_ring_sequence(const ls_geometry *geometry, const ls_rings *rings, guint ring);

/// Adds to `polygons` each one in `region` that is not empty. They still belong to `region`.
void ls_list_polygons(ls_geometry *geometry, const ls_region *region, GPtrArray *polygons);

/// Empties `parts` into one collection.
GEOSGeometry *ls_collect(ls_geometry *geometry, GPtrArray *parts);

/// Empties `parts` into their union, in one go.
GEOSGeometry *ls_unite_at_once(ls_geometry *geometry, GPtrArray *parts);

#endif
