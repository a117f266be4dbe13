#include "convert/tiles/cells.h"

enum { LONGEST_GAP = 2 }; ///< Empty cells within a strip, where they take less text than a new strip.

static gint compare_cells(gconstpointer a, gconstpointer b) {
    return ls_compare_cells(a, b);
}

GArray *ls_list_cells(const ls_tiles *tiles, ls_layer layer) {
    const GArray *strips = tiles->strips[tiles->strips[LS_LAYER_B] == NULL ? LS_LAYER_A : layer];
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(ls_cell));
    for (guint i = 0; strips != NULL && i < strips->len; i++) {
        const ls_tile_strip *strip = &g_array_index(strips, ls_tile_strip, i);
        for (size_t n = 0; n < strip->cell_count; n++) {
            const ls_cell cell = {(int16_t)strip->row, (int16_t)(strip->column + (int32_t)n),
                                  strip->cells[n] & (LS_CELL_FLIPS | LS_CELL_SOLID),
                                  strip->cells[n] & LS_CELL_TILE};
            g_array_append_val(cells, cell);
        }
    }
    g_array_sort(cells, compare_cells); // It is stable, so of strips that overlap the later stays the later.
    guint kept = 0;
    for (guint i = 0; i < cells->len; i++) {
        const ls_cell *cell = &g_array_index(cells, ls_cell, i);
        if (cell->tile != 0 && (cell->bits & LS_CELL_SOLID) != 0 &&
            (i + 1 == cells->len || ls_compare_cells(cell, cell + 1) != 0)) {
            g_array_index(cells, ls_cell, kept++) = *cell;
        }
    }
    return g_array_set_size(cells, kept);
}

static GArray *strips_of(const GArray *cells) {
    GArray *strips = ls_tile_strips_new();
    const ls_cell *all = (const void *)cells->data;
    for (guint first = 0, end = 1; first < cells->len; first = end++) {
        while (end < cells->len && all[end].row == all[first].row &&
               all[end].column - all[end - 1].column <= LONGEST_GAP + 1) {
            end++;
        }
        const size_t count = (size_t)(all[end - 1].column - all[first].column) + 1;
        uint16_t *values = g_new0(uint16_t, count);
        for (guint i = first; i < end; i++) {
            values[all[i].column - all[first].column] =
                all[i].tile == 0 ? 0 : (uint16_t)(all[i].tile | all[i].bits);
        }
        const ls_tile_strip strip = {all[first].column, all[first].row, values, count, 0};
        g_array_append_val(strips, strip);
    }
    return strips;
}

static bool are_the_same(const GArray *a, const GArray *b) {
    bool same = a->len == b->len;
    for (guint i = 0; same && i < a->len; i++) {
        const ls_cell *one = &g_array_index(a, ls_cell, i);
        const ls_cell *other = &g_array_index(b, ls_cell, i);
        same = ls_compare_cells(one, other) == 0 && one->bits == other->bits && one->tile == other->tile;
    }
    return same;
}

ls_tiles ls_tiles_of_cells(const GArray *set, GArray *const cells[2]) {
    ls_tiles tiles = {.set = g_array_new(FALSE, TRUE, sizeof(ls_tile_entry))};
    for (guint i = 0; i < set->len; i++) {
        g_array_append_vals(tiles.set, &(ls_tile_entry){.tile = g_array_index(set, ls_tile, i)}, 1);
    }
    tiles.strips[LS_LAYER_A] = strips_of(cells[LS_LAYER_A]);
    tiles.strips[LS_LAYER_B] =
        are_the_same(cells[LS_LAYER_A], cells[LS_LAYER_B]) ? NULL : strips_of(cells[LS_LAYER_B]);
    return tiles;
}
