#include "edit/actions/form.h"

#include "edit/geometry/property_tables.h"
#include "edit/model/ghost_item.h"
#include "edit/tools/tool.h"
#include "engine/objects/scenery/types.h"

ls_entry ls_property_entry(const char *section, const ls_property *table, int index, int32_t value) {
    static const ls_entry_kind kinds[] = {[LS_PROPERTY_CHOICE] = LS_ENTRY_CHOICE,
                                          [LS_PROPERTY_INTEGER] = LS_ENTRY_NUMBER,
                                          [LS_PROPERTY_FLAG] = LS_ENTRY_FLAG};
    const ls_property *property = &table[index];
    ls_entry entry = {
        section,         property->key,  property->doc, kinds[property->kind],        value,
        property->least, property->most, .whole = true, .choices = property->choices, .table = table,
        .index = index};
    if (property->kind != LS_PROPERTY_INTEGER) {
        entry.least = 0;
        entry.most = property->kind == LS_PROPERTY_FLAG ? 1 : g_strv_length((char **)property->choices) - 1;
    }
    return entry;
}

static void set_option(ls_editor *e, const ls_entry *entry) {
    e->options[entry->index] = (int32_t)entry->value;
}

static void add_option_entries(const ls_editor *e, ls_form *form) {
    uint32_t shown = e->tool->options;
    shown &= e->options[LS_OPTION_PATTERN] == LS_PATTERN_ARC ? ~0U : ~(1U << LS_OPTION_BEND);
    shown &= e->options[LS_OPTION_PATTERN] == LS_PATTERN_SURFACE ? ~0U : ~(1U << LS_OPTION_LIFT);
    shown |= e->options[LS_OPTION_SNAP_GRID] ? 1U << LS_OPTION_GRID_SIZE : 0;
    for (int i = 0; i < LS_OPTION_COUNT; i++) {
        ls_entry entry = ls_property_entry(i == LS_OPTION_GRID_SIZE ? "grid" : "tool", ls_option_properties,
                                           i, e->options[i]);
        entry.set = set_option;
        g_array_append_vals(form->entries, &entry, shown >> (unsigned)i & 1U);
    }
}

/// The item's values for a table, or NULL if it has none.
static const ls_settings *settings_for(const ls_item *item, const ls_property *table, int index) {
    if (table == ls_shape_properties) {
        const bool free =
            ls_is_terrain(item) && !(ls_piece_at(item->pieces, 0)->settings.given >> (unsigned)index & 1U);
        return free ? &item->settings : NULL;
    }
    if (item->kind == LS_ITEM_GHOST) {
        return table == ls_ghost_properties ? &item->object.settings : NULL;
    }
    if (item->kind == LS_ITEM_OBJECT) {
        return item->object.type->properties == table ? &item->object.settings : NULL;
    }
    return item->kind == LS_ITEM_GENERATOR && item->generator.kind->properties == table
               ? &item->generator.settings
               : NULL;
}

static void set_property(ls_editor *e, const ls_entry *entry) {
    g_autoptr(GPtrArray) items = ls_selected(e);
    for (guint i = 0; i < items->len; i++) {
        if (settings_for(items->pdata[i], entry->table, entry->index) == NULL) {
            continue;
        }
        ls_item *item = ls_item_copy(items->pdata[i]);
        ((ls_settings *)settings_for(item, entry->table, entry->index))->values[entry->index] =
            (int32_t)entry->value;
        if (item->kind == LS_ITEM_OBJECT) {
            ls_item_set_object(item, item->object);
        } else if (item->kind == LS_ITEM_GENERATOR) {
            const ls_generator generator = item->generator;
            ls_item_set_generator(item, &generator);
        }
        ls_put(e, item);
    }
}

static void add_table(ls_form *form, const GPtrArray *items, const char *section, const ls_property *table,
                      size_t count) {
    for (int index = 0; index < (int)count; index++) {
        ls_entry entry = {0};
        for (guint i = 0; i < items->len; i++) {
            const ls_settings *settings = settings_for(items->pdata[i], table, index);
            if (settings != NULL && entry.key == NULL &&
                ls_table_allows(table, count, settings->values, table[index].only_if)) {
                entry = ls_property_entry(section, table, index, settings->values[index]);
            }
            entry.mixed |= settings != NULL && settings->values[index] != entry.value;
        }
        entry.set = set_property;
        g_array_append_vals(form->entries, &entry, entry.key != NULL);
    }
}

static void set_name(ls_editor *e, const ls_entry *entry) {
    ls_item *item = ls_item_copy(ls_only_selected(e));
    g_free(item->name);
    item->name = g_strdup(entry->text);
    ls_put(e, item);
}

static void set_extra(ls_editor *e, const ls_entry *entry) {
    ls_item *item = ls_item_copy(ls_only_selected(e));
    g_autofree char *text =
        g_utf8_substring(entry->text != NULL ? entry->text : "", 0,
                         MIN(entry->text != NULL ? g_utf8_strlen(entry->text, -1) : 0, LS_MAX_TEXT));
    const bool left_out = *text == '\0' && item->object.type->extras[entry->index].initial == NULL;
    ls_item_set_extra(item, entry->key, left_out ? NULL : json_string(text));
    ls_put(e, item);
}

