#include "edit/actions/actions.h"

static void transform_nodes(ls_editor *e, const ls_set *keys, ls_matrix m) {
    for (guint i = 0; i < keys->len;) {
        const ls_id id = ls_key_item(ls_set_at(keys, i));
        ls_curve *curve = ls_curve_copy(ls_item_curve(ls_model_get(e->model, id)));
        for (; i < keys->len && ls_key_item(ls_set_at(keys, i)) == id; i++) {
            ls_node_transform(ls_node_at(curve, ls_key_node(ls_set_at(keys, i))), m);
        }
        ls_put_curve(e, id, curve);
    }
}

/// Returns the cut that the moving hosts have, which is a copy if others stay.
static ls_id part_from_staying_hosts(ls_editor *e, ls_id cut, const ls_set *moving) {
    g_autoptr(GPtrArray) hosts = ls_model_hosts(e->model, cut);
    bool some_stay = false;
    for (guint i = 0; i < hosts->len; i++) {
        some_stay |= !ls_set_has(moving, ((const ls_item *)hosts->pdata[i])->id);
    }
    const ls_id copy = some_stay ? ls_add(e, ls_draft(e, cut)) : cut;
    for (guint i = 0; some_stay && i < hosts->len; i++) {
        if (ls_set_has(moving, ((const ls_item *)hosts->pdata[i])->id)) {
            ls_item *host = ls_item_copy(hosts->pdata[i]);
            ls_item_replace_cut(host, cut, copy);
            ls_put(e, host);
        }
    }
    return copy;
}

static void transform_item(ls_editor *e, ls_id id, ls_matrix m) {
    ls_item *item = ls_draft(e, id);
    ls_item_transform(item, m);
    ls_put(e, item);
}

static void carry_movers(ls_editor *e, const ls_set *ids, ls_matrix m) {
    g_autoptr(ls_set) all = ls_with_movers(e, ids);
    for (guint i = 0; i < all->len; i++) {
        const ls_id id = (ls_id)ls_set_at(all, i);
        if (!ls_is_selected(e, id)) {
            const ls_vector at = ls_model_get(e->model, id)->object.centre;
            transform_item(e, id, ls_translation(ls_minus(ls_apply(m, at), at)));
        }
    }
}

static void transform_items(ls_editor *e, const ls_set *ids, ls_matrix m) {
    g_autoptr(ls_set) carried = ls_set_new();
    for (guint i = 0; i < ids->len; i++) {
        const ls_id id = (ls_id)ls_set_at(ids, i);
        transform_item(e, id, m);
        const GArray *cuts = ls_model_get(e->model, id)->cuts;
        for (guint cut = 0; cut < ls_size(cuts); cut++) {
            if (!ls_is_selected(e, ls_id_at(cuts, cut))) {
                ls_set_add(carried, ls_id_at(cuts, cut));
            }
        }
    }
    ls_set_seal(carried);
    for (guint i = 0; i < carried->len; i++) {
        transform_item(e, part_from_staying_hosts(e, (ls_id)ls_set_at(carried, i), ids), m);
    }
    carry_movers(e, ids, m);
}

static void transform(ls_editor *e, const ls_set *members, ls_matrix m) {
    const ls_matrix still = ls_translation((ls_vector){0, 0});
    if (!ls_same_vector(m.x, still.x) || !ls_same_vector(m.y, still.y) ||
        !ls_same_vector(m.shift, still.shift)) {
        (e->selection.nodes->len > 0 ? transform_nodes : transform_items)(e, members, m);
    }
}

void ls_transform_selection(ls_editor *e, ls_matrix m) {
    transform(e, e->selection.nodes->len > 0 ? e->selection.nodes : e->selection.items, m);
}

/// What moves as one: a node, an item or a group.
typedef struct unit {
    ls_set *members;
    ls_bounds bounds;
} unit;

static void clear_unit(gpointer data) {
    g_array_unref(((unit *)data)->members);
}

static void join_unit(GArray *units, guint index, guint64 member, ls_bounds bounds) {
    if (index == units->len) {
        g_array_append_vals(units, &(unit){ls_set_new(), bounds}, 1);
    }
    unit *u = &g_array_index(units, unit, index);
    ls_set_add(u->members, member);
    u->bounds = ls_bounds_union(u->bounds, bounds);
}

static GArray *find_units(const ls_editor *e) {
    GArray *units = g_array_new(FALSE, FALSE, sizeof(unit));
    g_array_set_clear_func(units, clear_unit);
    for (guint i = 0; i < e->selection.nodes->len; i++) {
        const guint64 key = ls_set_at(e->selection.nodes, i);
        const ls_curve *curve = ls_item_curve(ls_model_get(e->model, ls_key_item(key)));
        join_unit(units, units->len, key, ls_bounds_of(&ls_node_at(curve, ls_key_node(key))->at, 1));
    }
    g_autoptr(GHashTable) by_group = g_hash_table_new(NULL, NULL);
    for (guint i = 0; e->selection.nodes->len == 0 && i < e->selection.items->len; i++) {
        const ls_item *item = ls_model_get(e->model, (ls_id)ls_set_at(e->selection.items, i));
        if (item->groups[0] == 0 || !g_hash_table_contains(by_group, ls_key(item->groups[0]))) {
            g_hash_table_insert(by_group, ls_key(item->groups[0]), ls_key(units->len));
        }
        if (!ls_bounds_are_empty(item->bounds)) {
            join_unit(units, GPOINTER_TO_UINT(g_hash_table_lookup(by_group, ls_key(item->groups[0]))),
                      item->id, item->bounds);
        }
    }
    return units;
}

static double side_of(ls_bounds bounds, int side) {
    const ls_vector centre = ls_bounds_centre(bounds);
    return (double[]){bounds.left, centre.x, bounds.right, bounds.top, centre.y, bounds.bottom}[side];
}

static void bring_side_to(ls_editor *e, const unit *u, int side, double place) {
    const double way = place - side_of(u->bounds, side);
    transform(e, u->members, ls_translation(side < LS_SIDE_TOP ? (ls_vector){way, 0} : (ls_vector){0, way}));
}

void ls_align(ls_editor *e, int side) {
    g_autoptr(GArray) units = find_units(e);
    const ls_bounds whole = units->len == 1 ? ls_model_frame(e->model) : ls_selection_bounds(e);
    for (guint i = 0; i < units->len; i++) {
        bring_side_to(e, &g_array_index(units, unit, i), side, side_of(whole, side));
    }
}

static int compare_sides(gconstpointer a, gconstpointer b, gpointer side) {
    const double first = side_of(((const unit *)a)->bounds, *(const int *)side);
    const double second = side_of(((const unit *)b)->bounds, *(const int *)side);
    return (first > second) - (first < second);
}

void ls_distribute(ls_editor *e, int down) {
    int side = down ? LS_SIDE_MIDDLE : LS_SIDE_CENTRE;
    g_autoptr(GArray) units = find_units(e);
    g_array_sort_with_data(units, compare_sides, &side);
    for (guint i = 1; i + 1 < units->len; i++) {
        const double first = side_of(g_array_index(units, unit, 0).bounds, side);
        const double last = side_of(g_array_index(units, unit, units->len - 1).bounds, side);
        bring_side_to(e, &g_array_index(units, unit, i), side, first + (last - first) * i / (units->len - 1));
    }
}
