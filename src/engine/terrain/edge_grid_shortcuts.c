// What the grid works out from its spans beforehand, so that most queries need not read them.
#include "engine/terrain/edge_grid.h"

enum {
    BOTH_SOLID = 3 * LS_SPAN_SOLID,
    BOTH_LEDGE = 3 * LS_SPAN_LEDGE,
    PATCHES_PER_CELL = LS_GRID_CELL_SIZE >> LS_GRID_PATCH_SHIFT,
};

/// For a lane that meets only this span.
static unsigned glance_kind(const ls_span *span) {
    const unsigned opens = span->flags & LS_SPAN_OPENS ? LS_GLANCE_OPENS : 0;
    switch (span->flags & (BOTH_SOLID | BOTH_LEDGE | LS_SPAN_DETAIL)) {
    case BOTH_SOLID:
        return LS_GLANCE_SOLID | opens;
    case BOTH_LEDGE:
        return LS_GLANCE_LEDGE | opens;
    default:
        return LS_GLANCE_UNSURE;
    }
}

static void prepare_glances(ls_glance *glances, const ls_grid_cell *cell, ls_lanes lanes) {
    const uint32_t *inside = cell->inside[lanes];
    const uint32_t free_lanes = ~(inside[LS_LAYER_A] | inside[LS_LAYER_B]);
    for (unsigned lane = 0; lane < LS_GRID_CELL_SIZE; lane++) {
        glances[lane] = (ls_glance){free_lanes >> lane & 1U ? LS_GLANCE_FREE : LS_GLANCE_UNSURE, 0};
    }
    uint32_t met = 0;
    for (const ls_span *span = ls_first_span(cell, lanes); span < cell->spans + cell->ends[lanes]; span++) {
        if ((span->flags & (BOTH_SOLID | BOTH_LEDGE)) == 0) {
            continue;
        }
        const unsigned kind = glance_kind(span);
        const uint32_t simple =
            ~met & (kind == LS_GLANCE_SOLID ? inside[LS_LAYER_A] & inside[LS_LAYER_B] : free_lanes);
        for (uint32_t nth = 0; nth <= span->more_lanes; nth++) {
            const uint32_t lane = span->first_lane + nth;
            const unsigned face =
                (simple >> lane & 1U ? kind : LS_GLANCE_UNSURE) | (unsigned)ls_span_crossing(span, nth);
            glances[lane] = (ls_glance){(uint8_t)face, span->angle};
        }
        met |= ls_span_lanes(span);
    }
}

static void mark_patches(ls_grid_page *page, unsigned slot, const ls_grid_cell *cell) {
    uint64_t *rows = &page->patches[(size_t)(slot / LS_GRID_PAGE_SIDE) * PATCHES_PER_CELL];
    const uint64_t first_bit = (uint64_t)1 << (slot % LS_GRID_PAGE_SIDE * PATCHES_PER_CELL);
    for (uint32_t i = 0; i < cell->ends[LS_ROWS]; i++) {
        const ls_span *span = &cell->spans[i];
        const bool in_columns = i < cell->ends[LS_COLUMNS];
        for (uint32_t nth = 0; (span->flags & BOTH_SOLID) && nth <= span->more_lanes; nth++) {
            const uint32_t across = (span->first_lane + nth) >> LS_GRID_PATCH_SHIFT;
            const uint32_t along = (uint32_t)ls_span_crossing(span, nth) >> LS_GRID_PATCH_SHIFT;
            rows[in_columns ? along : across] |= first_bit << (in_columns ? across : along);
        }
    }
}

void ls_prepare_shortcuts(ls_grid_page *page, size_t busy_cells) {
    for (unsigned lane = 0; lane < LS_GRID_CELL_SIZE; lane++) {
        page->glances[LS_ALL_UNSURE][lane].face = LS_GLANCE_UNSURE;
    }
    size_t next = LS_PLAIN_TABLES;
    for (unsigned slot = 0; slot < LS_GRID_PAGE_CELLS; slot++) {
        const ls_grid_cell *cell = (const void *)((const char *)page + page->cell_offsets[slot]);
        if (cell->ends[LS_ROWS] == 0) {
            const bool is_free =
                (cell->inside[LS_COLUMNS][LS_LAYER_A] | cell->inside[LS_COLUMNS][LS_LAYER_B]) == 0;
            page->tables[LS_COLUMNS][slot] = page->tables[LS_ROWS][slot] =
                is_free ? LS_ALL_FREE : LS_ALL_UNSURE;
            continue;
        }
        page->tables[LS_COLUMNS][slot] = (uint16_t)next;
        page->tables[LS_ROWS][slot] = (uint16_t)(next + busy_cells);
        prepare_glances(page->glances[next], cell, LS_COLUMNS);
        prepare_glances(page->glances[next + busy_cells], cell, LS_ROWS);
        mark_patches(page, slot, cell);
        next++;
    }
}
