// The area that a stroke covers, as a path to fill by the non-zero rule.
#ifndef LS_SVG_BAND_H
#define LS_SVG_BAND_H

#include "curves/curve.h"

typedef enum ls_svg_cap { LS_CAP_BUTT, LS_CAP_ROUND, LS_CAP_SQUARE } ls_svg_cap;
typedef enum ls_svg_join { LS_JOIN_MITER, LS_JOIN_ROUND, LS_JOIN_BEVEL } ls_svg_join;

typedef struct ls_svg_pen {
    double reach; ///< Half the width.
    ls_svg_cap cap;
    ls_svg_join join;
    double miter_limit;
    double tolerance; ///< How far an edge of the band may stray.
} ls_svg_pen;

/// Sets `folded` if the outline doubles back inside the band, as it does within a tight turn.
/// Takes its work off `effort`, and stops short when none is left.
ls_curve *ls_svg_band(const ls_curve *path, ls_svg_pen pen, bool *folded, int64_t *effort);

/// A subpath for each dash. `lengths` are doubles, an even number of them, whose sum is above 0. In dashes.c.
ls_curve *ls_svg_dashes(const ls_curve *path, const GArray *lengths, double offset, int64_t *effort);

#endif
