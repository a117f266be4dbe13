#ifndef LS_EFFECTS_H
#define LS_EFFECTS_H

#include "engine/sound/wave.h"
#include "loopsmith/event.h"

enum { LS_EFFECT_NOTES = 6 };

/// Sounds that no event causes.
typedef enum ls_cue { LS_CUE_MOVE, LS_CUE_CHOOSE, LS_CUE_TICK, LS_CUE_TOTAL } ls_cue;

/// Glides from one frequency to another, in hertz, while it dies away.
typedef struct ls_note {
    float from, to;
    int32_t milliseconds; ///< 0 ends the effect.
} ls_note;

typedef struct ls_effect {
    ls_wave wave;
    float volume;
    ls_note notes[LS_EFFECT_NOTES];
} ls_effect;

/// NULL for an event that makes no sound.
const ls_effect *ls_effect_for(ls_event_kind kind);

const ls_effect *ls_effect_for_cue(ls_cue cue);

#endif
