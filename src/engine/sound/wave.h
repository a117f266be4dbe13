// The oscillator that effects and music share.
#ifndef LS_WAVE_H
#define LS_WAVE_H

#include "loopsmith/base.h"

enum { LS_SAMPLE_RATE = 48000, LS_SAMPLES_PER_FRAME = LS_SAMPLE_RATE / LS_FRAMES_PER_SECOND };

typedef enum ls_wave { LS_WAVE_SINE, LS_WAVE_TRIANGLE, LS_WAVE_SQUARE, LS_WAVE_NOISE } ls_wave;

/// Start from {0}.
typedef struct ls_oscillator {
    float phase;
    uint32_t noise;
} ls_oscillator;

/// The next sample, from -1 to 1.
float ls_oscillate(ls_oscillator *oscillator, ls_wave wave, float hertz);

#endif
