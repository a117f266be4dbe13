// The player's controls, volume and last choice of character. docs/game.md describes the file.
#ifndef GAME_PREFERENCES_H
#define GAME_PREFERENCES_H

#include "loopsmith/stage_file.h"
#include "play/game_def.h"

/// The user's own. Free it with g_free().
char *preferences_folder(void);

/// The defaults if `folder` has no settings, or after a warning. `warnings` may be NULL.
preferences preferences_load(const char *folder, const ls_warning_sink *warnings);

// Each leaves the rest of the file as another game may have written it.
void preferences_keep_bindings(const char *folder, const ls_warning_sink *warnings,
                               const ls_bindings *bindings);
void preferences_keep_character(const char *folder, const ls_warning_sink *warnings, const char *name);
void preferences_keep_volume(const char *folder, const ls_warning_sink *warnings, ls_volume volume);
void preferences_keep_ghost(const char *folder, const ls_warning_sink *warnings, bool shown);

#endif
