// One cubic through given ends, as near as it can come to a row of points.
#ifndef LS_CUBIC_FIT_H
#define LS_CUBIC_FIT_H

#include "curves/cubic.h"

/// A place that a curve must pass, and its unit vector of travel there.
typedef struct ls_knot {
    ls_vector at, heading;
} ls_knot;

typedef struct ls_sample {
    ls_vector at;
    double along; ///< Roughly how far it is from the start of the row. Never falls.
} ls_sample;

typedef struct ls_cubic_fit {
    ls_cubic cubic;
    double worst;   ///< No sample is farther from it.
    double squares; ///< The sum of the squared distances.
} ls_cubic_fit;

/// The first and last of the samples, two or more, stand for the knots. More `rounds` come closer.
ls_cubic_fit ls_fit_cubic(ls_knot from, ls_knot to, const ls_sample *samples, size_t count, int rounds);

#endif
