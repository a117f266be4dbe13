// What comes of each cell of a tile layer.
#include "convert/tiled/make/build.h"

enum { CHUNK = 16 };

static ls_tiled_cell cell_at(const ls_tiled_plan *plan, guint index) {
    return g_array_index(plan->layer->cells, ls_tiled_cell, index);
}

static bool speaks_for_itself(const ls_tiled_stamp *stamp) {
    return stamp->has_shapes || stamp->mark.terrain;
}

static bool is_no_terrain(const ls_tiled_stamp *stamp) {
    return stamp->mark.thing.kind != LS_MEANS_NOTHING || ls_tiled_denies_terrain(&stamp->mark);
}

/// Most makers draw collision only for slopes. One who draws it for plain blocks too means the rest as art.
static bool are_bare_tiles_solid(ls_tiled_builder *b, const ls_tiled_plan *plan, bool is_main) {
    if (plan->role != LS_TILED_SOLID && !is_main) {
        return plan->role == LS_TILED_CHOSEN;
    }
    guint bare = 0;
    guint spoken = 0;
    bool has_block = false;
    for (guint i = 0; i < plan->layer->cells->len; i++) {
        const ls_tiled_stamp *stamp =
            ls_tiled_stamp_of(b, ls_tiled_find_tile(b->map->uses, cell_at(plan, i).gid));
        if (!is_no_terrain(stamp)) {
            *(speaks_for_itself(stamp) ? &spoken : &bare) += 1;
            has_block |= stamp->is_block;
        }
    }
    const bool solid = is_main ? spoken > 0 && !has_block : !has_block || bare >= spoken;
    if (!solid && bare > 0 && spoken > 0) {
        g_autofree char *name = ls_tiled_quote_layer(b, plan);
        ls_report_warning(
            b->job->report, NULL,
            "layer %s: left out %u tile%s with no collision shape or mark, since its plain blocks "
            "have one. --solid-layer makes every tile solid",
            name, bare, bare == 1 ? "" : "s");
    }
    return solid;
}

static gint compare_numbers(gconstpointer a, gconstpointer b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/// The widest row is the surface, and not the top of a waterfall.
static void add_water(ls_tiled_builder *b, ls_tiled_plan *plan, GArray *tops) {
    g_array_sort(tops, compare_numbers);
    const double *top = (const void *)tops->data;
    guint widest = 0;
    double line = 0;
    for (guint i = 0, run = 0; i < tops->len; i++) {
        run = i > 0 && top[i] == top[i - 1] ? run + 1 : 1;
        line = run > widest ? top[i] : line;
        widest = MAX(widest, run);
    }
    if (widest > 0) {
        ls_tiled_add_thing(b, plan, &(ls_meaning){.kind = LS_MEANS_WATER},
                           &(ls_tiled_spot){.box = {.top = line}});
    }
}

/// Tiled shows an infinite map in whole chunks.
static void take_in(ls_tiled_builder *b, const ls_tiled_plan *plan, ls_tiled_cell cell) {
    const ls_vector size = ls_times(b->map->grid, CHUNK);
    const ls_vector corner = {floor((double)cell.column / CHUNK) * size.x,
                              floor((double)cell.row / CHUNK) * size.y};
    b->bounds = ls_bounds_union(
        b->bounds, ls_tiled_placed_box(size, ls_translation(ls_plus(corner, plan->layer->offset))));
}

void ls_tiled_build_tiles(ls_tiled_builder *b, ls_tiled_plan *plan, bool is_main) {
    const bool fills = are_bare_tiles_solid(b, plan, is_main);
    g_autoptr(GArray) water = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; plan->role != LS_TILED_HIDDEN && i < plan->layer->cells->len && !b->failed; i++) {
        const ls_tiled_cell cell = cell_at(plan, i);
        const ls_tiled_tile *tile = ls_tiled_find_tile(b->map->uses, cell.gid);
        ls_tiled_stamp *stamp = ls_tiled_stamp_of(b, tile);
        const ls_matrix m = ls_tiled_cell_matrix(b->map, plan->layer, cell, tile);
        const ls_meaning *thing =
            stamp->mark.thing.kind != LS_MEANS_NOTHING ? &stamp->mark.thing : &plan->mark.thing;
        if (b->map->infinite) {
            take_in(b, plan, cell);
        }
        if (thing->kind != LS_MEANS_NOTHING) {
            const ls_tiled_spot spot = {&tile->label, ls_tiled_placed_box(tile->size, m), ls_times(m.y, -1),
                                        NULL};
            if (thing->kind == LS_MEANS_WATER) {
                g_array_append_val(water, spot.box.top);
            } else {
                ls_tiled_add_thing(b, plan, thing, &spot);
            }
        } else if (plan->role >= LS_TILED_OPEN && !is_no_terrain(stamp) &&
                   (fills || speaks_for_itself(stamp))) {
            ls_tiled_put_stamp(b, plan, stamp, m, NULL);
            plan->gave = true;
        } else {
            plan->passed_over = true;
        }
    }
    add_water(b, plan, water);
}
