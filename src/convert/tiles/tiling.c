#include "convert/tiles/tiling.h"

#include "convert/tiles/cell_row.h"
#include "convert/tiles/cells.h"
#include "convert/tiles/fit_tile.h"
#include "convert/tiles/merge.h"
#include "convert/tiles/tracks.h"
#include "stage/bake/bake.h"
#include "stage/document/wires.h"

enum {
    BORDER = 2,       ///< Cells kept past the sides and the bottom, where sensors still reach.
    LEAST_SOLID = 16, ///< Pixels of solid ground that make a cell solid, though a ledge shares it.
    FULL = LS_TILE_SIZE * LS_TILE_SIZE,
};

typedef struct tiler {
    const ls_document *document;
    ls_tile_set set;
    GArray *cells[2];
    GArray *flaws;
    GArray *faces;
    guint full_tile; ///< 0 until there is one.
} tiler;

typedef struct layer_pass {
    ls_layer layer;
    ls_cell_row solid, ledges, backing;
    GArray *old; ///< Of ls_cell: the tiles that the stage had.
    guint next_old;
} layer_pass;

static void note_flaw(tiler *t, ls_layer layer, ls_cell at, ls_flaw_kind kind, int pixels) {
    const ls_tile_flaw flaw = {at.column, at.row, 1U << layer, kind, pixels};
    g_array_append_val(t->flaws, flaw);
}

static void put(tiler *t, ls_layer layer, ls_cell cell, const ls_tile *tile) {
    const ls_tile_use use = ls_tile_set_add(&t->set, tile);
    cell.tile = use.tile;
    cell.bits = (cell.bits & LS_CELL_SOLID) | use.flips;
    g_array_append_val(t->cells[layer], cell);
}

static ls_tile old_tile(const tiler *t, const ls_cell *old) {
    return ls_tile_of_cell(&t->document->tiles, (uint16_t)(old->tile | old->bits));
}

/// The top of a ledge, or else the faces of solid ground.
static void gather_faces(GArray *faces, const layer_pass *pass, int32_t column, bool has_solid,
                         bool has_ledge) {
    g_array_set_size(faces, 0);
    if (has_ledge) {
        ls_cell_row_faces(&pass->ledges, column, faces);
    }
    for (guint i = faces->len; i-- > 0;) {
        if (g_array_index(faces, ls_vector, i).x <= 0) {
            g_array_remove_index(faces, i);
        }
    }
    if (has_solid && faces->len == 0) {
        ls_cell_row_faces(&pass->solid, column, faces);
    }
}

static void make_backed_cell(tiler *t, const layer_pass *pass, ls_cell cell, ls_mask drawn, ls_mask added) {
    g_array_set_size(t->faces, 0);
    ls_cell_row_faces(&pass->solid, cell.column, t->faces);
    if (t->faces->len == 0) {
        ls_cell_row_faces(&pass->backing, cell.column, t->faces);
    }
    const ls_fitted_tile fitted = ls_fit_tile(ls_mask_or(drawn, added), t->faces);
    cell.bits = LS_CELL_SOLID;
    put(t, pass->layer, cell, &fitted.tile);
    note_flaw(t, pass->layer, cell, LS_FLAW_THIN,
              ls_mask_count(ls_mask_xor(drawn, ls_mask_of_heights(&fitted.tile))));
}

static void make_cell(tiler *t, const layer_pass *pass, ls_cell cell, const ls_cell *old) {
    ls_mask solid = pass->solid.masks[cell.column - pass->solid.cells.left];
    ls_mask ledge = pass->ledges.masks[cell.column - pass->solid.cells.left];
    if (old != NULL) {
        const ls_tile tile = old_tile(t, old);
        ls_mask *own = old->bits & LS_CELL_SIDES ? &solid : &ledge;
        if (ls_mask_is_empty(ls_mask_without(ls_mask_or(solid, ledge), ls_mask_of_heights(&tile))) &&
            (own == &solid || ls_mask_is_empty(solid))) {
            put(t, pass->layer, *old, &tile);
            return;
        }
        *own = ls_mask_or(*own, ls_mask_of_heights(&tile));
    }
    const ls_mask added = ls_mask_without(pass->backing.masks[cell.column - pass->solid.cells.left], solid);
    if (!ls_mask_is_empty(added)) {
        make_backed_cell(t, pass, cell, ls_mask_or(solid, ledge), added);
        return;
    }
    ledge = ls_mask_without(ledge, solid);
    const int solid_count = ls_mask_count(solid);
    const int ledge_count = ls_mask_count(ledge);
    if (solid_count + ledge_count == 0) {
        return;
    }
    gather_faces(t->faces, pass, cell.column, solid_count > 0, ledge_count > 0);
    const bool sides = ledge_count == 0 || solid_count >= LEAST_SOLID;
    cell.bits = sides ? LS_CELL_SOLID : LS_CELL_TOP;
    const bool buried = solid_count + ledge_count == FULL && t->faces->len == 0;
    ls_fitted_tile fitted = {0};
    if (buried && t->full_tile != 0) {
        cell.tile = t->full_tile;
        g_array_append_val(t->cells[pass->layer], cell);
    } else {
        fitted = ls_fit_tile(ls_mask_or(solid, ledge), t->faces);
        put(t, pass->layer, cell, &fitted.tile);
        t->full_tile = buried ? ls_tile_set_add(&t->set, &fitted.tile).tile : t->full_tile;
    }
    if (solid_count > 0 && ledge_count > 0) {
        note_flaw(t, pass->layer, cell, LS_FLAW_MIXED,
                  fitted.wrong_pixels + (sides ? ledge_count : solid_count));
    } else if (fitted.wrong_pixels > 0 || fitted.lost_an_angle) {
        note_flaw(t, pass->layer, cell, fitted.wrong_pixels > 0 ? LS_FLAW_PIXELS : LS_FLAW_ANGLES,
                  fitted.wrong_pixels);
    }
}

