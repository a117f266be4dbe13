#include "convert/tiles/pixel_map.h"

static gint key_of(int32_t column, int32_t row) {
    enum { BIAS = 1 - LS_FIRST_CELL, SPAN = LS_LAST_CELL + BIAS + 3 };
    return (row + BIAS) * SPAN + column + BIAS;
}

static ls_pixel_cell *cell_at(ls_pixel_map *map, int32_t column, int32_t row) {
    const gint key = key_of(column, row);
    return g_hash_table_lookup(map, &key);
}

ls_pixel_map *ls_pixel_map_new(void) {
    return g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL);
}

ls_mask ls_pixel_map_get(ls_pixel_map *map, int32_t column, int32_t row) {
    const ls_pixel_cell *cell = cell_at(map, column, row);
    return cell == NULL ? (ls_mask){0} : cell->solid;
}

void ls_pixel_map_add(ls_pixel_map *map, int32_t column, int32_t row, ls_mask pixels) {
    ls_pixel_cell *cell = cell_at(map, column, row);
    if (cell != NULL) {
        cell->solid = ls_mask_or(cell->solid, pixels);
    } else if (!ls_mask_is_empty(pixels)) {
        const ls_pixel_cell fresh = {key_of(column, row), column, row, .solid = pixels};
        g_hash_table_add(map, g_memdup2(&fresh, sizeof fresh));
    }
}

static ls_pixel_cell *cell_of_pixel(ls_pixel_map *map, int32_t x, int32_t y) {
    return cell_at(map, (x - (x & 15)) / LS_TILE_SIZE, (y - (y & 15)) / LS_TILE_SIZE);
}

/// The pixel that lies diagonally from a corner.
static bool is_solid(ls_pixel_map *map, ls_point corner, int32_t right, int32_t down) {
    const int32_t x = corner.x - (right < 0);
    const int32_t y = corner.y - (down < 0);
    const ls_pixel_cell *cell = cell_of_pixel(map, x, y);
    return cell != NULL && ((unsigned)cell->solid.rows[y & 15] >> (unsigned)(x & 15) & 1U);
}

/// Starts along the top of a pixel. Pixels that meet at a corner are joined, so a thin slope is one piece.
static GArray *follow(ls_pixel_map *map, ls_point start) {
    GArray *border = g_array_new(FALSE, FALSE, sizeof(ls_vector));
    ls_point at = start;
    ls_point way = {1, 0};
    do {
        g_array_append_vals(border, &(ls_vector){at.x, at.y}, 1);
        if (way.x == 1) {
            cell_of_pixel(map, at.x, at.y)->traced.rows[at.y & 15] |= (uint16_t)(1U << (unsigned)(at.x & 15));
        }
        at = (ls_point){at.x + way.x, at.y + way.y};
        if (is_solid(map, at, way.x + way.y, way.y - way.x)) {
            way = (ls_point){way.y, -way.x};
        } else if (!is_solid(map, at, way.x - way.y, way.y + way.x)) {
            way = (ls_point){-way.y, way.x};
        }
    } while (at.x != start.x || at.y != start.y || way.x != 1);
    return border;
}

static gint compare_keys(gconstpointer a, gconstpointer b) {
    return *(const gint *)a - *(const gint *)b;
}

GPtrArray *ls_pixel_map_borders(ls_pixel_map *map) {
    GPtrArray *borders = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GList) cells = g_list_sort(g_hash_table_get_keys(map), compare_keys);
    for (const GList *each = cells; each != NULL; each = each->next) {
        const ls_pixel_cell *cell = each->data;
        unsigned above = ls_pixel_map_get(map, cell->column, cell->row - 1).rows[LS_TILE_SIZE - 1];
        for (int32_t y = 0; y < LS_TILE_SIZE; above = cell->solid.rows[y++]) {
            for (unsigned tops;
                 (tops = cell->solid.rows[y] & ~above & ~(unsigned)cell->traced.rows[y]) != 0;) {
                g_ptr_array_add(borders,
                                follow(map, (ls_point){cell->column * LS_TILE_SIZE + g_bit_nth_lsf(tops, -1),
                                                       cell->row * LS_TILE_SIZE + y}));
            }
        }
    }
    return borders;
}
