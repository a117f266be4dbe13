#include <string.h>

#include "edit/model/exchange.h"

typedef struct importer {
    const ls_document *document;
    ls_counters *counters;
    GPtrArray *items;
    ls_item **generators;    ///< By the index of each one's first shape.
    GHashTable *noted_bores; ///< The paths of the bores that generator notes would make,
    GHashTable *made_bores;  ///< and of those whose generators have been recognised.
    GHashTable *cuts;        ///< Items by path.
    GHashTable *spare_parts; ///< By what they are: arrays of the indexes of objects marked as generated.
    bool *claimed;           ///< By object.
} importer;

static const ls_shape *shape_at(const importer *in, guint index) {
    return &g_array_index(in->document->shapes, ls_shape, index);
}

static const ls_placed *object_at(const importer *in, guint index) {
    return &g_array_index(in->document->objects, ls_placed, index);
}

static char *describe_part(const ls_placed *object) {
    GString *out = g_string_new(NULL);
    g_string_printf(out, "%s %a %a", object->type->name, object->centre.x + 0.0, object->centre.y + 0.0);
    for (size_t i = 0; i < object->type->property_count; i++) {
        g_string_append_printf(out, " %d", object->settings.values[i]);
    }
    return g_string_free(out, FALSE);
}

static void offer_part(importer *in, guint index) {
    char *what = describe_part(object_at(in, index));
    GArray *alike = g_hash_table_lookup(in->spare_parts, what);
    alike = alike == NULL ? g_array_new(FALSE, FALSE, sizeof index) : g_array_ref(alike);
    g_hash_table_insert(in->spare_parts, what, g_array_append_val(alike, index));
    in->claimed[index] = false;
}

/// Takes all of a generator's objects, or none.
static bool claim_parts(importer *in, const GArray *parts) {
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < parts->len; i++) {
        g_autofree char *what = describe_part(&g_array_index(parts, ls_placed, i));
        GArray *alike = g_hash_table_lookup(in->spare_parts, what);
        if (ls_size(alike) == 0) {
            for (guint back = 0; back < taken->len; back++) {
                offer_part(in, g_array_index(taken, guint, back));
            }
            return false;
        }
        const guint index = g_array_index(alike, guint, alike->len - 1);
        g_array_set_size(alike, alike->len - 1);
        g_array_append_val(taken, index);
        in->claimed[index] = true;
    }
    return true;
}

static char *describe_cuts(const importer *in, const ls_shape *shape) {
    GString *out = g_string_new(NULL);
    for (guint i = 0; shape->cuts != NULL && i < shape->cuts->len; i++) {
        if (!g_hash_table_contains(in->noted_bores, shape->cuts->pdata[i])) {
            g_string_append_printf(out, "%s;", (const char *)shape->cuts->pdata[i]);
        }
    }
    return g_string_free(out, FALSE);
}

static bool made_these_shapes(const importer *in, const ls_item *item, guint first) {
    if (item->pieces->len > in->document->shapes->len - first) {
        return false;
    }
    g_autofree char *first_cuts = describe_cuts(in, shape_at(in, first));
    for (guint i = 0; i < item->pieces->len; i++) {
        const ls_shape *shape = shape_at(in, first + i);
        const ls_settings settings = ls_piece_settings(item, i);
        g_autofree char *cuts = describe_cuts(in, shape);
        if (strcmp(shape->path, ls_piece_text(ls_piece_at(item->pieces, i))) != 0 ||
            strcmp(cuts, first_cuts) != 0 ||
            memcmp(shape->settings.values, settings.values, sizeof settings.values) != 0 ||
            json_object_get(shape->extras, "id") != NULL ||
            (shape->extras != item->extras && !json_equal(shape->extras, item->extras)) ||
            (i > 0 && (shape->unknown != NULL || !ls_is_part_note(shape->editor)))) {
            return false;
        }
    }
    return true;
}

