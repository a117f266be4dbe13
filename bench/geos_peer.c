#include "geos_peer.h"

#include <stdio.h>

#include "bench.h"
#include "stage/bake/bake.h"
#include "stage/bake/pieces.h"
#include "stage/bake/region.h"

static const double unit = 1.0 / 256;
static const double boundary_tolerance = 1e-3; // As a share of its length.

static ls_region *fill_piece(ls_geometry *geometry, const ls_pieces *pieces, const ls_piece *piece) {
    ls_region *region = NULL;
    for (guint path = piece->first_path; path < piece->end_path; path++) {
        ls_region *filled = ls_region_fill(geometry, &pieces->rings, ls_first_ring(pieces, path),
                                           ls_first_ring(pieces, path + 1));
        region = path == piece->first_path ? filled : ls_region_subtract(geometry, region, filled);
    }
    return ls_bounds_hold(pieces->area, piece->bounds) ? region
                                                       : ls_region_clip(geometry, region, pieces->area);
}

geos_peer *geos_peer_new(const ls_document *document) {
    geos_peer *peer = g_new0(geos_peer, 1);
    ls_geometry *geometry = &peer->geometry;
    ls_geometry_open(geometry);
    g_auto(ls_pieces) pieces = ls_pieces_new(ls_baked_area(document->width, document->height));
    ls_pieces_add_shapes(&pieces, document->shapes, &(ls_workers){0}, &(ls_report){.file = ""});
    g_autoptr(GPtrArray) polygons = g_ptr_array_new();
    for (guint i = 0; i < pieces.items->len; i++) {
        ls_region *region = fill_piece(geometry, &pieces, ls_piece_at(&pieces, i));
        guint next = polygons->len;
        for (ls_list_polygons(geometry, region, polygons); next < polygons->len; next++) {
            polygons->pdata[next] = ls_region_copy(geometry, polygons->pdata[next]);
        }
        ls_region_free(geometry, region);
    }
    peer->shapes = ls_collect(geometry, polygons);
    peer->edge_count = pieces.rings.points->len - pieces.rings.ends->len;
    return peer;
}

void geos_peer_free(geos_peer *peer) {
    ls_region_free(&peer->geometry, peer->shapes);
    ls_region_free(&peer->geometry, peer->united);
    ls_geometry_close(&peer->geometry);
    g_free(peer);
}

double geos_peer_unite(geos_peer *peer) {
    ls_region_free(&peer->geometry, peer->united);
    const double start = nanoseconds_now();
    peer->united = GEOSUnaryUnionPrec_r(peer->geometry.geos, peer->shapes, unit);
    return nanoseconds_now() - start;
}

static GArray *outline_as_one_kind(const ls_document *document) {
    ls_document plain = *document;
    g_autoptr(GArray) shapes = plain.shapes = g_array_new(FALSE, FALSE, sizeof(ls_shape));
    for (guint i = 0; i < document->shapes->len; i++) {
        const ls_shape *shape = &g_array_index(document->shapes, ls_shape, i);
        g_array_append_vals(shapes, &(ls_shape){.path = shape->path, .cuts = shape->cuts}, 1);
    }
    return ls_bake_outlines(&plain, &(ls_report){.file = ""});
}

bool geos_peer_agrees(const geos_peer *peer, const ls_document *document) {
    g_autoptr(GArray) outlines = outline_as_one_kind(document);
    double area = 0;
    double length = 0;
    if (outlines == NULL || peer->united == NULL ||
        GEOSArea_r(peer->geometry.geos, peer->united, &area) == 0 ||
        GEOSLength_r(peer->geometry.geos, peer->united, &length) == 0) {
        return false;
    }
    double our_area = 0;
    double our_length = 0;
    for (guint i = 0; i < outlines->len; i++) {
        const ls_outline_def *outline = &g_array_index(outlines, ls_outline_def, i);
        for (size_t j = 0; j < outline->point_count; j++) {
            const ls_point ends[2] = {outline->points[j], outline->points[(j + 1) % outline->point_count]};
            const ls_vector from = {ends[0].x * unit, ends[0].y * unit};
            const ls_vector to = {ends[1].x * unit, ends[1].y * unit};
            our_area += ls_cross(from, ls_minus(to, from)) / 2;
            our_length += ls_distance(from, to);
        }
    }
    const bool agrees = fabs(our_area - area) <= length * unit / 2 &&
                        fabs(our_length - length) <= length * boundary_tolerance;
    if (!agrees) {
        fprintf(stderr, "Our area and boundary are %.2f and %.2f, and GEOS's %.2f and %.2f.\n", our_area,
                our_length, area, length);
    }
    return agrees;
}
