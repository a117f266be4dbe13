#include "engine/draw/loops/loops.h"

#define LANES 4
#include "engine/draw/loops/table.h"

const ls_loops ls_portable_loops = LOOPS;
