// The game in an SDL window.
#ifndef GAME_H
#define GAME_H

#include "stage/script/script.h"

typedef struct game_stage {
    ls_stage *stage;
    char *name, *author; ///< In ASCII, for the title card. `author` may be NULL.
    char *fingerprint;
} game_stage;

typedef struct game_def {
    const game_stage *stages;
    size_t stage_count;
    const char *title;             ///< Of the window.
    const char *list_name;         ///< In ASCII; NULL for a stage by itself.
    const ls_rules *rules;         ///< NULL for each stage's.
    const ls_character *character; ///< NULL for the one last chosen.
    const GPtrArray *replay;       ///< A script to show in place of play, or NULL.
    const GPtrArray *race;         ///< A script to race in place of the best run, or NULL.
    const char *record_path;       ///< Where to save what is played, or NULL.
    const char *settings_folder, *records_folder;
    const ls_warning_sink *warnings; ///< May be NULL.
    bool full_screen, mute;
} game_def;

/// Plays until the window is closed. Returns false on failure, with the cause in `error`.
bool game_run(const game_def *def, ls_error *error);

#endif
