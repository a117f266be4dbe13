// The waves: a sine under two modulators, and shapes with their corners rounded so that they do not alias.
#ifndef LS_OSCILLATOR_H
#define LS_OSCILLATOR_H

#include "engine/sound/block.h"
#include "engine/sound/tune.h"

typedef struct ls_oscillator {
    uint32_t phase, modulator_phases[2]; ///< A turn is 2^32.
    uint32_t noise;
} ls_oscillator;

/// The next block. `depths` are those of the instrument's modulators just now.
void ls_oscillate(ls_oscillator *oscillator, const ls_instrument *instrument, float hertz,
                  const float depths[2], float samples[LS_BLOCK]);

#endif
