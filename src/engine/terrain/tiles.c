#include "engine/terrain/tiles.h"

#include <stdlib.h>
#include <string.h>

#include "engine/base/arithmetic.h"
#include "engine/base/error.h"

enum { IN_PAGE = LS_TILE_PAGE_SIZE - 1, MOST_CORE_CELLS = 4000000 };

static bool check_set(const ls_stage_def *def, ls_error *error) {
    if (def->tile_count > LS_MAX_TILES) {
        return LS_FAIL(error, "%zu tiles in the set; the limit is %d", def->tile_count, LS_MAX_TILES);
    }
    for (size_t tile = 0; tile < def->tile_count; tile++) {
        for (int i = 0; i < LS_TILE_SIZE; i++) {
            if (ls_max(ls_abs(def->tiles[tile].heights[i]), ls_abs(def->tiles[tile].widths[i])) >
                LS_TILE_SIZE) {
                return LS_FAIL(error, "tile %zu: heights and widths go from -16 to 16", tile);
            }
        }
    }
    return true;
}

static void span_to(ls_tile_map *map, int32_t column, int32_t row) {
    map->page_columns =
        (uint32_t)ls_max((int32_t)map->page_columns, ((column - LS_FIRST_CELL) >> LS_TILE_PAGE_SHIFT) + 1);
    map->page_rows =
        (uint32_t)ls_max((int32_t)map->page_rows, ((row - LS_FIRST_CELL) >> LS_TILE_PAGE_SHIFT) + 1);
}

static bool measure_strips(ls_tile_map *map, const ls_stage_def *def, ls_error *error) {
    for (size_t i = 0; i < def->tile_core_count; i++) {
        const ls_rect area = def->tile_core[i];
        if (!ls_within(area.left, LS_FIRST_CELL, area.right) ||
            !ls_within(area.top, LS_FIRST_CELL, area.bottom) ||
            ls_max(area.right, area.bottom) > LS_LAST_CELL) {
            return LS_FAIL(error, "tile core %zu: columns and rows go from %d to %d", i, LS_FIRST_CELL,
                           LS_LAST_CELL);
        }
        span_to(map, area.right, area.bottom);
    }
    for (size_t i = 0; i < def->strip_count; i++) {
        const ls_tile_strip *strip = &def->strips[i];
        if (!ls_within(strip->column, LS_FIRST_CELL, LS_LAST_CELL) ||
            !ls_within(strip->row, LS_FIRST_CELL, LS_LAST_CELL) ||
            strip->cell_count > (size_t)(LS_LAST_CELL + 1 - strip->column)) {
            return LS_FAIL(error, "tile strip %zu: columns and rows go from %d to %d", i, LS_FIRST_CELL,
                           LS_LAST_CELL);
        }
        span_to(map, strip->column + (int32_t)strip->cell_count, strip->row);
    }
    return true;
}

static ls_tile_page **page_at(const ls_tile_map *map, size_t column, size_t row) {
    return &map->pages[(row >> LS_TILE_PAGE_SHIFT) * map->page_columns + (column >> LS_TILE_PAGE_SHIFT)];
}

static bool lay_strip(ls_tile_map *map, const ls_tile_strip *strip, size_t tile_count, ls_error *error) {
    const size_t row = (size_t)(strip->row - LS_FIRST_CELL);
    for (size_t i = 0; i < strip->cell_count; i++) {
        const size_t column = (size_t)(strip->column - LS_FIRST_CELL) + i;
        const size_t tile = strip->cells[i] & LS_CELL_TILE;
        if (tile != 0 && tile >= tile_count) {
            return LS_FAIL(error, "column %d, row %d: the set has no tile %zu", strip->column + (int)i,
                           strip->row, tile);
        }
        ls_tile_page **page = page_at(map, column, row);
        if (*page == NULL && tile == 0) {
            continue;
        }
        if (*page == NULL) {
            *page = calloc(1, sizeof **page);
        }
        if (*page == NULL) {
            return LS_FAIL(error, "out of memory");
        }
        for (unsigned layer = 0; layer < 2; layer++) {
            if (strip->layers & (1U << layer)) {
                (*page)->cells[layer][row & IN_PAGE][column & IN_PAGE] = tile == 0 ? 0 : strip->cells[i];
            }
        }
    }
    return true;
}

