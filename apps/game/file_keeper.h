// Keeps the game's settings, best times, best runs and recording in files. docs/game.md describes them.
#ifndef GAME_FILE_KEEPER_H
#define GAME_FILE_KEEPER_H

#include "play/game_def.h"
#include "stage/game/records.h"

typedef struct file_keeper {
    const char *settings_folder;
    const char *record_path;         ///< Where to save what is played, or NULL.
    const ls_warning_sink *warnings; ///< May be NULL.
    ls_records records;              ///< Its owner opens and closes them.
} file_keeper;

/// It borrows `files`.
game_keeper file_keeper_interface(file_keeper *files);

/// Writes the recording, if one was asked for and has any runs.
bool file_keeper_record(const file_keeper *files, ls_runs attempts, ls_error *error);

#endif