/// Copies the old cells that come before `at`, and gives the one that is there, or NULL.
static const ls_cell *catch_up(tiler *t, layer_pass *pass, ls_cell at) {
    while (pass->next_old < pass->old->len) {
        const ls_cell *old = &g_array_index(pass->old, ls_cell, pass->next_old);
        if (ls_compare_cells(old, &at) > 0) {
            break;
        }
        pass->next_old++;
        if (ls_compare_cells(old, &at) == 0) {
            return old;
        }
        const ls_tile tile = old_tile(t, old);
        put(t, pass->layer, *old, &tile);
    }
    return NULL;
}

static bool make_layer(tiler *t, const GArray *outlines, ls_layer layer, ls_report *report) {
    const ls_rect cells = {-BORDER, LS_FIRST_CELL, (t->document->width - 1) / LS_TILE_SIZE + BORDER,
                           (t->document->height - 1) / LS_TILE_SIZE + BORDER};
    g_autoptr(GArray) bands = ls_back_tracks(outlines);
    layer_pass pass = {layer,
                       ls_cell_row_new(outlines, LS_SOLID_ALL, layer, cells),
                       ls_cell_row_new(outlines, LS_SOLID_TOP, layer, cells),
                       ls_cell_row_new(bands, LS_SOLID_ALL, layer, cells),
                       ls_list_cells(&t->document->tiles, layer),
                       0};
    for (int32_t row = cells.top; row <= cells.bottom && t->cells[layer]->len <= LS_MOST_CELLS; row++) {
        ls_cell_row_load(&pass.solid, row);
        ls_cell_row_load(&pass.ledges, row);
        ls_cell_row_load(&pass.backing, row);
        const int32_t first = MIN(pass.solid.first, pass.ledges.first);
        const int32_t last = MAX(pass.solid.last, pass.ledges.last);
        for (int32_t column = MIN(first, pass.backing.first); column <= MAX(last, pass.backing.last);
             column++) {
            const ls_cell at = {.row = (int16_t)row, .column = (int16_t)column};
            make_cell(t, &pass, at, catch_up(t, &pass, at));
        }
    }
    catch_up(t, &pass, (ls_cell){.row = INT16_MAX});
    ls_cell_row_clear(&pass.solid);
    ls_cell_row_clear(&pass.ledges);
    ls_cell_row_clear(&pass.backing);
    g_array_unref(pass.old);
    return t->cells[layer]->len <= LS_MOST_CELLS ||
           LS_REFUSE(report, NULL,
                     "its ground covers more than %d cells of 16 x 16, which is the limit for tiles",
                     LS_MOST_CELLS);
}

static void merge_to_fit(tiler *t) {
    g_autofree guint *uses = g_new0(guint, t->set.tiles->len);
    for (ls_layer layer = LS_LAYER_A; layer <= LS_LAYER_B; layer++) {
        for (guint i = 0; i < t->cells[layer]->len; i++) {
            uses[g_array_index(t->cells[layer], ls_cell, i).tile]++;
        }
    }
    g_autofree ls_stand_in *stand_ins = ls_merge_tiles(t->set.tiles, uses, LS_MAX_TILES - 1);
    for (ls_layer layer = LS_LAYER_A; layer <= LS_LAYER_B; layer++) {
        for (guint i = 0; i < t->cells[layer]->len; i++) {
            ls_cell *cell = &g_array_index(t->cells[layer], ls_cell, i);
            const ls_stand_in *stand_in = &stand_ins[cell->tile];
            cell->tile = stand_in->use.tile;
            cell->bits ^= stand_in->use.flips;
            if (stand_in->pixels > 0 || stand_in->turn > 0) {
                note_flaw(t, layer, *cell, LS_FLAW_MERGED, stand_in->pixels);
            }
        }
    }
}

