// The sky and a theme's layers behind the terrain, and its weather in front.
#ifndef LS_BACKDROP_H
#define LS_BACKDROP_H

#include "engine/draw/canvas.h"
#include "engine/draw/look.h"

/// Where a view is, as its backdrop sees it.
typedef struct ls_outlook {
    const ls_art *art; ///< At the scale at which the view is 240 high; the canvas's own may differ.
    double x, y;       ///< Its corner, in the stage's pixels.
    double altitude;   ///< 0 at the stage's foot and 1 at its top.
    ls_time_of_day time;
    int64_t frame;
} ls_outlook;

typedef struct ls_placed_layer {
    const ls_backdrop_layer *layer;
    const ls_sprite *sprite;
    ls_image picture; ///< Its present frame.
    int32_t top;      ///< In the canvas's pixels.
    bool covers;      ///< Hides all that is behind it, from its last row down.
    ls_grade grade;
} ls_placed_layer;

typedef struct ls_backdrop {
    ls_outlook outlook;
    int32_t zenith, horizon; ///< Rows of the canvas.
    ls_placed_layer layers[LS_MAX_LAYERS];
    size_t layer_count;
} ls_backdrop;

/// For a view of a stage this many pixels high, with art of the canvas's scale.
ls_outlook ls_outlook_of(const ls_canvas *canvas, int32_t stage_height, ls_time_of_day time, int64_t frame);

ls_backdrop ls_view_backdrop(const ls_canvas *canvas, ls_outlook outlook);

/// The sky alone, spread over the whole stage.
ls_backdrop ls_plain_backdrop(const ls_canvas *canvas, int32_t stage_height, ls_time_of_day time);

/// An ls_backdrop_painter for an ls_backdrop.
void ls_paint_backdrop(const void *backdrop, const ls_canvas *canvas, ls_rect rect);

/// The layers that are in front of everything.
void ls_draw_weather(const ls_backdrop *backdrop, const ls_canvas *canvas);

/// The canvas in the light of a time of day: all of it for terrain, and less for what must stay easy to see.
ls_canvas ls_lit_for_terrain(const ls_canvas *canvas, ls_time_of_day time);
ls_canvas ls_lit_for_objects(const ls_canvas *canvas, ls_time_of_day time);

#endif
