// Fewer tiles, with each of those that go replaced by the nearest that stays.
#ifndef LS_MERGE_H
#define LS_MERGE_H

#include "convert/tiles/tile.h"

typedef struct ls_stand_in {
    ls_tile_use use; ///< Among those that are kept.
    int pixels;      ///< Of 256, that differ.
    int turn;        ///< 256ths between the angles; 0 if either snaps.
} ls_stand_in;

/// Keeps the empty tile, which is the first, and `most` others. They are chosen so that the worst error is
/// small, and errors in tiles of many `uses` smaller still. A smaller `most` keeps the first of the same
/// ones.
/// @param tiles  Of ls_tile; becomes those that are kept.
/// @return       One for each of the tiles that there were. Free it with g_free().
ls_stand_in *ls_merge_tiles(GArray *tiles, const guint *uses, guint most);

#endif
