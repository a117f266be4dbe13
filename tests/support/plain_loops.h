// The pixel loops written a pixel at a time, for the vector builds to be held to.
#ifndef TEST_PLAIN_LOOPS_H
#define TEST_PLAIN_LOOPS_H

#include "engine/draw/loops/loops.h"

extern const ls_loops plain_loops;

#endif
