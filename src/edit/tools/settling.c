#include "edit/geometry/placement.h"
#include "edit/tools/tool.h"

static const double surface_reach = 20; // On screen, past the object's own size.

unsigned ls_shown_layers(const ls_editor *e) {
    return e->options[LS_OPTION_LAYERS] == 0 ? LS_ON_A | LS_ON_B : (unsigned)e->options[LS_OPTION_LAYERS];
}

static bool stand_on(ls_placed *object, const ls_surface *surface) {
    if (object->type != NULL) {
        return ls_placed_settle(object, surface->at, surface->normal);
    }
    if (surface->normal.y > -0.5) {
        return false;
    }
    object->centre = (ls_vector){round(surface->at.x), round(surface->at.y) - LS_START_HEIGHT};
    return true;
}

ls_placed ls_settle(ls_editor *e, ls_placed object, ls_vector point, double drop) {
    const bool free = ls_held(e, LS_CONTROL);
    const double step = e->options[LS_OPTION_SNAP_GRID] && !free ? e->options[LS_OPTION_GRID_SIZE] : 1;
    object.centre = (ls_vector){round(point.x / step) * step, round(point.y / step) * step};
    ls_placed standing = object;
    if (free || !stand_on(&standing, &(ls_surface){point, {0, -1}})) {
        return object;
    }
    ls_preview *preview = ls_editor_preview(e);
    const double reach = point.y - standing.centre.y + fmin(ls_on_screen(e, surface_reach), 128);
    ls_surface near;
    ls_surface below;
    const bool has_near =
        ls_preview_nearest_surface(preview, object.centre, reach, ls_shown_layers(e), &near);
    const bool has_below =
        ls_preview_floor(preview, object.centre, MAX(reach, drop), ls_shown_layers(e), &below);
    // Straight down is steadier than the nearest place on a slope, so that is kept for walls and ceilings.
    if (!(has_near && near.normal.y > -0.5 && stand_on(&object, &near)) &&
        !(has_below && stand_on(&object, &below)) && has_near) {
        stand_on(&object, &near);
    }
    return object;
}
