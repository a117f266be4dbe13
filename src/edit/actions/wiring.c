#include "edit/actions/actions.h"
#include "edit/geometry/placement.h"
#include "stage/document/wires.h"

static bool is_moved(const ls_editor *e, ls_id shape) {
    g_autoptr(GPtrArray) senders = ls_model_senders(e->model);
    for (guint i = 0; i < senders->len; i++) {
        if (ls_item_has_wire(senders->pdata[i], shape)) {
            return true;
        }
    }
    return false;
}

const char *ls_wire_fault(const ls_editor *e, const ls_item *from, const ls_item *to) {
    if (ls_size(from->wires) >= LS_MAX_TARGETS) {
        return "It has as many wires as it can";
    }
    if (ls_moves_shapes(from->object.type)) {
        if (to->kind != LS_ITEM_SHAPE) {
            return "Only a shape can be moved";
        }
        return is_moved(e, to->id) && !ls_item_has_wire(from, to->id) ? "Another mover has it" : NULL;
    }
    return to->kind == LS_ITEM_OBJECT && to->object.type->signal_doc != NULL ? NULL : "It takes no signal";
}

static void name_wire_end(ls_editor *e, ls_id id) {
    const ls_item *old = ls_model_get(e->model, id);
    if (ls_item_wire_name(old) != NULL && ls_model_name_uses(e->model, ls_item_wire_name(old)) == 1) {
        return;
    }
    g_autoptr(GString) name = g_string_new(NULL);
    guint number = g_hash_table_size(e->model->names);
    do {
        g_string_printf(name, "%s%u", old->kind == LS_ITEM_OBJECT ? old->object.type->name : "shape",
                        ++number);
    } while (ls_model_name_uses(e->model, name->str) > 0);
    ls_item *item = ls_item_copy(old);
    ls_item_set_extra(item, "id", json_string(name->str));
    ls_put(e, item);
}

void ls_set_wire(ls_editor *e, ls_id from, ls_id to, bool wired) {
    if (wired) {
        name_wire_end(e, to);
    }
    ls_item *item = ls_draft(e, from);
    ls_item_set_wire(item, to, wired);
    ls_put(e, item);
}

void ls_remove_wires(ls_editor *e, int unused G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) senders = ls_model_senders(e->model);
    for (guint i = 0; i < senders->len; i++) {
        ls_item *item = ls_item_copy(senders->pdata[i]);
        const GArray *wires = ((const ls_item *)senders->pdata[i])->wires;
        for (guint wire = 0; wire < wires->len; wire++) {
            if (ls_is_selected(e, ls_id_at(wires, wire))) {
                ls_item_set_wire(item, ls_id_at(wires, wire), false);
            }
        }
        ls_put(e, item);
    }
    g_autoptr(GPtrArray) selected = ls_selected(e);
    for (guint i = 0; i < selected->len; i++) {
        ls_item *item = ls_item_copy(selected->pdata[i]);
        ls_item_clear_wires(item);
        ls_put(e, item);
    }
}

void ls_make_it_move(ls_editor *e, int unused G_GNUC_UNUSED) {
    const ls_object_type *type = ls_object_type_named("mover");
    g_autoptr(GPtrArray) items = ls_selected(e);
    const ls_id mover =
        ls_add_object(e, ls_placed_new(type, ls_placeable_pixel(ls_bounds_centre(ls_selection_bounds(e)))));
    for (guint i = 0; i < items->len; i++) {
        if (ls_wire_fault(e, ls_model_get(e->model, mover), items->pdata[i]) == NULL) {
            ls_set_wire(e, mover, ((const ls_item *)items->pdata[i])->id, true);
        }
    }
    if (ls_size(ls_model_get(e->model, mover)->wires) == 0) {
        ls_history_rewind(e->history);
        ls_notify(e, "Select a shape that has no mover yet.");
    } else {
        ls_select_one(e, mover);
    }
}

bool ls_can_make_it_move(const ls_editor *e) {
    g_autoptr(GPtrArray) senders = ls_model_senders(e->model);
    g_autoptr(ls_set) wired = ls_set_new();
    for (guint i = 0; i < senders->len; i++) {
        const GArray *wires = ((const ls_item *)senders->pdata[i])->wires;
        for (guint wire = 0; wire < wires->len; wire++) {
            ls_set_add(wired, ls_id_at(wires, wire));
        }
    }
    ls_set_seal(wired);
    for (guint i = 0; i < e->selection.items->len; i++) {
        const ls_id id = (ls_id)ls_set_at(e->selection.items, i);
        if (ls_model_get(e->model, id)->kind == LS_ITEM_SHAPE && !ls_set_has(wired, id)) {
            return true;
        }
    }
    return false;
}

static bool moves_only(const ls_editor *e, const ls_item *mover, const ls_set *ids) {
    bool some = false;
    for (guint i = 0; i < mover->wires->len; i++) {
        const ls_id shape = ls_id_at(mover->wires, i);
        if (ls_set_has(ids, shape)) {
            some = true;
        } else if (ls_model_get(e->model, shape) != NULL) { // A wire outlasts a deleted shape.
            return false;
        }
    }
    return some;
}

ls_set *ls_with_movers(const ls_editor *e, const ls_set *ids) {
    g_autoptr(GPtrArray) senders = ls_model_senders(e->model);
    g_autoptr(ls_set) movers = ls_set_new();
    for (guint i = 0; i < senders->len; i++) {
        const ls_item *sender = senders->pdata[i];
        if (ls_moves_shapes(sender->object.type) && moves_only(e, sender, ids)) {
            ls_set_add(movers, sender->id);
        }
    }
    return ls_set_union(ids, movers);
}
