// The boundary of what some rings wind round.
#ifndef LS_BOUNDARY_H
#define LS_BOUNDARY_H

#include "stage/bake/crossings.h"

/// Which windings count as inside. A clockwise ring winds positively.
typedef enum ls_winding_rule { LS_NON_ZERO, LS_POSITIVE } ls_winding_rule;

/// Adds to `boundary` rings with the inside on their right, round what rings `first` up to `end` fill. They
/// keep a point wherever those met. As in GEOS, they may touch each other, but none touches itself, and each
/// borders one connected piece of the inside.
/// @return false in doubt, or if the budget runs out. Some rings may have been added.
bool ls_trace_boundary(const ls_rings *rings, guint first, guint end, ls_winding_rule rule,
                       ls_tangle_budget *budget, ls_rings *boundary);

#endif
