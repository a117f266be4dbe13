#include "engine/sound/filter.h"

void ls_filter_run(ls_filter *filter, ls_pass pass, float hertz, float resonance, float samples[LS_BLOCK]) {
    const float gain = tanf(3.14159265F * fminf(hertz, 20000) / LS_SAMPLE_RATE);
    const float damping = 1.414F - 1.25F * resonance;
    const float scale = 1 / (1 + gain * (gain + damping));
    ls_filter state = *filter;
    for (int i = 0; i < LS_BLOCK; i++) {
        const float high = (samples[i] + LS_FLOOR_NOISE - (gain + damping) * state.band - state.low) * scale;
        const float band = gain * high + state.band;
        const float low = gain * band + state.low;
        state = (ls_filter){band + gain * high, low + gain * band};
        samples[i] = pass == LS_LOW_PASS ? low : high;
    }
    state.band = fabsf(state.band) < LS_FLOOR_NOISE ? 0 : state.band;
    *filter = state;
}
