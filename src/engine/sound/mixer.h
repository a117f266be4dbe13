// Sound effects from a small synthesizer: a few notes for each event. A mixer is plain data; start from {0}.
//
// Front ends use this header, but it is not yet public: its shape may change from release to release.
#ifndef LS_MIXER_H
#define LS_MIXER_H

#include "loopsmith/world.h"

enum { LS_SAMPLE_RATE = 48000, LS_SAMPLES_PER_FRAME = LS_SAMPLE_RATE / LS_FRAMES_PER_SECOND, LS_VOICES = 8 };

typedef struct ls_voice {
    bool sounding;
    ls_event_kind effect;
    int32_t note, sample; ///< How far it has got.
    float pitch;          ///< Multiplies the effect's frequencies.
    float phase, held_noise;
} ls_voice;

typedef struct ls_mixer {
    ls_voice voices[LS_VOICES];
    uint32_t noise;
} ls_mixer;

/// Starts the sounds of the last step's events.
void ls_mixer_hear(ls_mixer *mixer, const ls_world *world);

/// The next frame's mono samples.
void ls_mixer_render(ls_mixer *mixer, int16_t samples[LS_SAMPLES_PER_FRAME]);

#endif
