#include <stdlib.h>
#include <string.h>

#include "engine/base/arithmetic.h"
#include "engine/terrain/edge_grid.h"

enum {
    PAGE_SIZE = 1 << LS_GRID_PAGE_SHIFT,
    IN_CELL = LS_GRID_CELL_SIZE - 1,
    PLAIN_KINDS = 4,
    LISTS = 2 * LS_GRID_PAGE_CELLS,
    LONGEST_INSERTION = 64,
    FIXED_TO_SPAN = 1 << (LS_SPAN_FRACTION_BITS - 8),
    HALF_PIXEL = 1 << (LS_SPAN_FRACTION_BITS - 1),
    // Outweighs a span's rounding, so that a pixel centre exactly on an edge is covered for both axes.
    TIE_BIAS = 64,
};

typedef struct placed_span {
    ls_span span;
    uint16_t list; ///< The cell within its page, times two, plus the ls_lanes.
} placed_span;

typedef struct builder {
    ls_edge_grid *grid;
    uint32_t *page_starts;
    placed_span *spans;         ///< NULL while they are being counted.
    placed_span *sorted;        ///< Room for those of any one page.
    uint32_t (*column_bits)[2]; ///< By cell column and layer: lanes in solid at the current row of cells.
    uint32_t row_bits[LS_GRID_PAGE_SIDE][2];
} builder;

/// An edge seen along one kind of lane: `across` picks the lane and `along` is the position on it.
typedef struct lane_edge {
    ls_lanes lanes;
    int64_t across, along, across_size, along_size;
    ls_span look;
} lane_edge;

static void place(builder *b, ls_lanes lanes, int32_t lane, int32_t along, ls_span span) {
    const uint32_t x = (uint32_t)((lanes == LS_COLUMNS ? lane : along) - b->grid->left);
    const uint32_t y = (uint32_t)((lanes == LS_COLUMNS ? along : lane) - b->grid->top);
    uint32_t *start = &b->page_starts[y / PAGE_SIZE * b->grid->page_columns + x / PAGE_SIZE];
    if (b->spans == NULL) {
        ++*start;
        return;
    }
    const uint32_t slot =
        y % PAGE_SIZE / LS_GRID_CELL_SIZE * LS_GRID_PAGE_SIDE + x % PAGE_SIZE / LS_GRID_CELL_SIZE;
    b->spans[--*start] = (placed_span){span, (uint16_t)(slot * 2 + lanes)};
}

/// Where the edge crosses a lane; its whole part is the first pixel past the edge.
static int64_t crossing(const lane_edge *edge, int32_t lane) {
    const int64_t rise = (LS_PX(lane) + 128 - edge->across) * edge->along_size;
    return (edge->along + rise / edge->across_size) * FIXED_TO_SPAN +
           rise % edge->across_size * FIXED_TO_SPAN / edge->across_size + HALF_PIXEL +
           (edge->look.flags & LS_SPAN_OPENS ? -TIE_BIAS : TIE_BIAS);
}

static void cut_into_spans(builder *b, const lane_edge *edge) {
    const ls_fixed from = (ls_fixed)edge->across;
    const ls_fixed to = (ls_fixed)(edge->across + edge->across_size);
    const int32_t end = ls_px(ls_max(from, to) + 127);
    if (ls_px(ls_min(from, to) + 127) == end) {
        return;
    }
    const int64_t slope = edge->along_size * (1 << LS_SPAN_FRACTION_BITS) / edge->across_size;
    const int cell_shift = LS_SPAN_FRACTION_BITS + LS_GRID_CELL_SHIFT;
    for (int32_t lane = ls_px(ls_min(from, to) + 127); lane < end;) {
        const int64_t base = crossing(edge, lane);
        int32_t count = ls_min(end, (lane | IN_CELL) + 1) - lane;
        while ((base + slope * (count - 1)) >> cell_shift != base >> cell_shift) {
            count--;
        }
        ls_span span = edge->look;
        span.base = (uint32_t)base & ((1U << cell_shift) - 1);
        span.slope = count > 1 ? (uint32_t)slope : 0;
        span.first_lane = (uint8_t)(lane & IN_CELL);
        span.more_lanes = (uint8_t)(count - 1);
        place(b, edge->lanes, lane, (int32_t)(base >> LS_SPAN_FRACTION_BITS), span);
        lane += count;
    }
}

