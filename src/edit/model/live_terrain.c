#include "edit/model/live_terrain.h"

enum { PIECE_BITS = 8 };

static guint64 key_of(const ls_item *item, guint piece) {
    return item->order << PIECE_BITS | piece;
}

ls_live_terrain *ls_live_terrain_ref(ls_live_terrain *terrain) {
    return g_rc_box_acquire(terrain);
}

static void clear_terrain(gpointer data) {
    ls_live_terrain *terrain = data;
    ls_preview_free(terrain->preview);
    g_hash_table_unref(terrain->shown);
}

void ls_live_terrain_unref(ls_live_terrain *terrain) {
    g_rc_box_release_full(terrain, clear_terrain);
}

static ls_live_terrain *terrain_new(int32_t width, int32_t height, ls_tiles tiles) {
    ls_live_terrain *terrain = g_rc_box_new(ls_live_terrain);
    *terrain = (ls_live_terrain){ls_preview_new(width, height, &tiles), width, height, tiles.set != NULL,
                                 g_hash_table_new_full(NULL, NULL, NULL, ls_item_unref)};
    return terrain;
}

ls_live_terrain *ls_terrain_of_document(const ls_document *document) {
    ls_live_terrain *terrain = terrain_new(document->width, document->height, document->tiles);
    for (guint i = 0; i < document->shapes->len; i++) {
        ls_preview_set_shape(terrain->preview, i, &g_array_index(document->shapes, ls_shape, i));
    }
    return terrain;
}

static ls_live_terrain *start_afresh(ls_model *model) {
    const ls_stage_settings *stage = ls_model_stage(model);
    ls_live_terrain *terrain = terrain_new(stage->width, stage->height, ls_model_tiles(model));
    GHashTableIter each;
    g_hash_table_iter_init(&each, model->items);
    for (gpointer key, item; g_hash_table_iter_next(&each, &key, &item);) {
        if (ls_is_terrain(item)) {
            g_hash_table_add(model->stale, key);
        }
    }
    return terrain;
}

static const ls_item *wanted(const ls_model *model, gpointer key) {
    const ls_item *item = ls_model_get(model, GPOINTER_TO_UINT(key));
    return item != NULL && ls_is_terrain(item) && !item->hidden ? item : NULL;
}

/// A piece that stays under its key is left to be replaced, so that the preview can see how little changed.
static void withdraw(ls_live_terrain *terrain, const ls_model *model, gpointer key) {
    const ls_item *old = g_hash_table_lookup(terrain->shown, key);
    const ls_item *item = wanted(model, key);
    if (old != NULL) {
        for (guint i = item != NULL && item->order == old->order ? item->pieces->len : 0;
             i < old->pieces->len; i++) {
            ls_preview_set_shape(terrain->preview, key_of(old, i), NULL);
        }
        g_hash_table_remove(terrain->shown, key);
    }
}

static void show_piece(ls_live_terrain *terrain, const ls_model *model, const ls_item *item, guint index) {
    g_autoptr(GPtrArray) cuts = ls_model_cuts(model, item, index, true);
    g_autofree ls_path_source *paths = g_new(ls_path_source, cuts->len + 1);
    for (guint i = 0; i <= cuts->len; i++) {
        const ls_piece *piece = i == 0 ? ls_piece_at(item->pieces, index) : cuts->pdata[i - 1];
        paths[i] = (ls_path_source){piece->text, piece->curve};
    }
    const ls_shape like = {.settings = ls_piece_settings(item, index), .extras = item->extras};
    ls_preview_set_paths(terrain->preview, key_of(item, index), &like, paths, cuts->len + 1);
}

static void show(ls_live_terrain *terrain, const ls_model *model, gpointer key) {
    const ls_item *item = wanted(model, key);
    if (item != NULL) {
        for (guint i = 0; i < item->pieces->len; i++) {
            show_piece(terrain, model, item, i);
        }
        g_hash_table_insert(terrain->shown, key, ls_item_ref(item));
    }
}

void ls_live_terrain_update(ls_live_terrain **terrain, ls_model *model) {
    const ls_stage_settings *stage = ls_model_stage(model);
    if (*terrain == NULL || (*terrain)->width != stage->width || (*terrain)->height != stage->height ||
        (*terrain)->has_tiles != (ls_model_tiles(model).set != NULL)) {
        g_clear_pointer(terrain, ls_live_terrain_unref);
        *terrain = start_afresh(model);
    }
    guint count = 0;
    g_autofree gpointer *keys = g_hash_table_get_keys_as_array(model->stale, &count);
    // Two items may have swapped orders, so all go before any comes.
    for (guint i = 0; i < count; i++) {
        withdraw(*terrain, model, keys[i]);
    }
    for (guint i = 0; i < count; i++) {
        show(*terrain, model, keys[i]);
    }
    g_hash_table_remove_all(model->stale);
}
