#include "edit/view/listing.h"

typedef struct lister {
    const ls_model *model;
    const ls_set *open;
    GArray *rows;
} lister;

static void clear_row(gpointer data) {
    g_array_unref(((ls_row *)data)->ids);
}

/// Returns whether the row is open. `number` tells it from others of its kind, and is 0 if it cannot be
/// opened.
static bool add_row(const lister *l, ls_row_kind kind, int depth, const gpointer *items, guint count,
                    guint32 number) {
    const ls_row row = {kind, depth, ls_set_new(), number == 0 ? 0 : (guint64)kind << 32U | number};
    for (guint i = 0; i < count; i++) {
        ls_set_add(row.ids, ((const ls_item *)items[i])->id);
    }
    ls_set_seal(row.ids);
    g_array_append_val(l->rows, row);
    return ls_set_has(l->open, row.key);
}

static void add_item(const lister *l, const ls_item *item, int depth) {
    const bool open = add_row(l, LS_ROW_ITEM, depth, (gpointer[]){(gpointer)item}, 1,
                              ls_size(item->cuts) > 0 ? item->id : 0);
    for (guint i = 0; open && i < ls_size(item->cuts); i++) {
        add_item(l, ls_model_get(l->model, ls_id_at(item->cuts, i)), depth + 1);
    }
}

static guint32 group_at(const ls_item *item, int depth) {
    return depth < LS_MOST_GROUP_DEPTH ? item->groups[depth] : 0;
}

/// Returns how many items it took.
static guint add_run(const lister *l, const GPtrArray *items, guint first, int depth) {
    const ls_item *item = items->pdata[first];
    guint count = 1;
    for (; item->kind == LS_ITEM_OBJECT && first + count < items->len; count++) {
        const ls_item *next = items->pdata[first + count];
        if (next->kind != LS_ITEM_OBJECT || next->object.type != item->object.type ||
            group_at(next, depth) != 0 || next->name != NULL || item->name != NULL) {
            break;
        }
    }
    const ls_item *oldest = items->pdata[first + count - 1];
    if (count == 1 || add_row(l, LS_ROW_RUN, depth, &items->pdata[first], count, oldest->id)) {
        for (guint i = 0; i < count; i++) {
            add_item(l, items->pdata[first + i], depth + (count > 1));
        }
    }
    return count;
}

static void add_level(const lister *l, const GPtrArray *items, int depth) {
    g_autoptr(GHashTable) groups = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < items->len; i++) {
        gpointer group = ls_key(group_at(items->pdata[i], depth));
        if (!g_hash_table_contains(groups, group)) {
            g_hash_table_insert(groups, group, g_ptr_array_new());
        }
        g_ptr_array_add(g_hash_table_lookup(groups, group), items->pdata[i]);
    }
    for (guint i = 0; i < items->len;) {
        const guint32 group = group_at(items->pdata[i], depth);
        const GPtrArray *members = g_hash_table_lookup(groups, ls_key(group));
        if (group != 0 && members->pdata[0] == items->pdata[i] &&
            add_row(l, LS_ROW_GROUP, depth, members->pdata, members->len, group)) {
            add_level(l, members, depth + 1);
        }
        i += group == 0 ? add_run(l, items, i, depth) : 1;
    }
}

GArray *ls_listing(const ls_model *model, const ls_set *open) {
    g_autoptr(GPtrArray) all = ls_model_items(model);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (int terrain = 1; terrain >= 0; terrain--) {
        for (guint i = all->len; i > 0; i--) {
            const ls_item *item = all->pdata[i - 1];
            if ((ls_stands_alone(item) || item->kind == LS_ITEM_START) && ls_is_terrain(item) == terrain) {
                g_ptr_array_add(items, (gpointer)item);
            }
        }
    }
    const lister l = {model, open, g_array_new(FALSE, FALSE, sizeof(ls_row))};
    g_array_set_clear_func(l.rows, clear_row);
    add_level(&l, items, 0);
    return l.rows;
}

char *ls_row_label(const ls_model *model, const ls_row *row) {
    const ls_item *item = ls_model_get(model, (ls_id)ls_set_at(row->ids, 0));
    g_autofree char *label = item == NULL ? g_strdup("") : ls_item_label(item);
    // Its size tells one unnamed shape from another.
    if (row->kind == LS_ROW_ITEM && item != NULL && item->name == NULL && ls_is_path(item) &&
        ls_item_curve(item)->len > 0) {
        return g_strdup_printf("%s, %.0f × %.0f", label, item->bounds.right - item->bounds.left,
                               item->bounds.bottom - item->bounds.top);
    }
    if (row->kind == LS_ROW_ITEM) {
        return g_steal_pointer(&label);
    }
    return row->kind == LS_ROW_GROUP ? g_strdup_printf("Group of %u", row->ids->len)
                                     : g_strdup_printf("%s × %u", label, row->ids->len);
}
