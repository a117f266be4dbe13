#ifndef LS_EFFECTS_H
#define LS_EFFECTS_H

#include "loopsmith/event.h"

enum { LS_EFFECT_NOTES = 6 };

typedef enum ls_wave { LS_WAVE_SINE, LS_WAVE_TRIANGLE, LS_WAVE_SQUARE, LS_WAVE_NOISE } ls_wave;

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

#endif
