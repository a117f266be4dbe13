#include "edit/preview/mosaic.h"

#include "edit/preview/sector.h"

enum { CELL_SIZE = 8, CELLS = LS_CHUNK_SIZE / CELL_SIZE, ORDERS_EACH = 4 };

typedef struct ls_stale_cells {
    uint32_t rows[CELLS]; ///< A bit for each cell.
} stale_cells;

static int32_t slot_count(const ls_mosaic *mosaic) {
    return mosaic->chunks.columns * mosaic->chunks.rows;
}

void ls_mosaic_clear(ls_mosaic *mosaic) {
    ls_chunk_cache_free(&mosaic->chunks);
    g_free(mosaic->stale);
    *mosaic = (ls_mosaic){0};
}

void ls_mosaic_reset(ls_mosaic *mosaic, ls_ground ground, const ls_art *art, ls_workers workers,
                     int32_t width, int32_t height) {
    if (!ls_chunk_cache_fits(&mosaic->chunks, width, height)) {
        ls_mosaic_clear(mosaic);
        if (!ls_chunk_cache_init(&mosaic->chunks, ground, art, width, height)) {
            g_error("out of memory");
        }
        ls_chunk_cache_employ(&mosaic->chunks, workers);
        mosaic->stale = g_new(stale_cells, (size_t)slot_count(mosaic));
    }
    mosaic->chunks.ground = ground;
    mosaic->scale = art->scale;
    for (int32_t i = 0; i < slot_count(mosaic) * mosaic->chunks.planes; i++) {
        mosaic->chunks.chunks[i].placed = false;
    }
}

static uint32_t bits_of(ls_rect cells) {
    return (2U << cells.right) - (1U << cells.left);
}

static void mark(stale_cells *stale, ls_rect cells, bool is_stale) {
    for (int32_t y = cells.top; y <= cells.bottom; y++) {
        stale->rows[y] = is_stale ? stale->rows[y] | bits_of(cells) : stale->rows[y] & ~bits_of(cells);
    }
}

/// Of a chunk's row or column, or just outside it.
static int32_t cell_at(double pixel, int32_t chunk) {
    return (int32_t)CLAMP(floor(pixel / CELL_SIZE) - chunk * CELLS, -1, CELLS);
}

void ls_mosaic_spoil(ls_mosaic *mosaic, ls_bounds area) {
    const double scale = mosaic->scale;
    const ls_bounds shown = ls_bounds_grow(
        (ls_bounds){area.left * scale, area.top * scale, area.right * scale, area.bottom * scale},
        LS_RELIEF_REACH * scale + 2);
    for (int32_t i = 0; i < slot_count(mosaic); i++) {
        const ls_chunk *chunk = &mosaic->chunks.chunks[i];
        const ls_rect cells = {ls_max(cell_at(shown.left, chunk->column), 0),
                               ls_max(cell_at(shown.top, chunk->row), 0),
                               ls_min(cell_at(shown.right, chunk->column), CELLS - 1),
                               ls_min(cell_at(shown.bottom, chunk->row), CELLS - 1)};
        if (chunk->placed && cells.left <= cells.right) {
            mark(&mosaic->stale[i], cells, true);
        }
    }
}

static stale_cells *stale_at(const ls_mosaic *mosaic, int32_t column, int32_t row) {
    return &mosaic
                ->stale[ls_chunk_slot(&mosaic->chunks, LS_TERRAIN_BACK, column, row) - mosaic->chunks.chunks];
}

static void place(ls_mosaic *mosaic, int32_t column, int32_t row, const ls_mosaic *stand_in) {
    for (ls_terrain_plane plane = LS_TERRAIN_BACK; plane <= LS_TERRAIN_FRONT; plane++) {
        ls_chunk *chunk = ls_chunk_slot(&mosaic->chunks, plane, column, row);
        ls_chunk_place(chunk, column, row);
        if (stand_in != NULL) {
            ls_resample_chunk(chunk, plane, mosaic->scale, stand_in);
        }
    }
    stale_cells *stale = stale_at(mosaic, column, row);
    *stale = (stale_cells){0};
    mark(stale, (ls_rect){0, 0, CELLS - 1, CELLS - 1}, true);
}

void ls_mosaic_place(ls_mosaic *mosaic, ls_rect view, const ls_mosaic *stand_in) {
    for (int32_t row = ls_chunk_holding(view.top); row <= ls_chunk_holding(view.bottom); row++) {
        for (int32_t column = ls_chunk_holding(view.left); column <= ls_chunk_holding(view.right); column++) {
            if (!ls_chunk_is_at(ls_chunk_slot(&mosaic->chunks, LS_TERRAIN_BACK, column, row), column, row)) {
                place(mosaic, column, row, stand_in);
            }
        }
    }
}

