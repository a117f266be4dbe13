// Drawn shapes that move. Near the player they become parts of the body's terrain, so that the player's own
// code meets them as it does any shape. They move before the player's frame, a pixel at a time.
#ifndef LS_MOVERS_H
#define LS_MOVERS_H

#include "engine/world/world_internal.h"

/// The terrain with the movers that are near. It lasts for one step, and is no part of the world.
typedef struct ls_surroundings {
    ls_terrain terrain;
    uint32_t ids[LS_MAX_MOVERS];
    ls_moved_part parts[LS_MAX_MOVERS];
} ls_surroundings;

/// The shapes of a placed object that has some, where they are drawn.
static inline const ls_terrain *ls_shapes_of(const ls_stage *stage, uint32_t id) {
    return ((const ls_owned_extras *)stage->placements[id].extras)->terrain;
}

/// How far they have moved from there, in whole pixels as ls_fixed.
ls_point ls_mover_offset(const ls_world *world, uint32_t id, int32_t clock);

/// The terrain round the player at `clock`: that of `near`, or the stage's own if no mover is near.
const ls_terrain *ls_survey(const ls_world *world, int32_t clock, ls_surroundings *near);

/// The same, now, round the player and every object that is awake.
const ls_terrain *ls_survey_awake(ls_world *world, ls_surroundings *near);

/// Brings the movers near the player from the last frame's places to this one's, carrying, pushing or
/// crushing the player, and gives the body a terrain that has them.
void ls_move_movers(ls_world *world, ls_turn_context *turn, ls_surroundings *near);

/// For the end of a frame: a player whom something has put inside a mover is moved out, or crushed.
void ls_leave_movers(ls_turn_context *turn);

#endif
