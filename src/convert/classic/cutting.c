// Which of a stage's cells a layout must hold: not its empty margins, nor what lies outside its borders.
#include "convert/classic/writing.h"
#include "convert/tiles/cells.h"

enum { KEPT_DEPTH = 4 }; ///< Rows that stay, of ground that only repeats downward.

static void include(ls_rect *box, int column, int row) {
    *box =
        (ls_rect){MIN(box->left, column), MIN(box->top, row), MAX(box->right, column), MAX(box->bottom, row)};
}

static bool is_inside(const ls_document *document, double x, double y) {
    return x >= 0 && x < document->width && y >= 0 && y < document->height;
}

/// In cells, with the start.
static ls_rect box_of_objects(const ls_game *game, const ls_document *document) {
    const int column = (int)CLAMP(document->start.x, 0, document->width - 1) / LS_TILE_SIZE;
    const int row = (int)CLAMP(document->start.y, 0, document->height - 1) / LS_TILE_SIZE;
    ls_rect box = {column, row, column, row};
    for (guint i = 0; i < document->objects->len; i++) {
        const ls_placed *object = &g_array_index(document->objects, ls_placed, i);
        if (ls_game_has_type(game, object->type) && is_inside(document, object->centre.x, object->centre.y)) {
            include(&box, (int)object->centre.x / LS_TILE_SIZE, (int)object->centre.y / LS_TILE_SIZE);
        }
    }
    return box;
}

/// Returns how many were above the top, which is the only border that a player can pass and live.
static guint keep_inside(const ls_document *document, GArray *cells, ls_rect *box) {
    guint above = 0;
    guint kept = 0;
    for (guint i = 0; i < cells->len; i++) {
        const ls_cell cell = g_array_index(cells, ls_cell, i);
        above += cell.row < 0;
        if (is_inside(document, cell.column * LS_TILE_SIZE, cell.row * LS_TILE_SIZE)) {
            include(box, cell.column, cell.row);
            g_array_index(cells, ls_cell, kept++) = cell;
        }
    }
    g_array_set_size(cells, kept);
    return above;
}

/// The first row from which each, down to `bottom`, is the same.
static int first_repeated_row(const GArray *cells, int bottom) {
    const ls_cell *all = (const void *)cells->data;
    guint length = 0;
    while (length < cells->len && all[cells->len - 1 - length].row == bottom) {
        length++;
    }
    if (length == 0) {
        return cells->len == 0 ? 0 : all[cells->len - 1].row + 1;
    }
    for (guint i = cells->len - length; i-- > 0;) {
        const ls_cell *below = &all[i + length];
        if (all[i].row + 1 != below->row || all[i].column != below->column || all[i].tile != below->tile ||
            all[i].bits != below->bits) {
            return below->row;
        }
    }
    return all[length - 1].row;
}

static bool check_length(const ls_game *game, int cells, int most_chunks, const char *measure,
                         ls_report *report) {
    const int most = most_chunks * game->chunk_cells;
    return cells <= most ||
           LS_REFUSE(
               report, NULL,
               "even without its empty margins the layout is %d pixels %s, which is %d past %s's limit of %d",
               cells * LS_TILE_SIZE, measure, (cells - most) * LS_TILE_SIZE, game->version,
               most * LS_TILE_SIZE);
}

bool ls_cut_stage(const ls_game *game, const ls_document *document, ls_cutting *cutting, GString *summary,
                  ls_report *report) {
    g_autoptr(GArray) a = ls_list_cells(&document->tiles, LS_LAYER_A);
    g_autoptr(GArray) b = ls_list_cells(&document->tiles, LS_LAYER_B);
    ls_rect box = box_of_objects(game, document);
    const int lowest_object = box.bottom;
    const guint above_on_a = keep_inside(document, a, &box);
    const guint above_on_b = keep_inside(document, b, &box);
    if (above_on_a + above_on_b > 0) {
        g_string_append_printf(summary, "cells left out, above the stage's top: %u\n",
                               MAX(above_on_a, above_on_b));
    }
    const int most_rows = game->most_rows * game->chunk_cells;
    if (box.bottom - box.top >= most_rows) {
        const int repeated = MAX(first_repeated_row(a, box.bottom), first_repeated_row(b, box.bottom));
        const int needed = MAX(repeated, lowest_object) + KEPT_DEPTH;
        // The ground gives way only so far as to leave a chunk of sky.
        const int roomy = MAX(box.top - game->chunk_cells, 0) + most_rows - 1;
        box.bottom = MIN(box.bottom, MAX(needed, roomy));
        g_string_append_printf(summary, "left out: the ground below y %d, which only repeats\n",
                               (box.bottom + 1) * LS_TILE_SIZE);
    }
    const ls_point size = {box.right + 1 - box.left, box.bottom + 1 - box.top};
    if (!check_length(game, size.x, game->most_columns, "wide", report) ||
        !check_length(game, size.y, game->most_rows, "high", report)) {
        return false;
    }
    *cutting = (ls_cutting){{box.left, box.top}, ls_cell_grid_new(size.x, size.y)};
    const GArray *const layers[] = {a, b};
    for (size_t layer = 0; layer < 2; layer++) {
        for (guint i = 0; i < layers[layer]->len; i++) {
            const ls_cell *cell = &g_array_index(layers[layer], ls_cell, i);
            if (cell->row <= box.bottom) {
                cutting->grid.cells[layer][(cell->row - box.top) * size.x + cell->column - box.left] =
                    (uint16_t)(cell->tile | cell->bits);
            }
        }
    }
    return true;
}

void ls_cutting_clear(ls_cutting *cutting) {
    ls_cell_grid_clear(&cutting->grid);
}
