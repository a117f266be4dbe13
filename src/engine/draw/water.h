// What water does to the picture: a tint, a shimmer and a moving surface.
#ifndef LS_WATER_H
#define LS_WATER_H

#include "engine/draw/canvas.h"
#include "engine/draw/ground.h"

/// `water` is the line in the stage's pixels, or LS_DRY. Nothing shimmers at frame 0.
void ls_draw_water(const ls_canvas *canvas, const ls_ground *ground, int32_t water, int64_t frame);

#endif
