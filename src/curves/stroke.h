// What a hand meant by a row of pointer positions: where its corners are, and its course under the shake.
#ifndef LS_STROKE_H
#define LS_STROKE_H

#include "curves/cubic_fit.h"

/// In radians, about 45 degrees. A stroke that turns less at one place has no corner there.
#define LS_STROKE_CORNER 0.8

typedef struct ls_stroke {
    GArray *samples;  ///< Of ls_sample. A closed stroke goes round three times, so that it has no seam.
    guint lap;        ///< The samples in one round; 0 if it is open.
    double tolerance; ///< How far the hand may have shaken.
} ls_stroke;

/// Drops repeats and what is not finite, and fills the gaps of a fast stroke.
ls_stroke ls_stroke_new(const ls_vector *points, size_t count, double tolerance, bool closed);
void ls_stroke_clear(ls_stroke *stroke);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_stroke, ls_stroke_clear)

static inline const ls_sample *ls_stroke_sample(const ls_stroke *stroke, guint index) {
    return &g_array_index(stroke->samples, ls_sample, index);
}

/// Of guint: the samples at which it turns sharply, in order; for a closed stroke, those of the second round.
GArray *ls_stroke_corners(const ls_stroke *stroke);

/// The steadied place and heading at a sample, judged by those from `first` to `last`, which stay in place.
ls_knot ls_stroke_knot(const ls_stroke *stroke, guint index, guint first, guint last);

#endif
