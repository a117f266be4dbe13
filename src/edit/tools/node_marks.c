#include "edit/tools/tool.h"

const ls_vector *ls_shown_handle(const ls_editor *e, const ls_item *item, guint node, bool outward) {
    const ls_curve *curve = ls_item_curve(item);
    const ls_node *own = ls_node_at(curve, node);
    const ls_vector *tip = outward ? &own->out : &own->in;
    if (ls_same_vector(*tip, own->at)) {
        return NULL;
    }
    const guint neighbour = outward ? ls_curve_next(curve, node) : ls_curve_previous(curve, node);
    const bool shown = ls_set_has(e->selection.nodes, ls_node_key(item->id, node)) ||
                       ls_set_has(e->selection.nodes, ls_node_key(item->id, neighbour));
    return shown ? tip : NULL;
}

void ls_mark_handle(ls_marks *marks, ls_vector node, ls_vector tip) {
    if (!ls_same_vector(node, tip)) {
        ls_mark_line(marks, LS_LOOK_FRAME, node, tip);
        ls_mark_dot(marks, LS_LOOK_HANDLE, tip);
    }
}

static void mark_node(const ls_editor *e, ls_marks *marks, const ls_item *item, guint index) {
    static const ls_mark_look looks[2][2] = {{LS_LOOK_NODE, LS_LOOK_SMOOTH_NODE},
                                             {LS_LOOK_CHOSEN_NODE, LS_LOOK_CHOSEN_SMOOTH_NODE}};
    const ls_node *node = ls_node_at(ls_item_curve(item), index);
    for (int outward = 0; outward < 2; outward++) {
        const ls_vector *tip = ls_shown_handle(e, item, index, outward);
        if (tip != NULL) {
            ls_mark_handle(marks, node->at, *tip);
        }
    }
    ls_mark_dot(marks,
                looks[ls_set_has(e->selection.nodes, ls_node_key(item->id, index))][ls_node_is_smooth(node)],
                node->at);
}

void ls_mark_nodes(const ls_editor *e, ls_marks *marks) {
    g_autoptr(GPtrArray) items = ls_selected(e);
    const ls_bounds seen = ls_viewport_area(&e->view);
    for (guint i = 0; i < items->len; i++) {
        const ls_curve *curve = ls_item_curve(items->pdata[i]);
        for (guint index = 0; index < ls_size(curve); index++) {
            const ls_node *node = ls_node_at(curve, index);
            if (ls_bounds_touch(ls_bounds_of((ls_vector[]){node->at, node->in, node->out}, 3), seen)) {
                mark_node(e, marks, items->pdata[i], index);
            }
        }
    }
}
