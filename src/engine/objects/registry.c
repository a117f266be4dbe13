#include <string.h>

#include "engine/objects/behaviour.h"

static const ls_object_type *const types[] = {
    &ls_ring_type,    &ls_scattered_ring_type, &ls_spikes_type,      &ls_spring_type,
    &ls_monitor_type, &ls_bubble_type,         &ls_bubble_vent_type, &ls_checkpoint_type,
    &ls_goal_type,    &ls_layer_switch_type,   &ls_roll_zone_type,   &ls_attracted_ring_type,
};

static const ls_type_list basic_types = {types, sizeof types / sizeof(const ls_object_type *)};

static const ls_type_list *const lists[] = {
    &basic_types, &ls_gadget_types, &ls_wiring_types, &ls_moving_types, &ls_creature_types, &ls_scenery_types,
    NULL,
};

const ls_object_type *ls_object_type_at(size_t index) {
    for (const ls_type_list *const *list = lists; *list != NULL; index -= (*list++)->count) {
        if (index < (*list)->count) {
            return (*list)->types[index];
        }
    }
    return NULL;
}

const ls_object_type *ls_object_type_named(const char *name) {
    size_t i = 0;
    while (ls_object_type_at(i) != NULL && strcmp(ls_object_type_at(i)->name, name) != 0) {
        i++;
    }
    return ls_object_type_at(i);
}

int ls_object_type_index(const ls_object_type *type) {
    for (size_t i = 0; ls_object_type_at(i) != NULL; i++) {
        if (ls_object_type_at(i) == type) {
            return (int)i;
        }
    }
    return -1;
}

bool ls_property_accepts(const ls_property *property, int32_t value) {
    if (property->kind == LS_PROPERTY_INTEGER) {
        return ls_within(value, property->least, property->most);
    }
    if (property->kind == LS_PROPERTY_FLAG) {
        return ls_within(value, 0, 1);
    }
    int32_t count = 0;
    while (property->choices[count] != NULL) {
        count++;
    }
    return ls_within(value, 0, count - 1);
}

ls_object_def ls_default_object_def(const ls_object_type *type) {
    ls_object_def def = {.type = type};
    for (size_t i = 0; type != NULL && i < type->property_count; i++) {
        def.values[i] = type->properties[i].initial;
    }
    return def;
}
