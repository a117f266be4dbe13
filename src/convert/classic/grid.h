// Both layers of a level, with a value for every cell.
#ifndef LS_CLASSIC_GRID_H
#define LS_CLASSIC_GRID_H

#include "convert/tiles/tile.h"

typedef struct ls_cell_grid {
    int columns, rows;
    uint16_t *cells[2]; ///< Row by row.
} ls_cell_grid;

static inline ls_cell_grid ls_cell_grid_new(int columns, int rows) {
    const size_t count = (size_t)columns * (size_t)rows;
    return (ls_cell_grid){columns, rows, {g_new0(uint16_t, count), g_new0(uint16_t, count)}};
}

static inline void ls_cell_grid_clear(ls_cell_grid *grid) {
    g_clear_pointer(&grid->cells[LS_LAYER_A], g_free);
    g_clear_pointer(&grid->cells[LS_LAYER_B], g_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_cell_grid, ls_cell_grid_clear)

/// 0 outside it.
static inline uint16_t ls_grid_cell(const ls_cell_grid *grid, ls_layer layer, int column, int row) {
    const bool inside = column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
    return inside ? grid->cells[layer][row * grid->columns + column] : 0;
}

#endif