static bool lay_core(ls_tile_map *map, const ls_stage_def *def, ls_error *error) {
    int64_t count = 0;
    map->has_core = def->tile_core_count > 0;
    for (size_t i = 0; i < def->tile_core_count; i++) {
        const ls_rect area = ls_rect_moved(def->tile_core[i], -LS_FIRST_CELL, -LS_FIRST_CELL);
        count += (int64_t)(area.right - area.left + 1) * (area.bottom - area.top + 1);
        if (count > MOST_CORE_CELLS) {
            return LS_FAIL(error, "the tiles' core is past the limit of %d cells", MOST_CORE_CELLS);
        }
        for (int32_t row = area.top; row <= area.bottom; row++) {
            for (int32_t column = area.left; column <= area.right; column++) {
                ls_tile_page **page = page_at(map, (size_t)column, (size_t)row);
                *page = *page != NULL ? *page : calloc(1, sizeof **page);
                if (*page == NULL) {
                    return LS_FAIL(error, "out of memory");
                }
                for (size_t layer = 0; layer < 2; layer++) {
                    uint16_t *cell = &(*page)->cells[layer][row & IN_PAGE][column & IN_PAGE];
                    *cell = *cell != 0 ? *cell : LS_CORE_CELL;
                }
            }
        }
    }
    return true;
}

bool ls_tile_map_build(ls_tile_map *map, const ls_stage_def *def, ls_error *error) {
    *map = (ls_tile_map){0};
    if (def->strip_count == 0) {
        return true;
    }
    if (!check_set(def, error) || !measure_strips(map, def, error)) {
        return false;
    }
    map->set = calloc(def->tile_count + 1, sizeof *map->set);
    map->pages = calloc((size_t)map->page_columns * map->page_rows, sizeof(ls_tile_page *));
    if (map->set == NULL || map->pages == NULL) {
        return LS_FAIL(error, "out of memory");
    }
    if (def->tile_count != 0) {
        memcpy(map->set, def->tiles, def->tile_count * sizeof *map->set);
    }
    for (size_t i = 0; i < def->strip_count; i++) {
        if (!lay_strip(map, &def->strips[i], def->tile_count, error)) {
            return false;
        }
    }
    return lay_core(map, def, error);
}

void ls_tile_map_free(ls_tile_map *map) {
    for (size_t i = 0; map->pages != NULL && i < (size_t)map->page_columns * map->page_rows; i++) {
        free(map->pages[i]);
    }
    free(map->pages);
    free(map->set);
}

uint16_t ls_tile_map_cell(const ls_tile_map *map, ls_layer layer, int32_t x, int32_t y) {
    // Coordinates before the first cell become too large, and so fail the same test.
    const uint32_t column = (uint32_t)(x + LS_STAGE_MARGIN) / LS_TILE_SIZE;
    const uint32_t row = (uint32_t)(y + LS_STAGE_MARGIN) / LS_TILE_SIZE;
    if (column >> LS_TILE_PAGE_SHIFT >= map->page_columns || row >> LS_TILE_PAGE_SHIFT >= map->page_rows) {
        return 0;
    }
    const ls_tile_page *page =
        map->pages[(row >> LS_TILE_PAGE_SHIFT) * map->page_columns + (column >> LS_TILE_PAGE_SHIFT)];
    return page == NULL ? 0 : page->cells[layer][row & IN_PAGE][column & IN_PAGE];
}

static int32_t height_at(const ls_tile *tile, unsigned cell, int32_t x) {
    const int32_t height = (int32_t)tile->heights[(cell & LS_CELL_FLIP_X ? ~x : x) & 15];
    return cell & LS_CELL_FLIP_Y ? -height : height;
}

