// Changing a preview and baking it. preview_queries.c reads it.
#include "edit/preview/preview_internal.h"
#include "edit/preview/sector_bake.h"
#include "stage/bake/bake.h"

typedef struct watch {
    ls_preview_watcher *watcher;
    void *context;
} watch;

/// Tiles that a bake would refuse are left out.
static ls_tile_map map_tiles(const ls_tiles *tiles) {
    g_autoptr(GArray) set = g_array_new(FALSE, FALSE, sizeof(ls_tile));
    g_autoptr(GArray) strips = g_array_new(FALSE, FALSE, sizeof(ls_tile_strip));
    if (tiles != NULL) {
        ls_gather_tiles(tiles, set, strips);
    }
    const GArray *core = tiles == NULL ? NULL : tiles->core;
    const ls_stage_def def = {.tiles = (const void *)set->data,
                              .tile_count = set->len,
                              .strips = (const void *)strips->data,
                              .strip_count = strips->len,
                              .tile_core = core == NULL ? NULL : (const void *)core->data,
                              .tile_core_count = core == NULL ? 0 : core->len};
    ls_tile_map map;
    ls_error error;
    if (!ls_tile_map_build(&map, &def, &error)) {
        ls_tile_map_free(&map);
        return (ls_tile_map){0};
    }
    return map;
}

ls_preview *ls_preview_new(int32_t width, int32_t height, const ls_tiles *tiles) {
    ls_preview *preview = g_new(ls_preview, 1);
    *preview = (ls_preview){
        .width = width,
        .height = height,
        .tiles = map_tiles(tiles),
        .shapes =
            g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, (GDestroyNotify)ls_flat_shape_free),
        .rings = ls_box_set_new(),
        .root = ls_sector_over(ls_baked_area(width, height)),
        .watches = g_array_new(FALSE, FALSE, sizeof(watch)),
    };
    return preview;
}

void ls_preview_free(ls_preview *preview) {
    if (preview == NULL) {
        return;
    }
    ls_tile_map_free(&preview->tiles);
    g_hash_table_unref(preview->shapes);
    ls_box_set_free(preview->rings);
    ls_sector_clear(&preview->root);
    g_array_unref(preview->watches);
    g_free(preview);
}

void ls_preview_watch(ls_preview *preview, ls_preview_watcher *watcher, void *context) {
    const watch added = {watcher, context};
    g_array_append_val(preview->watches, added);
}

void ls_preview_unwatch(ls_preview *preview, void *context) {
    for (guint i = preview->watches->len; i > 0; i--) {
        if (g_array_index(preview->watches, watch, i - 1).context == context) {
            g_array_remove_index(preview->watches, i - 1);
        }
    }
}

static void announce(const ls_preview *preview, ls_bounds area) {
    for (guint i = 0; i < preview->watches->len; i++) {
        const watch *w = &g_array_index(preview->watches, watch, i);
        w->watcher(w->context, area);
    }
}

static void spoil(void *context, ls_bounds area) {
    ls_preview *preview = context;
    ls_sector_spoil(&preview->root, area);
    announce(preview, area);
}

void ls_preview_set_paths(ls_preview *preview, guint64 key, const ls_shape *like, const ls_path_source *paths,
                          guint count) {
    const ls_flat_shape *before = g_hash_table_lookup(preview->shapes, &key);
    ls_flat_shape *after = like == NULL ? NULL
                                        : ls_flat_shape_new(key, ls_piece_like(like), paths, count, before,
                                                            ls_baked_area(preview->width, preview->height));
    ls_visit_changes(before, after, spoil, preview);
    for (guint i = 0; before != NULL && i < ls_flat_ring_count(before); i++) {
        ls_box_set_remove(preview->rings, before->rings[i].boxes[0], &before->rings[i]);
    }
    g_hash_table_remove(preview->shapes, &key);
    if (after == NULL) {
        return;
    }
    for (guint i = 0; i < ls_flat_ring_count(after); i++) {
        ls_box_set_add(preview->rings, after->rings[i].boxes[0], &after->rings[i]);
    }
    g_hash_table_insert(preview->shapes, &after->key, after);
}

void ls_preview_set_shape(ls_preview *preview, guint64 key, const ls_shape *shape) {
    if (shape == NULL) {
        ls_preview_set_paths(preview, key, NULL, NULL, 0);
        return;
    }
    const guint count = 1 + (shape->cuts == NULL ? 0 : shape->cuts->len);
    g_autofree ls_path_source *paths = g_new0(ls_path_source, count);
    for (guint i = 0; i < count; i++) {
        paths[i].text = i == 0 ? shape->path : shape->cuts->pdata[i - 1];
    }
    ls_preview_set_paths(preview, key, shape, paths, count);
}

static bool any_enters(const GPtrArray *rings, ls_bounds window) {
    for (guint i = 0; i < rings->len; i++) {
        if (ls_flat_ring_enters(rings->pdata[i], window)) {
            return true;
        }
    }
    return false;
}

static void bake_or_split(ls_preview *preview, ls_sector *sector) {
    const ls_bounds square = ls_bounds_of_pixels(sector->square);
    const ls_bounds all = ls_baked_area(preview->width, preview->height);
    ls_bounds window = ls_bounds_grow(square, LS_SECTOR_MARGIN);
    window = (ls_bounds){MAX(window.left, all.left), MAX(window.top, all.top), MIN(window.right, all.right),
                         MIN(window.bottom, all.bottom)};
    g_autoptr(GPtrArray) rings = g_ptr_array_new();
    if (ls_bounds_touch(square, all)) {
        ls_box_set_find(preview->rings, window, rings);
    }
    if (ls_sector_size(sector) > LS_SECTOR_SIZE && any_enters(rings, window)) {
        ls_sector_split(sector);
        return;
    }
    const bool was_tangled = sector->tangled;
    ls_sector_clear(sector);
    sector->outlines = ls_bake_window(rings, window, &sector->tangled);
    sector->stale = false;
    preview->bake_count++;
    if (sector->tangled != was_tangled) {
        announce(preview, square);
    }
}

typedef struct errand {
    ls_bounds area;
    gint64 deadline;
    size_t count_at_start;
} errand;

static bool bake_within(ls_preview *preview, ls_sector *sector, const errand *e) {
    if (!sector->stale || !ls_bounds_touch(ls_bounds_of_pixels(sector->square), e->area)) {
        return true;
    }
    if (sector->quarters == NULL) {
        if (preview->bake_count > e->count_at_start && g_get_monotonic_time() > e->deadline) {
            return false;
        }
        bake_or_split(preview, sector);
    }
    bool done = true;
    sector->stale = false;
    for (int i = 0; sector->quarters != NULL && i < 4; i++) {
        done = done && bake_within(preview, &sector->quarters[i], e);
        sector->stale |= sector->quarters[i].stale;
    }
    return done;
}

bool ls_preview_bake(ls_preview *preview, ls_bounds area, gint64 deadline) {
    return bake_within(preview, &preview->root, &(errand){area, deadline, preview->bake_count});
}

size_t ls_preview_bake_count(const ls_preview *preview) {
    return preview->bake_count;
}
