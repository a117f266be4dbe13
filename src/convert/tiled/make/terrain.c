// Tiles as terrain: what each one covers, and heaps of those that are to be merged.
#include "convert/tiled/make/build.h"
#include "convert/tiled/make/merge.h"
#include "curves/islands.h"
#include "curves/region_rings.h"

enum { MOST_STAMPED_POINTS = 80000000, MOST_HEAPS = 4096 };

typedef struct heap {
    json_t *keys;
    ls_tiled_merger merger;
} heap;

typedef struct piece {
    ls_rings rings;
    ls_bounds bounds;
    json_t *keys;
    heap *heap;
} piece;

static void clear_piece(gpointer item) {
    ls_rings_clear(&((piece *)item)->rings);
    json_decref(((piece *)item)->keys);
}

static void free_stamp(gpointer item) {
    ls_tiled_stamp *stamp = item;
    ls_tiled_mark_clear(&stamp->mark);
    g_array_unref(stamp->pieces);
    g_free(stamp);
}

static void free_heap(gpointer item) {
    json_decref(((heap *)item)->keys);
    ls_tiled_merger_clear(&((heap *)item)->merger);
    g_free(item);
}

void ls_tiled_open_terrain(ls_tiled_builder *b) {
    ls_geometry_open(&b->geometry);
    b->tiles = g_hash_table_new_full(NULL, NULL, NULL, free_stamp);
    b->heaps = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    b->in_order = g_ptr_array_new_with_free_func(free_heap);
}

void ls_tiled_close_terrain(ls_tiled_builder *b) {
    g_hash_table_unref(b->tiles);
    g_hash_table_unref(b->heaps);
    g_ptr_array_unref(b->in_order);
    ls_geometry_close(&b->geometry);
}

/// Shapes drawn by hand miss a tile's side by a little, which would leave a crack or a lip between tiles.
static double snapped(double value, double side) {
    const double near = MAX(0.5, side / 64);
    if (fabs(value) < near) {
        return 0;
    }
    return fabs(value - side) < near ? side : value;
}

static void add_piece(ls_tiled_builder *b, ls_tiled_stamp *stamp, const ls_tiled_object *shape,
                      ls_vector size) {
    g_auto(ls_tiled_mark) mark = ls_tiled_mark_of(b->glossary, &shape->label, LS_TILED_OF_TILE);
    g_autoptr(GArray) segments = ls_tiled_solid_outline(shape, (ls_vector){0, 0});
    stamp->has_shapes |= segments->len > 0;
    for (guint i = 0;
         (shape->form == LS_TILED_RECTANGLE || shape->form == LS_TILED_POLYGON) && i < segments->len; i++) {
        ls_vector *end = &g_array_index(segments, ls_segment, i).end;
        *end = (ls_vector){snapped(end->x, size.x), snapped(end->y, size.y)};
    }
    const bool is_solid =
        segments->len > 0 && !ls_tiled_denies_terrain(&mark) && mark.thing.kind == LS_MEANS_NOTHING;
    ls_region *region = is_solid ? ls_tiled_fill(b, segments) : NULL;
    if (region == NULL) {
        return;
    }
    double area = 0;
    GEOSArea_r(b->geometry.geos, region, &area);
    stamp->is_block |= area >= 0.97 * size.x * size.y;
    json_object_update_missing(mark.keys, stamp->mark.keys);
    piece p = {ls_region_rings(&b->geometry, region, 0), .keys = json_incref(mark.keys)};
    p.bounds = ls_bounds_of((const void *)p.rings.points->data, p.rings.points->len);
    g_array_append_val(stamp->pieces, p);
    ls_region_free(&b->geometry, region);
}

