// The last stage of the sound. It takes out any offset, and looks a block ahead so that it can turn down in
// time for a peak and never has to cut one off. Start from {0}.
#ifndef LS_LIMITER_H
#define LS_LIMITER_H

#include "engine/sound/filter.h"

typedef struct ls_limiter {
    ls_filter offsets[LS_SIDES];
    ls_block waiting;
    float reduction, waiting_reduction; ///< 0 leaves the level alone.
} ls_limiter;

/// Takes in a block, and gives out the one before as LS_BLOCK interleaved pairs.
void ls_limiter_run(ls_limiter *limiter, ls_block block, int16_t *samples);

#endif
