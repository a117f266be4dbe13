// The game in an SDL window.
#ifndef GAME_WINDOW_H
#define GAME_WINDOW_H

#include "game/file_keeper.h"

typedef struct window_def {
    const char *title;
    bool full_screen;
    file_keeper *files; ///< The game's keeper.
} window_def;

/// Plays until the window is closed. Returns false on failure, with the cause in `error`.
bool play_in_window(const game_def *def, const window_def *how, ls_error *error);

#endif
