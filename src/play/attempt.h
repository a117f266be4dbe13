// The run being played or replayed, and the recording of it.
#ifndef PLAY_ATTEMPT_H
#define PLAY_ATTEMPT_H

#include "engine/draw/scene.h"
#include "play/game_def.h"

/// Who enters a stage, and with what.
typedef struct entrant {
    const ls_character *character;
    int32_t lives, score;
} entrant;

typedef struct attempt {
    const game_def *def;
    const ls_stage *stage;
    ls_world_def start;
    ls_world *world;
    ls_scene scene;
    ls_run **recording; ///< The last is this attempt. Earlier ones stay only if the keeper takes recordings.
    size_t recorded_count;
    size_t replayed_run;
    ls_run_cursor cursor;
    bool replay_ended;
} attempt;

/// It has no world until it is started. Release with attempt_close().
attempt attempt_new(const game_def *def);
void attempt_close(attempt *a);

/// Starts afresh, or from a replay's first run, which ignores `who`.
bool attempt_start(attempt *a, const ls_stage *stage, entrant who, ls_error *error);

/// One frame. A replay ignores `held`, and goes on to its next run when one ends.
bool attempt_step(attempt *a, ls_buttons held, ls_error *error);

/// Whether the stage is finished or the game is over, and the ending has been shown.
bool attempt_is_over(const attempt *a);

/// The buttons so far; NULL in a replay.
const ls_run *attempt_run(const attempt *a);

/// Those of the recording that have any frames.
ls_runs attempt_recording(const attempt *a);

#endif
