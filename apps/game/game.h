// The game in an SDL window.
#ifndef GAME_H
#define GAME_H

#include "stage/script/script.h"

typedef struct game_def {
    const ls_stage *stage;
    const char *title;
    const ls_rules *rules;   ///< NULL for the stage's.
    const GPtrArray *replay; ///< A script to show in place of play, or NULL.
    const char *record_path; ///< Where to save what is played, or NULL.
    bool full_screen, mute;
} game_def;

/// Plays until the window is closed. Returns false on failure, with the cause in `error`.
bool game_run(const game_def *def, ls_error *error);

#endif
