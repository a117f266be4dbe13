// A few thousand edges can cross millions of times, and uniting costs time and memory for each crossing.
// Counting them first is cheap, so such a drawing is refused at once.
#ifndef LS_CROSSINGS_H
#define LS_CROSSINGS_H

#include "stage/path/flatten.h"

enum { LS_MAX_CROSSINGS = 250000 };

/// What is left for a whole stage.
typedef struct ls_tangle_budget {
    int64_t crossings;
    int64_t comparisons; ///< Edges that lie on top of each other cost as much as those that cross.
} ls_tangle_budget;

ls_tangle_budget ls_full_tangle_budget(void);

static inline bool ls_is_solvent(const ls_tangle_budget *budget) {
    return budget->crossings >= 0 && budget->comparisons >= 0;
}

/// Whether the edge between two neighbouring points touches `cell`.
bool ls_passes_through(const ls_vector *edge, ls_bounds cell);

/// Adds to `edges` a pointer to the two ends of each edge of rings `first` up to `end`.
void ls_list_edges(const ls_rings *rings, guint first, guint end, GPtrArray *edges);

/// Charges the budget for a list of edges. Returns false once it runs out.
bool ls_afford_crossings(const GPtrArray *edges, ls_tangle_budget *budget);

/// The same for all the edges of `rings`.
bool ls_afford_rings(const ls_rings *rings, ls_tangle_budget *budget);

#endif
