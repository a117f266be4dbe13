// What objects can see and do in their turn, which follows the player's.
#ifndef LS_TURN_H
#define LS_TURN_H

#include "engine/objects/behaviour.h"
#include "engine/player/movement.h"
#include "engine/player/shove.h"
#include "loopsmith/world.h"

enum {
    LS_MAX_SPAWNED = 192,
    LS_MAX_AWAKE = 128,
    LS_WAKE_WIDE = 448, ///< An object wakes when the player's centre is this near to its reach.
    LS_WAKE_TALL = 320,
};

/// An object that moves, as the world stores it.
typedef struct ls_slot {
    int32_t id;
    int32_t parent; ///< A placed object, or LS_NO_OBJECT.
    ls_point at, speed;
    int32_t age, memory[LS_MEMORY_SIZE];
    uint8_t type, layer;
} ls_slot;

typedef struct ls_spawned_list {
    int32_t next_id;
    int32_t count;
    ls_slot items[LS_MAX_SPAWNED]; ///< By rising id.
} ls_spawned_list;

/// The water line, apart from the tide (W17).
typedef struct ls_flow {
    int32_t level, goal; ///< Pixels, or LS_DRY.
    ls_fixed speed, travelled;
} ls_flow;

/// Where and how the player starts again after dying.
typedef struct ls_restart {
    int32_t checkpoint; ///< Its id, or -1 at the stage's start.
    ls_point at;        ///< The centre of the standing `dasher`.
    int32_t time;
    ls_flow flow;
    uint8_t layer, music, time_of_day;
    bool in_front;
} ls_restart;

/// What a run has won that outlasts a life.
typedef struct ls_progress {
    ls_act act;
    ls_restart restart;
    ls_flow flow;
    int32_t caption, caption_frames; ///< The object whose text is shown, and for how much longer.
    int32_t ring_lives;              ///< How many of the lives for rings have been given.
    int32_t chain;                   ///< Enemies destroyed since the player was last on the ground.
} ls_progress;

/// What only the world can do for an object.
typedef struct ls_services {
    /// Sends a signal down its wires. It arrives `delay` frames later, 1 or more, so no cycle can hang a
    /// frame.
    void (*send)(ls_world *world, const ls_object *from, bool on, int32_t delay);
    /// Has its `alarm` hook called `delay` frames later, 1 or more.
    void (*set_alarm)(ls_world *world, const ls_object *self, int32_t delay);
    /// How many of this kind, placed within `area`, are not yet destroyed.
    int32_t (*count_foes)(const ls_world *world, ls_rect area, ls_foe kind);
    bool (*is_weighed_down)(const ls_world *world, ls_rect area);
    /// Whether a point is in an arena that has yet to lock.
    bool (*awaits_arena)(const ls_world *world, ls_point at);
    /// The free pixels from `box` to the nearest obstacle that way, up to `most`. One that the box has
    /// entered by up to 8 pixels gives a negative number; one that it is deeper in does not count.
    int32_t (*room_among_obstacles)(const ls_world *world, ls_rect box, ls_direction way, int32_t most);
} ls_services;

struct ls_turn_context {
    ls_body body;
    ls_progress *progress;
    ls_spawned_list *spawned;
    const struct ls_services *services;
    ls_world *world;   ///< Only for `services`.
    ls_point from;     ///< The player's centre before this frame.
    int32_t from_tall; ///< And its tall radius.
    bool lost_footing; ///< The ground ran out in this frame: no jump, slip or throw.
    bool supported;    ///< Set by the solid object that the player stands on.
    bool awaits_ride;  ///< Began the frame on an object, and no platform has carried it yet.
};

static inline bool ls_is_in_play(const ls_player *player) {
    return player->state == LS_PLAYER_NORMAL || player->state == LS_PLAYER_HURT;
}

// turn.c

/// Adds an object that first moves in the next frame, and returns it so that its parent and memory can be
/// set. NULL if every slot is taken.
ls_slot *ls_spawn(ls_turn_context *turn, const ls_object_type *type, ls_point at, ls_point speed);

static inline void ls_send(const ls_turn_context *turn, const ls_object *from, bool on) {
    turn->services->send(turn->world, from, on, 1);
}

static inline void ls_set_alarm(const ls_turn_context *turn, const ls_object *self, int32_t delay) {
    turn->services->set_alarm(turn->world, self, delay);
}

static inline int32_t ls_room(const ls_turn_context *turn, ls_rect box, ls_direction way, int32_t most) {
    return turn->services->room_among_obstacles(turn->world, box, way, most);
}

static inline int32_t ls_clock(const ls_turn_context *turn) {
    return turn->progress->act.clock;
}

void ls_give_rings(ls_turn_context *turn, int32_t count); ///< R11.
void ls_give_life(ls_turn_context *turn);
void ls_add_score(ls_turn_context *turn, int32_t points);

// harm.c

void ls_hurt(ls_turn_context *turn, ls_fixed hazard_x); ///< R1 to R5.

/// The same, unless a shield is proof against its kind.
typedef enum ls_harm_kind { LS_HARM_PLAIN, LS_HARM_FIRE, LS_HARM_ELECTRIC } ls_harm_kind;
void ls_harm(ls_turn_context *turn, ls_fixed hazard_x, ls_harm_kind kind);

void ls_kill(ls_turn_context *turn);

/// Kills, unless the act is already over.
static inline void ls_crush(ls_turn_context *turn) {
    if (ls_is_in_play(turn->body.player)) {
        ls_kill(turn);
    }
}

/// Throws the player into the air, uncurled and in control.
void ls_launch(const ls_body *body);

// contact.c

bool ls_is_attacking(const ls_player *player);

/// Whether an attack of the player's meets `box`.
bool ls_strikes(const ls_turn_context *turn, ls_rect box);

/// How many pixels past the body a power of the player's can act on an object in this frame.
int32_t ls_power_reach(const ls_player *player);

ls_rect ls_touch_box(const ls_turn_context *turn);

/// Whether the player's touch box meets `box`.
bool ls_touches(const ls_turn_context *turn, ls_rect box);

/// The pixels of a solid with these radii, as a drawn box would cover them.
ls_rect ls_solid_box(ls_point centre, int32_t wide, int32_t tall);

/// Which way the player meets a solid box, if at all.
bool ls_meets_solid(const ls_turn_context *turn, ls_rect box, ls_direction *way);

/// Stops the player at the box, met going `way`.
void ls_stop_at_solid(ls_turn_context *turn, ls_rect box, ls_direction way);

/// The pixels of the player that solids stop.
ls_rect ls_solid_body(const ls_turn_context *turn);

/// ls_shove(), which solid objects stop too. Kills a player who is crushed.
void ls_shove_player(ls_turn_context *turn, const ls_fit *before, ls_direction way, ls_shove_kind kind);

/// Kills a player whom a moving solid has just pushed `way` into terrain or another solid.
void ls_crush_if_pinned(ls_turn_context *turn, ls_direction way);

/// The reach of an upright line through `at` that the player can pass: `above` pixels up and a little down.
ls_rect ls_gate_reach(ls_point at, int32_t above);

/// Whether the centre crossed that line in this frame, with no floor or ceiling between it and `at`.
bool ls_passes_gate(const ls_turn_context *turn, ls_point at, int32_t above);

// ring.c

enum { LS_RING_TOUCH = 6 };

/// Collects `ring` if the player touches it.
void ls_collect_ring(ls_turn_context *turn, ls_object *ring);

#endif
