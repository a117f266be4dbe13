#include "edit/session/viewport.h"

#include "stage/document/document.h"

ls_bounds ls_viewport_area(const ls_viewport *view) {
    const ls_vector corners[] = {ls_to_stage(view, (ls_vector){0, 0}), ls_to_stage(view, view->size)};
    return ls_bounds_of(corners, G_N_ELEMENTS(corners));
}

static double offset_within_limits(double offset, double zoom, double size) {
    return round(CLAMP(offset, LS_LEAST_COORDINATE * zoom - size / 2, LS_MOST_COORDINATE * zoom - size / 2));
}

void ls_viewport_pin(ls_viewport *view, double zoom, ls_vector point, ls_vector screen) {
    view->zoom = CLAMP(zoom, LS_LEAST_ZOOM, LS_MOST_ZOOM);
    const ls_vector offset = ls_minus(ls_times(point, view->zoom), screen);
    view->offset = (ls_vector){offset_within_limits(offset.x, view->zoom, view->size.x),
                               offset_within_limits(offset.y, view->zoom, view->size.y)};
}

void ls_viewport_pan(ls_viewport *view, ls_vector screen_way) {
    ls_viewport_pin(view, view->zoom, ls_to_stage(view, screen_way), (ls_vector){0, 0});
}

void ls_viewport_centre(ls_viewport *view, double zoom, ls_vector point) {
    ls_viewport_pin(view, zoom, point, ls_times(view->size, 0.5));
}

void ls_viewport_fit(ls_viewport *view, ls_bounds area, double margin, double most_zoom) {
    const double across = (view->size.x - 2 * margin) / MAX(area.right - area.left, 1);
    const double down = (view->size.y - 2 * margin) / MAX(area.bottom - area.top, 1);
    ls_viewport_centre(view, fmin(fmin(across, down), most_zoom), ls_bounds_centre(area));
}
