// The sky and a theme's layers behind the terrain, and its weather in front.
#ifndef LS_BACKDROP_H
#define LS_BACKDROP_H

#include "engine/draw/canvas.h"
#include "engine/draw/look.h"
#include "engine/draw/patchwork.h"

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
    const ls_patchwork *patchwork; ///< Has the sprite's pixels, unless it is NULL.
    int32_t width, height;         ///< Of a frame.
    int32_t frame_left;            ///< Where the present one starts in the sheet.
    int32_t top;                   ///< In the canvas's pixels.
    ls_grade grade;
} ls_placed_layer;

typedef struct ls_backdrop {
    ls_outlook outlook;
    double scale;            ///< The canvas's.
    int32_t zenith, horizon; ///< Rows of the canvas.
    ls_placed_layer layers[LS_MAX_LAYERS];
    size_t layer_count;
} ls_backdrop;

static inline bool ls_is_strip(const ls_backdrop_layer *layer) {
    return layer->count == 0 && layer->x < 0;
}

/// For a view of a stage this many pixels high, with art of the canvas's scale.
ls_outlook ls_outlook_of(const ls_canvas *canvas, int32_t stage_height, ls_time_of_day time, int64_t frame);

ls_backdrop ls_view_backdrop(const ls_canvas *canvas, ls_outlook outlook);

/// The sky alone, spread over the whole stage.
ls_backdrop ls_plain_backdrop(const ls_canvas *canvas, int32_t stage_height, ls_time_of_day time);

extern const ls_op_type ls_sky_type, ls_strip_type;

/// The colour of a row of the sky, or of the deep.
ls_colour ls_sky_colour(const ls_backdrop *b, int32_t water_row, int32_t y);

/// The column of a strip's picture that is at the canvas's left side, in the picture's row `v`.
int32_t ls_strip_scroll(const ls_outlook *outlook, const ls_placed_layer *placed, int32_t v);

/// Some of a strip's picture, from (u, v) rightward and down. It may go past the picture's end.
ls_image ls_strip_piece(const ls_placed_layer *placed, int32_t u, int32_t v);

/// This and the next borrow the backdrop until the canvas's list is drawn.
void ls_draw_backdrop(const ls_backdrop *backdrop, const ls_canvas *canvas);

/// The layers that are in front of everything.
void ls_draw_weather(const ls_backdrop *backdrop, const ls_canvas *canvas);

/// The canvas in the light of a time of day: all of it for terrain, and less for what must stay easy to see.
ls_canvas ls_lit_for_terrain(const ls_canvas *canvas, ls_time_of_day time);
ls_canvas ls_lit_for_objects(const ls_canvas *canvas, ls_time_of_day time);

#endif