static void cut_outline(builder *b, const ls_outline *outline) {
    for (uint32_t i = 0; outline->layers != 0 && i < outline->edge_count; i++) {
        const ls_point from = outline->points[i];
        const int32_t dx = outline->points[i + 1].x - from.x;
        const int32_t dy = outline->points[i + 1].y - from.y;
        const unsigned top_kind = dx > 0 ? LS_SPAN_LEDGE : LS_SPAN_UNDER;
        const unsigned flags =
            (outline->solidity == LS_SOLID_ALL ? LS_SPAN_SOLID : top_kind) * outline->layers |
            (outline->edges[i].detail ? LS_SPAN_DETAIL : 0U);
        ls_span look = {.angle = outline->edges[i].angle};
        look.flags = (uint8_t)(flags | (dx > 0 ? LS_SPAN_OPENS : 0U));
        cut_into_spans(b, &(lane_edge){LS_COLUMNS, from.x, from.y, dx, dy, look});
        look.flags = (uint8_t)(flags | (dy < 0 ? LS_SPAN_OPENS : 0U));
        cut_into_spans(b, &(lane_edge){LS_ROWS, from.y, from.x, dy, dx, look});
    }
}

static inline int compare_spans(const void *left, const void *right) {
    const placed_span *a = left;
    const placed_span *b = right;
    if (a->list != b->list) {
        return a->list < b->list ? -1 : 1;
    }
    if (a->span.base != b->span.base) {
        return a->span.base < b->span.base ? -1 : 1;
    }
    if (a->span.slope != b->span.slope) {
        return a->span.slope < b->span.slope ? -1 : 1;
    }
    return memcmp(&a->span.first_lane, &b->span.first_lane, sizeof(ls_span) - offsetof(ls_span, first_lane));
}

/// Deals them into their lists, nearly all of which are then short enough to sort by insertion.
static void sort_spans(placed_span *sorted, const placed_span *spans, size_t count) {
    uint32_t starts[LISTS + 1] = {0};
    uint32_t longest = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t length = ++starts[spans[i].list];
        longest = length > longest ? length : longest;
    }
    for (size_t list = 1; list <= LISTS; list++) {
        starts[list] += starts[list - 1];
    }
    for (size_t i = 0; i < count; i++) {
        sorted[--starts[spans[i].list]] = spans[i];
    }
    if (longest > LONGEST_INSERTION) {
        qsort(sorted, count, sizeof *sorted, compare_spans);
    }
    for (size_t i = 1; i < count; i++) {
        const placed_span span = sorted[i];
        size_t place = i;
        for (; place > 0 && compare_spans(&sorted[place - 1], &span) > 0; place--) {
            sorted[place] = sorted[place - 1];
        }
        sorted[place] = span;
    }
}

/// Makes one of the sorted spans that both layers have. Returns how many are left.
static size_t merge_layers(placed_span *spans, size_t count) {
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        const unsigned layers = spans[i].span.flags & LS_SPAN_LAYER_FLAGS;
        const unsigned kept_layers = spans[kept - 1].span.flags & LS_SPAN_LAYER_FLAGS;
        placed_span twin = spans[i];
        twin.span.flags = (uint8_t)((twin.span.flags ^ layers) | kept_layers);
        if ((layers & kept_layers) == 0 && compare_spans(&twin, &spans[kept - 1]) == 0) {
            spans[kept - 1].span.flags |= (uint8_t)layers;
        } else {
            spans[kept++] = spans[i];
        }
    }
    return kept;
}

static uint32_t plain_cell_offset(size_t busy_cells, unsigned layers) {
    const size_t glances = (LS_PLAIN_TABLES + 2 * busy_cells) * sizeof(ls_glance[LS_GRID_CELL_SIZE]);
    return (uint32_t)(sizeof(ls_grid_page) + glances + layers * sizeof(ls_grid_cell));
}

