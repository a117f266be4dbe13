// Takes a run on to an edited version of its stage.
#ifndef LS_CARRY_OVER_H
#define LS_CARRY_OVER_H

#include "loopsmith/world.h"

/// What an edit made of one placed object.
typedef struct ls_successor {
    int32_t id; ///< In the new stage, where it is of the same type; or -1 if it has gone.
    bool changed;
} ls_successor;

/// Gives `to`, a world of the new stage, all of `from` that still has a meaning there. `successors` has one
/// for each object of the old stage, and no two name the same. Allocates nothing.
void ls_carry_over(ls_world *to, const ls_world *from, const ls_successor *successors);

// make_room.c

/// Moves the player of `world` out of ground that it was not in, in `before`. Keeps its speeds.
void ls_make_room(ls_world *world, const ls_world *before);

#endif
