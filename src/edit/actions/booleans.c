#include <string.h>

#include "edit/actions/actions.h"

static GPtrArray *selected_terrain(const ls_editor *e) {
    g_autoptr(GPtrArray) items = ls_selected(e);
    GPtrArray *terrain = g_ptr_array_new_with_free_func(ls_item_unref);
    for (guint i = 0; i < items->len; i++) {
        if (ls_is_terrain(items->pdata[i])) {
            g_ptr_array_add(terrain, ls_item_ref(items->pdata[i]));
        }
    }
    return terrain;
}

/// Of shapes, each less its cuts. NULL, with a notice, if it fails or nothing is left.
static ls_curve *combined(ls_editor *e, ls_combination how, const ls_item *const *shapes, guint count) {
    g_autofree ls_operand *operands = g_new(ls_operand, count);
    g_autoptr(GPtrArray) cut_lists = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < count; i++) {
        const ls_curve **cuts = g_new(const ls_curve *, ls_size(shapes[i]->cuts));
        g_ptr_array_add(cut_lists, cuts);
        for (guint cut = 0; cut < ls_size(shapes[i]->cuts); cut++) {
            cuts[cut] = ls_item_curve(ls_model_get(e->model, ls_id_at(shapes[i]->cuts, cut)));
        }
        operands[i] = (ls_operand){ls_item_curve(shapes[i]), cuts, ls_size(shapes[i]->cuts)};
    }
    ls_error error = {"Nothing would be left of these shapes."};
    g_autoptr(ls_curve) curve = ls_combine(how, operands, count, &error);
    if (ls_size(curve) == 0) {
        ls_notify(e, "%c%s", g_ascii_toupper(error.message[0]), error.message + 1);
        return NULL;
    }
    return g_steal_pointer(&curve);
}

static ls_curve *combined_with_cuts(ls_editor *e, const ls_item *shape) {
    return ls_size(shape->cuts) == 0 ? ls_curve_copy(ls_item_curve(shape)) : combined(e, LS_UNITE, &shape, 1);
}

static bool overlaps(const ls_item *ground, const ls_item *cutter) {
    for (guint i = 0; i < ground->pieces->len; i++) {
        const ls_operand both[] = {{.path = ls_piece_at(ground->pieces, i)->curve},
                                   {.path = ls_item_curve(cutter)}};
        ls_error error;
        g_autoptr(ls_curve) shared = ls_combine(LS_INTERSECT, both, G_N_ELEMENTS(both), &error);
        if (shared == NULL || shared->len > 0) {
            return true;
        }
    }
    return false;
}

static void add_overlapped_ground(const ls_editor *e, const ls_item *cutter, GPtrArray *hosts) {
    g_autoptr(GPtrArray) near = ls_model_find(e->model, cutter->bounds);
    for (guint i = 0; i < near->len; i++) {
        const ls_item *item = near->pdata[i];
        if (ls_is_terrain(item) && ls_model_offers(e->model, item) &&
            item->settings.values[LS_SHAPE_SOLID] != LS_SOLID_NONE && overlaps(item, cutter)) {
            g_ptr_array_add(hosts, ls_item_ref(item));
        }
    }
}

/// The top selected shape, as a new cut; or a selected cut, if there is one. LS_NO_ID after a notice.
static ls_id choose_cut(ls_editor *e) {
    g_autoptr(GPtrArray) items = ls_selected(e);
    const ls_item *cutter = NULL;
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[i];
        if (item->kind == LS_ITEM_CUT) {
            return item->id;
        }
        cutter = item->kind == LS_ITEM_SHAPE ? item : cutter;
    }
    ls_curve *curve = cutter == NULL ? NULL : combined_with_cuts(e, cutter);
    if (curve == NULL) {
        return LS_NO_ID;
    }
    ls_item *cut = ls_item_new(LS_ITEM_CUT);
    ls_item_set_curve(cut, curve);
    ls_remove(e, cutter->id);
    return ls_add(e, cut);
}

void ls_cut_out(ls_editor *e, int unused G_GNUC_UNUSED) {
    const ls_id id = choose_cut(e);
    if (id == LS_NO_ID) {
        return;
    }
    g_autoptr(GPtrArray) hosts = selected_terrain(e);
    if (hosts->len == 0) {
        add_overlapped_ground(e, ls_model_get(e->model, id), hosts);
    }
    if (hosts->len == 0) {
        ls_history_rewind(e->history);
        ls_notify(
            e,
            "This shape overlaps no solid ground that is shown and unlocked. To cut scenery, select both.");
        return;
    }
    for (guint i = 0; i < hosts->len; i++) {
        ls_item *host = ls_item_copy(hosts->pdata[i]);
        ls_item_replace_cut(host, id, LS_NO_ID);
        ls_item_replace_cut(host, LS_NO_ID, id);
        ls_put(e, host);
    }
    ls_select_one(e, id);
}

