#ifndef LS_WORLD_INTERNAL_H
#define LS_WORLD_INTERNAL_H

#include "engine/objects/turn.h"
#include "engine/world/stage_internal.h"

enum { LS_RESTART_DELAY = 150 }; ///< Frames from death to the next life.

/// Apart from `stage` it holds no pointer, so a copy of its bytes is a snapshot.
struct ls_world {
    const ls_stage *stage;
    ls_rules rules;
    ls_character character;
    ls_player player;
    ls_progress progress;
    ls_spawned_list spawned;
    ls_event_list events;
    uint8_t spent[]; ///< A bit for each placed object.
};

/// A body for the world's player that can move it.
ls_body ls_world_body(ls_world *world);

/// Puts the player and every object as they are at the start of a life.
void ls_world_begin_life(ls_world *world);

// world_objects.c

ls_object ls_placed_object(const ls_world *world, uint32_t id);
ls_object ls_spawned_object(const ls_spawned *spawned);

/// Whether an object has not been collected or removed.
static inline bool ls_is_live(const ls_object_type *type, const ls_object *object) {
    return !object->spent || type->behaviour->stays_when_spent;
}

void ls_mark_spent(ls_world *world, uint32_t id);
void ls_update_spawned(ls_turn_context *turn);
void ls_collide_with_objects(ls_world *world, ls_turn_context *turn);
void ls_touch_objects(ls_world *world, ls_turn_context *turn);

#endif
