#include "engine/sound/wave.h"

#include <math.h>

float ls_oscillate(ls_oscillator *oscillator, ls_wave wave, float hertz) {
    oscillator->phase += hertz / LS_SAMPLE_RATE;
    if (oscillator->phase >= 1) {
        oscillator->phase -= 1;
        oscillator->noise = oscillator->noise * 1664525U + 1013904223U;
    }
    const float turn = oscillator->phase * 6.2831853F;
    switch (wave) {
    case LS_WAVE_SINE:
        return sinf(turn);
    case LS_WAVE_TRIANGLE:
        return 1 - 4 * fabsf(oscillator->phase - 0.5F);
    case LS_WAVE_SQUARE:
        return tanhf(4 * sinf(turn)); // Rounded, which keeps it from aliasing.
    default:
        return (float)(oscillator->noise >> 16U) / 32768 - 1;
    }
}
