// A staircase of pixels into a few lines and curves.
#ifndef LS_SMOOTH_BORDER_H
#define LS_SMOOTH_BORDER_H

#include "curves/curve.h"

/// Adds a closed subpath that is within a pixel of the border, which is each corner of a pixel along it.
/// Square corners stay square, and long level or upright runs stay exactly where they are.
void ls_smooth_border(const GArray *border, ls_curve *curve);

#endif
