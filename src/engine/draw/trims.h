// What follows the faces of terrain. Bands go by the distance from a face, and stamps stand on it turned to
// its slope, so that nothing is ever stretched.
#ifndef LS_TRIMS_H
#define LS_TRIMS_H

#include "engine/draw/relief.h"

/// Both paint on the relief's `paint`.
void ls_paint_band(ls_relief *relief, ls_facet face, const ls_trim *trim);
void ls_paint_stamps(ls_relief *relief, const ls_coat *coat, const ls_art *art, ls_facet face,
                     const ls_trim *trim);

#endif
