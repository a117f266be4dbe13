#include "edit/session/editor.h"

static void set_selection(ls_editor *e, ls_set *ids, ls_set *nodes) {
    ls_selection_assign(&e->selection, (ls_selection){0});
    e->selection = (ls_selection){ls_set_seal(ids), ls_set_seal(nodes)};
}

void ls_select(ls_editor *e, ls_set *ids) {
    set_selection(e, ids, ls_set_new());
}

void ls_select_nodes(ls_editor *e, ls_set *keys) {
    g_autoptr(ls_set) owners = ls_set_new();
    for (guint i = 0; i < keys->len; i++) {
        ls_set_add(owners, ls_key_item(ls_set_at(keys, i)));
    }
    set_selection(e, ls_set_union(e->selection.items, owners), keys);
}

void ls_select_one(ls_editor *e, ls_id id) {
    ls_set *ids = ls_set_new();
    if (id != LS_NO_ID) {
        ls_set_add(ids, id);
    }
    ls_select(e, ids);
}

void ls_select_node(ls_editor *e, ls_id id, guint node) {
    ls_set *keys = ls_set_new();
    ls_set_add(keys, ls_node_key(id, node));
    ls_select_one(e, id);
    ls_select_nodes(e, keys);
}

GPtrArray *ls_selected(const ls_editor *e) {
    GPtrArray *items = g_ptr_array_new_full(e->selection.items->len, ls_item_unref);
    for (guint i = 0; i < e->selection.items->len; i++) {
        const ls_item *item = ls_model_get(e->model, (ls_id)ls_set_at(e->selection.items, i));
        if (item != NULL) {
            g_ptr_array_add(items, ls_item_ref(item));
        }
    }
    ls_sort_items(items);
    return items;
}

const ls_item *ls_only_selected(const ls_editor *e) {
    return e->selection.items->len == 1 ? ls_model_get(e->model, (ls_id)ls_set_at(e->selection.items, 0))
                                        : NULL;
}

ls_bounds ls_selection_bounds(const ls_editor *e) {
    ls_bounds bounds = ls_bounds_of(NULL, 0);
    for (guint i = 0; i < e->selection.nodes->len; i++) {
        const guint64 key = ls_set_at(e->selection.nodes, i);
        const ls_curve *curve = ls_item_curve(ls_model_get(e->model, ls_key_item(key)));
        bounds = ls_bounds_union(bounds, ls_bounds_of(&ls_node_at(curve, ls_key_node(key))->at, 1));
    }
    for (guint i = 0; e->selection.nodes->len == 0 && i < e->selection.items->len; i++) {
        bounds =
            ls_bounds_union(bounds, ls_model_get(e->model, (ls_id)ls_set_at(e->selection.items, i))->bounds);
    }
    return bounds;
}

ls_set *ls_with_groups(const ls_editor *e, const ls_set *ids) {
    g_autoptr(ls_set) groups = ls_set_new();
    for (guint i = 0; i < ids->len; i++) {
        const guint32 group = ls_model_get(e->model, (ls_id)ls_set_at(ids, i))->groups[0];
        if (group != 0) {
            ls_set_add(groups, group);
        }
    }
    ls_set_seal(groups);
    g_autoptr(ls_set) members = ls_set_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, e->model->items);
    for (gpointer value; groups->len > 0 && g_hash_table_iter_next(&each, NULL, &value);) {
        const ls_item *item = value;
        if (ls_set_has(groups, item->groups[0]) && !item->locked) {
            ls_set_add(members, item->id);
        }
    }
    return ls_set_union(ids, members);
}

bool *ls_chosen_nodes(const ls_editor *e, const ls_item *item) {
    const ls_set *keys = e->selection.nodes;
    bool *chosen = NULL;
    for (guint i = ls_set_seek(keys, ls_node_key(item->id, 0));
         i < keys->len && ls_key_item(ls_set_at(keys, i)) == item->id; i++) {
        chosen = chosen != NULL ? chosen : g_new0(bool, ls_item_curve(item)->len);
        chosen[ls_key_node(ls_set_at(keys, i))] = true;
    }
    return chosen;
}
