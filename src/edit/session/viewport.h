// Which part of the stage the canvas shows. "Screen" lengths are the window's own units.
#ifndef LS_VIEWPORT_H
#define LS_VIEWPORT_H

#include "stage/path/vector.h"

#define LS_LEAST_ZOOM (1.0 / 512)
#define LS_MOST_ZOOM 32.0

typedef struct ls_viewport {
    double zoom;      ///< Screen units for each of the stage's pixels.
    ls_vector offset; ///< The canvas's corner in the zoomed stage, in whole screen units.
    ls_vector size;
} ls_viewport;

static inline ls_vector ls_to_screen(const ls_viewport *view, ls_vector point) {
    return ls_minus(ls_times(point, view->zoom), view->offset);
}

static inline ls_vector ls_to_stage(const ls_viewport *view, ls_vector screen) {
    return ls_times(ls_plus(screen, view->offset), 1 / view->zoom);
}

ls_bounds ls_viewport_area(const ls_viewport *view);

/// Sets the zoom, and brings `point` of the stage to `screen`, both within limits.
void ls_viewport_pin(ls_viewport *view, double zoom, ls_vector point, ls_vector screen);

void ls_viewport_pan(ls_viewport *view, ls_vector screen_way);
void ls_viewport_centre(ls_viewport *view, double zoom, ls_vector point);

/// Shows all of `area`, with `margin` screen units round it, no closer than `most_zoom`.
void ls_viewport_fit(ls_viewport *view, ls_bounds area, double margin, double most_zoom);

#endif
