// When the bonuses are counted into the score, so that the picture and the ticking agree.
#ifndef LS_TALLY_H
#define LS_TALLY_H

#include "engine/base/arithmetic.h"
#include "loopsmith/world.h"

enum { LS_TALLY_SHOWN = 60, LS_TALLY_STARTS = 120, LS_TALLY_FRAMES = 90 }; ///< Frames from the goal.

/// Frames since the count began; negative before that.
static inline int32_t ls_tally_frame(const ls_world *world) {
    const ls_player *player = ls_world_player(world);
    return player->state == LS_PLAYER_FINISHED ? player->state_frames - LS_TALLY_STARTS : -1;
}

/// The points that the act's score has, but that are not yet shown in it.
static inline int32_t ls_tally_uncounted(const ls_world *world) {
    const ls_act *act = ls_world_act(world);
    const int32_t left = LS_TALLY_FRAMES - ls_clamp(ls_tally_frame(world), 0, LS_TALLY_FRAMES);
    return (int32_t)((int64_t)(act->time_bonus + act->ring_bonus) * left / LS_TALLY_FRAMES);
}

#endif
