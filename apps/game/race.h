// The ghost that is raced, and the keeping of the best run for it. Nothing here knows of SDL.
#ifndef GAME_RACE_H
#define GAME_RACE_H

#include "engine/draw/rival.h"
#include "game/attempt.h"
#include "stage/game/records.h"

/// Start from `{0}`.
typedef struct race {
    ls_rival *rival;    ///< NULL for none.
    char *source;       ///< The file of the best run that was last looked for, or NULL.
    GPtrArray *attempt; ///< A script of one run: this attempt so far.
} race;

/// Call when an attempt has started. Trouble with a kept run is a warning.
void race_start(race *r, const attempt *a, const ls_records *records, ls_course course);

/// Call once after each step.
void race_follow(race *r, const ls_world *world, ls_buttons held);

/// Keeps the attempt, which has just reached the goal, if it set a record or is faster than the kept run.
void race_finish(race *r, const attempt *a, const ls_records *records, ls_course course, bool is_record);

void race_close(race *r);

#endif
