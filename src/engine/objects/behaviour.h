// What an object type does. A new type is one file that fills these tables, and one line in registry.c.
//
// A placed object costs nothing until the player's box reaches its `reach`, and keeps one bit in the world.
// An object that moves is spawned into one of the world's slots instead, and is updated every frame.
#ifndef LS_BEHAVIOUR_H
#define LS_BEHAVIOUR_H

#include "engine/base/arithmetic.h"
#include "loopsmith/object.h"
#include "loopsmith/player.h"

typedef struct ls_turn_context ls_turn_context;

/// An object as its hooks see it.
typedef struct ls_object {
    int32_t id;
    const int32_t *values; ///< Its properties, in range; NULL if it was spawned.
    ls_point at, speed;
    int32_t age;       ///< Frames since it was spawned.
    int32_t memory[2]; ///< For the type's own use, if it was spawned.
    ls_layer layer;    ///< The player's when it was spawned.
    bool spent;        ///< Set by a hook: collected, broken or lit. A spawned object is then removed.
} ls_object;

typedef struct ls_sprite_use {
    const char *name;
    int32_t frame;
    ls_point at;
    ls_angle angle;
    bool mirrored;
} ls_sprite_use;

/// Where a `show` hook sends its sprites.
typedef struct ls_display {
    int64_t frame;
    int32_t since_event; ///< Frames since an event named this object; INT32_MAX if none did lately.
    int32_t water;
    void (*put)(void *context, ls_sprite_use sprite);
    void *context;
} ls_display;

typedef struct ls_object_behaviour {
    /// The pixels in which it can meet the player's body or path.
    ls_rect (*reach)(const ls_object *self);

    // All optional, and called in this order for all objects before the next.
    void (*update)(ls_turn_context *turn, ls_object *self);  ///< Spawned objects only.
    void (*collide)(ls_turn_context *turn, ls_object *self); ///< May move the player.
    void (*touch)(ls_turn_context *turn, ls_object *self);   ///< Sees where the player ends the frame.

    void (*show)(const ls_display *display, const ls_object *self);
    bool stays_when_spent;

    // For the editor, which also knows the properties `direction`, and those of line.h.
    bool stands;  ///< On the ground: any face if it has a `direction`, else a floor.
    ls_rect seen; ///< The edges of its picture in pixels from its centre; all 0 if they are its reach's.
} ls_object_behaviour;

static inline void ls_show(const ls_display *display, const char *name, int32_t frame, ls_point at) {
    display->put(display->context, (ls_sprite_use){.name = name, .frame = frame, .at = at});
}

/// The frame of a cycle of `count`, each shown for `duration` game frames.
static inline int32_t ls_cycle(int64_t frame, int32_t duration, int32_t count) {
    return (int32_t)(frame / duration % count);
}

/// The index of a type in ls_object_type_at()'s order, or -1.
int ls_object_type_index(const ls_object_type *type);

extern const ls_object_type ls_ring_type;
extern const ls_object_type ls_scattered_ring_type;
extern const ls_object_type ls_spikes_type;
extern const ls_object_type ls_spring_type;
extern const ls_object_type ls_monitor_type;
extern const ls_object_type ls_bubble_type;
extern const ls_object_type ls_bubble_vent_type;
extern const ls_object_type ls_checkpoint_type;
extern const ls_object_type ls_goal_type;
extern const ls_object_type ls_layer_switch_type;
extern const ls_object_type ls_roll_zone_type;

#endif