static ls_item *noted_generator(importer *in, const ls_shape *shape) {
    ls_generator generator;
    if (!ls_read_generator_note(shape->editor, &generator)) {
        return NULL;
    }
    ls_item *item = ls_item_new(LS_ITEM_GENERATOR);
    ls_item_set_generator(item, &generator);
    item->extras = json_incref(shape->extras);
    const uint32_t fixed = ls_piece_at(item->pieces, 0)->settings.given;
    for (unsigned i = 0; i < LS_SHAPE_PROPERTY_COUNT; i++) {
        item->settings.values[i] = fixed >> i & 1U ? item->settings.values[i] : shape->settings.values[i];
    }
    if (item->bore != NULL) {
        g_hash_table_add(in->noted_bores, g_strdup(ls_piece_text(ls_piece_at(item->bore, 0))));
    }
    return item;
}

static void recognise_generators(importer *in) {
    for (guint i = 0; i < in->document->objects->len; i++) {
        if (ls_is_part_note(object_at(in, i)->editor) && object_at(in, i)->unknown == NULL &&
            object_at(in, i)->extras == NULL) {
            offer_part(in, i);
        }
    }
    for (guint i = 0; i < in->document->shapes->len; i++) {
        in->generators[i] = noted_generator(in, shape_at(in, i));
    }
    for (guint i = 0; i < in->document->shapes->len; i++) {
        const ls_item *item = in->generators[i];
        if (item != NULL && !(made_these_shapes(in, item, i) && claim_parts(in, item->parts))) {
            g_clear_pointer(&in->generators[i], ls_item_unref);
        } else if (item != NULL && item->bore != NULL) {
            g_hash_table_add(in->made_bores, (gpointer)ls_piece_text(ls_piece_at(item->bore, 0)));
        }
    }
}

static void add(importer *in, ls_item *item, json_t *unknown, const json_t *notes) {
    item->unknown = json_incref(unknown);
    ls_read_notes(notes, item);
    for (size_t i = 0; i < LS_MOST_GROUP_DEPTH; i++) {
        in->counters->group = MAX(in->counters->group, item->groups[i] + 1);
    }
    g_ptr_array_add(in->items, ls_enrol(in->counters, item));
}

static GArray *import_cuts(importer *in, const ls_shape *shape) {
    if (shape->cuts == NULL) {
        return NULL;
    }
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(ls_id));
    for (guint i = 0; i < shape->cuts->len; i++) {
        char *path = shape->cuts->pdata[i];
        if (shape->settings.values[LS_SHAPE_SOLID] == LS_SOLID_ALL &&
            g_hash_table_contains(in->made_bores, path)) {
            continue;
        }
        ls_item *cut = g_hash_table_lookup(in->cuts, path);
        if (cut == NULL) {
            cut = ls_item_new(LS_ITEM_CUT);
            ls_item_set_path(cut, path);
            add(in, cut, NULL, NULL);
            g_hash_table_insert(in->cuts, path, cut);
        }
        g_array_append_val(ids, cut->id);
    }
    return ids->len == 0 && shape->cuts->len > 0 ? NULL : g_steal_pointer(&ids);
}

static void import_shapes(importer *in) {
    for (guint i = 0; i < in->document->shapes->len;) {
        const ls_shape *shape = shape_at(in, i);
        ls_item *item = in->generators[i];
        if (item == NULL) {
            item = ls_item_new(LS_ITEM_SHAPE);
            item->settings = shape->settings;
            item->extras = json_incref(shape->extras);
            ls_item_set_path(item, shape->path);
        }
        add(in, item, shape->unknown, shape->editor);
        item->cuts = import_cuts(in, shape);
        i += item->pieces->len;
    }
}

static void import_objects(importer *in) {
    for (guint i = 0; i < in->document->objects->len; i++) {
        if (!in->claimed[i]) {
            const ls_placed *object = object_at(in, i);
            ls_item *item = ls_item_new(LS_ITEM_OBJECT);
            ls_item_set_object(item, *object);
            item->extras = json_incref(object->extras);
            add(in, item, object->unknown, object->editor);
        }
    }
}