/// A page with its plain cells in place, and room for more.
static ls_grid_page *new_page(size_t cells, size_t spans) {
    ls_grid_page *page = calloc(1, plain_cell_offset(cells, PLAIN_KINDS) + cells * sizeof(ls_grid_cell) +
                                       spans * sizeof(ls_span));
    for (unsigned layers = 0; page != NULL && layers < PLAIN_KINDS; layers++) {
        ls_grid_cell *cell = (void *)((char *)page + plain_cell_offset(cells, layers));
        for (unsigned layer = 0; layer < 2; layer++) {
            cell->inside[LS_COLUMNS][layer] = layers >> layer & 1U ? UINT32_MAX : 0;
            cell->inside[LS_ROWS][layer] = cell->inside[LS_COLUMNS][layer];
        }
    }
    return page;
}

static unsigned solid_layers(const uint32_t bits[2]) {
    return (bits[LS_LAYER_A] & 1U) | (bits[LS_LAYER_B] & 1U) << 1U;
}

/// Adds a span to a cell, and carries its lanes' bits on to the next cell.
static void add_span(ls_grid_cell *cell, const placed_span *placed, uint32_t *bits[2]) {
    const ls_span *span = &placed->span;
    const unsigned lanes = placed->list % 2U;
    cell->spans[cell->ends[LS_ROWS]++] = *span;
    cell->ends[LS_COLUMNS] += lanes == LS_COLUMNS;
    for (unsigned layer = 0; layer < 2; layer++) {
        if (span->flags & (unsigned)LS_SPAN_SOLID << layer) {
            bits[lanes][layer] ^= ls_span_lanes(span);
        }
    }
}

static ls_grid_page *build_page(builder *b, size_t page_column, const placed_span *spans, size_t count) {
    sort_spans(b->sorted, spans, count);
    count = merge_layers(b->sorted, count);
    spans = b->sorted;
    size_t cells = 1;
    for (size_t i = 1; i < count; i++) {
        cells += spans[i].list / 2 != spans[i - 1].list / 2;
    }
    ls_grid_page *page = new_page(cells, count);
    size_t used = plain_cell_offset(cells, PLAIN_KINDS);
    const placed_span *end = spans + count;
    for (unsigned slot = 0; page != NULL && slot < LS_GRID_PAGE_CELLS; slot++) {
        uint32_t *bits[2] = {b->column_bits[page_column * LS_GRID_PAGE_SIDE + slot % LS_GRID_PAGE_SIDE],
                             b->row_bits[slot / LS_GRID_PAGE_SIDE]};
        if (spans == end || spans->list / 2U != slot) {
            page->cell_offsets[slot] = plain_cell_offset(cells, solid_layers(bits[LS_COLUMNS]));
            continue;
        }
        ls_grid_cell *cell = (void *)((char *)page + used);
        memcpy(cell->inside[LS_COLUMNS], bits[LS_COLUMNS], sizeof cell->inside[0]);
        memcpy(cell->inside[LS_ROWS], bits[LS_ROWS], sizeof cell->inside[0]);
        for (; spans != end && spans->list / 2U == slot; spans++) {
            add_span(cell, spans, bits);
        }
        page->cell_offsets[slot] = (uint32_t)used;
        used += sizeof *cell + cell->ends[LS_ROWS] * sizeof(ls_span);
    }
    if (page != NULL) {
        ls_prepare_shortcuts(page, cells);
    }
    return page;
}

