#include "engine/objects/behaviour.h"

const ls_extras ls_no_extras = {0};

bool ls_always(const ls_object *self) {
    (void)self;
    return true;
}

ls_object ls_object_of(const ls_object_def *def, int32_t id) {
    return (ls_object){.id = id,
                       .values = def->values,
                       .extras = def->extras != NULL ? def->extras : &ls_no_extras,
                       .at = def->centre,
                       .home = def->centre};
}

/// The start of the tile that holds `at`.
static int32_t tile_start(int32_t at, int32_t origin, int32_t size) {
    return at - ((at - origin) % size + size) % size;
}

void ls_show_tiled(const ls_display *display, ls_sprite_use sprite, ls_point size, ls_rect box,
                   ls_point origin) {
    const ls_rect seen = display->area;
    sprite.clip = &box;
    for (int32_t y = tile_start(ls_max(box.top, seen.top), origin.y, size.y);
         y <= ls_min(box.bottom, seen.bottom); y += size.y) {
        for (int32_t x = tile_start(ls_max(box.left, seen.left), origin.x, size.x);
             x <= ls_min(box.right, seen.right); x += size.x) {
            sprite.at = (ls_point){LS_PX(x) + LS_PX(size.x) / 2, LS_PX(y) + LS_PX(size.y) / 2};
            display->put(display->context, sprite);
        }
    }
}

bool ls_measure_path(ls_waypoint *path, size_t count) {
    const ls_fixed reach = LS_PX(LS_MAX_PATH_REACH);
    for (size_t i = 0; i < count; i++) {
        if (!ls_within(path[i].at.x, -reach, reach) || !ls_within(path[i].at.y, -reach, reach)) {
            return false;
        }
        path[i].distance = i == 0 ? 0
                                  : path[i - 1].distance + ls_length(path[i].at.x - path[i - 1].at.x,
                                                                     path[i].at.y - path[i - 1].at.y);
        if (path[i].distance > LS_PX(LS_MAX_PATH_LENGTH)) {
            return false;
        }
    }
    return count <= LS_MAX_WAYPOINTS;
}
