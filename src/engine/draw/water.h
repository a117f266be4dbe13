// What water does to the picture: a tint, a shimmer and a moving surface.
#ifndef LS_WATER_H
#define LS_WATER_H

#include "engine/draw/canvas.h"
#include "engine/draw/ground.h"
#include "engine/draw/loops/loops.h"

typedef struct ls_water {
    ls_canvas canvas;
    const ls_ground *ground;
    int32_t line; ///< In the stage's pixels, or LS_DRY.
    bool shimmers;
    double level;           ///< A row of the canvas.
    int32_t first_deep_row; ///< The first that is below the waves.
    double turn;            ///< Radians through the cycle.
    ls_grade grade;
    ls_colour foam;
} ls_water;

extern const ls_op_type ls_water_type;

/// Nothing shimmers at frame 0.
ls_water ls_water_on(const ls_canvas *canvas, const ls_ground *ground, int32_t line, int64_t frame);

/// Borrows `water` until the canvas's list is drawn.
void ls_draw_water(const ls_water *water);

/// How many pixels to the right a deep row is moved.
int32_t ls_water_shift(const ls_water *water, int32_t y);

/// Of the canvas's pixels from (x, y), rightward and down.
void ls_find_waves(const ls_water *water, int32_t x, int32_t y, ls_waves *waves);

#endif
