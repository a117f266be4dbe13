#include "edit/model/model.h"

#include <string.h>

#include "edit/model/exchange.h"

ls_counters ls_first_counters(void) {
    const guint64 middle = G_GUINT64_CONSTANT(1) << 40U;
    return (ls_counters){.id = LS_FIRST_FREE_ID, .group = 1, .top = middle, .bottom = middle - 1};
}

ls_item *ls_enrol(ls_counters *counters, ls_item *item) {
    item->id = counters->id++;
    item->order = counters->top++;
    return item;
}

ls_model *ls_model_new(const ls_document *document) {
    ls_model *model = g_new(ls_model, 1);
    *model = (ls_model){
        .items = g_hash_table_new_full(NULL, NULL, NULL, ls_item_unref),
        .boxes = ls_box_set_new(),
        .bores = ls_box_set_new(),
        .hosts = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
        .stale = g_hash_table_new(NULL, NULL),
        .senders = g_hash_table_new(NULL, NULL),
        .ghosts = g_hash_table_new(NULL, NULL),
        .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .folder = g_strdup(document->folder),
        .assets = ls_assets_new(document->folder),
        .tiles = ls_tiles_share(&document->tiles),
        .counters = ls_first_counters(),
    };
    g_autoptr(GPtrArray) items = ls_import(document, &model->counters);
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[i];
        ls_model_swap(model, item->id, ls_item_ref(item));
    }
    return model;
}

void ls_model_free(ls_model *model) {
    ls_box_set_free(model->boxes);
    ls_box_set_free(model->bores);
    g_hash_table_unref(model->items);
    g_hash_table_unref(model->hosts);
    g_hash_table_unref(model->stale);
    g_hash_table_unref(model->senders);
    g_hash_table_unref(model->ghosts);
    g_hash_table_unref(model->names);
    g_free(model->folder);
    ls_theme_unref(model->theme);
    json_decref(model->theme_choice);
    ls_assets_free(model->assets);
    ls_tiles_clear(&model->tiles);
    g_free(model);
}

const ls_item *ls_model_get(const ls_model *model, ls_id id) {
    return g_hash_table_lookup(model->items, ls_key(id));
}

static ls_bounds bore_bounds(const ls_item *item) {
    return ls_curve_bounds(ls_piece_at(item->bore, 0)->curve);
}

static void spoil_terrain(ls_model *model, const ls_item *item) {
    if (ls_is_terrain(item)) {
        g_hash_table_add(model->stale, ls_key(item->id));
    }
    const GArray *hosts = g_hash_table_lookup(model->hosts, ls_key(item->id));
    for (guint i = 0; i < ls_size(hosts); i++) {
        g_hash_table_add(model->stale, ls_key(ls_id_at(hosts, i)));
    }
    g_autoptr(GPtrArray) bored = item->bore == NULL ? NULL : ls_model_find(model, bore_bounds(item));
    for (guint i = 0; bored != NULL && i < bored->len; i++) {
        const ls_item *other = bored->pdata[i];
        if (ls_is_terrain(other)) {
            g_hash_table_add(model->stale, ls_key(other->id));
        }
    }
}

static size_t objects_in(const ls_item *item) {
    return item->kind == LS_ITEM_OBJECT ? 1 : ls_size(item->parts);
}

guint ls_model_name_uses(const ls_model *model, const char *name) {
    return GPOINTER_TO_UINT(g_hash_table_lookup(model->names, name));
}

static void count_name(ls_model *model, const ls_item *item, bool used) {
    const char *name = ls_item_wire_name(item);
    if (name != NULL && !used && ls_model_name_uses(model, name) == 1) {
        g_hash_table_remove(model->names, name);
    } else if (name != NULL) {
        const guint uses = ls_model_name_uses(model, name);
        g_hash_table_insert(model->names, g_strdup(name), ls_key(used ? uses + 1 : uses - 1));
    }
}

