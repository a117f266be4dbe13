// Dresses terrain in its materials: a fill that darkens with depth, trims, and a shadow on what is behind.
#ifndef LS_TERRAIN_PAINT_H
#define LS_TERRAIN_PAINT_H

#include "engine/draw/relief.h"

/// Paints the terrain at one depth over a chunk's pixels, or a part of them. `relief` gives their place and
/// size, and is left with how far each node is `inside` solid ground, or inside anything at the front.
/// @return whether there was any near.
bool ls_paint_terrain(ls_colour *pixels, ls_relief *relief, const ls_ground *ground, const ls_art *art,
                      ls_depth depth);

#endif
