// An edge grid with the edges in one zone swapped for others. It shares every other page with the original.
#ifndef LS_GRID_PATCH_H
#define LS_GRID_PATCH_H

#include <glib.h>

#include "engine/terrain/terrain.h"

typedef struct ls_grid_patch {
    ls_edge_grid grid;  ///< What sensors read. It owns only its table of pages.
    ls_edge_grid fresh; ///< Owns the pages that were made.
} ls_grid_patch;

/// The box round `zone` and the edges that reach into it. New outlines must be true throughout it.
ls_rect ls_patch_reach(const ls_terrain *base, ls_rect zone);

/// Takes the edges in `zone`, whose sides are multiples of a cell, from `outlines` (of ls_outline_def).
/// Borrows `base`.
/// @return false, with nothing to release, if their loose ends do not meet those that `base` is left with.
bool ls_patch_grid(ls_grid_patch *patch, const ls_terrain *base, ls_rect zone, const GArray *outlines);

/// Accepts `{0}`.
void ls_grid_patch_clear(ls_grid_patch *patch);

#endif