static void list_item(ls_model *model, ls_item *item) {
    if (item->assets_serial != model->assets_serial) {
        g_clear_pointer(&item->baked, ls_baked_extras_unref);
        item->assets_serial = model->assets_serial;
    }
    ls_item_bake(item, model->assets);
    count_name(model, item, true);
    if (ls_size(item->wires) > 0) {
        g_hash_table_add(model->senders, item);
    }
    if (item->kind == LS_ITEM_GHOST) {
        g_hash_table_add(model->ghosts, item);
    }
    g_hash_table_insert(model->items, ls_key(item->id), item);
    ls_box_set_add(model->boxes, item->bounds, item);
    if (item->bore != NULL) {
        ls_box_set_add(model->bores, bore_bounds(item), item);
    }
    for (guint i = 0; i < ls_size(item->cuts); i++) {
        gpointer cut = ls_key(ls_id_at(item->cuts, i));
        if (!g_hash_table_contains(model->hosts, cut)) {
            g_hash_table_insert(model->hosts, cut, g_array_new(FALSE, FALSE, sizeof(ls_id)));
        }
        g_array_append_val(g_hash_table_lookup(model->hosts, cut), item->id);
    }
    model->object_count += objects_in(item);
}

static void unlist_item(ls_model *model, ls_item *item) {
    g_hash_table_steal(model->items, ls_key(item->id));
    g_hash_table_remove(model->senders, item);
    g_hash_table_remove(model->ghosts, item);
    count_name(model, item, false);
    ls_box_set_remove(model->boxes, item->bounds, item);
    if (item->bore != NULL) {
        ls_box_set_remove(model->bores, bore_bounds(item), item);
    }
    for (guint i = 0; i < ls_size(item->cuts); i++) {
        GArray *hosts = g_hash_table_lookup(model->hosts, ls_key(ls_id_at(item->cuts, i)));
        guint index = 0;
        while (ls_id_at(hosts, index) != item->id) {
            index++;
        }
        g_array_remove_index_fast(hosts, index);
    }
    model->object_count -= objects_in(item);
}

ls_item *ls_model_swap(ls_model *model, ls_id id, ls_item *item) {
    ls_item *old = g_hash_table_lookup(model->items, ls_key(id));
    if (old != NULL) {
        unlist_item(model, old);
        spoil_terrain(model, old);
    }
    if (item != NULL) {
        list_item(model, item);
        spoil_terrain(model, item);
    }
    model->revision++;
    return old;
}

static int compare_orders(gconstpointer a, gconstpointer b) {
    const guint64 first = (*(const ls_item *const *)a)->order;
    const guint64 second = (*(const ls_item *const *)b)->order;
    return (first > second) - (first < second);
}

void ls_sort_items(GPtrArray *items) {
    g_ptr_array_sort(items, compare_orders);
}

static GPtrArray *sorted_values(GHashTable *table, bool (*is_wanted)(const ls_item *item)) {
    GPtrArray *items = g_ptr_array_sized_new(g_hash_table_size(table));
    GHashTableIter each;
    g_hash_table_iter_init(&each, table);
    for (gpointer item; g_hash_table_iter_next(&each, NULL, &item);) {
        if (is_wanted == NULL || is_wanted(item)) {
            g_ptr_array_add(items, item);
        }
    }
    ls_sort_items(items);
    return items;
}

GPtrArray *ls_model_items(const ls_model *model) {
    return sorted_values(model->items, NULL);
}

GPtrArray *ls_model_items_that(const ls_model *model, bool (*is_wanted)(const ls_item *item)) {
    return sorted_values(model->items, is_wanted);
}

GPtrArray *ls_model_senders(const ls_model *model) {
    return sorted_values(model->senders, NULL);
}

GPtrArray *ls_model_ghosts(const ls_model *model) {
    return sorted_values(model->ghosts, NULL);
}

bool ls_model_follow_files(ls_model *model) {
    const bool stale =
        ls_assets_are_stale(model->assets) || (model->theme != NULL && ls_theme_is_stale(model->theme));
    if (stale) {
        ls_model_set_folder(model, model->folder);
    }
    return stale;
}