static void add_extra_entries(const ls_item *item, ls_form *form) {
    const ls_placed object = ls_item_placed(item);
    for (ls_extra_kind kind = LS_EXTRA_TEXT; kind <= LS_EXTRA_FILE; kind++) {
        if (ls_item_uses(item, kind)) {
            const ls_extra *extra = &object.type->extras[kind];
            const ls_entry entry = {object.type->name,
                                    extra->key,
                                    extra->doc,
                                    LS_ENTRY_TEXT,
                                    .text = ls_extra_text(&object, kind),
                                    .set = set_extra,
                                    .index = (int)kind};
            g_array_append_val(form->entries, entry);
        }
    }
}

static void add_ghost_entries(const ls_editor *e, const GPtrArray *items, ls_form *form) {
    const guint first = form->entries->len;
    add_table(form, items, "ghost", ls_ghost_properties, LS_GHOST_PROPERTY_COUNT);
    for (guint i = first; i < form->entries->len; i++) {
        ls_entry *entry = &g_array_index(form->entries, ls_entry, i);
        if (entry->index == LS_GHOST_CHARACTER) {
            char **names = ls_model_character_names(e->model);
            g_ptr_array_add(form->lists, names);
            entry->choices = (const char *const *)names;
            entry->most = g_strv_length(names) - 1;
            entry->value = entry->value <= entry->most ? entry->value : 0;
        }
    }
}

static void add_item_entries(const ls_editor *e, ls_form *form) {
    g_autoptr(GPtrArray) items = ls_selected(e);
    g_autoptr(GHashTable) kinds = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[i];
        if (item->kind == LS_ITEM_OBJECT && g_hash_table_add(kinds, (gpointer)item->object.type)) {
            if (items->len == 1 && item->object.type == &ls_prop_type) {
                ls_add_prop_entry(e, item, form);
            } else if (items->len == 1) {
                add_extra_entries(item, form);
            }
            add_table(form, items, item->object.type->name, item->object.type->properties,
                      item->object.type->property_count);
        } else if (item->kind == LS_ITEM_GENERATOR &&
                   g_hash_table_add(kinds, (gpointer)item->generator.kind)) {
            const ls_generator_kind *kind = item->generator.kind;
            add_table(form, items, kind->name, kind->properties, kind->property_count);
        }
    }
    add_ghost_entries(e, items, form);
    ls_add_material_entry(e, items, form);
    add_table(form, items, "shape", ls_shape_properties, LS_SHAPE_PROPERTY_COUNT);
    ls_add_geometry_entries(e, form);
    const ls_item *only = ls_only_selected(e);
    if (only != NULL && ls_stands_alone(only)) {
        const ls_entry name = {
            "outline",          "name",         "What the outline calls it.", LS_ENTRY_TEXT,
            .text = only->name, .set = set_name};
        g_array_append_val(form->entries, name);
    }
}

ls_form ls_form_of(const ls_editor *e) {
    ls_form form = {.entries = g_array_new(FALSE, FALSE, sizeof(ls_entry)),
                    .lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev)};
    add_option_entries(e, &form);
    (e->selection.items->len == 0 ? ls_add_stage_entries : add_item_entries)(e, &form);
    return form;
}

void ls_form_clear(ls_form *form) {
    g_clear_pointer(&form->entries, g_array_unref);
    g_clear_pointer(&form->rules, g_free);
    g_clear_pointer(&form->lists, g_ptr_array_unref);
}

const ls_entry *ls_form_find(const ls_form *form, const char *section, const char *key) {
    for (guint i = 0; i < form->entries->len; i++) {
        const ls_entry *entry = &g_array_index(form->entries, ls_entry, i);
        if (g_str_equal(entry->section, section) && g_str_equal(entry->key, key)) {
            return entry;
        }
    }
    return NULL;
}

bool ls_form_set(ls_editor *e, const char *section, const char *key, double value, const char *text,
                 bool repeats) {
    ls_cancel_gesture(e);
    g_auto(ls_form) form = ls_form_of(e);
    const ls_entry *found = ls_form_find(&form, section, key);
    if (found == NULL || isnan(value)) {
        return false;
    }
    ls_entry entry = *found;
    g_autofree char *valid = text == NULL || *text == '\0' ? NULL : g_utf8_make_valid(text, -1);
    entry.text = valid;
    entry.value = CLAMP(entry.whole ? round(value) : value, entry.least, entry.most);
    g_autofree char *label = g_strdelimit(g_strdup_printf("Set %s", key), "_", ' ');
    ls_begin(e);
    entry.set(e, &entry);
    ls_commit(e, label, repeats);
    if (entry.kind == LS_ENTRY_NUMBER && (value < entry.least || value > entry.most)) {
        g_autofree char *name = ls_label_of(key);
        ls_notify(e, "%s goes from %.0f to %.0f.", name, entry.least, entry.most);
    }
    return true;
}
