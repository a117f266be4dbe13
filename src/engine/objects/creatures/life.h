// A creature in a run. One interpreter serves them all: a frame is one phase's moves, and then at most one
// change of phase, so no data can hang it.
#ifndef LS_CREATURE_LIFE_H
#define LS_CREATURE_LIFE_H

#include "engine/objects/creatures/types.h"

/// The properties of an enemy or a boss.
enum { LS_FOE_DIRECTION, LS_FOE_HIT_POINTS, LS_FOE_WAITS };

/// Its memory, all 0 when it wakes. Its `kept` is the hits that it has taken.
enum {
    LS_LIFE_CLOCK,      ///< Frames since it started; 0 until then.
    LS_LIFE_PHASE,      ///< An index.
    LS_LIFE_PHASE_TIME, ///< Frames of that phase that are done.
    LS_LIFE_TURNED,     ///< Whether it faces against its `direction`.
    LS_LIFE_FLASH,      ///< Frames left.
    LS_LIFE_ROUTE,      ///< How far along its path; past the end of an open one, it is coming back.
    LS_LIFE_ALOFT,      ///< In a fall, a hop or a leap.
    LS_LIFE_CHAIN,      ///< Pixels that its weapons have been let out.
};

enum { LS_CREATURE_GRAVITY = 56, LS_FASTEST_FALL = LS_PX(12), LS_HIT_FLASH = 32 };

static inline const int32_t *ls_body_values(const ls_object *self) {
    return self->extras->creature->body.values;
}

static inline const ls_phase *ls_phase_of(const ls_object *self) {
    return &self->extras->creature->phases[self->memory[LS_LIFE_PHASE]];
}

/// 1 right, -1 left.
static inline int32_t ls_facing(const ls_object *self) {
    return self->values[LS_FOE_DIRECTION] != self->memory[LS_LIFE_TURNED] ? 1 : -1;
}

/// `side` may be 0, for no change.
static inline void ls_face_toward(ls_object *self, int32_t side) {
    self->memory[LS_LIFE_TURNED] ^= side * ls_facing(self) < 0;
}

static inline ls_rect ls_creature_box(const ls_object *self) {
    return ls_sized_box(self->at, ls_body_values(self)[LS_BODY_WIDTH], ls_body_values(self)[LS_BODY_HEIGHT]);
}

static inline ls_fixed ls_move_speed(const int32_t *move) {
    return LS_PX(move[LS_ACTION_SPEED]) / LS_FRAMES_PER_SECOND;
}

/// Whether a move that repeats does so in this frame.
static inline bool ls_is_due(const ls_object *self, const int32_t *move) {
    const int32_t time = self->memory[LS_LIFE_PHASE_TIME] - move[LS_ACTION_DELAY];
    return time >= 0 && time % move[LS_ACTION_EVERY] == 0;
}

/// Whether it was placed within the lock, and there is one.
static inline bool ls_is_locked_in(const ls_turn_context *turn, const ls_object *self) {
    const ls_act *act = &turn->progress->act;
    return act->locked && ls_rects_touch(act->lock, ls_rect_around(self->home, 0, 0));
}

// phases.c

int32_t ls_full_hit_points(const ls_object *self, ls_foe kind);

/// Enters the phase that fits the hit points that are `left`.
void ls_begin_phases(const ls_turn_context *turn, ls_object *self, int32_t left);
void ls_change_phase_on_hit(const ls_turn_context *turn, ls_object *self, int32_t left);
void ls_finish_frame_of_phase(const ls_turn_context *turn, ls_object *self);

// footwork.c. Each stops at terrain.

/// The nearest place to `centre` at which its box is in its pen: the lock, or else the stage.
ls_point ls_within_pen(const ls_turn_context *turn, const ls_object *self, ls_point centre);

/// These return false if it was stopped short: at a ledge too for the first, and at the pen for both.
bool ls_walk(const ls_turn_context *turn, ls_object *self, ls_fixed distance);
bool ls_drift_across(const ls_turn_context *turn, ls_object *self, ls_fixed distance);
bool ls_drift_down(const ls_turn_context *turn, ls_object *self, ls_fixed distance, ls_seek floors);

/// Keeps its feet on the ground, or moves it through the air by its speed. Returns whether it stands.
bool ls_stand_or_fall(const ls_turn_context *turn, ls_object *self);

/// Whether there is ground, not far below its feet, `distance` to its side.
bool ls_has_landing(const ls_turn_context *turn, const ls_object *self, ls_fixed distance);

// travel.c

void ls_move_creature(const ls_turn_context *turn, ls_object *self);

// weapons.c

void ls_use_weapons(ls_turn_context *turn, ls_object *self);
void ls_touch_weapons(ls_turn_context *turn, const ls_object *self);
void ls_show_weapons(const ls_display *display, const ls_object *self);

/// A missile is a shot or a weapon.
void ls_touch_missile(ls_turn_context *turn, const int32_t *move, ls_point at);

/// With no picture it is a plain ball.
void ls_show_missile(const ls_display *display, const ls_part *move, int64_t time, ls_sprite_use use);

// shot.c

void ls_fire(ls_turn_context *turn, const ls_object *from, size_t move, ls_point at, ls_point speed);
void ls_recall_shots(const ls_turn_context *turn, const ls_object *from);

// combat.c

void ls_meet_creature(ls_turn_context *turn, ls_object *self, ls_foe kind);
void ls_destroy_creature(ls_turn_context *turn, ls_object *self, ls_foe kind);

#endif