ls_tiled_stamp *ls_tiled_stamp_of(ls_tiled_builder *b, const ls_tiled_tile *tile) {
    ls_tiled_stamp *stamp = g_hash_table_lookup(b->tiles, tile);
    if (stamp != NULL) {
        return stamp;
    }
    stamp = g_new0(ls_tiled_stamp, 1);
    g_hash_table_insert(b->tiles, (gpointer)tile, stamp);
    stamp->mark = ls_tiled_mark_of(b->glossary, &tile->label, LS_TILED_OF_TILE);
    stamp->pieces = g_array_new(FALSE, FALSE, sizeof(piece));
    g_array_set_clear_func(stamp->pieces, clear_piece);
    for (guint i = 0; tile->shapes != NULL && i < tile->shapes->len; i++) {
        add_piece(b, stamp, &g_array_index(tile->shapes, ls_tiled_object, i), tile->size);
    }
    if (!stamp->has_shapes) {
        add_piece(b, stamp, &(ls_tiled_object){.label = {"", "", NULL}, .size = tile->size}, tile->size);
        stamp->has_shapes = false;
        stamp->is_block = stamp->mark.terrain && stamp->mark.firmness == LS_TILED_STATED &&
                          ls_tiled_property(&tile->label, "slope") == NULL;
    }
    stamp->is_block &= g_strcmp0(json_string_value(json_object_get(stamp->mark.keys, "solid")), "top") != 0;
    return stamp;
}

static heap *heap_for(ls_tiled_builder *b, const ls_tiled_plan *plan, const piece *p, json_t *own) {
    g_autoptr(json_t) keys = json_copy(plan->mark.keys);
    json_object_update(keys, p->keys);
    json_object_update(keys, own);
    char *name = json_dumps(keys, JSON_SORT_KEYS);
    heap *found = g_hash_table_lookup(b->heaps, name);
    if (found == NULL) {
        found = g_new(heap, 1);
        *found = (heap){g_steal_pointer(&keys), ls_tiled_merger_new()};
        g_ptr_array_add(b->in_order, found);
    }
    g_hash_table_replace(b->heaps, name, found);
    if (b->in_order->len > MOST_HEAPS) {
        LS_TILED_GIVE_UP(b, "the solid tiles have more than %d different materials and ids", MOST_HEAPS);
    }
    return found;
}

static void refuse_detail(ls_tiled_builder *b) {
    LS_TILED_GIVE_UP(b, "the solid tiles have too many edges; the limit is %d once they are merged",
                     LS_MAX_EDGES);
}

void ls_tiled_put_stamp(ls_tiled_builder *b, const ls_tiled_plan *plan, ls_tiled_stamp *stamp, ls_matrix m,
                        json_t *own) {
    const ls_bounds reach = ls_bounds_around((ls_vector){0, 0}, LS_TILED_MERGE_REACH);
    for (guint i = 0; i < stamp->pieces->len && !b->failed; i++) {
        piece *p = &g_array_index(stamp->pieces, piece, i);
        if (stamp->last_plan != plan || own != NULL) {
            p->heap = heap_for(b, plan, p, own);
        }
        if (ls_bounds_are_empty(p->bounds)) {
            continue;
        }
        const ls_vector corner = {p->bounds.left, p->bounds.top};
        const ls_vector size = ls_minus((ls_vector){p->bounds.right, p->bounds.bottom}, corner);
        b->stamped_points += p->rings.points->len;
        if (!ls_bounds_hold(reach, ls_tiled_placed_box(size, ls_then(ls_translation(corner), m)))) {
            LS_TILED_GIVE_UP(b, "a solid tile lies more than %d pixels from the map's origin",
                             LS_TILED_MERGE_REACH);
        } else if (b->stamped_points > MOST_STAMPED_POINTS ||
                   !ls_tiled_merge(&p->heap->merger, &p->rings, m)) {
            refuse_detail(b);
        }
    }
    stamp->last_plan = own == NULL ? plan : NULL;
}

void ls_tiled_merge_stamps(ls_tiled_builder *b) {
    for (guint i = 0; i < b->in_order->len && !b->failed; i++) {
        heap *each = b->in_order->pdata[i];
        g_auto(ls_rings) rings = ls_rings_new();
        if (ls_tiled_merged_rings(&each->merger, &rings)) {
            ls_region *islands = ls_islands_of(&b->geometry, &rings);
            if (islands != NULL && GEOSisValid_r(b->geometry.geos, islands) != 1) {
                islands = ls_region_replace(&b->geometry, islands, NULL); // Some tiles overlap.
            }
            ls_tiled_add_region(b, islands != NULL ? islands : ls_tiled_fill_rings(b, &rings), each->keys,
                                -1);
        } else {
            refuse_detail(b);
        }
    }
}