/// A shape lifts feet that start just under its thin floor. A tile does so only if they are in its own cell.
static void lift_start(ls_document *tiled, GArray *cells) {
    enum { TO_FEET = 20 };
    const int32_t x = (int32_t)floor(tiled->start.x);
    const int32_t row = (int32_t)floor((tiled->start.y + TO_FEET - 1) / LS_TILE_SIZE);
    const ls_cell feet = {.row = (int16_t)row, .column = (int16_t)(x / LS_TILE_SIZE)};
    const ls_cell above = {.row = (int16_t)(row - 1), .column = feet.column};
    guint at = 0;
    if (x >= 0 && !g_array_binary_search(cells, &feet, (GCompareFunc)ls_compare_cells, NULL) &&
        g_array_binary_search(cells, &above, (GCompareFunc)ls_compare_cells, &at)) {
        const ls_cell *cell = &g_array_index(cells, ls_cell, at);
        const ls_tile tile = ls_tile_of_cell(&tiled->tiles, (uint16_t)(cell->tile | cell->bits));
        const int32_t height = tile.heights[x % LS_TILE_SIZE];
        const int32_t top = row * LS_TILE_SIZE - (height > 0 ? height : LS_TILE_SIZE);
        tiled->start.y = height != 0 && top > tiled->start.y ? top - TO_FEET : tiled->start.y;
    }
}

static gint compare_flaws(gconstpointer first, gconstpointer second) {
    const ls_tile_flaw *a = first;
    const ls_tile_flaw *b = second;
    if (a->column != b->column || a->row != b->row) {
        return a->column != b->column ? a->column - b->column : a->row - b->row;
    }
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : a->pixels - b->pixels;
}

static void join_layers(GArray *flaws) {
    g_array_sort(flaws, compare_flaws);
    guint kept = 0;
    for (guint i = 0; i < flaws->len; i++) {
        const ls_tile_flaw flaw = g_array_index(flaws, ls_tile_flaw, i);
        if (kept > 0 && compare_flaws(&g_array_index(flaws, ls_tile_flaw, kept - 1), &flaw) == 0) {
            g_array_index(flaws, ls_tile_flaw, kept - 1).layers |= flaw.layers;
        } else {
            g_array_index(flaws, ls_tile_flaw, kept++) = flaw;
        }
    }
    g_array_set_size(flaws, kept);
}

/// Bakes the shapes that become tiles, and leaves only the others in `json`.
static GArray *take_outlines(const ls_document *document, json_t *json, ls_report *report) {
    g_autoptr(GArray) wires = ls_find_wires(document, report);
    if (wires == NULL) {
        return NULL;
    }
    g_autofree bool *moves = g_new0(bool, document->shapes->len + 1);
    for (guint i = 0; i < wires->len; i++) {
        const ls_wire wire = g_array_index(wires, ls_wire, i);
        moves[wire.to_shape ? wire.to : document->shapes->len] = true;
    }
    g_autoptr(GArray) fixed = g_array_new(FALSE, FALSE, sizeof(ls_shape));
    json_t *left = json_array();
    for (guint i = 0; i < document->shapes->len; i++) {
        ls_shape shape = g_array_index(document->shapes, ls_shape, i);
        if (moves[i] || shape.settings.values[LS_SHAPE_SOLID] == LS_SOLID_NONE) {
            json_array_append(left, json_array_get(json_object_get(json, "shapes"), i));
            shape =
                (ls_shape){.path = "", .settings = shape.settings}; // So that an error gives the right place.
        }
        g_array_append_val(fixed, shape);
    }
    json_object_set_new(json, "shapes", left);
    ls_document terrain = *document;
    terrain.shapes = fixed;
    return ls_bake_outlines(&terrain, report);
}

bool ls_make_tiles(const ls_document *document, ls_tiling *tiling, ls_report *report) {
    ls_document bare = *document;
    bare.tiles = (ls_tiles){0};
    g_autoptr(json_t) json = ls_document_to_json(&bare);
    g_autoptr(GArray) outlines = take_outlines(document, json, report);
    if (outlines == NULL) {
        return false;
    }
    g_autoptr(GArray) on_a = g_array_new(FALSE, FALSE, sizeof(ls_cell));
    g_autoptr(GArray) on_b = g_array_new(FALSE, FALSE, sizeof(ls_cell));
    g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(ls_vector));
    tiling->flaws = g_array_new(FALSE, FALSE, sizeof(ls_tile_flaw));
    tiler t = {document, ls_tile_set_new(), {on_a, on_b}, tiling->flaws, faces, 0};
    if (make_layer(&t, outlines, LS_LAYER_A, report) && make_layer(&t, outlines, LS_LAYER_B, report)) {
        tiling->document =
            ls_document_from_json(&(ls_report){.file = report->file, .error = report->error}, json);
    }
    if (tiling->document != NULL) {
        tiling->wanted_tiles = t.set.tiles->len - 1;
        merge_to_fit(&t);
        join_layers(t.flaws);
        tiling->document->tiles = ls_tiles_of_cells(t.set.tiles, t.cells);
        lift_start(tiling->document, on_a);
        tiling->document->tiles.unknown = json_incref(document->tiles.unknown);
        tiling->document->tiles.core =
            document->tiles.core == NULL ? NULL : g_array_ref(document->tiles.core);
        tiling->document->folder = g_strdup(document->folder);
    }
    ls_tile_set_clear(&t.set);
    return tiling->document != NULL;
}

void ls_tiling_clear(ls_tiling *tiling) {
    g_clear_pointer(&tiling->document, ls_document_free);
    g_clear_pointer(&tiling->flaws, g_array_unref);
}
