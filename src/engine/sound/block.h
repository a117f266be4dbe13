// Sound is made in short stereo blocks. Envelopes, pitches and gains are worked out once a block.
#ifndef LS_BLOCK_H
#define LS_BLOCK_H

#include <math.h>

#include "loopsmith/base.h"

enum {
    LS_SAMPLE_RATE = 48000,
    LS_SAMPLES_PER_FRAME = LS_SAMPLE_RATE / LS_FRAMES_PER_SECOND,
    LS_BLOCK = 32,
    LS_SIDES = 2,
};

#define LS_BLOCK_SECONDS ((float)LS_BLOCK / LS_SAMPLE_RATE)

/// Added inside feedback, so that it never dies away into denormal numbers, which are slow.
#define LS_FLOOR_NOISE 1e-15F

typedef struct ls_block {
    float at[LS_SIDES][LS_BLOCK]; ///< Left, then right.
} ls_block;

/// Moves `value` a block's way towards `target`, at a speed that covers 1 in `seconds`.
static inline float ls_ramp_to(float value, float target, float seconds) {
    const float step = LS_BLOCK_SECONDS / seconds;
    return value < target ? fminf(value + step, target) : fmaxf(value - step, target);
}

/// Adds `block` to `sum`, with a gain that goes evenly from `from` to `to`.
static inline void ls_block_add(ls_block *sum, const ls_block *block, float from, float to) {
    for (int side = 0; side < LS_SIDES; side++) {
        for (int i = 0; i < LS_BLOCK; i++) {
            sum->at[side][i] += block->at[side][i] * (from + (to - from) * (float)(i + 1) / LS_BLOCK);
        }
    }
}

/// One side's gain for a pan from -1 to 1. The middle is at full level on both.
static inline float ls_pan_gain(float pan, int side) {
    return sqrtf(fmaxf(side == 0 ? 1 - pan : 1 + pan, 0));
}

#endif
