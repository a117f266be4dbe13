#include <string.h>

#include "curves/node_edits.h"
#include "edit/actions/actions.h"

/// Halves each segment that has both ends chosen; if there is none, each that starts at a chosen node.
static void add_nodes(ls_curve *curve, const bool *chosen) {
    const guint count = curve->len;
    g_autofree bool *between = g_new0(bool, count);
    bool any = false;
    for (guint i = 0; i < count; i++) {
        between[i] = chosen[i] && ls_curve_next(curve, i) != LS_NO_NODE && chosen[ls_curve_next(curve, i)];
        any |= between[i];
    }
    for (guint i = count; i > 0; i--) {
        if ((any ? between : chosen)[i - 1] && ls_node_at(curve, i - 1)->link != LS_LINK_END) {
            ls_curve_split(curve, (ls_curve_place){i - 1, 0.5});
        }
    }
}

/// Selects the nodes that were chosen, and the new ones: all but those that are still where an unchosen one
/// was.
static void reselect(const ls_item *old, const bool *chosen, const ls_curve *curve, ls_set *keys) {
    const ls_curve *before = ls_item_curve(old);
    g_autoptr(GHashTable) unchosen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (guint i = 0; i < before->len; i++) {
        if (!chosen[i]) {
            g_hash_table_add(unchosen, g_bytes_new_static(&ls_node_at(before, i)->at, sizeof(ls_vector)));
        }
    }
    for (guint i = 0; i < curve->len; i++) {
        g_autoptr(GBytes) place = g_bytes_new_static(&ls_node_at(curve, i)->at, sizeof(ls_vector));
        if (!g_hash_table_contains(unchosen, place)) {
            ls_set_add(keys, ls_node_key(old->id, i));
        }
    }
}

static bool *nodes_to_edit(const ls_editor *e, const ls_item *item) {
    const guint count = ls_size(ls_item_curve(item));
    if (e->selection.nodes->len > 0 || count == 0) {
        return ls_chosen_nodes(e, item);
    }
    return memset(g_new(bool, count), true, count);
}

static void edit_each(ls_editor *e, void (*edit)(ls_curve *, const bool *), double radius) {
    g_autoptr(GPtrArray) items = ls_selected(e);
    ls_set *keys = ls_set_new();
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[i];
        g_autofree bool *chosen = nodes_to_edit(e, item);
        if (chosen == NULL) {
            continue;
        }
        ls_curve *curve = ls_curve_copy(ls_item_curve(item));
        if (edit != NULL) {
            edit(curve, chosen);
        } else {
            ls_round_corners(curve, chosen, radius);
        }
        if (edit != ls_delete_nodes && e->selection.nodes->len > 0) {
            reselect(item, chosen, curve, keys);
        }
        ls_put_curve(e, item->id, curve);
    }
    ls_select_nodes(e, keys);
}

void ls_edit_nodes(ls_editor *e, int edit) {
    static void (*const edits[])(ls_curve *, const bool *) = {
        [LS_NODES_ADD] = add_nodes,
        [LS_NODES_DELETE] = ls_delete_nodes,
        [LS_NODES_SMOOTH] = ls_smooth_nodes,
        [LS_NODES_CORNER] = ls_sharpen_nodes,
    };
    edit_each(e, edits[edit], 0);
}

void ls_round_selection(ls_editor *e, double radius) {
    edit_each(e, NULL, radius);
}

double ls_selection_radius(const ls_editor *e) {
    double radius = 0;
    for (guint i = 0; i < e->selection.items->len && radius == 0; i++) {
        const ls_item *item = ls_model_get(e->model, (ls_id)ls_set_at(e->selection.items, i));
        g_autofree bool *chosen = nodes_to_edit(e, item);
        radius = chosen == NULL ? 0 : ls_corner_radius(ls_item_curve(item), chosen);
    }
    return radius;
}

void ls_select_all_nodes(ls_editor *e) {
    ls_set *keys = ls_set_new();
    for (guint i = 0; i < e->selection.items->len; i++) {
        const ls_item *item = ls_model_get(e->model, (ls_id)ls_set_at(e->selection.items, i));
        for (guint node = 0; node < ls_size(ls_item_curve(item)); node++) {
            ls_set_add(keys, ls_node_key(item->id, node));
        }
    }
    ls_select_nodes(e, keys);
}

void ls_move_handle(ls_node *node, bool outward, ls_vector tip, bool breaks) {
    ls_vector *other = outward ? &node->in : &node->out;
    if (ls_node_is_smooth(node) && !breaks && !ls_same_vector(tip, node->at)) {
        *other = ls_plus(node->at, ls_times(ls_unit(ls_minus(node->at, tip)), ls_distance(*other, node->at)));
    }
    *(outward ? &node->out : &node->in) = tip;
}
