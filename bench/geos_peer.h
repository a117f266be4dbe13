// GEOS's own union of a stage's shapes, on the engine's grid.
#ifndef BENCH_GEOS_PEER_H
#define BENCH_GEOS_PEER_H

#include "stage/bake/geometry.h"
#include "stage/document/document.h"

typedef struct geos_peer {
    ls_geometry geometry;
    GEOSGeometry *shapes; ///< Flattened, cut and valid: one collection of polygons.
    GEOSGeometry *united; ///< By the last geos_peer_unite().
    size_t edge_count;    ///< Of `shapes`.
} geos_peer;

geos_peer *geos_peer_new(const ls_document *document);
void geos_peer_free(geos_peer *peer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(geos_peer, geos_peer_free)

/// Returns the nanoseconds that it took.
double geos_peer_unite(geos_peer *peer);

/// Whether our bake of the document, with its shapes all of one kind, has the union's area and boundary.
bool geos_peer_agrees(const geos_peer *peer, const ls_document *document);

#endif
