// The one question that moving things ask of terrain: how far is the surface that way, and at what angle?
#ifndef LOOPSMITH_SENSOR_H
#define LOOPSMITH_SENSOR_H

#include "loopsmith/stage.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Which solidity a sensor looks for. Both see fully solid terrain.
typedef enum ls_seek {
    LS_SEEK_TOP,   ///< What can be stood on, jump-through terrain included.
    LS_SEEK_SIDES, ///< What stops from the side and from below.
} ls_seek;

/// A pixel and a direction. Tiles answer from the pixel's cell and one neighbour, as in the classic games.
/// Shapes answer along the line from `behind` pixels before it to `ahead` free pixels past it.
typedef struct ls_sensor {
    int32_t x, y; ///< Whole pixels.
    ls_direction direction;
    ls_layer layer;
    ls_seek seek;
    int32_t behind, ahead; ///< Whole pixels.
} ls_sensor;

/// What a reading's angle is worth.
typedef enum ls_face {
    LS_FACE_MISSING, ///< Nothing was met. The distance is past the sensor's range.
    LS_FACE_FLAGGED, ///< An odd tile angle, which snaps to a quarter turn.
    LS_FACE_ROUGH,   ///< An angle given to a whole tile.
    LS_FACE_EXACT,   ///< The true angle of an edge.
    LS_FACE_DETAIL,  ///< The true angle of an edge in a feature too small to steer by.
} ls_face;

typedef struct ls_reading {
    int32_t distance; ///< Free pixels before the surface: 0 on the last free one, negative inside.
    ls_angle angle;
    uint8_t face; ///< An ls_face.
    bool ledge;   ///< The surface is an upper face of a jump-through shape.
    bool buried;  ///< The line starts inside a shape. Deeper than 32 pixels reads as -32, detail.
} ls_reading;

/// The nearer of what tiles and shapes answer. Its cost does not grow with the stage.
ls_reading ls_stage_sense(const ls_stage *stage, const ls_sensor *sensor);

#ifdef __cplusplus
}
#endif

#endif
