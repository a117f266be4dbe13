#include "edit/model/exchange.h"

void ls_export_shapes(const ls_model *model, const ls_item *item, bool with_bores, GArray *shapes) {
    for (guint i = 0; i < item->pieces->len; i++) {
        ls_shape shape = {
            .path = g_strdup(ls_piece_text(ls_piece_at(item->pieces, i))),
            .settings = ls_piece_settings(item, i),
            .unknown = i == 0 ? json_incref(item->unknown) : NULL,
            .extras = json_incref(item->extras),
            .editor = i == 0 ? ls_write_notes(item) : ls_part_note(),
        };
        g_autoptr(GPtrArray) cuts = ls_model_cuts(model, item, i, with_bores);
        if (cuts->len > 0 || item->cuts != NULL) {
            shape.cuts = g_ptr_array_new_with_free_func(g_free);
        }
        for (guint cut = 0; cut < cuts->len; cut++) {
            g_ptr_array_add(shape.cuts, g_strdup(ls_piece_text(cuts->pdata[cut])));
        }
        g_array_append_val(shapes, shape);
    }
}

static ls_document *export_frame(const ls_model *model) {
    ls_document *document = ls_document_new();
    document->width = ls_model_stage(model)->width;
    document->height = ls_model_stage(model)->height;
    document->start = ls_model_get(model, LS_START_ID)->object.centre;
    return document;
}

/// A mover may name scenery, which must then be there to be found.
static bool matters_to_play(const ls_item *item) {
    bool matters =
        !ls_is_terrain(item) || ls_size(item->parts) > 0 || json_object_get(item->extras, "id") != NULL;
    for (guint i = 0; !matters && i < item->pieces->len; i++) {
        matters |= ls_piece_settings(item, i).values[LS_SHAPE_SOLID] != LS_SOLID_NONE;
    }
    return matters;
}

static void export_terrain(const ls_model *model, const ls_item *item, bool with_bores,
                           ls_document *document) {
    ls_export_shapes(model, item, with_bores, document->shapes);
    for (guint i = 0; i < ls_size(item->parts); i++) {
        ls_placed part = g_array_index(item->parts, ls_placed, i);
        part.editor = ls_part_note();
        g_array_append_val(document->objects, part);
    }
}

/// With `only`, the wires to items outside it are left out, and so are those that were broken in the file.
static json_t *extras_with_wires(const ls_model *model, const ls_item *item, GHashTable *only) {
    const ls_extra *extra = ls_extra_of(item->object.type, LS_EXTRA_TARGETS);
    if (extra == NULL || (item->wires == NULL && only == NULL)) {
        return json_incref(item->extras);
    }
    g_autoptr(json_t) names = json_array();
    for (guint i = 0; i < ls_size(item->wires); i++) {
        const ls_item *end = ls_model_get(model, ls_id_at(item->wires, i));
        if (end != NULL && (only == NULL || g_hash_table_contains(only, end))) {
            json_array_append_new(names, json_string(ls_item_wire_name(end)));
        }
    }
    json_array_extend(names, only == NULL ? json_object_get(item->extras, extra->key) : NULL);
    json_t *extras = item->extras == NULL ? json_object() : json_copy(item->extras);
    if (json_array_size(names) > 0) {
        json_object_set(extras, extra->key, names);
    } else {
        json_object_del(extras, extra->key);
    }
    return extras;
}

static void export_object(const ls_model *model, const ls_item *item, GHashTable *only,
                          ls_document *document) {
    ls_placed object = item->object;
    object.baked = NULL;
    object.extras = extras_with_wires(model, item, only);
    object.unknown = json_incref(item->unknown);
    object.editor = ls_write_notes(item);
    g_array_append_val(document->objects, object);
}

static void note_origins(ls_origins *origins, const ls_document *document, ls_id id) {
    while (origins != NULL && origins->shapes->len < document->shapes->len) {
        g_array_append_val(origins->shapes, id);
    }
    while (origins != NULL && origins->objects->len < document->objects->len) {
        g_array_append_val(origins->objects, id);
    }
}

static void export_settings(const ls_item *stage, ls_document *document) {
    document->name = g_strdup(stage->name);
    document->author = g_strdup(stage->author);
    document->unknown = json_incref(stage->unknown);
    document->theme = json_incref(json_object_get(stage->extras, "theme"));
    document->rules = stage->stage.rules;
    document->has_water = stage->stage.has_water;
    document->water = stage->stage.water;
    document->has_time_limit = stage->stage.has_time_limit;
    document->time_limit = stage->stage.time_limit;
    document->characters = stage->stage.characters;
    document->settings = stage->stage.settings;
}

static ls_document *export_stage(const ls_model *model, const GPtrArray *items, ls_origins *origins) {
    ls_document *document = export_frame(model);
    export_settings(ls_model_get(model, LS_STAGE_ID), document);
    document->folder = g_strdup(model->folder);
    const ls_tiles tiles = ls_model_tiles(model);
    document->tiles = ls_tiles_share(&tiles);
    if (origins != NULL) {
        *origins =
            (ls_origins){g_array_new(FALSE, FALSE, sizeof(ls_id)), g_array_new(FALSE, FALSE, sizeof(ls_id))};
    }
    // Generators' objects come first, since a file does not say how shapes and objects interleave.
    for (guint i = 0; i < 2 * items->len; i++) {
        const ls_item *item = items->pdata[i % items->len];
        if (i < items->len && ls_is_terrain(item)) {
            export_terrain(model, item, true, document);
        } else if (i >= items->len && item->kind == LS_ITEM_OBJECT) {
            export_object(model, item, NULL, document);
        }
        note_origins(origins, document, item->id);
    }
    document->editor = ls_write_ghosts(ls_model_get(model, LS_STAGE_ID)->unknown_notes, items);
    return document;
}

ls_document *ls_export(const ls_model *model, ls_origins *origins) {
    g_autoptr(GPtrArray) items = ls_model_items(model);
    return export_stage(model, items, origins);
}

ls_document *ls_export_for_play(const ls_model *model) {
    g_autoptr(GPtrArray) items = ls_model_items_that(model, matters_to_play);
    return export_stage(model, items, NULL);
}

ls_document *ls_export_items(const ls_model *model, const GPtrArray *items) {
    g_autoptr(GHashTable) hosted = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) included = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[i];
        g_hash_table_add(included, items->pdata[i]);
        for (guint cut = 0; cut < ls_size(item->cuts); cut++) {
            g_hash_table_add(hosted, ls_key(ls_id_at(item->cuts, cut)));
        }
    }
    ls_document *document = export_frame(model);
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[i];
        if (item->kind == LS_ITEM_OBJECT) {
            export_object(model, item, included, document);
        } else if (item->pieces != NULL && !g_hash_table_contains(hosted, ls_key(item->id))) {
            export_terrain(model, item, false, document);
        }
    }
    document->editor = ls_write_ghosts(NULL, items);
    return document;
}
