#include "edit/actions/actions.h"
#include "edit/model/exchange.h"
#include "stage/document/wires.h"

static const double paste_step = 16;

static guint32 renumbered(GHashTable *numbers, guint32 old, guint32 *next) {
    if (!g_hash_table_contains(numbers, ls_key(old))) {
        g_hash_table_insert(numbers, ls_key(old), ls_key((*next)++));
    }
    return GPOINTER_TO_UINT(g_hash_table_lookup(numbers, ls_key(old)));
}

/// A copy made in the same stage keeps its wires to what was not copied, unless they move shapes.
static void copy_wires(ls_editor *e, const ls_item *original, GHashTable *ids, bool from_here) {
    const ls_id from = GPOINTER_TO_UINT(g_hash_table_lookup(ids, ls_key(original->id)));
    for (guint i = 0; i < ls_size(original->wires); i++) {
        const ls_id old = ls_id_at(original->wires, i);
        const ls_id outside = from_here && !ls_moves_shapes(original->object.type) ? old : LS_NO_ID;
        const ls_id copy = GPOINTER_TO_UINT(g_hash_table_lookup(ids, ls_key(old)));
        if (ls_model_get(e->model, copy != LS_NO_ID ? copy : outside) != NULL) {
            ls_set_wire(e, from, copy != LS_NO_ID ? copy : outside, true);
        }
    }
}

/// `items` must include the cuts that they list. Selects the copies, and fills `ids` with their ids by the
/// old.
static void add_copies(ls_editor *e, const GPtrArray *items, GHashTable *ids, bool from_here) {
    ls_counters *counters = &e->model->counters;
    g_autoptr(GHashTable) groups = g_hash_table_new(NULL, NULL);
    ls_set *added = ls_set_new();
    for (guint i = 0; i < items->len; i++) {
        const ls_item *original = items->pdata[i];
        if (original->id < LS_FIRST_FREE_ID) {
            continue;
        }
        ls_item *copy = ls_item_copy(original);
        copy->id = renumbered(ids, original->id, &counters->id);
        copy->order = counters->top++;
        copy->locked = copy->hidden = false;
        ls_item_clear_wires(copy);
        ls_item_set_extra(copy, "id", NULL);
        for (size_t depth = 0; depth < LS_MOST_GROUP_DEPTH && copy->groups[depth] != 0; depth++) {
            copy->groups[depth] = renumbered(groups, copy->groups[depth], &counters->group);
        }
        g_clear_pointer(&copy->cuts, g_array_unref);
        for (guint cut = 0; cut < ls_size(original->cuts); cut++) {
            ls_item_replace_cut(copy, LS_NO_ID,
                                renumbered(ids, ls_id_at(original->cuts, cut), &counters->id));
        }
        if (copy->kind != LS_ITEM_CUT) {
            ls_set_add(added, copy->id);
        }
        ls_put(e, copy);
    }
    for (guint i = 0; i < items->len; i++) {
        copy_wires(e, items->pdata[i], ids, from_here);
    }
    ls_select(e, added);
}

static GPtrArray *items_of(const ls_editor *e, const ls_set *ids) {
    GPtrArray *items = g_ptr_array_new_with_free_func(ls_item_unref);
    for (guint i = 0; i < ids->len; i++) {
        g_ptr_array_add(items, ls_item_ref(ls_model_get(e->model, (ls_id)ls_set_at(ids, i))));
    }
    ls_sort_items(items);
    return items;
}

static GPtrArray *selected_with_cuts_and_movers(const ls_editor *e) {
    g_autoptr(ls_set) ids = ls_with_movers(e, e->selection.items);
    for (guint i = 0; i < e->selection.items->len; i++) {
        const GArray *cuts = ls_model_get(e->model, (ls_id)ls_set_at(e->selection.items, i))->cuts;
        for (guint cut = 0; cut < ls_size(cuts); cut++) {
            ls_set_add(ids, ls_id_at(cuts, cut));
        }
    }
    return items_of(e, ls_set_seal(ids));
}

/// The copy of a cut that was selected without its hosts is another hole in them.
static bool adopt(ls_editor *e, ls_id original, ls_id copy) {
    g_autoptr(GPtrArray) own = ls_model_hosts(e->model, copy);
    g_autoptr(GPtrArray) hosts = ls_model_hosts(e->model, original);
    for (guint i = 0; own->len == 0 && i < hosts->len; i++) {
        ls_item *host = ls_item_copy(hosts->pdata[i]);
        ls_item_replace_cut(host, LS_NO_ID, copy);
        ls_put(e, host);
    }
    return own->len == 0;
}

void ls_duplicate_selection(ls_editor *e) {
    g_autoptr(GPtrArray) items = selected_with_cuts_and_movers(e);
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    add_copies(e, items, ids, true);
    ls_set *added = g_array_copy(e->selection.items);
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[i];
        const ls_id copy = GPOINTER_TO_UINT(g_hash_table_lookup(ids, ls_key(item->id)));
        if (item->kind == LS_ITEM_CUT && adopt(e, item->id, copy)) {
            ls_set_add(added, copy);
        }
    }
    ls_select(e, added);
}

char *ls_copy_text(const ls_editor *e) {
    g_autoptr(ls_set) ids = ls_with_movers(e, e->selection.items);
    g_autoptr(GPtrArray) items = items_of(e, ids);
    g_autoptr(ls_document) document = ls_export_items(e->model, items);
    return document->shapes->len + document->objects->len == 0 && document->editor == NULL
               ? NULL
               : ls_document_to_text(document);
}

static bool hides_its_twin(const ls_editor *e, const ls_item *pasted, ls_vector way) {
    const ls_vector centre = ls_plus(ls_bounds_centre(pasted->bounds), way);
    g_autoptr(GPtrArray) near = ls_model_find(e->model, ls_bounds_around(centre, 1));
    for (guint i = 0; i < near->len; i++) {
        const ls_item *other = near->pdata[i];
        if (!ls_is_selected(e, other->id) && other->kind == pasted->kind &&
            ls_distance(ls_bounds_centre(other->bounds), centre) < 0.01) {
            return true;
        }
    }
    return false;
}

/// And aside, if that would hide an earlier paste.
static void bring_to(ls_editor *e, ls_vector goal) {
    const ls_vector exact = ls_minus(goal, ls_bounds_centre(ls_selection_bounds(e)));
    ls_vector way = {round(exact.x), round(exact.y)};
    while (hides_its_twin(e, ls_model_get(e->model, (ls_id)ls_set_at(e->selection.items, 0)), way)) {
        way = ls_plus(way, (ls_vector){paste_step, paste_step});
    }
    ls_transform_selection(e, ls_translation(way));
}

void ls_add_document(ls_editor *e, const ls_document *document, const ls_vector *at, const char *label) {
    ls_counters scrap = ls_first_counters();
    g_autoptr(GPtrArray) items = ls_import(document, &scrap);
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    ls_begin(e);
    add_copies(e, items, ids, false);
    if (at != NULL && !ls_bounds_are_empty(ls_selection_bounds(e))) {
        bring_to(e, *at);
    }
    ls_commit(e, label, false);
}
