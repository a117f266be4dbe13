// Both terrains behind one sensor, and the few questions that moving things build on it.
#ifndef LS_TERRAIN_H
#define LS_TERRAIN_H

#include "engine/base/box_index.h"
#include "engine/terrain/edge_grid.h"
#include "engine/terrain/tiles.h"

/// Shapes that are now some whole pixels from where they were drawn.
typedef struct ls_moved_part {
    const ls_edge_grid *grid; ///< Has pages.
    int32_t right, down;
} ls_moved_part;

typedef struct ls_terrain {
    int32_t width, height;      ///< The stage's, in pixels.
    const ls_moved_part *moved; ///< Borrowed. Only a copy that is made for one step has any.
    size_t moved_count;
    ls_tile_map tiles;
    ls_edge_grid grid;
    ls_outline *outlines;
    size_t outline_count;
    size_t edge_count; ///< On the collision layer that has more.
    ls_box_index outline_index;
} ls_terrain;

/// Release with ls_terrain_free(), after a failure too.
bool ls_terrain_build(ls_terrain *terrain, const ls_stage_def *def, ls_error *error);
void ls_terrain_free(ls_terrain *terrain);

ls_reading ls_moved_part_sense(const ls_moved_part *part, const ls_sensor *sensor);

/// The nearest of `still` and what the moved parts answer.
ls_reading ls_nearest_with_moved(const ls_terrain *terrain, const ls_sensor *sensor, ls_reading still);

static inline bool ls_has_shapes(const ls_terrain *terrain) {
    return terrain->grid.pages != NULL || terrain->moved_count != 0;
}

/// What shapes answer, still or moved. The terrain has some.
ls_reading ls_sense_shapes(const ls_terrain *terrain, const ls_sensor *sensor);

/// The nearer of what shapes and tiles answer.
ls_reading ls_sense_mixture(const ls_terrain *terrain, const ls_sensor *sensor);

static inline ls_reading ls_terrain_sense(const ls_terrain *terrain, const ls_sensor *sensor) {
    if (terrain->grid.pages != NULL && terrain->tiles.pages == NULL && terrain->moved_count == 0) {
        return ls_edge_grid_sense(&terrain->grid, sensor);
    }
    return ls_has_shapes(terrain) ? ls_sense_mixture(terrain, sensor)
                                  : ls_tile_map_sense(&terrain->tiles, sensor);
}

/// Whether a reading's angle is the surface's true one. Only such faces can be told apart as walls and
/// ledges.
static inline bool ls_is_true_face(ls_reading reading) {
    return reading.face >= LS_FACE_EXACT;
}

/// The free pixels from the sensor's pixel to the first surface, at most `sensor.ahead` however far that is.
/// Negative if the pixel is solid.
int32_t ls_terrain_cast(const ls_terrain *terrain, ls_sensor sensor);

/// What a sweep does at a face.
typedef enum ls_sweep_mode {
    LS_SWEEP_STOP,
    LS_SWEEP_SLIDE, ///< Goes on along the other axis.
} ls_sweep_mode;

/// Moves `*at` straight to `to`, unless that would take it into a fully solid shape (V8). Either way it ends
/// with the fractions of `to`. Tiles never stop it: classic moves are mended afterwards, by the sensors.
/// @return whether it got there.
bool ls_terrain_sweep(const ls_terrain *terrain, ls_layer layer, ls_point *at, ls_point to,
                      ls_sweep_mode mode);

/// Finds an upper face of a shape that a point went under, from above, in moving by `move` to `at`.
/// The reading is missing if there is none; its distance is from `at`.
ls_reading ls_terrain_crossed_floor(const ls_terrain *terrain, ls_layer layer, ls_point at, ls_point move);

#endif
