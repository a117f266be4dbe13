// A document's tiles as a plain list of cells, and back.
#ifndef LS_CELLS_H
#define LS_CELLS_H

#include "convert/tiles/tile.h"

enum { LS_MOST_CELLS = 6000000 }; ///< On a layer; about what a stage file can hold on both.

typedef struct ls_cell {
    int16_t row, column;
    uint16_t bits; ///< Of flips and solidity.
    guint tile;
} ls_cell;

static inline int ls_compare_cells(const ls_cell *a, const ls_cell *b) {
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

/// Of ls_cell, by row and column: those of a layer that have a tile and some solidity.
GArray *ls_list_cells(const ls_tiles *tiles, ls_layer layer);

/// From ls_tile, and from each layer's cells in that order. If the layers are the same, b is left out.
ls_tiles ls_tiles_of_cells(const GArray *set, GArray *const cells[2]);

#endif
