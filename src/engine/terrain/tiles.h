// Classic terrain: a sparse map of 16 x 16 solid tiles on two layers.
#ifndef LS_TILES_H
#define LS_TILES_H

#include "loopsmith/sensor.h"

enum { LS_TILE_PAGE_SHIFT = 5, LS_TILE_PAGE_SIZE = 1 << LS_TILE_PAGE_SHIFT };

/// The value of a cell of the core: no tile and no solidity, but not 0.
enum { LS_CORE_CELL = LS_CELL_FLIP_X };

typedef struct ls_tile_page {
    uint16_t cells[2][LS_TILE_PAGE_SIZE][LS_TILE_PAGE_SIZE]; ///< By layer, row and column.
} ls_tile_page;

typedef struct ls_tile_map {
    ls_tile *set;
    ls_tile_page **pages; ///< NULL for a stage with no tiles; an entry is NULL where all is empty.
    uint32_t page_columns, page_rows;
    bool has_core;
} ls_tile_map;

/// Release with ls_tile_map_free(), after a failure too.
bool ls_tile_map_build(ls_tile_map *map, const ls_stage_def *def, ls_error *error);
void ls_tile_map_free(ls_tile_map *map);

/// M5, quirks and all.
ls_reading ls_tile_map_sense(const ls_tile_map *map, const ls_sensor *sensor);

/// The value of the cell that holds a pixel; 0 off the map.
uint16_t ls_tile_map_cell(const ls_tile_map *map, ls_layer layer, int32_t x, int32_t y);

/// Of a cell that is not 0, with its flips: the angle, and a bit for each pixel of row `y` that its heights
/// cover.
ls_angle ls_tile_map_angle(const ls_tile_map *map, unsigned cell);
unsigned ls_tile_map_row(const ls_tile_map *map, unsigned cell, int32_t y);

/// LS_CELL_TOP and LS_CELL_SIDES of the cell, if its tile's heights cover the pixel; else 0.
unsigned ls_tile_map_solidity(const ls_tile_map *map, ls_layer layer, int32_t x, int32_t y);

#endif
