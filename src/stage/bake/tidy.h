#ifndef LS_TIDY_H
#define LS_TIDY_H

#include "loopsmith/base.h"

/// Removes what joining pieces leaves in a ring (V2): points along a straight line, and cracks and whiskers
/// that only rounding opens. The ring then starts at its leftmost point.
/// @return How many points are left; under 3 if the ring was nothing else.
size_t ls_tidy_ring(ls_point *points, size_t count);

#endif
