#ifndef EDITOR_MARKS_PAINT_H
#define EDITOR_MARKS_PAINT_H

#include <cairo.h>

#include "edit/view/marks.h"

void paint_marks(cairo_t *cr, const ls_marks *marks, const ls_viewport *view);

/// Adds a curve, as a view sees it, to the path. Stretches far out of sight are drawn in, to suit Cairo's
/// range.
void trace_curve(cairo_t *cr, const ls_curve *curve, const ls_viewport *view);

/// 0xAARRGGBB.
void set_colour(cairo_t *cr, uint32_t colour);

#endif
