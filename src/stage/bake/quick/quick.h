// Cutting and uniting in one pass over the edges, several times as fast as GEOS.
//
// It takes only the plain cases: edges that cross or miss each other clearly, or that touch exactly. Those
// have one answer, which is GEOS's to the engine's unit. Whatever would hang on rounding is *in doubt*, and
// the caller then asks GEOS. An area is held as rings with the inside on their right.
#ifndef LS_QUICK_H
#define LS_QUICK_H

#include "stage/bake/pieces.h"

// Each adds rings to `area`, and returns false in doubt or if the budget runs out.

/// A piece's path, less its cuts.
bool ls_quick_fill(const ls_pieces *pieces, const ls_piece *piece, ls_tangle_budget *budget, ls_rings *area);

/// The union of two or more areas, whose rings are in `parts`.
bool ls_quick_unite(const ls_rings *parts, ls_tangle_budget *budget, ls_rings *area);

#endif
