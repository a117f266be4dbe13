// The last run that was played in the editor, as what it takes to play it again on a stage that has changed.
#ifndef LS_LAST_RUN_H
#define LS_LAST_RUN_H

#include "stage/script/script.h"

typedef struct ls_last_run {
    ls_character character;
    bool from_start; ///< It began at the stage's start, and not at a place of its own.
    ls_player start; ///< Before the first frame.
    GArray *buttons; ///< Of ls_buttons, one for each frame. Empty until something has been played.
    guint64 serial;  ///< Rises with every change.
} ls_last_run;

#endif
