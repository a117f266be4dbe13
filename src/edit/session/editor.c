#include "edit/session/editor.h"

#include "edit/ghosts/paths.h"
#include "edit/model/exchange.h"
#include "edit/tools/tool.h"

ls_editor *ls_editor_new(const ls_document *document) {
    ls_editor *e = g_new(ls_editor, 1);
    *e = (ls_editor){
        .model = ls_model_new(document),
        .selection = {ls_set_new(), ls_set_new()},
        .view = {.zoom = 1, .size = {1024, 768}},
        .stock = {.kind = LS_ITEM_START},
        .pending = g_array_new(FALSE, FALSE, sizeof(ls_placed)),
        .last_run = {.buttons = g_array_new(FALSE, FALSE, sizeof(ls_buttons))},
        .trail = g_array_new(FALSE, FALSE, sizeof(ls_vector)),
    };
    e->history = ls_history_new(e->model, &e->selection);
    for (size_t i = 0; i < LS_OPTION_COUNT; i++) {
        e->options[i] = ls_option_properties[i].initial;
    }
    ls_use_tool(e, &ls_select_tool);
    return e;
}

void ls_editor_free(ls_editor *e) {
    ls_use_tool(e, &ls_select_tool);
    g_free(e->tool_state);
    ls_history_free(e->history);
    g_clear_pointer(&e->terrain, ls_live_terrain_unref);
    ls_model_free(e->model);
    ls_selection_assign(&e->selection, (ls_selection){0});
    ls_item_unref(e->sample);
    g_array_unref(e->pending);
    g_array_unref(e->last_run.buttons);
    g_clear_pointer(&e->ghosts, ls_ghost_paths_free);
    g_array_unref(e->trail);
    g_free(e->notice);
    g_free(e);
}

ls_preview *ls_editor_preview(ls_editor *e) {
    ls_live_terrain_update(&e->terrain, e->model);
    return e->terrain->preview;
}

char *ls_editor_text(const ls_editor *e) {
    g_autoptr(ls_document) document = ls_export(e->model, NULL);
    return ls_document_to_text(document);
}

void ls_notify(ls_editor *e, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_free(e->notice);
    e->notice = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

void ls_begin(ls_editor *e) {
    ls_cancel_gesture(e);
    g_clear_pointer(&e->notice, g_free);
    ls_history_open(e->history);
}

static void deselect_what_has_gone(ls_editor *e) {
    g_autoptr(ls_set) left = ls_set_new();
    for (guint i = 0; i < e->selection.items->len; i++) {
        if (ls_model_get(e->model, (ls_id)ls_set_at(e->selection.items, i)) != NULL) {
            ls_set_add(left, ls_set_at(e->selection.items, i));
        }
    }
    bool nodes_remain = true;
    for (guint i = 0; i < e->selection.nodes->len; i++) {
        const guint64 key = ls_set_at(e->selection.nodes, i);
        const ls_item *item = ls_model_get(e->model, ls_key_item(key));
        nodes_remain &= item != NULL && ls_key_node(key) < ls_size(ls_item_curve(item));
    }
    if (left->len != e->selection.items->len || !nodes_remain) {
        ls_select(e, g_steal_pointer(&left));
    }
}

void ls_commit(ls_editor *e, const char *label, bool repeats) {
    if (e->model->object_count > LS_MAX_OBJECTS) {
        ls_notify(e, "That would make %zu objects; the limit is %d.", e->model->object_count, LS_MAX_OBJECTS);
        ls_history_cancel(e->history);
        return;
    }
    deselect_what_has_gone(e);
    ls_history_commit(e->history, label, repeats);
}

void ls_put(ls_editor *e, ls_item *item) {
    ls_history_put(e->history, item->id, item);
}

ls_id ls_add(ls_editor *e, ls_item *item) {
    const ls_id id = ls_enrol(&e->model->counters, item)->id;
    ls_put(e, item);
    return id;
}

void ls_remove(ls_editor *e, ls_id id) {
    if (id < LS_FIRST_FREE_ID || ls_model_get(e->model, id) == NULL) {
        return;
    }
    g_autoptr(ls_item) item = ls_item_ref(ls_model_get(e->model, id));
    g_autoptr(GPtrArray) hosts = ls_model_hosts(e->model, id);
    for (guint i = 0; i < hosts->len; i++) {
        ls_item *host = ls_item_copy(hosts->pdata[i]);
        ls_item_replace_cut(host, id, LS_NO_ID);
        ls_put(e, host);
    }
    ls_history_put(e->history, id, NULL);
    for (guint i = 0; i < ls_size(item->cuts); i++) {
        g_autoptr(GPtrArray) others = ls_model_hosts(e->model, ls_id_at(item->cuts, i));
        if (others->len == 0) {
            ls_remove(e, ls_id_at(item->cuts, i));
        }
    }
}

ls_id ls_add_shape(ls_editor *e, ls_curve *curve) {
    ls_item *item = ls_item_new(LS_ITEM_SHAPE);
    ls_item_set_curve(item, curve);
    // What is drawn while one layer is shown alone belongs to that layer.
    if (e->options[LS_OPTION_LAYERS] != 0) {
        item->settings.values[LS_SHAPE_LAYERS] = e->options[LS_OPTION_LAYERS] - 1;
    }
    return ls_add(e, item);
}

void ls_put_curve(ls_editor *e, ls_id id, ls_curve *curve) {
    const ls_item *old = ls_model_get(e->model, id);
    if (old == NULL || (curve->len == 0 && ls_is_path(old))) {
        g_array_unref(curve);
        ls_remove(e, id);
        return;
    }
    ls_item *item = ls_draft(e, id);
    ls_item_set_curve(item, curve);
    ls_put(e, item);
}

ls_id ls_add_object(ls_editor *e, ls_placed object) {
    ls_item *item = ls_item_new(LS_ITEM_OBJECT);
    ls_item_set_object(item, object);
    item->extras = json_incref(object.extras);
    return ls_add(e, item);
}

void ls_put_water(ls_editor *e, double y) {
    ls_item *stage = ls_draft(e, LS_STAGE_ID);
    stage->stage.has_water = true;
    stage->stage.water = round(CLAMP(y, LS_LEAST_COORDINATE, LS_MOST_COORDINATE));
    ls_put(e, stage);
}
