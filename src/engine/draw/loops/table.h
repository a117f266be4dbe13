// Every loop, in vectors of LANES pixels, and an ls_loops of them.
#ifndef LS_LOOPS_TABLE_H
#define LS_LOOPS_TABLE_H

#include "engine/draw/loops/blending.h"
#include "engine/draw/loops/dressing.h"
#include "engine/draw/loops/sampling.h"

#define LOOPS                                                                                                \
    {                                                                                                        \
        flood, fill, copy, lay, lay_samples, lay_waves, survey, mix, copy_between, wash, measure, sum_cover, \
            cut_out, paint_band                                                                              \
    }

#endif
