#include "stage/path/ellipse.h"

static ls_vector unit_to_stage(const ls_ellipse *e, double x, double y) {
    return (ls_vector){e->cosine * e->radii.x * x - e->sine * e->radii.y * y,
                       e->sine * e->radii.x * x + e->cosine * e->radii.y * y};
}

/// The conversion in the SVG specification's implementation notes, worked on the unit circle.
ls_ellipse ls_find_ellipse(ls_vector from, ls_vector to, ls_arc arc) {
    const double rotation = fmod(arc.rotation, 360) * G_PI / 180;
    ls_ellipse e = {.radii = arc.radii, .cosine = cos(rotation), .sine = sin(rotation)};
    const ls_vector half = {(from.x - to.x) / 2, (from.y - to.y) / 2};
    ls_vector u = {(e.cosine * half.x + e.sine * half.y) / e.radii.x,
                   (e.cosine * half.y - e.sine * half.x) / e.radii.y};
    const double reach = ls_norm(u);
    double offset = 0;
    if (reach > 1 - 1e-12) {
        e.radii = (ls_vector){e.radii.x * reach, e.radii.y * reach};
        u = (ls_vector){u.x / reach, u.y / reach};
    } else {
        offset = sqrt(1 - reach * reach) / reach * (arc.large == arc.clockwise ? -1 : 1);
    }
    const ls_vector centre = {offset * u.y, -offset * u.x};
    const ls_vector shift = unit_to_stage(&e, centre.x, centre.y);
    e.centre = (ls_vector){ls_middle(from, to).x + shift.x, ls_middle(from, to).y + shift.y};
    e.start = atan2(u.y - centre.y, u.x - centre.x);
    const double small_sweep = offset == 0 ? G_PI : 2 * asin(reach);
    e.sweep = (arc.large ? 2 * G_PI - small_sweep : small_sweep) * (arc.clockwise ? 1 : -1);
    return e;
}

ls_vector ls_ellipse_point(const ls_ellipse *e, double angle) {
    return ls_plus(e->centre, unit_to_stage(e, cos(angle), sin(angle)));
}

void ls_ellipse_controls(const ls_ellipse *e, double from, double to, ls_vector cubic[4]) {
    const double handle = tan((to - from) / 4) * 4 / 3;
    cubic[1] = ls_minus(cubic[0], unit_to_stage(e, sin(from) * handle, -cos(from) * handle));
    cubic[2] = ls_minus(cubic[3], unit_to_stage(e, -sin(to) * handle, cos(to) * handle));
}
