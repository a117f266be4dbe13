// What an object type does. A new type is one file that fills these tables, and a line in its folder's
// types.c.
//
// A placed object costs nothing until the player's box reaches its `reach`. It keeps two bits in the world,
// and one number if it `keeps`; that is enough for whatever moves by the clock alone. One that `wakes` also
// gets a slot, and an update every frame, while the player is near; it is back at home when it next wakes. A
// spawned object has a slot for as long as it lasts.
#ifndef LS_BEHAVIOUR_H
#define LS_BEHAVIOUR_H

#include "engine/base/arithmetic.h"
#include "loopsmith/player.h"
#include "loopsmith/stage.h"

typedef struct ls_turn_context ls_turn_context;

enum { LS_MEMORY_SIZE = 8, LS_NO_OBJECT = -1 };

/// An object as its hooks see it.
typedef struct ls_object {
    int32_t id;
    const int32_t *values;   ///< Its properties, in range. A spawned object has its parent's, or NULL.
    const ls_extras *extras; ///< Never NULL; its parent's likewise.
    ls_point at, speed;
    ls_point home;                  ///< Where it, or its parent, was placed.
    int32_t age;                    ///< Frames in its slot.
    int32_t memory[LS_MEMORY_SIZE]; ///< For the type's own use while it has a slot; starts as 0.
    int32_t kept;                   ///< For the type's own use through a life, if it `keeps`; starts as 0.
    ls_layer layer;                 ///< The player's when it got its slot.
    bool awake;                     ///< Has a slot.
    bool on;                        ///< Usually the last signal that it got.
    bool spent;                     ///< Set by a hook: collected, broken or lit. It then loses its slot.
} ls_object;

typedef struct ls_sprite_use {
    const char *name;
    int32_t frame;
    ls_point at;
    ls_angle angle;
    bool mirrored;
    uint32_t tint;       ///< 0xAARRGGBB, multiplied in; 0 for none.
    const ls_rect *clip; ///< The stage's pixels that it is kept within, or NULL.
    bool glows;          ///< Keeps its colours at any time of day.
} ls_sprite_use;

/// Where a `show` hook sends its picture. Colours are 0xAARRGGBB, multiplied by their alpha.
typedef struct ls_display {
    int64_t frame;
    int32_t clock;       ///< The act's; 0 in the editor.
    int32_t since_event; ///< Frames since an event named this object; INT32_MAX if none did lately.
    int32_t water;
    ls_rect area; ///< The stage's pixels that are in view.
    void (*put)(void *context, ls_sprite_use sprite);
    void (*fill)(void *context, ls_rect area, uint32_t colour);
    void (*line)(void *context, ls_point from, ls_point to, float width, uint32_t colour);
    void (*write)(void *context, ls_point top_centre, uint32_t colour, const char *text);
    void *context;
} ls_display;

typedef enum ls_milestone_kind { LS_AT_TIME, LS_AT_RINGS, LS_NO_MILESTONE } ls_milestone_kind;

typedef struct ls_milestone {
    ls_milestone_kind kind;
    int32_t amount;
} ls_milestone;

typedef enum ls_foe { LS_NO_FOE, LS_ENEMY, LS_BOSS } ls_foe;

typedef enum ls_firmness { LS_GIVES_WAY, LS_FIRM_ON_TOP, LS_FIRM_ALL_ROUND } ls_firmness;

/// What an object is to blocks, creatures and a player who is shoved against it.
typedef struct ls_obstacle {
    ls_firmness firmness;
    ls_rect box;
} ls_obstacle;

