// Sensors and sweeps on a terrain that has moved parts: each part is asked where it was drawn.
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
