#include "engine/sound/space.h"

/// A feedback delay network. The lengths are primes, so that no two paths ring together.
static void reverberate(ls_space *space, float room, float input, float out[LS_SIDES]) {
    static const uint32_t lengths[LS_ROOM_PATHS] = {1109, 1427, 1693, 2039, 2389, 2741, 3187, 3659};
    float total = 0;
    for (int i = 0; i < LS_ROOM_PATHS; i++) {
        const float arrived = space->paths[i][(space->now - lengths[i]) % LS_ROOM_SAMPLES];
        space->dull_paths[i] += (arrived - space->dull_paths[i]) * 0.55F;
        total += space->dull_paths[i];
        out[i % LS_SIDES] += space->dull_paths[i] * room * 0.35F;
    }
    for (int i = 0; i < LS_ROOM_PATHS; i++) {
        const float mixed = space->dull_paths[(i + 3) % LS_ROOM_PATHS] - total * 2 / LS_ROOM_PATHS;
        space->paths[i][space->now % LS_ROOM_SAMPLES] =
            mixed * (0.62F + 0.27F * room) + (i % 4 < 2 ? input : -input);
    }
}

void ls_space_render(ls_space *space, const ls_tune *tune, const ls_block *send, ls_block *sum) {
    const uint32_t delay =
        (uint32_t)fmin(tune->echo_steps * ls_tune_step_seconds(tune) * LS_SAMPLE_RATE, LS_ECHO_SAMPLES - 1);
    for (int i = 0; i < LS_BLOCK; i++, space->now++) {
        const float input = (send->at[0][i] + send->at[1][i]) / 2 + LS_FLOOR_NOISE;
        float out[LS_SIDES] = {0};
        if (delay > 0) {
            out[0] = space->echoes[0][(space->now - delay) % LS_ECHO_SAMPLES];
            out[1] = space->echoes[1][(space->now - delay) % LS_ECHO_SAMPLES];
            space->dull_echo += (input + out[1] * tune->echo_feedback - space->dull_echo) * 0.4F;
            space->echoes[0][space->now % LS_ECHO_SAMPLES] = space->dull_echo;
            space->echoes[1][space->now % LS_ECHO_SAMPLES] = out[0] * sqrtf(tune->echo_feedback);
        }
        reverberate(space, tune->room, input, out);
        sum->at[0][i] += out[0];
        sum->at[1][i] += out[1];
    }
}
