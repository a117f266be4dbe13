// Ghosts as a stage's `editor` key holds them.
#include "edit/model/exchange.h"
#include "edit/model/ghost_item.h"

static bool is_within(const json_t *number, double least, double most) {
    return json_is_number(number) && json_number_value(number) >= least && json_number_value(number) <= most;
}

static bool is_coordinate(const json_t *number) {
    return is_within(number, LS_LEAST_COORDINATE, LS_MOST_COORDINATE);
}

static bool are_jumps(const json_t *jumps) {
    bool sound = json_is_array(jumps) && json_array_size(jumps) <= LS_MOST_JUMP_POINTS;
    for (size_t i = 0; sound && i < json_array_size(jumps); i++) {
        const json_t *jump = json_array_get(jumps, i);
        sound = json_array_size(jump) == 3 && is_coordinate(json_array_get(jump, 0)) &&
                is_coordinate(json_array_get(jump, 1)) &&
                is_within(json_array_get(jump, 2), 1, LS_LONGEST_JUMP_HOLD);
    }
    return sound;
}

/// NULL if it makes no sense.
static ls_item *read_ghost(const json_t *json) {
    const json_t *x = json_object_get(json, "x");
    const json_t *y = json_object_get(json, "y");
    json_t *jumps = json_object_get(json, "jumps");
    if (!is_coordinate(x) || !is_coordinate(y) || (jumps != NULL && !are_jumps(jumps))) {
        return NULL;
    }
    g_autoptr(ls_item) ghost = ls_ghost_new((ls_vector){json_number_value(x), json_number_value(y)});
    ghost->unknown = json_copy((json_t *)json);
    const ls_field root = ls_root_field(&(ls_report){.file = ""}, json);
    for (size_t i = 0; i < LS_GHOST_PROPERTY_COUNT; i++) {
        const ls_field field = ls_member(&root, ls_ghost_properties[i].key);
        if (ls_is_given(field) &&
            !ls_read_property(field, &ls_ghost_properties[i], &ghost->object.settings.values[i])) {
            return NULL;
        }
        json_object_del(ghost->unknown, ls_ghost_properties[i].key);
    }
    if (json_array_size(jumps) > 0) {
        ls_item_set_extra(ghost, "jumps", json_incref(jumps));
    }
    ghost->unknown_notes = json_incref(json_object_get(json, "editor"));
    for (const char *const *key = (const char *[]){"x", "y", "jumps", "editor", NULL}; *key != NULL; key++) {
        json_object_del(ghost->unknown, *key);
    }
    return g_steal_pointer(&ghost);
}

json_t *ls_read_ghosts(const json_t *notes, GPtrArray *ghosts) {
    const json_t *list = json_object_get(notes, "ghosts");
    if (json_array_size(list) == 0) {
        return json_incref((json_t *)notes);
    }
    g_autoptr(json_t) rest = json_copy((json_t *)notes);
    g_autoptr(json_t) odd = json_array();
    for (size_t i = 0; i < json_array_size(list); i++) {
        ls_item *ghost = read_ghost(json_array_get(list, i));
        if (ghost != NULL) {
            g_ptr_array_add(ghosts, ghost);
        } else {
            json_array_append(odd, json_array_get(list, i));
        }
    }
    json_object_del(rest, "ghosts");
    if (json_array_size(odd) > 0) {
        json_object_set(rest, "ghosts", odd);
    }
    return json_object_size(rest) == 0 ? NULL : g_steal_pointer(&rest);
}

static json_t *write_ghost(const ls_item *ghost) {
    json_t *json = json_pack("{soso}", "x", ls_number_json(ghost->object.centre.x), "y",
                             ls_number_json(ghost->object.centre.y));
    for (int i = 0; i < LS_GHOST_PROPERTY_COUNT; i++) {
        const ls_property *property = &ls_ghost_properties[i];
        if (ls_ghost_value(ghost, i) != property->initial) {
            json_object_set_new(json, property->key, ls_property_json(property, ls_ghost_value(ghost, i)));
        }
    }
    json_object_update(json, ghost->extras);
    json_object_update_missing(json, ghost->unknown);
    json_object_set_new(json, "editor", ls_write_notes(ghost));
    return json;
}

json_t *ls_write_ghosts(const json_t *rest, const GPtrArray *items) {
    g_autoptr(json_t) list = json_array();
    for (guint i = 0; i < items->len; i++) {
        if (((const ls_item *)items->pdata[i])->kind == LS_ITEM_GHOST) {
            json_array_append_new(list, write_ghost(items->pdata[i]));
        }
    }
    if (json_array_size(list) == 0) {
        return json_incref((json_t *)rest);
    }
    json_array_extend(list, json_object_get(rest, "ghosts"));
    json_t *notes = json_pack("{sO}", "ghosts", list);
    json_object_update_missing(notes, (json_t *)rest);
    return notes;
}