/// A name that is not that of just one item stays in the extras, so that it is saved again and reported.
static void find_wire_ends(ls_item *item, GHashTable *ends) {
    const ls_placed object = ls_item_placed(item);
    const json_t *names = ls_targets_of(&object);
    json_t *broken = json_array();
    for (size_t i = 0; i < json_array_size(names); i++) {
        const ls_item *end = g_hash_table_lookup(ends, json_string_value(json_array_get(names, i)));
        if (end == NULL) {
            json_array_append(broken, json_array_get(names, i));
        } else {
            item->wires = item->wires != NULL ? item->wires : g_array_new(FALSE, FALSE, sizeof(ls_id));
            g_array_append_val(item->wires, end->id);
        }
    }
    if (item->wires != NULL) {
        ls_item_set_extra(item, object.type->extras[LS_EXTRA_TARGETS].key, json_incref(broken));
    }
    json_decref(broken);
}

static void import_wires(GPtrArray *items) {
    g_autoptr(GHashTable) ends = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < items->len; i++) {
        const char *name = ls_item_wire_name(items->pdata[i]);
        if (name != NULL) {
            g_hash_table_insert(ends, g_strdup(name),
                                g_hash_table_contains(ends, name) ? NULL : items->pdata[i]);
        }
    }
    for (guint i = 0; i < items->len; i++) {
        if (((const ls_item *)items->pdata[i])->kind == LS_ITEM_OBJECT) {
            find_wire_ends(items->pdata[i], ends);
        }
    }
}

static void import_settings(const ls_document *document, GPtrArray *items) {
    ls_item *stage = ls_item_new(LS_ITEM_STAGE);
    stage->order = stage->id = LS_STAGE_ID;
    stage->name = g_strdup(document->name);
    stage->author = g_strdup(document->author);
    stage->unknown = json_incref(document->unknown);
    ls_item_set_extra(stage, "theme", json_incref(document->theme));
    stage->stage = (ls_stage_settings){
        .width = document->width,
        .height = document->height,
        .rules = document->rules,
        .has_water = document->has_water,
        .water = document->water,
        .has_time_limit = document->has_time_limit,
        .time_limit = document->time_limit,
        .characters = document->characters,
        .settings = document->settings,
    };
    g_ptr_array_add(items, stage);
    ls_item *start = ls_item_new(LS_ITEM_START);
    start->order = start->id = LS_START_ID;
    ls_item_set_object(start, (ls_placed){.centre = document->start});
    g_ptr_array_add(items, start);
}

static void import_ghosts(importer *in) {
    g_autoptr(GPtrArray) ghosts = g_ptr_array_new();
    ls_item *stage = in->items->pdata[0];
    stage->unknown_notes = ls_read_ghosts(in->document->editor, ghosts);
    for (guint i = 0; i < ghosts->len; i++) {
        ls_item *ghost = ghosts->pdata[i];
        g_autoptr(json_t) unknown = g_steal_pointer(&ghost->unknown);
        g_autoptr(json_t) notes = g_steal_pointer(&ghost->unknown_notes);
        add(in, ghost, unknown, notes);
    }
}

GPtrArray *ls_import(const ls_document *document, ls_counters *counters) {
    g_autofree ls_item **generators = g_new0(ls_item *, document->shapes->len + 1);
    g_autofree bool *claimed = g_new0(bool, document->objects->len + 1);
    g_autoptr(GHashTable) noted_bores = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) made_bores = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) cuts = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) spare_parts =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    importer in = {document,   counters,    g_ptr_array_new_with_free_func(ls_item_unref),
                   generators, noted_bores, made_bores,
                   cuts,       spare_parts, claimed};
    import_settings(document, in.items);
    recognise_generators(&in);
    import_shapes(&in);
    import_objects(&in);
    import_ghosts(&in);
    import_wires(in.items);
    return in.items;
}
