// What follows the faces of terrain. Bands go by the distance from a face, and stamps stand on it turned to
// its slope, so that nothing is ever stretched.
#ifndef LS_TRIMS_H
#define LS_TRIMS_H

#include "engine/draw/relief.h"

/// False of a band, and of stamps that are too close to be told apart at this scale.
bool ls_has_stamps(const ls_trim *trim, double scale);

/// On the relief's `paint`.
void ls_paint_stamps(ls_relief *relief, const ls_coat *coat, const ls_art *art, ls_facet face,
                     const ls_trim *trim);

#endif
