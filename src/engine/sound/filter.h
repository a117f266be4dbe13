// A two-pole state-variable filter, which stays stable while its cutoff moves.
#ifndef LS_FILTER_H
#define LS_FILTER_H

#include "engine/sound/block.h"

typedef struct ls_filter {
    float band, low;
} ls_filter;

typedef enum ls_pass { LS_LOW_PASS, LS_HIGH_PASS } ls_pass;

/// `resonance` goes from 0 to 1.
void ls_filter_run(ls_filter *filter, ls_pass pass, float hertz, float resonance, float samples[LS_BLOCK]);

#endif
