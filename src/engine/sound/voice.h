// One note of one instrument, from its attack until it has died away.
#ifndef LS_VOICE_H
#define LS_VOICE_H

#include "engine/sound/filter.h"
#include "engine/sound/oscillator.h"

typedef struct ls_voice {
    const ls_instrument *instrument; ///< NULL when silent.
    const ls_note *note;
    float seconds, steps; ///< Since it began.
    float level;
    ls_oscillator oscillators[LS_SIDES]; ///< The second only if it is detuned.
    ls_filter filters[LS_SIDES][2];
} ls_voice;

ls_voice ls_voice_start(const ls_instrument *instrument, const ls_note *note);

/// Adds a block, which is `steps` long and `semitones` higher than written, to `dry` and its share to `send`.
void ls_voice_render(ls_voice *voice, float steps, float semitones, ls_block *dry, ls_block *send);

#endif
