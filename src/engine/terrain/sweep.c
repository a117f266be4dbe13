// Queries along a whole move, where one sensor at its end could miss something thin.
#include "engine/base/arithmetic.h"
#include "engine/base/inlining.h"
#include "engine/terrain/terrain.h"

enum { STACKED_FLOORS = 4, HIGHEST_CATCH = 32 };

int32_t ls_terrain_cast(const ls_terrain *terrain, ls_sensor sensor) {
    const int32_t range = sensor.ahead;
    sensor.behind = 0;
    sensor.ahead = LS_TILE_SIZE - 1; // As far as tiles are sure to answer.
    for (int32_t covered = 0; covered < range; covered += LS_TILE_SIZE) {
        const ls_reading reading = ls_terrain_sense(terrain, &sensor);
        if (reading.distance < LS_TILE_SIZE) {
            return ls_min(covered + reading.distance, range);
        }
        sensor.x += ls_step_x(sensor.direction) * LS_TILE_SIZE;
        sensor.y += ls_step_y(sensor.direction) * LS_TILE_SIZE;
    }
    return range;
}

/// One axis of a walk through every pixel that a straight move touches.
typedef struct axis_walk {
    ls_direction direction;
    int32_t step, steps_left;
    int64_t size;
    int64_t to_border; ///< The way along this axis from the start to the next pixel.
} axis_walk;

static axis_walk start_walk(ls_fixed from, ls_fixed to, ls_direction forward) {
    const bool ahead = to > from;
    return (axis_walk){
        .direction = ahead ? forward : ls_opposite(forward),
        .step = ahead ? 1 : -1,
        .steps_left = ls_abs(ls_px(to) - ls_px(from)),
        .size = ls_abs(to - from),
        .to_border = ahead ? 256 - (from & 255) : from & 255,
    };
}

static bool is_clear(const ls_terrain *terrain, ls_layer layer, ls_rect box) {
    for (size_t i = 0; i < terrain->moved_count; i++) {
        const ls_moved_part *part = &terrain->moved[i];
        if (!ls_edge_grid_is_clear(part->grid, layer, ls_rect_moved(box, -part->right, -part->down))) {
            return false;
        }
    }
    return terrain->grid.pages == NULL || ls_edge_grid_is_clear(&terrain->grid, layer, box);
}

static bool is_at_face(ls_reading reading) {
    return reading.distance == 0 && !reading.buried;
}

/// Each part is asked alone, so that being buried in one opens no way into another.
static bool is_blocked(const ls_terrain *terrain, const ls_sensor *sensor) {
    for (size_t i = 0; i < terrain->moved_count; i++) {
        if (is_at_face(ls_moved_part_sense(&terrain->moved[i], sensor))) {
            return true;
        }
    }
    return terrain->grid.pages != NULL && is_at_face(ls_edge_grid_sense(&terrain->grid, sensor));
}

static ls_rect box_between(ls_point from, ls_point to) {
    return ls_rect_union(ls_rect_around(from, 0, 0), ls_rect_around(to, 0, 0));
}

LS_RARE bool sweep_closely(const ls_terrain *terrain, ls_layer layer, ls_point *at, ls_point to,
                           ls_sweep_mode mode) {
    if (is_clear(terrain, layer, box_between(*at, to))) {
        *at = to;
        return true;
    }
    axis_walk x = start_walk(at->x, to.x, LS_RIGHT);
    axis_walk y = start_walk(at->y, to.y, LS_DOWN);
    ls_sensor sensor = {.x = ls_px(at->x), .y = ls_px(at->y), .layer = layer, .seek = LS_SEEK_SIDES};
    bool arrived = true;
    while ((x.steps_left != 0 || y.steps_left != 0) && (arrived || mode == LS_SWEEP_SLIDE)) {
        const bool sideways =
            y.steps_left == 0 || (x.steps_left != 0 && x.to_border * y.size < y.to_border * x.size);
        axis_walk *axis = sideways ? &x : &y;
        sensor.direction = axis->direction;
        if (is_blocked(terrain, &sensor)) {
            axis->steps_left = 0;
            arrived = false;
        } else {
            *(sideways ? &sensor.x : &sensor.y) += axis->step;
            axis->steps_left--;
            axis->to_border += 256;
        }
    }
    *at = (ls_point){LS_PX(sensor.x) + (to.x & 255), LS_PX(sensor.y) + (to.y & 255)};
    return arrived;
}

bool ls_terrain_sweep(const ls_terrain *terrain, ls_layer layer, ls_point *at, ls_point to,
                      ls_sweep_mode mode) {
    if (terrain->moved_count != 0 ||
        (terrain->grid.pages != NULL && !ls_edge_grid_is_wide_open(&terrain->grid, box_between(*at, to)))) {
        return sweep_closely(terrain, layer, at, to, mode);
    }
    *at = to;
    return true;
}

/// How many pixels nearer to a face at `angle` a move brings a point, measured straight down.
static int32_t approach(ls_point move, ls_angle angle) {
    return ls_px(move.y - move.x * ls_sin(angle) / ls_max(ls_cos(angle), 1) + 255);
}

ls_reading ls_terrain_crossed_floor(const ls_terrain *terrain, ls_layer layer, ls_point at, ls_point move) {
    const ls_reading none = {.face = LS_FACE_MISSING};
    const int32_t fall = ls_px(move.y + 255);
    const int32_t steepest_rise = ls_min(2 * ls_px(ls_abs(move.x) + 255), HIGHEST_CATCH);
    ls_sensor sensor = {ls_px(at.x), ls_px(at.y), LS_DOWN, layer, LS_SEEK_TOP, fall + steepest_rise + 1, -1};
    for (int floor = 0; ls_has_shapes(terrain) && floor < STACKED_FLOORS && sensor.behind >= 0; floor++) {
        const ls_reading reading = ls_sense_shapes(terrain, &sensor);
        if (reading.face == LS_FACE_MISSING) {
            break;
        }
        const int32_t nearer_by = approach(move, reading.angle);
        if (!reading.buried && nearer_by > 0 && -reading.distance <= nearer_by + 1) {
            return reading;
        }
        // Something overhead: look again from under it.
        sensor.behind = reading.buried ? sensor.behind / 2 : -reading.distance - 2;
    }
    return none;
}
