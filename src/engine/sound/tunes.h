// The music, written out.
#ifndef LS_TUNES_H
#define LS_TUNES_H

#include "loopsmith/world.h"

enum { LS_BAR_STEPS = 8, LS_CELL_WIDTH = 4 };

typedef enum ls_tune_part {
    LS_PART_LEAD,
    LS_PART_CHORD,
    LS_PART_BASS,
    LS_PART_DRUMS,
    LS_PART_COUNT
} ls_tune_part;

/// A line for each part, with a cell for each quaver: a note such as "A4" or "F#5", "-" to hold the last, or
/// "." for a rest. The drums are "k" (kick), "s" (snare) and "h" (hi-hat).
typedef struct ls_bar {
    const char *parts[LS_PART_COUNT];
} ls_bar;

typedef struct ls_tune {
    int32_t step_frames; ///< The length of a quaver.
    const ls_bar *bars;
    int32_t bar_count;
} ls_tune;

/// NULL for LS_MUSIC_NONE.
const ls_tune *ls_tune_for(ls_music music);

#endif
