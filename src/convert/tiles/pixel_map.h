// A sparse picture of solid pixels, and the borders of what is in it.
#ifndef LS_PIXEL_MAP_H
#define LS_PIXEL_MAP_H

#include "convert/tiles/tile.h"

typedef struct ls_pixel_cell {
    gint key; ///< Of its row and column.
    int32_t column, row;
    ls_mask solid;
    ls_mask traced; ///< The pixels whose top edge is in a border.
} ls_pixel_cell;

/// A set of ls_pixel_cell.
typedef GHashTable ls_pixel_map;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_pixel_map, g_hash_table_unref)

ls_pixel_map *ls_pixel_map_new(void);
ls_mask ls_pixel_map_get(ls_pixel_map *map, int32_t column, int32_t row);
void ls_pixel_map_add(ls_pixel_map *map, int32_t column, int32_t row, ls_mask pixels);

/// Arrays of ls_vector, from the top down: each corner of a pixel round a border, with the solid on the right
/// hand. It can be asked for only once.
GPtrArray *ls_pixel_map_borders(ls_pixel_map *map);

#endif
