// Pieces of one solidity that hang together, into outlines.
#ifndef LS_GROUP_BAKE_H
#define LS_GROUP_BAKE_H

#include "stage/bake/geometry.h"
#include "stage/bake/pieces.h"

/// Both give the same outlines, though in another order. The first asks GEOS only when it is in doubt.
typedef enum ls_uniting { LS_QUICKLY, LS_BY_GEOS } ls_uniting;

typedef enum ls_group_result { LS_NOT_UNITED, LS_UNITED_QUICKLY, LS_UNITED_BY_GEOS } ls_group_result;

/// Adds to `outlines`, and charges the geometry's budget. After a failure that has run out, or else the
/// geometry has the cause.
/// @param group  Of guint: indices of `pieces`.
ls_group_result ls_bake_group(const ls_pieces *pieces, const GArray *group, ls_uniting way,
                              ls_geometry *geometry, GArray *outlines);

#endif
