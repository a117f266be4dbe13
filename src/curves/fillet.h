// The arc that rounds one corner: finding it from the corner, and the corner from it.
#ifndef LS_FILLET_H
#define LS_FILLET_H

#include "curves/curve.h"

/// In radians, about two degrees. A path that turns less at a node has no corner there.
#define LS_LEAST_CORNER 0.032

typedef struct ls_fillet {
    double before, after; ///< How much of each side it replaces, in t from the corner.
    double radius;        ///< 0 for none.
    double turn;          ///< Radians, clockwise on screen.
} ls_fillet;

/// The largest arc tangent to both sides that goes past none of the radius and the two shares in `most`.
ls_fillet ls_find_fillet(ls_cubic before, ls_cubic after, ls_fillet most);

typedef struct ls_rounded_corner {
    guint last; ///< The node at which the arc ends; LS_NO_NODE if there is no such arc.
    ls_vector corner;
    double radius;
} ls_rounded_corner;

/// The circular arc, of under a half turn, that starts at a node and is tangent to a straight side at each
/// end. A side may have no length.
ls_rounded_corner ls_find_rounded_corner(const ls_curve *curve, guint first);

#endif
