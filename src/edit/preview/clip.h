// Sutherland and Hodgman's clipping, which keeps the winding number of every point inside the window.
#ifndef LS_CLIP_H
#define LS_CLIP_H

#include "stage/path/vector.h"

/// `points` is of ls_vector, and the last joins the first. Under 3 are left if nothing is inside.
void ls_clip_polygon(GArray *points, ls_bounds window);

#endif