static void release(ls_editor *e, ls_id id, ls_set *released) {
    const ls_item *cut = ls_model_get(e->model, id);
    if (cut != NULL && cut->kind == LS_ITEM_CUT) {
        ls_set_add(released, ls_add_shape(e, ls_curve_copy(ls_item_curve(cut))));
        ls_remove(e, id);
    }
}

void ls_release_cuts(ls_editor *e, int unused G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) items = ls_selected(e);
    ls_set *released = ls_set_new();
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[i];
        release(e, item->id, released);
        for (guint cut = 0; cut < ls_size(item->cuts); cut++) {
            release(e, ls_id_at(item->cuts, cut), released);
        }
    }
    ls_select(e, released);
}

void ls_combine_selection(ls_editor *e, int combination) {
    g_autoptr(GPtrArray) shapes = selected_terrain(e);
    for (guint i = 0; i < shapes->len; i++) {
        if (((const ls_item *)shapes->pdata[i])->kind == LS_ITEM_GENERATOR) {
            ls_notify(e, "A generator cannot be combined. Use Shape > Expand on it first.");
            return;
        }
    }
    ls_curve *curve =
        combined(e, (ls_combination)combination, (const ls_item *const *)shapes->pdata, shapes->len);
    if (curve == NULL) {
        return;
    }
    // The result takes the settings and the place of the lowest.
    ls_item *result = ls_item_copy(shapes->pdata[0]);
    for (guint i = 0; i < shapes->len; i++) {
        ls_remove(e, ((const ls_item *)shapes->pdata[i])->id);
    }
    g_clear_pointer(&result->cuts, g_array_unref);
    ls_item_set_curve(result, curve);
    ls_select_one(e, result->id);
    ls_put(e, result);
}

/// What a generator bored stays bored, by an ordinary cut.
static void keep_bore(ls_editor *e, const ls_item *generator) {
    ls_item *cut = ls_item_new(LS_ITEM_CUT);
    ls_item_set_path(cut, ls_piece_text(ls_piece_at(generator->bore, 0)));
    g_autoptr(GPtrArray) near = ls_model_find(e->model, cut->bounds);
    const ls_id id = ls_add(e, cut);
    bool used = false;
    for (guint i = 0; i < near->len; i++) {
        const ls_item *item = near->pdata[i];
        if (item->id != generator->id && ls_is_terrain(item) &&
            item->settings.values[LS_SHAPE_SOLID] == LS_SOLID_ALL) {
            ls_item *host = ls_item_copy(item);
            ls_item_replace_cut(host, LS_NO_ID, id);
            ls_put(e, host);
            used = true;
        }
    }
    if (!used) {
        ls_remove(e, id);
    }
}

static void expand(ls_editor *e, ls_id id, ls_set *added) {
    g_autoptr(ls_item) generator = ls_draft(e, id);
    guint depth = 0;
    while (depth + 1 < LS_MOST_GROUP_DEPTH && generator->groups[depth] != 0) {
        depth++;
    }
    if (generator->groups[depth] == 0 && generator->pieces->len + generator->parts->len > 1) {
        generator->groups[depth] = e->model->counters.group++;
    }
    if (generator->bore != NULL) {
        keep_bore(e, generator);
    }
    for (guint i = 0; i < generator->pieces->len + generator->parts->len; i++) {
        ls_item *item = ls_item_new(i < generator->pieces->len ? LS_ITEM_SHAPE : LS_ITEM_OBJECT);
        memcpy(item->groups, generator->groups, sizeof item->groups);
        if (item->kind == LS_ITEM_SHAPE) {
            ls_item_set_path(item, ls_piece_text(ls_piece_at(generator->pieces, i)));
            item->settings = ls_piece_settings(generator, i);
            item->extras = json_incref(generator->extras);
            item->cuts = generator->cuts == NULL ? NULL : g_array_ref(generator->cuts);
        } else {
            ls_item_set_object(item, g_array_index(generator->parts, ls_placed, i - generator->pieces->len));
        }
        ls_set_add(added, ls_add(e, item));
    }
    ls_remove(e, id);
}

void ls_expand(ls_editor *e, int unused G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) items = selected_terrain(e);
    ls_set *added = g_array_copy(e->selection.items);
    for (guint i = 0; i < items->len; i++) {
        if (((const ls_item *)items->pdata[i])->kind == LS_ITEM_GENERATOR) {
            expand(e, ((const ls_item *)items->pdata[i])->id, added);
        }
    }
    ls_select(e, added);
}
