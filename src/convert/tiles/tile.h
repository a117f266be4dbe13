// One classic tile: its pixels, its flips, and a set that holds each tile once.
#ifndef LS_CONVERT_TILE_H
#define LS_CONVERT_TILE_H

#include "stage/document/document.h"

enum {
    LS_SNAPPING_ANGLE = 255,
    LS_CELL_FLIPS = LS_CELL_FLIP_X | LS_CELL_FLIP_Y,
    LS_CELL_SOLID = LS_CELL_TOP | LS_CELL_SIDES,
    LS_FULL_ROW = 0xFFFF,
};

/// Bit x of row y is pixel (x, y).
typedef union ls_mask {
    uint16_t rows[LS_TILE_SIZE];
    uint64_t words[4];
} ls_mask;

int ls_mask_count(ls_mask mask);

static inline bool ls_mask_is_empty(ls_mask mask) {
    return (mask.words[0] | mask.words[1] | mask.words[2] | mask.words[3]) == 0;
}

ls_mask ls_mask_or(ls_mask a, ls_mask b);
ls_mask ls_mask_and(ls_mask a, ls_mask b);
ls_mask ls_mask_without(ls_mask a, ls_mask b);
ls_mask ls_mask_xor(ls_mask a, ls_mask b);

/// With rows for columns.
ls_mask ls_mask_turned(ls_mask mask);

/// The pixels of a column or row with this height or width.
uint16_t ls_run_of_size(int size);

ls_mask ls_mask_of_heights(const ls_tile *tile);
ls_mask ls_mask_of_widths(const ls_tile *tile);

/// As a cell with these flip bits shows it. A full column or row is +16, and an odd angle is 255.
ls_tile ls_flipped_tile(const ls_tile *tile, unsigned flips);

/// The same for a cell of a document's tiles.
ls_tile ls_tile_of_cell(const ls_tiles *tiles, uint16_t cell);

/// Opens with the empty tile.
typedef struct ls_tile_set {
    GArray *tiles; ///< Of ls_tile, as many as are added: the limit of a stage is not kept here.
    GHashTable *numbers;
} ls_tile_set;

typedef struct ls_tile_use {
    guint tile;
    uint16_t flips;
} ls_tile_use;

ls_tile_set ls_tile_set_new(void);
void ls_tile_set_clear(ls_tile_set *set);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_tile_set, ls_tile_set_clear)

/// Finds the tile or a flip of it, or adds it.
ls_tile_use ls_tile_set_add(ls_tile_set *set, const ls_tile *tile);

#endif
