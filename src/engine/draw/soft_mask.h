// Shares that change slowly over a chunk, kept only at its nodes.
#ifndef LS_SOFT_MASK_H
#define LS_SOFT_MASK_H

#include "engine/draw/relief.h"

typedef struct ls_soft_mask {
    uint8_t nodes[LS_NODES][LS_NODES];
} ls_soft_mask;

typedef struct ls_soft_span {
    uint8_t least, most;
} ls_soft_span;

/// From a distance at each node: 0 at `none`, easing to 255 at `all`.
ls_soft_mask ls_soft_mask_of(const float *distances, float none, float all);

ls_soft_span ls_soft_range(const ls_soft_mask *mask);

/// Gives the shares of a row of pixels, and whether any is not 0.
bool ls_soft_row(const ls_soft_mask *mask, int32_t y, uint8_t shares[LS_CHUNK_SIZE]);

/// Of 256.
static inline uint32_t ls_soft_share(uint8_t share) {
    return share + (share >> 7U);
}

/// Moves each pixel of `to` toward that of `from`, by its share.
void ls_mix_row(ls_colour *restrict to, const ls_colour *restrict from, const uint8_t *restrict shares,
                int32_t count);

#endif