typedef struct ls_object_behaviour {
    /// The pixels in which it can meet the player's body or path, or be seen less LS_SPRITE_REACH, over all
    /// of its motion by the clock.
    ls_rect (*reach)(const ls_object *self);

    // All optional, and called in this order for all objects before the next.
    void (*signal)(ls_turn_context *turn, ls_object *self, bool on); ///< With none, a signal sets `on`.
    void (*alarm)(ls_turn_context *turn, ls_object *self);           ///< See ls_set_alarm() and `milestone`.
    void (*update)(ls_turn_context *turn, ls_object *self);          ///< Those with slots; `age` starts at 1.
    void (*collide)(ls_turn_context *turn, ls_object *self);         ///< May move the player.
    void (*touch)(ls_turn_context *turn, ls_object *self); ///< Sees where the player ends the frame.

    void (*show)(const ls_display *display, const ls_object *self);
    ls_depth (*depth)(const ls_object *self); ///< With none, it is drawn just behind the player.
    ls_rect (*bares)(const ls_object *self); ///< Where no prop is scattered; with none, by it if it `stands`.

    ls_point (*place)(const ls_object *self, int32_t clock); ///< Of one that moves by the clock.
    ls_obstacle (*obstacle)(const ls_object *self, int32_t clock);
    bool (*wakes)(const ls_object *self);
    ls_milestone (*milestone)(
        const ls_object *self);           ///< When its alarm goes, once in a life, wherever it is.
    ls_foe (*foe)(const ls_object *self); ///< What an arena waits for; it must wake.
    bool keeps;
    bool stays_when_spent;
    bool heavy; ///< Presses a switch that its `body` lies on, while it is awake.

    // For the editor, which also knows the properties `direction`, and those of line.h. It gives a handle to
    // each whole number that changes the body or the reach.
    bool stands;         ///< On the ground: any face if it has a `direction`, else a floor.
    bool unseen_at_rest; ///< Though it has a `show`.
    ls_rect seen; ///< The edges of its picture in pixels from its centre; all 0 if they are its body's.
    ls_rect (*body)(const ls_object *self); ///< The pixels of its picture at rest; with none, its reach.
} ls_object_behaviour;

/// For `wakes`.
bool ls_always(const ls_object *self);

static inline ls_depth ls_depth_of(const ls_object_type *type, const ls_object *object) {
    return type->behaviour->depth == NULL ? LS_DEPTH_MIDDLE : type->behaviour->depth(object);
}

/// Of an object that has none.
extern const ls_extras ls_no_extras;

/// An object of a def, as it is before any frame.
ls_object ls_object_of(const ls_object_def *def, int32_t id);

/// Repeats a sprite of this size over a box, with the corner of one at `origin`, and its anchor in its
/// middle.
void ls_show_tiled(const ls_display *display, ls_sprite_use sprite, ls_point size, ls_rect box,
                   ls_point origin);

static inline void ls_show(const ls_display *display, const char *name, int32_t frame, ls_point at) {
    display->put(display->context, (ls_sprite_use){.name = name, .frame = frame, .at = at});
}

/// The frame of a cycle of `count`, each shown for `duration` game frames.
static inline int32_t ls_cycle(int64_t frame, int32_t duration, int32_t count) {
    return (int32_t)(frame / duration % count);
}

/// For a table of properties.
#define LS_WHOLE(name, usual, low, high, text)                                                               \
    .key = (name), .doc = (text), .kind = LS_PROPERTY_INTEGER, .initial = (usual), .least = (low),           \
    .most = (high)
#define LS_FLAG(name, usual, text) .key = (name), .doc = (text), .kind = LS_PROPERTY_FLAG, .initial = (usual)

/// The types of one folder.
typedef struct ls_type_list {
    const ls_object_type *const *types;
    size_t count;
} ls_type_list;

extern const ls_type_list ls_gadget_types;

extern const ls_type_list ls_wiring_types;
extern const ls_type_list ls_moving_types;
extern const ls_type_list ls_creature_types;
extern const ls_type_list ls_scenery_types;

/// The index of a type in ls_object_type_at()'s order, or -1.
int ls_object_type_index(const ls_object_type *type);

extern const ls_object_type ls_ring_type;
extern const ls_object_type ls_scattered_ring_type;
extern const ls_object_type ls_attracted_ring_type;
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
