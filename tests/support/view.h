// The game's view, drawn with art of flat colours so that a pixel says which sprite and frame is on top.
#ifndef TEST_VIEW_H
#define TEST_VIEW_H

#include "pictures/art_files.h"
#include "support/play.h"

typedef enum marker { NO_MARKER, RING, SPARKLE, SPLASH, COUNTDOWN, STAND, WALK, RUN, ROLL, HURT } marker;

typedef struct view {
    ls_world *world;
    ls_scene scene;
    ls_theme *theme;
    ls_art *art;
    ls_renderer *renderer;
    ls_image image;
} view;

/// At one pixel for each of the stage's. Takes over `world`.
view view_open(const ls_stage *stage, ls_world *world);
void view_close(view *v);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(view, view_close)

/// Steps without drawing.
void view_step(view *v, ls_buttons held);

/// Draws, and gives the frame in which the marker shows anywhere, or -1 if it cannot be seen.
int view_frame_of(view *v, marker which);

/// After a draw: the row of the marker's topmost pixel.
int view_top_of(const view *v, marker which);

#endif
