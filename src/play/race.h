// The ghost that is raced: the best run of a course, or a guest in its place.
#ifndef PLAY_RACE_H
#define PLAY_RACE_H

#include "play/game_def.h"

/// Start from `{0}`.
typedef struct race {
    ls_rival *rival; ///< One of the two below, or NULL.
    ls_rival *guest;
    const game_stage *guest_stage;
    ls_rival *best;
    const game_stage *best_stage; ///< NULL if the best run must be looked for again.
    const ls_character *best_character;
} race;

/// The fastest of some runs, or the first if none reaches the goal; NULL if none can start.
ls_rival *race_fastest_of(ls_runs runs, const ls_stage *stage);

/// From the next start on that stage.
void race_invite(race *r, const game_stage *stage, ls_runs runs);

/// Call when an attempt has started in `world`.
void race_start(race *r, const game_keeper *keeper, game_course course, const ls_world *world);

/// Call once after each step.
void race_follow(race *r, const ls_world *world);

/// Offers the keeper a run that has just reached the goal, and says whether it set a record.
bool race_finish(race *r, const game_keeper *keeper, game_course course, const ls_run *run, int32_t time);

void race_close(race *r);

#endif
