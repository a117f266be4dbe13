#include "engine/draw/soft_mask.h"

#include <math.h>

#include "engine/draw/pixels.h"

ls_soft_mask ls_soft_mask_of(const float *distances, float none, float all) {
    ls_soft_mask mask;
    for (int32_t i = 0; i < LS_NODES * LS_NODES; i++) {
        const float t = fminf(fmaxf((distances[i] - none) / (all - none), 0), 1);
        mask.nodes[i / LS_NODES][i % LS_NODES] = (uint8_t)(t * t * (3 - 2 * t) * 255 + 0.5F);
    }
    return mask;
}

ls_soft_span ls_soft_range(const ls_soft_mask *mask) {
    ls_soft_span span = {255, 0};
    for (int32_t i = 0; i < LS_NODES * LS_NODES; i++) {
        const uint8_t share = mask->nodes[i / LS_NODES][i % LS_NODES];
        span = (ls_soft_span){share < span.least ? share : span.least, share > span.most ? share : span.most};
    }
    return span;
}

bool ls_soft_row(const ls_soft_mask *mask, int32_t y, uint8_t shares[LS_CHUNK_SIZE]) {
    enum { STEPS = 2 * LS_NODE_SPACING }; // Halves, since a pixel's centre is half way between two.
    const uint8_t *above = mask->nodes[y / LS_NODE_SPACING];
    const uint8_t *below = mask->nodes[y / LS_NODE_SPACING + 1];
    const int32_t down = 2 * (y % LS_NODE_SPACING) + 1;
    int32_t any = 0;
    for (int32_t node = 0; node < LS_NODES - 1; node++) {
        const int32_t left = above[node] * (STEPS - down) + below[node] * down;
        const int32_t right = above[node + 1] * (STEPS - down) + below[node + 1] * down;
        any |= left | right;
        for (int32_t i = 0; i < LS_NODE_SPACING; i++) {
            shares[node * LS_NODE_SPACING + i] =
                (uint8_t)((uint16_t)(left * (STEPS - 2 * i - 1) + right * (2 * i + 1)) / (STEPS * STEPS));
        }
    }
    return any != 0;
}

void ls_mix_row(ls_colour *restrict to, const ls_colour *restrict from, const uint8_t *restrict shares,
                int32_t count) {
    int32_t x = 0;
    for (; x + LS_PIXEL_GROUP <= count; x += LS_PIXEL_GROUP) {
        for (int32_t i = 0; i < LS_PIXEL_GROUP; i++) {
            to[x + i] = ls_mix(to[x + i], from[x + i], ls_soft_share(shares[x + i]));
        }
    }
    for (; x < count; x++) {
        to[x] = ls_mix(to[x], from[x], ls_soft_share(shares[x]));
    }
}
