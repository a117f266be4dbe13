// The pieces into which walls part a stage, to the pixel. Only what is sure to stop the player's centre is a
// wall: a fixed shape that is solid on each layer in use, and thick enough.
#ifndef LS_OPEN_SPACE_H
#define LS_OPEN_SPACE_H

#include <glib.h>

#include "loopsmith/stage.h"

typedef struct ls_open_space {
    int32_t width, height;
    GArray *runs;  ///< Of open pixels, row by row. The first is the sky.
    guint *starts; ///< The first run of each row, and one more.
} ls_open_space;

/// Space is joined across walls of up to `leak` pixels. False if the stage is too large for that to be quick.
bool ls_open_space_find(ls_open_space *space, const ls_stage *stage, bool both_layers, int32_t leak);
void ls_open_space_clear(ls_open_space *space);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_open_space, ls_open_space_clear)

/// Marks each piece that has a pixel in `area`, and says whether any was not yet marked.
bool ls_open_space_enter(ls_open_space *space, ls_rect area);

/// Whether a marked piece has a pixel there.
bool ls_open_space_reaches(ls_open_space *space, ls_rect area);

#endif
