// An arc of a path as a stretch of an ellipse. Angles are radians, clockwise on screen.
#ifndef LS_ELLIPSE_H
#define LS_ELLIPSE_H

#include "stage/path/path.h"

typedef struct ls_ellipse {
    ls_vector centre, radii;
    double cosine, sine; ///< Of its rotation.
    double start, sweep;
} ls_ellipse;

/// The ends must differ, and both radii be above 0.
ls_ellipse ls_find_ellipse(ls_vector from, ls_vector to, ls_arc arc);

ls_vector ls_ellipse_point(const ls_ellipse *e, double angle);

/// Fills in the control points of a cubic whose ends lie at these angles, a quarter turn apart or less.
void ls_ellipse_controls(const ls_ellipse *e, double from, double to, ls_vector cubic[4]);

#endif
