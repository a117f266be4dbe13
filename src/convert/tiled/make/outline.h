// Where Tiled draws a tile or an object, and the outline that it has there.
#ifndef LS_TILED_OUTLINE_H
#define LS_TILED_OUTLINE_H

#include "convert/tiled/map.h"
#include "curves/matrix.h"
#include "stage/path/path.h"

/// From a tile's own pixels to the map's.
ls_matrix ls_tiled_cell_matrix(const ls_tiled_map *map, const ls_tiled_layer *layer, ls_tiled_cell cell,
                               const ls_tiled_tile *tile);

/// The same for a tile object. For another, it is from its corner, or from where its points are measured.
ls_matrix ls_tiled_object_matrix(const ls_tiled_object *object, ls_vector offset);

ls_bounds ls_tiled_placed_box(ls_vector size, ls_matrix m);
ls_bounds ls_tiled_object_bounds(const ls_tiled_object *object, ls_vector offset);

/// Whether it is a polyline that does not end where it starts.
bool ls_tiled_is_open(const ls_tiled_object *object);

/// Of ls_segment; empty for a point, a text, a tile or a box with no area. A polyline is left open.
GArray *ls_tiled_outline(const ls_tiled_object *object, ls_vector offset);

/// The same, but an open polyline is a thin band that hangs from it, made of parts that overlap.
GArray *ls_tiled_solid_outline(const ls_tiled_object *object, ls_vector offset);

/// Appends a subpath.
void ls_tiled_add_polygon(GArray *segments, const ls_vector *points, guint count);

/// Path data, measured from `origin`. Free it with g_free().
char *ls_tiled_path_text(const GArray *segments, ls_vector origin);

#endif
