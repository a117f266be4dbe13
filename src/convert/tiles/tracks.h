// The faces that a runner is carried round, such as the inside of a loop or of a pipe.
#ifndef LS_TRACKS_H
#define LS_TRACKS_H

#include "convert/tiles/tile.h"

/// Says for each edge of an outline whether it is part of a smooth hollow that turns from a floor to a wall.
/// Free it with g_free().
bool *ls_find_tracks(const ls_outline_def *outline);

/// Bands of ground behind the curved parts of the tracks of solid ls_outline_defs, as more of those. On tiles
/// a runner's feet sink well into a curve before they turn, and would come out at the back of a thin one.
GArray *ls_back_tracks(const GArray *outlines);

#endif
