#include <string.h>

#include "edit/actions/actions.h"

static const size_t inner_groups_size = (LS_MOST_GROUP_DEPTH - 1) * sizeof(guint32);

static GPtrArray *selected_standing_alone(const ls_editor *e) {
    GPtrArray *items = ls_selected(e);
    for (guint i = items->len; i > 0; i--) {
        if (!ls_stands_alone(items->pdata[i - 1])) {
            g_ptr_array_remove_index(items, i - 1);
        }
    }
    return items;
}

/// A group of which only some members are selected does not go into the new one: they leave it.
static ls_set *groups_left_behind(const ls_editor *e) {
    ls_set *groups = ls_set_new();
    g_autoptr(GPtrArray) all = ls_model_items(e->model);
    for (guint i = 0; i < all->len; i++) {
        const ls_item *item = all->pdata[i];
        if (item->groups[0] != 0 && !ls_is_selected(e, item->id)) {
            ls_set_add(groups, item->groups[0]);
        }
    }
    return ls_set_seal(groups);
}

void ls_group(ls_editor *e, int unused G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) items = selected_standing_alone(e);
    g_autoptr(ls_set) left_behind = groups_left_behind(e);
    for (guint i = 0; i < items->len; i++) {
        if (((const ls_item *)items->pdata[i])->groups[LS_MOST_GROUP_DEPTH - 1] != 0) {
            ls_notify(e, "Groups can be nested only %d deep.", LS_MOST_GROUP_DEPTH);
            return;
        }
    }
    const guint32 group = e->model->counters.group++;
    for (guint i = 0; i < items->len; i++) {
        ls_item *item = ls_item_copy(items->pdata[i]);
        if (ls_set_has(left_behind, item->groups[0])) {
            memset(item->groups, 0, sizeof item->groups);
        }
        memmove(item->groups + 1, item->groups, inner_groups_size);
        item->groups[0] = group;
        ls_put(e, item);
    }
}

void ls_ungroup(ls_editor *e, int unused G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) items = selected_standing_alone(e);
    for (guint i = 0; i < items->len; i++) {
        ls_item *item = ls_item_copy(items->pdata[i]);
        memmove(item->groups, item->groups + 1, inner_groups_size);
        item->groups[LS_MOST_GROUP_DEPTH - 1] = 0;
        ls_put(e, item);
    }
}

static void put_order(ls_editor *e, ls_id id, guint64 order) {
    ls_item *item = ls_draft(e, id);
    item->order = order;
    ls_put(e, item);
}

/// Each selected item changes places with its neighbour, starting from the end that they move toward.
static void step_stack(ls_editor *e, bool terrain, bool upward) {
    g_autoptr(GPtrArray) all = ls_model_items(e->model);
    ls_id passed = LS_NO_ID;
    for (guint i = 0; i < all->len; i++) {
        const ls_item *item = all->pdata[upward ? all->len - 1 - i : i];
        if (!ls_stands_alone(item) || ls_is_terrain(item) != terrain) {
            continue;
        }
        if (!ls_is_selected(e, item->id)) {
            passed = item->id;
        } else if (passed != LS_NO_ID) {
            const guint64 order = item->order;
            put_order(e, item->id, ls_model_get(e->model, passed)->order);
            put_order(e, passed, order);
        }
    }
}

void ls_reorder(ls_editor *e, int way) {
    if (ABS(way) == 1) {
        step_stack(e, true, way > 0);
        step_stack(e, false, way > 0);
        return;
    }
    g_autoptr(GPtrArray) items = selected_standing_alone(e);
    ls_counters *counters = &e->model->counters;
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[way > 0 ? i : items->len - 1 - i];
        put_order(e, item->id, way > 0 ? counters->top++ : counters->bottom--);
    }
}

void ls_set_veil(ls_editor *e, const ls_set *ids, ls_veil veil, bool on) {
    for (guint i = 0; i < ids->len; i++) {
        const ls_item *old = ls_model_get(e->model, (ls_id)ls_set_at(ids, i));
        if (ls_stands_alone(old) && (veil == LS_LOCK ? old->locked : old->hidden) != on) {
            ls_item *item = ls_item_copy(old);
            *(veil == LS_LOCK ? &item->locked : &item->hidden) = on;
            ls_put(e, item);
        }
    }
    ls_set *still_offered = ls_set_new();
    for (guint i = 0; i < e->selection.items->len; i++) {
        const ls_item *item = ls_model_get(e->model, (ls_id)ls_set_at(e->selection.items, i));
        if (ls_model_offers(e->model, item)) {
            ls_set_add(still_offered, item->id);
        }
    }
    ls_select(e, still_offered);
}
