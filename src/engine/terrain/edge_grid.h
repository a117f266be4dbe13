// Vector terrain as sensors read it (V10): each edge is cut into spans, one for each 32-pixel cell it
// crosses.
//
// A lane is a line through pixel centres: a column for vertical sensors, a row for horizontal ones. A span
// gives, for each lane it crosses, the first pixel past the edge. A cell also has a bit for each lane that
// says whether the lane enters it inside solid, so no query looks beyond the cells on its own line.
// Most lanes cross a cell free or meet one face in it, so that answer, a glance, is kept ready for each lane.
// Cells come in pages of 16 x 16, and pages with no edge are shared, so empty space costs almost nothing.
#ifndef LS_EDGE_GRID_H
#define LS_EDGE_GRID_H

#include "engine/terrain/outline.h"
#include "loopsmith/sensor.h"

enum {
    LS_GRID_CELL_SHIFT = 5,
    LS_GRID_CELL_SIZE = 1 << LS_GRID_CELL_SHIFT,
    LS_GRID_PAGE_SHIFT = 9,
    LS_GRID_PAGE_SIDE = 1 << (LS_GRID_PAGE_SHIFT - LS_GRID_CELL_SHIFT),
    LS_GRID_PAGE_CELLS = LS_GRID_PAGE_SIDE * LS_GRID_PAGE_SIDE,
    LS_GRID_PATCH_SHIFT = LS_GRID_PAGE_SHIFT - 6, ///< A row of a page's patches is one 64-bit word.
    LS_SPAN_FRACTION_BITS = 24,
};

typedef enum ls_lanes { LS_COLUMNS, LS_ROWS } ls_lanes;

/// A span's flags. The first three are for layer a; shifted left by one, they are for layer b.
enum {
    LS_SPAN_SOLID = 1,  ///< Bounds a fully solid shape.
    LS_SPAN_LEDGE = 4,  ///< Is an upper face of a jump-through shape.
    LS_SPAN_UNDER = 16, ///< Is any other face of one; sensors never see it.
    LS_SPAN_OPENS = 64, ///< The shape lies toward greater coordinates.
    LS_SPAN_DETAIL = 128,
    LS_SPAN_LAYER_FLAGS = LS_SPAN_OPENS - 1,
};

typedef struct ls_span {
    uint32_t base;  ///< The crossing on the first lane, from the cell's side, with 24 bits of fraction.
    uint32_t slope; ///< What each further lane adds, modulo 2^32.
    uint8_t first_lane, more_lanes;
    ls_angle angle;
    uint8_t flags;
} ls_span;

/// What a lane meets in a cell, if that is simple and the same on both layers.
enum {
    LS_GLANCE_FREE = 0,
    LS_GLANCE_OPENS = LS_GRID_CELL_SIZE, ///< Added to one of the next two, as for a span.
    LS_GLANCE_SOLID = 2 * LS_GRID_CELL_SIZE,
    LS_GLANCE_LEDGE = 4 * LS_GRID_CELL_SIZE,
    LS_GLANCE_UNSURE = LS_GLANCE_SOLID | LS_GLANCE_LEDGE, ///< Anything else: the spans must be searched.
};

typedef struct ls_glance {
    uint8_t face; ///< One of those, plus the first pixel past the face.
    ls_angle angle;
} ls_glance;

typedef struct ls_grid_cell {
    uint32_t inside[2][2]; ///< By ls_lanes and layer: a bit for each lane that enters in solid.
    uint32_t ends[2];      ///< By ls_lanes: one past its last span. Those of columns come first.
    ls_span spans[];
} ls_grid_cell;

/// Tables of glances that every page has, for cells that are free throughout and for other plain ones.
enum { LS_ALL_FREE, LS_ALL_UNSURE, LS_PLAIN_TABLES };

/// The cells follow the glances in the same allocation. A cell's slot is its place in the page, row by row.
typedef struct ls_grid_page {
    uint32_t cell_offsets[LS_GRID_PAGE_CELLS]; ///< By slot: bytes from the start of the page.
    /// By row, a bit for each patch of 8 x 8 pixels that has the first pixel past a fully solid face.
    uint64_t patches[64];
    uint16_t tables[2][LS_GRID_PAGE_CELLS]; ///< By ls_lanes and slot: a row of `glances`.
    ls_glance glances[][LS_GRID_CELL_SIZE]; ///< Those of columns lie together, so a run reads them in order.
} ls_grid_page;

typedef struct ls_edge_grid {
    int32_t left, top; ///< Pixels; multiples of the page size.
    uint32_t page_columns, page_rows;
    ls_grid_page **pages;         ///< NULL for a stage with no solid shape.
    ls_grid_page *plain_pages[4]; ///< With no edge, by the set of layers that are solid throughout.
    bool has_ledges;
} ls_edge_grid;

