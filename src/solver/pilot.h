// A restless player: runs, jumps, dashes, waits and chases things, at random but with some sense. The same
// seed in the same world presses the same buttons, so a try is remembered by its seed alone.
#ifndef LS_PILOT_H
#define LS_PILOT_H

#include "loopsmith/world.h"
#include "solver/guide.h"

typedef struct ls_pilot {
    const ls_guide *guide;
    uint64_t luck;
    bool collects;
    int32_t bent;    ///< The side that it prefers for the whole try, or 0 to follow the guide.
    int32_t retreat; ///< Moves for which it will yet go the other way, for a run-up.

    struct ls_manoeuvre {
        ls_buttons (*steer)(struct ls_pilot *pilot, const ls_world *world); ///< NULL once it is over.
        int32_t frame, length;
        int32_t way;                ///< -1, 0 or 1.
        int32_t turn_at, later_way; ///< In the air.
        int32_t hold, second_press; ///< Frames of a jump; the second is 0 for none.
        int32_t stage;              ///< Of one that has several.
        int32_t target;             ///< An object's id.
    } move;
} ls_pilot;

/// The low bits of a seed.
enum { LS_PILOT_COLLECTS = 1, LS_PILOT_IS_PATIENT = 2, LS_PILOT_TRAITS = 3 };

ls_pilot ls_pilot_new(const ls_guide *guide, uint32_t seed);
ls_buttons ls_pilot_steer(ls_pilot *pilot, const ls_world *world);

// manoeuvres.c. Each starts one, toward the move's `way`.

void ls_pilot_run(ls_pilot *pilot, const ls_world *world);
void ls_pilot_leap(ls_pilot *pilot, const ls_world *world); ///< A run, and a jump at the next edge or wall.
void ls_pilot_jump(ls_pilot *pilot, const ls_world *world); ///< In the air, only its steering.
void ls_pilot_roll(ls_pilot *pilot, const ls_world *world);
void ls_pilot_dash(ls_pilot *pilot, const ls_world *world);
void ls_pilot_wait(ls_pilot *pilot, const ls_world *world);
void ls_pilot_stand(ls_pilot *pilot); ///< For the whole try.
void ls_pilot_flight(ls_pilot *pilot, const ls_world *world);
void ls_pilot_glide(ls_pilot *pilot, const ls_world *world);
void ls_pilot_climb(ls_pilot *pilot, const ls_world *world);

// chase.c

/// After something nearby: a boss, a bubble, a platform, a spring or a switch.
void ls_pilot_chase(ls_pilot *pilot, const ls_world *world);

static inline ls_buttons ls_toward(int32_t way) {
    return (ls_buttons)((way < 0 ? LS_BUTTON_LEFT : 0) | (way > 0 ? LS_BUTTON_RIGHT : 0));
}

#endif
