// Changes to several nodes at once. `chosen` has a flag for each node.
#ifndef LS_NODE_EDITS_H
#define LS_NODE_EDITS_H

#include "curves/curve.h"

/// The segment that bridges a gap keeps close to those it replaces; between straight ones it is straight.
/// A subpath left with under two nodes goes too.
void ls_delete_nodes(ls_curve *curve, const bool *chosen);

/// Gives each two handles in line. One that is smooth already stays as it is.
void ls_smooth_nodes(ls_curve *curve, const bool *chosen);

/// Takes their handles away.
void ls_sharpen_nodes(ls_curve *curve, const bool *chosen);

/// Replaces each corner by an arc that is tangent to both its sides, smaller where there is no room.
/// An arc between two straight sides, with both its ends chosen, counts as the corner that it once was, so a
/// radius can be changed again, or set to 0. For that, a straight side that is used up stays, with no length.
void ls_round_corners(ls_curve *curve, const bool *chosen, double radius);

/// The radius of the first arc that ls_round_corners() would take for a corner, or 0.
double ls_corner_radius(const ls_curve *curve, const bool *chosen);

#endif
