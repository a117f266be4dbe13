// The game's art at the canvas's height, made on a thread ahead of need so that playing starts at once.
#ifndef EDITOR_PLAY_ART_H
#define EDITOR_PLAY_ART_H

#include "pictures/art_files.h"

/// Start from `{0}`.
typedef struct play_art {
    ls_art *art; ///< May be NULL, or for another height than is now wanted.
    int height;
    GThread *loader;
    int loading_height;
    ls_theme *theme; ///< Of what was last begun.
    gint loaded;
    ls_error error;
} play_art;

/// Collects what has been loaded, and starts on this height and theme if they differ. Not while `art` is in
/// use.
void play_art_want(play_art *p, int height, const ls_theme *theme);

bool play_art_fits(const play_art *p, int height, const ls_theme *theme);

/// Waits only if there is none in this theme yet. NULL on failure, with the cause in `p->error`.
const ls_art *play_art_get(play_art *p, int height, const ls_theme *theme);

void play_art_clear(play_art *p);

#endif
