// What is drawn over the stage.
#ifndef LS_OVERLAYS_H
#define LS_OVERLAYS_H

#include "engine/draw/board.h"
#include "engine/draw/draw.h"

/// Rings, time, score, lives, and the words that end an act.
void ls_draw_hud(const ls_canvas *canvas, const ls_world *world, const ls_scene *scene,
                 const ls_view_options *options);

/// Slides in and out over the first moments of a run.
void ls_draw_title_card(const ls_board *board, const ls_world *world, const ls_stage_card *card);

/// The score count of a finished stage. `card` may be NULL.
void ls_draw_tally(const ls_board *board, const ls_world *world, const ls_stage_card *card);

void ls_draw_page(const ls_board *board, const ls_page *page);

/// Grid cells, edges, the reach of objects, sensors and speeds.
void ls_draw_debug(const ls_canvas *canvas, const ls_world *world);

/// The text that a trigger shows.
void ls_draw_caption(const ls_canvas *canvas, const ls_world *world);

#endif
