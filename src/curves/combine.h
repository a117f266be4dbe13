// Uniting, intersecting and excluding, with curves kept as curves.
#ifndef LS_COMBINE_H
#define LS_COMBINE_H

#include "curves/curve.h"

typedef enum ls_combination {
    LS_UNITE,     ///< What any covers.
    LS_INTERSECT, ///< What all cover.
    LS_EXCLUDE,   ///< What an odd number cover.
    LS_EVEN_ODD,  ///< What all the paths together fill by SVG's even-odd rule.
} ls_combination;

/// What `path` fills, less what any of its cuts fill.
typedef struct ls_operand {
    const ls_curve *path;
    const ls_curve *const *cuts;
    size_t cut_count;
} ls_operand;

/// Ground runs clockwise on screen, and holes the other way.
/// @return Closed subpaths, perhaps none; or NULL with the cause in `error`.
ls_curve *ls_combine(ls_combination how, const ls_operand *operands, size_t count, ls_error *error);

#endif