char **ls_model_character_names(ls_model *model) {
    const ls_own_characters *own = &ls_model_theme(model)->characters;
    char **names = g_new0(char *, LS_BUNDLED_CHARACTERS + own->count + 1);
    for (size_t i = 0; i < LS_BUNDLED_CHARACTERS + own->count; i++) {
        names[i] = g_strdup(i < LS_BUNDLED_CHARACTERS ? ls_character_at(i)->name
                                                      : own->at[i - LS_BUNDLED_CHARACTERS].name);
    }
    return names;
}

void ls_model_set_folder(ls_model *model, const char *folder) {
    g_autofree char *old G_GNUC_UNUSED = model->folder; // `folder` may be this one.
    model->folder = g_strdup(folder);
    ls_assets_free(model->assets);
    g_clear_pointer(&model->theme, ls_theme_unref);
    model->assets = ls_assets_new(folder);
    model->assets_serial++;
    model->revision++;
    g_autoptr(GPtrArray) items = ls_model_items(model);
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[i];
        if (ls_item_uses(item, LS_EXTRA_FILE)) {
            ls_item_unref(ls_model_swap(model, item->id, ls_item_copy(item)));
        }
    }
}

static GPtrArray *find_in(const ls_box_set *set, ls_bounds area) {
    GPtrArray *items = g_ptr_array_new();
    ls_box_set_find(set, area, items);
    ls_sort_items(items);
    return items;
}

GPtrArray *ls_model_find(const ls_model *model, ls_bounds area) {
    return find_in(model->boxes, area);
}

GPtrArray *ls_model_hosts(const ls_model *model, ls_id cut) {
    const GArray *ids = g_hash_table_lookup(model->hosts, ls_key(cut));
    GPtrArray *hosts = g_ptr_array_new();
    for (guint i = 0; i < ls_size(ids); i++) {
        g_ptr_array_add(hosts, (gpointer)ls_model_get(model, ls_id_at(ids, i)));
    }
    ls_sort_items(hosts);
    // A file may give a shape the same cut twice.
    for (guint i = hosts->len; i > 1; i--) {
        if (hosts->pdata[i - 1] == hosts->pdata[i - 2]) {
            g_ptr_array_remove_index(hosts, i - 1);
        }
    }
    return hosts;
}

GPtrArray *ls_model_cuts(const ls_model *model, const ls_item *item, guint piece, bool with_bores) {
    GPtrArray *cuts = g_ptr_array_new();
    for (guint i = 0; i < ls_size(item->cuts); i++) {
        g_ptr_array_add(cuts, ls_model_get(model, ls_id_at(item->cuts, i))->pieces->data);
    }
    if (with_bores && ls_piece_settings(item, piece).values[LS_SHAPE_SOLID] == LS_SOLID_ALL) {
        g_autoptr(GPtrArray) borers = find_in(model->bores, item->bounds);
        for (guint i = 0; i < borers->len; i++) {
            const ls_item *borer = borers->pdata[i];
            if (borer->id != item->id) {
                g_ptr_array_add(cuts, borer->bore->data);
            }
        }
    }
    return cuts;
}

static bool is_within_reach(const ls_model *model, const ls_item *item, bool despite_lock) {
    if (item->kind != LS_ITEM_CUT) {
        return item->kind != LS_ITEM_STAGE && !item->hidden && (despite_lock || !item->locked);
    }
    const GArray *hosts = g_hash_table_lookup(model->hosts, ls_key(item->id));
    for (guint i = 0; i < ls_size(hosts); i++) {
        if (is_within_reach(model, ls_model_get(model, ls_id_at(hosts, i)), despite_lock)) {
            return true;
        }
    }
    return false;
}

bool ls_model_shows(const ls_model *model, const ls_item *item) {
    return is_within_reach(model, item, true);
}

bool ls_model_offers(const ls_model *model, const ls_item *item) {
    return is_within_reach(model, item, false);
}

const ls_theme *ls_model_theme(ls_model *model) {
    json_t *choice = json_object_get(ls_model_get(model, LS_STAGE_ID)->extras, "theme");
    if (model->theme == NULL || choice != model->theme_choice) {
        ls_theme_unref(model->theme);
        json_decref(model->theme_choice);
        model->theme_choice = json_incref(choice);
        model->theme = ls_theme_load(choice, model->folder, &(ls_report){.file = ""}, NULL);
    }
    return model->theme;
}
