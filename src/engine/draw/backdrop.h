// The sky with its parallax layers, and the water.
#ifndef LS_BACKDROP_H
#define LS_BACKDROP_H

#include "engine/draw/canvas.h"

enum { LS_BACKDROP_LAYERS = 3 };

typedef struct ls_backdrop_layer {
    const ls_image *picture; ///< NULL for none.
    int32_t scroll, top;     ///< In the canvas's pixels.
    bool reaches_down;       ///< Its last row fills all below it.
} ls_backdrop_layer;

typedef struct ls_backdrop {
    int32_t zenith, horizon; ///< Rows of the canvas.
    ls_backdrop_layer layers[LS_BACKDROP_LAYERS];
} ls_backdrop;

/// For a game's view of a stage this many pixels high.
ls_backdrop ls_view_backdrop(const ls_canvas *canvas, int32_t stage_height);

/// The sky alone, spread over the whole stage.
ls_backdrop ls_plain_backdrop(const ls_canvas *canvas, int32_t stage_height);

/// An ls_backdrop_painter for an ls_backdrop.
void ls_paint_backdrop(const void *backdrop, const ls_canvas *canvas, ls_rect rect);

/// Lightly tints all below the water line, and draws its rippling surface.
void ls_draw_water(const ls_canvas *canvas, int32_t water, int64_t frame);

#endif
