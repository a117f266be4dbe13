// A small synthesizer: a few notes for each event, over the music. A mixer is plain data; start from {0}.
//
// Front ends use this header, but it is not yet public: its shape may change from release to release.
#ifndef LS_MIXER_H
#define LS_MIXER_H

#include "engine/sound/effects.h"
#include "engine/sound/sequencer.h"

enum { LS_VOICES = 8 };

typedef struct ls_voice {
    const ls_effect *effect; ///< NULL when silent.
    int32_t note, sample;    ///< How far it has got.
    float pitch;             ///< Multiplies the effect's frequencies.
    ls_oscillator oscillator;
} ls_voice;

typedef struct ls_mixer {
    ls_voice voices[LS_VOICES];
    ls_sequencer sequencer;
} ls_mixer;

/// Starts the sounds of the last step's events, and of the score being counted.
void ls_mixer_hear(ls_mixer *mixer, const ls_world *world);

void ls_mixer_cue(ls_mixer *mixer, ls_cue cue);

/// The next frame's mono samples.
void ls_mixer_render(ls_mixer *mixer, ls_music music, int16_t samples[LS_SAMPLES_PER_FRAME]);

#endif