/// Release with ls_edge_grid_free(), after a failure too.
/// @return false when out of memory.
bool ls_edge_grid_build(ls_edge_grid *grid, const ls_outline *outlines, size_t count);
void ls_edge_grid_free(ls_edge_grid *grid);

// The rest need a grid that has pages.

static inline const ls_grid_page *ls_edge_grid_page(const ls_edge_grid *grid, int32_t x, int32_t y) {
    const uint32_t column = (uint32_t)(x - grid->left) >> LS_GRID_PAGE_SHIFT;
    const uint32_t row = (uint32_t)(y - grid->top) >> LS_GRID_PAGE_SHIFT;
    return column < grid->page_columns && row < grid->page_rows
               ? grid->pages[row * grid->page_columns + column]
               : grid->plain_pages[0];
}

static inline uint32_t ls_grid_slot(int32_t x, int32_t y) {
    return ((uint32_t)y >> LS_GRID_CELL_SHIFT) % LS_GRID_PAGE_SIDE * LS_GRID_PAGE_SIDE +
           ((uint32_t)x >> LS_GRID_CELL_SHIFT) % LS_GRID_PAGE_SIDE;
}

static inline const ls_grid_cell *ls_edge_grid_cell(const ls_edge_grid *grid, int32_t x, int32_t y) {
    const ls_grid_page *page = ls_edge_grid_page(grid, x, y);
    return (const void *)((const char *)page + page->cell_offsets[ls_grid_slot(x, y)]);
}

static inline const ls_span *ls_first_span(const ls_grid_cell *cell, ls_lanes lanes) {
    return cell->spans + (lanes == LS_COLUMNS ? 0 : cell->ends[LS_COLUMNS]);
}

/// The first pixel past the span, from the cell's side, on the lane `nth` after its first.
static inline int32_t ls_span_crossing(const ls_span *span, uint32_t nth) {
    return (int32_t)((span->base + span->slope * nth) >> LS_SPAN_FRACTION_BITS);
}

/// A bit for each lane that it crosses.
static inline uint32_t ls_span_lanes(const ls_span *span) {
    return UINT32_MAX >> (LS_GRID_CELL_SIZE - 1 - span->more_lanes) << span->first_lane;
}

/// Works out the glances and patches of a page whose cells are in place, `busy_cells` of them with spans. It
/// has room for two tables for each of those.
void ls_prepare_shortcuts(ls_grid_page *page, size_t busy_cells);

ls_reading ls_edge_grid_sense_down(const ls_edge_grid *grid, const ls_sensor *sensor);
ls_reading ls_edge_grid_sense_up(const ls_edge_grid *grid, const ls_sensor *sensor);
ls_reading ls_edge_grid_sense_right(const ls_edge_grid *grid, const ls_sensor *sensor);
ls_reading ls_edge_grid_sense_left(const ls_edge_grid *grid, const ls_sensor *sensor);

static inline ls_reading ls_edge_grid_sense(const ls_edge_grid *grid, const ls_sensor *sensor) {
    const ls_direction way = sensor->direction;
    return (way == LS_DOWN    ? ls_edge_grid_sense_down
            : way == LS_UP    ? ls_edge_grid_sense_up
            : way == LS_RIGHT ? ls_edge_grid_sense_right
                              : ls_edge_grid_sense_left)(grid, sensor);
}

/// A quick test that is true only if the next one is, on both layers.
static inline bool ls_edge_grid_is_wide_open(const ls_edge_grid *grid, ls_rect box) {
    if (((box.left ^ box.right) | (box.top ^ box.bottom)) >> LS_GRID_PAGE_SHIFT != 0) {
        return false;
    }
    const uint64_t *rows = ls_edge_grid_page(grid, box.left, box.top)->patches;
    uint64_t marked = 0;
    for (int32_t row = box.top >> LS_GRID_PATCH_SHIFT; row <= box.bottom >> LS_GRID_PATCH_SHIFT; row++) {
        marked |= rows[row & 63];
    }
    return (marked & UINT64_MAX << (box.left >> LS_GRID_PATCH_SHIFT & 63) &
            UINT64_MAX >> (~box.right >> LS_GRID_PATCH_SHIFT & 63)) == 0;
}

/// Whether no face of a fully solid shape lies between any two pixels of `box`.
bool ls_edge_grid_is_clear(const ls_edge_grid *grid, ls_layer layer, ls_rect box);

/// Sets to 255 those of `pixels`, row `y` from x = 0 to `width` - 1, that a shape covers.
void ls_edge_grid_mark_row(const ls_edge_grid *grid, ls_layer layer, ls_seek seek, int32_t y, int32_t width,
                           uint8_t *pixels);

#endif