static bool build_pages(builder *b) {
    ls_edge_grid *grid = b->grid;
    for (unsigned layers = 0; layers < PLAIN_KINDS; layers++) {
        grid->plain_pages[layers] = new_page(0, 0);
        if (grid->plain_pages[layers] == NULL) {
            return false;
        }
        for (int slot = 0; slot < LS_GRID_PAGE_CELLS; slot++) {
            grid->plain_pages[layers]->cell_offsets[slot] = plain_cell_offset(0, layers);
        }
        ls_prepare_shortcuts(grid->plain_pages[layers], 0);
    }
    // Outlines are closed, so the rows' bits are clear again at the end of each row of pages.
    for (size_t i = 0; i < (size_t)grid->page_columns * grid->page_rows; i++) {
        const size_t column = i % grid->page_columns;
        const size_t count = b->page_starts[i + 1] - b->page_starts[i];
        grid->pages[i] = count != 0
                             ? build_page(b, column, &b->spans[b->page_starts[i]], count)
                             : grid->plain_pages[solid_layers(b->column_bits[column * LS_GRID_PAGE_SIDE])];
        if (grid->pages[i] == NULL) {
            return false;
        }
    }
    return true;
}

/// Returns whether any outline collides.
static bool measure(ls_edge_grid *grid, const ls_outline *outlines, size_t count) {
    ls_rect bounds = {0};
    bool any = false;
    for (size_t i = 0; i < count; i++) {
        if (outlines[i].layers != 0) {
            bounds = any ? ls_rect_union(bounds, outlines[i].boxes[0]) : outlines[i].boxes[0];
            grid->has_ledges |= outlines[i].solidity == LS_SOLID_TOP;
            any = true;
        }
    }
    grid->left = bounds.left & -PAGE_SIZE;
    grid->top = bounds.top & -PAGE_SIZE;
    grid->page_columns = (uint32_t)(bounds.right + 1 - grid->left) / PAGE_SIZE + 1;
    grid->page_rows = (uint32_t)(bounds.bottom + 1 - grid->top) / PAGE_SIZE + 1;
    return any;
}

/// Counts the spans of each page, then cuts them again into their places.
static bool sort_into_pages(builder *b, const ls_outline *outlines, size_t count) {
    const size_t pages = (size_t)b->grid->page_columns * b->grid->page_rows;
    for (size_t i = 0; i < count; i++) {
        cut_outline(b, &outlines[i]);
    }
    uint32_t most = b->page_starts[0];
    for (size_t page = 1; page <= pages; page++) {
        most = b->page_starts[page] > most ? b->page_starts[page] : most;
        b->page_starts[page] += b->page_starts[page - 1];
    }
    b->sorted = calloc((size_t)most + 1, sizeof *b->sorted);
    b->spans = calloc((size_t)b->page_starts[pages] + 1, sizeof *b->spans);
    for (size_t i = 0; b->spans != NULL && i < count; i++) {
        cut_outline(b, &outlines[i]);
    }
    return b->spans != NULL && b->sorted != NULL;
}

bool ls_edge_grid_build(ls_edge_grid *grid, const ls_outline *outlines, size_t count) {
    *grid = (ls_edge_grid){0};
    if (!measure(grid, outlines, count)) {
        return true;
    }
    const size_t pages = (size_t)grid->page_columns * grid->page_rows;
    grid->pages = calloc(pages, sizeof(ls_grid_page *));
    builder b = {
        .grid = grid,
        .page_starts = calloc(pages + 1, sizeof(uint32_t)),
        .column_bits = calloc((size_t)grid->page_columns * LS_GRID_PAGE_SIDE, sizeof(uint32_t[2])),
    };
    const bool built = grid->pages != NULL && b.page_starts != NULL && b.column_bits != NULL &&
                       sort_into_pages(&b, outlines, count) && build_pages(&b);
    free(b.page_starts);
    free(b.column_bits);
    free(b.spans);
    free(b.sorted);
    return built;
}

void ls_edge_grid_free(ls_edge_grid *grid) {
    for (size_t i = 0; grid->pages != NULL && i < (size_t)grid->page_columns * grid->page_rows; i++) {
        bool shared = false;
        for (int layers = 0; layers < PLAIN_KINDS; layers++) {
            shared |= grid->pages[i] == grid->plain_pages[layers];
        }
        if (!shared) {
            free(grid->pages[i]);
        }
    }
    for (int layers = 0; layers < PLAIN_KINDS; layers++) {
        free(grid->plain_pages[layers]);
    }
    free(grid->pages);
}
