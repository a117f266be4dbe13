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

/// Of the nodes round some of a chunk's pixels.
ls_soft_span ls_soft_range(const ls_soft_mask *mask, ls_rect pixels);

#endif
