#include "engine/sound/limiter.h"

static const float ceiling = 0.89F; ///< -1 dB.
static const float recovery = 0.996F;
static const float lowest_hertz = 18;

void ls_limiter_run(ls_limiter *limiter, ls_block block, int16_t *samples) {
    float peak = ceiling;
    for (int side = 0; side < LS_SIDES; side++) {
        ls_filter_run(&limiter->offsets[side], LS_HIGH_PASS, lowest_hertz, 0, block.at[side]);
        for (int i = 0; i < LS_BLOCK; i++) {
            peak = fabsf(block.at[side][i]) > peak ? fabsf(block.at[side][i]) : peak;
        }
    }
    const float needed = 1 - ceiling / peak;
    const float recovered = limiter->reduction > 1e-6F ? limiter->reduction * recovery : 0;
    const float reduction = fmaxf(recovered, fmaxf(needed, limiter->waiting_reduction));
    ls_block out = {0};
    ls_block_add(&out, &limiter->waiting, 1 - limiter->reduction, 1 - reduction);
    for (int i = 0; i < LS_BLOCK * LS_SIDES; i++) {
        samples[i] = (int16_t)(out.at[i % LS_SIDES][i / LS_SIDES] * INT16_MAX);
    }
    limiter->waiting = block;
    limiter->reduction = reduction;
    limiter->waiting_reduction = needed;
}
