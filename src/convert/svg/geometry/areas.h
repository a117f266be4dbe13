// Filled paths, in the stage's pixels. Curves are kept wherever src/curves can manage, and past its limits
// the work is done on short straight edges.
#ifndef LS_SVG_AREAS_H
#define LS_SVG_AREAS_H

#include "curves/combine.h"
#include "stage/bake/region.h"

/// No stage reaches past this, and curves are followed only within it.
#define LS_SVG_FARTHEST 300000.0

ls_curve *ls_svg_rectangle(ls_bounds box, ls_matrix m);
ls_curve *ls_svg_ellipse(ls_vector centre, ls_vector radii);

/// An array that owns the curves put in it.
GPtrArray *ls_svg_curves_new(void);

/// What combining so many nodes takes off the effort.
int64_t ls_svg_combining_cost(size_t nodes);

typedef enum ls_svg_operation { LS_SVG_UNITE, LS_SVG_INTERSECT, LS_SVG_SUBTRACT } ls_svg_operation;

/// The first of `curves` with each of the others. If they are too tangled it is empty, and uses up `effort`.
ls_curve *ls_svg_operate(ls_svg_operation operation, const ls_curve *const *curves, guint count,
                         int64_t *effort);

/// What `curve` fills within `clip`; a plain copy if that is all of it.
ls_curve *ls_svg_clipped(const ls_curve *curve, const ls_curve *clip, int64_t *effort);

/// Appends its rings, flattened as the bake does. False if there are more edges than a stage may have.
bool ls_svg_flatten(const ls_curve *curve, ls_rings *rings);

/// NULL if the geometry's budget runs out.
ls_region *ls_svg_region_of(ls_geometry *geometry, const ls_curve *curve);
ls_curve *ls_svg_curve_of(ls_geometry *geometry, const ls_region *region);

/// A path that fills by the non-zero rule what this one does by the even-odd rule. Clears `exact` if some
/// subpaths were too tangled, and were only turned round. In even_odd.c.
ls_curve *ls_svg_from_even_odd(const ls_curve *curve, bool *exact, int64_t *effort);

/// Drops subpaths of one node, and closes the rest, which changes nothing that is filled.
void ls_svg_close_all(ls_curve *curve);

#endif
