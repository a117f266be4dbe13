// An object's path, text and wires.
#include "edit/geometry/placement.h"
#include "edit/geometry/property_tables.h"
#include "edit/model/item.h"

void ls_item_set_extra(ls_item *item, const char *key, json_t *value) {
    json_t *extras = item->extras == NULL ? json_object() : json_copy(item->extras);
    if (value == NULL) {
        json_object_del(extras, key);
    } else {
        json_object_set_new(extras, key, value);
    }
    json_decref(item->extras);
    item->extras = extras;
    if (json_object_size(extras) == 0) {
        g_clear_pointer(&item->extras, json_decref);
    }
    g_clear_pointer(&item->baked, ls_baked_extras_unref);
    if (item->kind == LS_ITEM_OBJECT) {
        item->object.baked = NULL;
    }
}

ls_placed ls_item_placed(const ls_item *item) {
    ls_placed object = item->object;
    object.extras = item->extras;
    return object;
}

bool ls_item_uses(const ls_item *item, ls_extra_kind kind) {
    const ls_object_type *type = item->kind == LS_ITEM_OBJECT ? item->object.type : NULL;
    const ls_extra *extra = ls_extra_of(type, kind);
    return type != NULL && extra != NULL &&
           ls_table_allows(type->properties, type->property_count, item->object.settings.values,
                           extra->only_if);
}

void ls_item_bake(ls_item *item, ls_assets *assets) {
    if (item->kind != LS_ITEM_OBJECT || item->object.type->extras == NULL || item->baked != NULL) {
        return;
    }
    const ls_placed object = ls_item_placed(item);
    // What cannot be baked is drawn with no extras, and the list of problems says why.
    item->baked = ls_bake_extras(&object, assets, &(ls_report){.file = ""}, NULL);
    item->object.baked = item->baked == NULL ? NULL : &item->baked->extras;
    item->bounds = ls_placed_body(&item->object);
    const char *path = ls_extra_text(&object, LS_EXTRA_PATH);
    if (item->track == NULL && ls_extra_of(object.type, LS_EXTRA_PATH) != NULL) {
        item->track = ls_curve_parse(path != NULL ? path : "");
        if (item->track->len == 0) {
            ls_curve_move_to(item->track, (ls_vector){0, 0});
        }
        ls_curve_transform(item->track, ls_translation(object.centre));
    }
}

void ls_item_set_track(ls_item *item, ls_curve *curve) {
    if (curve->len == 0) {
        ls_curve_move_to(curve, item->object.centre);
    }
    g_clear_pointer(&item->track, g_array_unref);
    ls_placed object = item->object;
    object.centre = ls_node_at(curve, 0)->at;
    object.centre = (ls_vector){ls_round_coordinate(object.centre.x), ls_round_coordinate(object.centre.y)};
    ls_item_set_object(item, object);
    item->track = curve;
    g_autoptr(ls_curve) relative = ls_curve_copy(curve);
    ls_curve_transform(relative, ls_translation(ls_times(item->object.centre, -1)));
    g_autofree char *text = ls_curve_to_text(relative);
    ls_item_set_extra(item, item->object.type->extras[LS_EXTRA_PATH].key, json_string(text));
}

const char *ls_item_wire_name(const ls_item *item) {
    return json_string_value(json_object_get(item->extras, "id"));
}

bool ls_item_has_wire(const ls_item *item, ls_id to) {
    for (guint i = 0; i < ls_size(item->wires); i++) {
        if (ls_id_at(item->wires, i) == to) {
            return true;
        }
    }
    return false;
}

void ls_item_set_wire(ls_item *item, ls_id to, bool wired) {
    GArray *wires = g_array_new(FALSE, FALSE, sizeof(ls_id));
    for (guint i = 0; i < ls_size(item->wires); i++) {
        g_array_append_vals(wires, &g_array_index(item->wires, ls_id, i), ls_id_at(item->wires, i) != to);
    }
    g_clear_pointer(&item->wires, g_array_unref);
    item->wires = g_array_append_vals(wires, &to, wired);
}

void ls_item_clear_wires(ls_item *item) {
    g_clear_pointer(&item->wires, g_array_unref);
    if (ls_item_uses(item, LS_EXTRA_TARGETS)) {
        ls_item_set_extra(item, item->object.type->extras[LS_EXTRA_TARGETS].key, NULL);
    }
}
