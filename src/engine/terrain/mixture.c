// Sensors on a terrain of several parts: tiles, still shapes, and moved ones, which are asked where they were
// drawn.
#include "engine/base/arithmetic.h"
#include "engine/terrain/terrain.h"

ls_reading ls_moved_part_sense(const ls_moved_part *part, const ls_sensor *sensor) {
    ls_sensor back = *sensor;
    back.x -= part->right;
    back.y -= part->down;
    return ls_edge_grid_sense(part->grid, &back);
}

ls_reading ls_nearest_with_moved(const ls_terrain *terrain, const ls_sensor *sensor, ls_reading still) {
    ls_reading nearest = still;
    for (size_t i = 0; i < terrain->moved_count; i++) {
        const ls_reading reading = ls_moved_part_sense(&terrain->moved[i], sensor);
        if (reading.face == LS_FACE_MISSING) {
            continue;
        }
        // A buried reading's distance is capped, so it must win whatever that is.
        const bool wins =
            reading.buried != nearest.buried ? reading.buried : reading.distance < nearest.distance;
        if (nearest.face == LS_FACE_MISSING || wins) {
            nearest = reading;
        }
    }
    return nearest;
}

ls_reading ls_sense_shapes(const ls_terrain *terrain, const ls_sensor *sensor) {
    if (terrain->moved_count == 0) {
        return ls_edge_grid_sense(&terrain->grid, sensor);
    }
    const ls_reading nothing = {.distance = sensor->ahead + 1, .face = LS_FACE_MISSING};
    return ls_nearest_with_moved(
        terrain, sensor, terrain->grid.pages == NULL ? nothing : ls_edge_grid_sense(&terrain->grid, sensor));
}

ls_reading ls_sense_mixture(const ls_terrain *terrain, const ls_sensor *sensor) {
    const ls_reading shape = ls_sense_shapes(terrain, sensor);
    if (terrain->tiles.pages == NULL) {
        return shape;
    }
    const ls_reading tile = ls_tile_map_sense(&terrain->tiles, sensor);
    if (shape.face == LS_FACE_MISSING || tile.face == LS_FACE_MISSING) {
        return shape.face == LS_FACE_MISSING ? tile : shape;
    }
    return shape.distance < tile.distance ? shape : tile;
}
