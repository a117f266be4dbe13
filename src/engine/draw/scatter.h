// Plants and props that a theme scatters by itself. Whether one stands at a place depends on nothing but that
// place's number and the ground within the prop's own size, so an edit elsewhere leaves it be.
#ifndef LS_SCATTER_H
#define LS_SCATTER_H

#include "engine/draw/canvas.h"
#include "engine/draw/contour.h"

#define LS_LEAST_SCATTER_SCALE 0.2 ///< Below it props are too small to be worth finding.

enum { LS_BARE_REACH = 12 };

typedef struct ls_prop_spot {
    const ls_prop *prop;
    ls_point foot;
    int32_t variant; ///< The frame that it keeps, or starts from.
    ls_angle angle;
    bool mirrored;
} ls_prop_spot;

typedef struct ls_scattering {
    const ls_ground *ground;
    const ls_look *look;
    int32_t density; ///< Per cent of the theme's.
    int32_t water;   ///< The stage's own line, or LS_DRY.
    /// Whether an object keeps this place bare.
    bool (*is_bare)(const void *context, const ls_prop_spot *spot);
    const void *context;
} ls_scattering;

typedef void ls_prop_visitor(void *context, const ls_prop_spot *spot);

/// Visits each prop that can show in `area`, the furthest back first.
void ls_scatter(const ls_scattering *scattering, ls_rect area, ls_prop_visitor *visit, void *context);

void ls_draw_scatter(const ls_canvas *canvas, const ls_scattering *scattering, int64_t frame);

/// Whether a placed object keeps the ground bare of a prop, whose foot is then within LS_BARE_REACH of its
/// reach.
bool ls_keeps_bare(const ls_object_type *type, const ls_object *object, const ls_prop_spot *spot);

#endif
