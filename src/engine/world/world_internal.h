#ifndef LS_WORLD_INTERNAL_H
#define LS_WORLD_INTERNAL_H

#include "engine/base/shortlist.h"
#include "engine/objects/turn.h"
#include "engine/world/stage_internal.h"

enum {
    LS_RESTART_DELAY = 150,  ///< Frames from death to the next life.
    LS_LAST_CLOCK = 1 << 30, ///< Leaves room to add any wait.
};

typedef struct ls_awake_list {
    int32_t count;
    ls_slot items[LS_MAX_AWAKE]; ///< In the order of their waking.
} ls_awake_list;

/// A signal or an alarm that is on its way.
typedef struct ls_letter {
    int32_t due;
    uint32_t serial;
    uint32_t sender;
    uint32_t kind;
} ls_letter;

typedef struct ls_post {
    uint32_t count, next_serial, spares_in_use;
    uint32_t milestones_passed[LS_NO_MILESTONE];
} ls_post;

/// Apart from `stage` it holds no pointer, so a copy of its bytes is a snapshot.
struct ls_world {
    const ls_stage *stage;
    ls_rules rules;
    ls_character character;
    ls_shortlist near_objects, near_wakers, near_movers; ///< Of the stage's three indexes.
    ls_shortlist movers_near_awake;
    ls_player player;
    ls_progress progress;
    ls_post post;
    ls_spawned_list spawned;
    ls_awake_list awake;
    ls_event_list events;
    uint32_t words[]; ///< Four bits for each placed object, then the kept numbers, then a heap of letters.
};

/// A placed object's bits.
enum { LS_SPENT = 1, LS_ON = 2, LS_AWAKE = 4 };

static inline size_t ls_flag_words(const ls_stage *stage) {
    return (stage->placement_count + 7) / 8;
}

static inline size_t ls_state_words(const ls_stage *stage) {
    return ls_flag_words(stage) + stage->kept_count;
}

static inline unsigned ls_flags(const ls_world *world, uint32_t id) {
    return world->words[id / 8] >> id % 8 * 4 & 15U;
}

static inline void ls_set_flags(ls_world *world, uint32_t id, unsigned flags) {
    world->words[id / 8] ^= (ls_flags(world, id) ^ flags) << id % 8 * 4;
}

/// A body for the world's player that can move it.
ls_body ls_world_body(ls_world *world);

/// Puts the player and every object as they are at the start of a life.
void ls_world_begin_life(ls_world *world);

// object_state.c

/// As it now is, awake or not.
ls_object ls_placed_object(const ls_world *world, uint32_t id);
ls_object ls_slot_object(const ls_world *world, const ls_slot *slot);

/// Keeps what a hook has changed. A spent object's slot is freed by the next round of its list.
void ls_keep_placed(ls_world *world, const ls_object *object);

typedef void ls_hook(ls_turn_context *turn, ls_object *self);

/// Call a hook and keep what it changes. The first is for an object that has no slot; the second returns
/// whether its object is still unspent.
void ls_run_at_home(ls_turn_context *turn, uint32_t id, ls_hook *hook);
bool ls_run_in_slot(ls_turn_context *turn, ls_slot *slot, ls_hook *hook);

/// Whether an object has not been collected or removed.
static inline bool ls_is_live(const ls_object_type *type, const ls_object *object) {
    return !object->spent || type->behaviour->stays_when_spent;
}

// world_objects.c

/// Wakes those near the player, puts far ones to sleep, and updates all that have slots.
void ls_update_objects(ls_world *world, ls_turn_context *turn);
void ls_collide_with_objects(ls_world *world, ls_turn_context *turn);
void ls_touch_objects(ls_world *world, ls_turn_context *turn);

// obstacles.c

/// See ls_services.
int32_t ls_room_among_obstacles(const ls_world *world, ls_rect box, ls_direction way, int32_t most);

// services.c

extern const ls_services ls_world_services;

/// Gives out the signals and alarms that are due.
void ls_deliver_post(ls_world *world, ls_turn_context *turn);

#endif
