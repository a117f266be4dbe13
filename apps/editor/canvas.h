#ifndef EDITOR_CANVAS_H
#define EDITOR_CANVAS_H

#include "edit/view/viewer.h"
#include "editor/studio.h"

typedef struct canvas {
    studio *studio;
    GtkWidget *pane, *menu;
    ls_viewer viewer;
    bool placed; ///< The view has been given its first place.

    guint button; ///< The one that is down, or 0.
    bool space;
    bool at_menu; ///< The place of the context menu counts as the pointer's, until that moves on the canvas
                  ///< again.
    guint32 click_time;
    ls_vector click_place;
    int clicks;

    guint glide; ///< The tick callback that eases the view, or 0.
    gint64 glide_time;
    ls_vector pan_left; ///< On screen.
    double zoom_goal;   ///< 0 for none.
    ls_vector zoom_point, zoom_screen;
    double pinch_zoom;
} canvas;

// canvas_input.c

void listen_to_pointer(canvas *c);

// canvas_glide.c

void listen_to_scrolling(canvas *c);

/// Eases the view toward its goals, and scrolls while a drag is past the canvas's edge.
void glide(canvas *c);

#endif
