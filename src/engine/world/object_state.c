// Between what the world stores of an object and what its hooks see.
#include <string.h>

#include "engine/world/world_internal.h"

static uint32_t *kept_number(const ls_world *world, const ls_placement *placement) {
    return (uint32_t *)&world->words[ls_flag_words(world->stage) + (size_t)placement->kept];
}

// These fill an object in place: building and copying a whole one costs more than most hooks do.

static inline void read_placement(const ls_world *world, uint32_t id, ls_object *object) {
    const ls_placement *placement = &world->stage->placements[id];
    const unsigned flags = ls_flags(world, id);
    object->values = placement->values;
    object->extras = placement->extras;
    object->home = placement->at;
    object->kept = placement->kept < 0 ? 0 : (int32_t)*kept_number(world, placement);
    object->on = (flags & LS_ON) != 0;
    object->spent = (flags & LS_SPENT) != 0;
}

static inline void read_home(const ls_world *world, uint32_t id, ls_object *object) {
    read_placement(world, id, object);
    object->id = (int32_t)id;
    object->at = object->home;
    object->speed = (ls_point){0, 0};
    object->age = 0;
    object->layer = LS_LAYER_A;
    object->awake = false;
    memset(object->memory, 0, sizeof object->memory);
}

static inline void read_slot(const ls_world *world, const ls_slot *slot, ls_object *object) {
    if (slot->parent == LS_NO_OBJECT) {
        object->values = NULL;
        object->extras = &ls_no_extras;
        object->home = (ls_point){0, 0};
        object->kept = 0;
        object->on = object->spent = false;
    } else {
        read_placement(world, (uint32_t)slot->parent, object);
        object->spent &= slot->id == slot->parent;
    }
    object->id = slot->id;
    object->at = slot->at;
    object->speed = slot->speed;
    object->age = slot->age;
    object->layer = (ls_layer)slot->layer;
    object->awake = true;
    memcpy(object->memory, slot->memory, sizeof object->memory);
}

static ls_slot *slot_of(const ls_world *world, uint32_t id) {
    const ls_slot *slot = world->awake.items;
    while (slot->id != (int32_t)id) {
        slot++;
    }
    return (ls_slot *)slot;
}

ls_object ls_placed_object(const ls_world *world, uint32_t id) {
    ls_object object;
    if (ls_flags(world, id) & LS_AWAKE) {
        read_slot(world, slot_of(world, id), &object);
    } else {
        read_home(world, id, &object);
    }
    return object;
}

ls_object ls_slot_object(const ls_world *world, const ls_slot *slot) {
    ls_object object;
    read_slot(world, slot, &object);
    return object;
}

static inline void keep_bits(ls_world *world, const ls_object *object) {
    const uint32_t id = (uint32_t)object->id;
    const ls_placement *placement = &world->stage->placements[id];
    ls_set_flags(world, id,
                 (ls_flags(world, id) & LS_AWAKE) | (object->spent ? LS_SPENT : 0U) |
                     (object->on ? LS_ON : 0U));
    if (placement->kept >= 0) {
        *kept_number(world, placement) = (uint32_t)object->kept;
    }
}

static inline void keep_slot(ls_world *world, ls_slot *slot, const ls_object *object) {
    slot->at = object->at;
    slot->speed = object->speed;
    slot->layer = (uint8_t)object->layer;
    memcpy(slot->memory, object->memory, sizeof slot->memory);
    if (slot->id == slot->parent) {
        keep_bits(world, object);
    }
}

void ls_keep_placed(ls_world *world, const ls_object *object) {
    if (object->awake) {
        keep_slot(world, slot_of(world, (uint32_t)object->id), object);
    } else {
        keep_bits(world, object);
    }
}

void ls_run_at_home(ls_turn_context *turn, uint32_t id, ls_hook *hook) {
    ls_object object;
    read_home(turn->world, id, &object);
    hook(turn, &object);
    keep_bits(turn->world, &object);
}

bool ls_run_in_slot(ls_turn_context *turn, ls_slot *slot, ls_hook *hook) {
    ls_object object;
    read_slot(turn->world, slot, &object);
    hook(turn, &object);
    keep_slot(turn->world, slot, &object);
    return !object.spent;
}

static void report(const ls_object_type *type, ls_object object, ls_object_visitor *visit, void *context) {
    if (ls_is_live(type, &object)) {
        visit(context,
              &(ls_object_state){object.id, type, object.at.x, object.at.y, object.speed.x, object.speed.y});
    }
}

/// One that moves by the clock alone has no slot to say where it is.
static ls_object where_it_is(const ls_world *world, uint32_t id) {
    ls_object object = ls_placed_object(world, id);
    ls_point (*place)(const ls_object *, int32_t) = world->stage->placements[id].type->behaviour->place;
    if (place != NULL) {
        const int32_t clock = world->progress.act.clock;
        const ls_point before = place(&object, ls_max(clock - 1, 0));
        const ls_point now = place(&object, clock);
        object.speed = (ls_point){object.speed.x + now.x - before.x, object.speed.y + now.y - before.y};
        object.at = now;
    }
    return object;
}

void ls_world_visit_objects(const ls_world *world, const ls_object_type *type, ls_object_visitor *visit,
                            void *context) {
    const bool may_be_placed = type == NULL || !type->only_spawned;
    for (uint32_t id = 0; may_be_placed && id < world->stage->placement_count; id++) {
        const ls_object_type *own = world->stage->placements[id].type;
        if (type == NULL || own == type) {
            report(own, where_it_is(world, id), visit, context);
        }
    }
    for (int32_t i = 0; i < world->spawned.count; i++) {
        const ls_object_type *own = ls_object_type_at(world->spawned.items[i].type);
        if (type == NULL || own == type) {
            report(own, ls_slot_object(world, &world->spawned.items[i]), visit, context);
        }
    }
}
