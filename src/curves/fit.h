// A shaky stroke into a few smooth curves.
#ifndef LS_FIT_H
#define LS_FIT_H

#include "curves/curve.h"

/// One subpath that keeps within `tolerance` of the points, with corners only where they turn sharply.
/// A closed one leaves out the points that run on past its start. It is empty if they hold fewer than two
/// places.
ls_curve *ls_fit_stroke(const ls_vector *points, size_t count, double tolerance, bool closed);

#endif
