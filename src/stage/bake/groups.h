// Sorts things into groups that hang together. GEOS slows down faster than its input grows, so it is only
// ever given one group at a time.
#ifndef LS_GROUPS_H
#define LS_GROUPS_H

#include "stage/bake/crossings.h"

/// Whether two things whose bounds touch belong together. Not asked of two that are in one group already.
typedef bool ls_join_test(void *context, guint grouped, guint other);

/// Joins things whose bounds are within a pixel of each other and that pass `test`, unless that is NULL.
/// What has empty bounds is in no group.
/// @return Arrays of indices (guint), which the result owns; NULL if the budget runs out.
GPtrArray *ls_find_groups(const ls_bounds *bounds, guint count, ls_join_test *test, void *context,
                          ls_tangle_budget *budget);

#endif