/// A block of a chunk's cells, to be painted in one go.
typedef struct job {
    int32_t column, row;
    ls_rect cells;
} job;

/// Grows rightward and then downward from the first stale cell.
static bool find_block(const stale_cells *stale, ls_rect *cells) {
    int32_t top = 0;
    while (top < CELLS && stale->rows[top] == 0) {
        top++;
    }
    if (top == CELLS) {
        return false;
    }
    const int32_t left = g_bit_nth_lsf(stale->rows[top], -1);
    *cells = (ls_rect){left, top, g_bit_nth_lsf(~stale->rows[top], left) - 1, top};
    while (cells->bottom + 1 < CELLS && (~stale->rows[cells->bottom + 1] & bits_of(*cells)) == 0) {
        cells->bottom++;
    }
    return true;
}

static ls_rect pixels_of(ls_rect cells, int32_t left, int32_t top) {
    return (ls_rect){left + cells.left * CELL_SIZE, top + cells.top * CELL_SIZE,
                     left + (cells.right + 1) * CELL_SIZE - 1, top + (cells.bottom + 1) * CELL_SIZE - 1};
}

static ls_bounds area_of(const ls_mosaic *mosaic, const job *j) {
    return ls_bounds_of_pixels(ls_relief_area(
        mosaic->scale, pixels_of(j->cells, j->column * LS_CHUNK_SIZE, j->row * LS_CHUNK_SIZE)));
}

/// Far out, one chunk can show a million edges.
static void lighten(const ls_mosaic *mosaic, const ls_preview *preview, job *j) {
    for (;;) {
        const int32_t wide = j->cells.right - j->cells.left;
        const int32_t tall = j->cells.bottom - j->cells.top;
        if (MAX(wide, tall) * CELL_SIZE <= LS_SECTOR_SIZE * mosaic->scale ||
            ls_preview_is_light(preview, area_of(mosaic, j))) {
            return;
        }
        if (wide > tall) {
            j->cells.right = j->cells.left + wide / 2;
        } else {
            j->cells.bottom = j->cells.top + tall / 2;
        }
    }
}

/// Takes a block from each chunk in turn, with its terrain baked, until there is work for every worker.
/// @return false if the deadline stopped a bake.
static bool take_orders(ls_mosaic *mosaic, ls_preview *preview, ls_rect view, gint64 deadline,
                        int32_t *count) {
    const int32_t enough = ORDERS_EACH * ls_worker_count(&mosaic->chunks.workers);
    job j;
    for (j.row = ls_chunk_holding(view.top); j.row <= ls_chunk_holding(view.bottom); j.row++) {
        for (j.column = ls_chunk_holding(view.left); j.column <= ls_chunk_holding(view.right); j.column++) {
            if (!find_block(stale_at(mosaic, j.column, j.row), &j.cells)) {
                continue;
            }
            lighten(mosaic, preview, &j);
            if (!ls_preview_bake(preview, area_of(mosaic, &j), deadline)) {
                return false;
            }
            mark(stale_at(mosaic, j.column, j.row), j.cells, false);
            mosaic->chunks.orders[(*count)++] =
                (ls_chunk_order){j.column, j.row, pixels_of(j.cells, 0, 0), 0};
            if (*count == enough || g_get_monotonic_time() > deadline) {
                return true;
            }
        }
    }
    return true;
}

static bool is_complete(const ls_mosaic *mosaic, ls_rect view) {
    for (int32_t row = ls_chunk_holding(view.top); row <= ls_chunk_holding(view.bottom); row++) {
        for (int32_t column = ls_chunk_holding(view.left); column <= ls_chunk_holding(view.right); column++) {
            if (find_block(stale_at(mosaic, column, row), &(ls_rect){0})) {
                return false;
            }
        }
    }
    return true;
}

bool ls_mosaic_paint(ls_mosaic *mosaic, ls_preview *preview, ls_rect view, gint64 deadline) {
    for (bool first = true; !is_complete(mosaic, view); first = false) {
        if (!first && g_get_monotonic_time() > deadline) {
            return false;
        }
        int32_t count = 0;
        const bool baked = take_orders(mosaic, preview, view, deadline, &count);
        ls_paint_chunks(&mosaic->chunks, count);
        if (!baked) {
            return false;
        }
    }
    return true;
}
