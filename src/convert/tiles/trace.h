// Classic tiles, traced into shapes.
#ifndef LS_CONVERT_TRACE_H
#define LS_CONVERT_TRACE_H

#include "convert/tiles/tile.h"

/// Appends to an array of ls_shape one for each island of ground, with curves within a pixel of the tiles'
/// edge. What is on only one layer is a shape of its own. Tiles that stop only from the sides become solid.
void ls_trace_tiles_to_shapes(const ls_tiles *tiles, GArray *shapes);

#endif