static int32_t width_at(const ls_tile *tile, unsigned cell, int32_t y) {
    const int32_t width = (int32_t)tile->widths[(cell & LS_CELL_FLIP_Y ? ~y : y) & 15];
    return cell & LS_CELL_FLIP_X ? -width : width;
}

static bool covers(int32_t height, int32_t y) {
    return height >= 0 ? (y & 15) >= LS_TILE_SIZE - height : (y & 15) < -height;
}

static inline ls_angle angle_of(const ls_tile *tile, unsigned cell) {
    const int32_t angle = cell & LS_CELL_FLIP_X ? -tile->angle : tile->angle;
    return (ls_angle)(cell & LS_CELL_FLIP_Y ? 128 - angle : angle);
}

ls_angle ls_tile_map_angle(const ls_tile_map *map, unsigned cell) {
    return angle_of(&map->set[cell & LS_CELL_TILE], cell);
}

unsigned ls_tile_map_row(const ls_tile_map *map, unsigned cell, int32_t y) {
    static const int8_t full[LS_TILE_SIZE] = {16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16};
    if (memcmp(map->set[cell & LS_CELL_TILE].heights, full, sizeof full) == 0) {
        return 0xFFFF;
    }
    unsigned bits = 0;
    for (int32_t x = 0; x < LS_TILE_SIZE; x++) {
        bits |= (unsigned)covers(height_at(&map->set[cell & LS_CELL_TILE], cell, x), y) << (unsigned)x;
    }
    return bits;
}

unsigned ls_tile_map_solidity(const ls_tile_map *map, ls_layer layer, int32_t x, int32_t y) {
    const unsigned cell = ls_tile_map_cell(map, layer, x, y);
    if (cell == 0) {
        return 0;
    }
    return covers(height_at(&map->set[cell & LS_CELL_TILE], cell, x), y)
               ? cell & (LS_CELL_TOP | LS_CELL_SIDES)
               : 0;
}

/// The size of the cell `shift` cells along the sensor. Notes its angle in `reading` if it counts.
static inline int32_t read_cell(const ls_tile_map *map, const ls_sensor *sensor, int32_t shift,
                                ls_reading *reading) {
    const int32_t step_x = ls_step_x(sensor->direction);
    const int32_t step_y = ls_step_y(sensor->direction);
    const unsigned cell = ls_tile_map_cell(map, sensor->layer, sensor->x + step_x * shift * LS_TILE_SIZE,
                                           sensor->y + step_y * shift * LS_TILE_SIZE);
    if (!(cell & (sensor->seek == LS_SEEK_TOP ? LS_CELL_TOP : LS_CELL_SIDES))) {
        return 0;
    }
    const ls_tile *tile = &map->set[cell & LS_CELL_TILE];
    reading->angle = angle_of(tile, cell);
    reading->face = tile->angle & 1U ? LS_FACE_FLAGGED : LS_FACE_ROUGH;
    return step_x != 0 ? width_at(tile, cell, sensor->y) * step_x : height_at(tile, cell, sensor->x) * step_y;
}

ls_reading ls_tile_map_sense(const ls_tile_map *map, const ls_sensor *sensor) {
    const int32_t along = ls_is_horizontal(sensor->direction) ? sensor->x : sensor->y;
    const bool backward = sensor->direction == LS_UP || sensor->direction == LS_LEFT;
    const int32_t depth = (backward ? ~along : along) & 15;

    ls_reading reading = {.face = LS_FACE_MISSING};
    int32_t shift = 0;
    int32_t size = read_cell(map, sensor, 0, &reading);
    if (!ls_within(size, 1, 15)) {
        shift = size == LS_TILE_SIZE || depth < -size ? -1 : 1;
        size = read_cell(map, sensor, shift, &reading);
        if (size < 0) {
            size = depth < -size ? LS_TILE_SIZE : 0;
        }
    }
    reading.distance = 15 - depth - size + LS_TILE_SIZE * shift;
    return reading;
}
