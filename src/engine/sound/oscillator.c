#include "engine/sound/oscillator.h"

static const float turn = 4294967296.0F;
static const float highest = 0.45F; ///< Of the sample rate.

static uint32_t phase_of(float turns) {
    return (uint32_t)(int64_t)(turns * turn);
}

/// Within 0.00002.
static float sine(uint32_t phase) {
    const float x = 1 - (float)phase * (2 / turn);
    const float square = x * x;
    return x * (1 - square) * (3.14153F + square * (-2.02477F + square * (0.51749F - 0.06369F * square)));
}

/// 1 at a wave's corner, and 0 from a sample away; negative before the corner.
static float nearness(uint32_t phase, float step) {
    const float after = (float)phase / turn;
    if (after < step) {
        return 1 - after / step;
    }
    return 1 - after < step ? (1 - after) / step - 1 : 0;
}

/// A falling ramp whose jump is spread over two samples (a polynomial band-limited step).
static float saw(uint32_t phase, float step) {
    const float near = nearness(phase, step);
    return 1 - (float)phase * (2 / turn) - near * fabsf(near);
}

static float triangle(uint32_t phase, float step) {
    const uint32_t from_trough = phase + phase_of(0.25F);
    const float trough = fabsf(nearness(from_trough, step));
    const float crest = fabsf(nearness(from_trough + phase_of(0.5F), step));
    return 1 - 4 * fabsf((float)from_trough / turn - 0.5F) +
           4 * step / 3 * (trough * trough * trough - crest * crest * crest);
}

static void add_modulator(uint32_t *phase, float step, float depth, float turns[LS_BLOCK]) {
    const uint32_t advance = phase_of(step);
    for (int i = 0; depth > 0 && step < highest && i < LS_BLOCK; i++) {
        turns[i] += sine(*phase) * depth / 6.2831853F;
        *phase += advance;
    }
}

static void add_noise(uint32_t *seed, float level, float samples[LS_BLOCK]) {
    for (int i = 0; level > 0 && i < LS_BLOCK; i++) {
        *seed = *seed * 1664525U + 1013904223U;
        samples[i] += ((float)*seed * (2 / turn) - 1) * level;
    }
}

void ls_oscillate(ls_oscillator *oscillator, const ls_instrument *instrument, float hertz,
                  const float depths[2], float samples[LS_BLOCK]) {
    const float step = fminf(hertz / LS_SAMPLE_RATE, highest);
    const uint32_t advance = phase_of(step);
    const uint32_t width = phase_of(instrument->width);
    float turns[LS_BLOCK] = {0};
    for (int i = 0; i < 2; i++) {
        add_modulator(&oscillator->modulator_phases[i], step * instrument->modulators[i].ratio, depths[i],
                      turns);
    }
    uint32_t phase = oscillator->phase;
    for (int i = 0; i < LS_BLOCK; i++, phase += advance) {
        switch (instrument->wave) {
        case LS_WAVE_SINE:
            samples[i] = sine(phase + phase_of(turns[i]));
            break;
        case LS_WAVE_TRIANGLE:
            samples[i] = triangle(phase, step);
            break;
        case LS_WAVE_PULSE: // As two ramps it has no offset, whatever its width.
            samples[i] = saw(phase, step) - saw(phase - width, step);
            break;
        case LS_WAVE_SAW:
            samples[i] = saw(phase, step);
            break;
        case LS_WAVE_NOISE:
            samples[i] = 0;
            break;
        }
    }
    oscillator->phase = phase;
    add_noise(&oscillator->noise, instrument->wave == LS_WAVE_NOISE ? 1 : instrument->hiss, samples);
}
