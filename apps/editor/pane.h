// A widget that shows the engine's pixels.
#ifndef EDITOR_PANE_H
#define EDITOR_PANE_H

#include <gtk/gtk.h>

#include "engine/draw/art.h"

typedef struct pane_class {
    /// Returns a new texture, which is stretched over the pane; or NULL.
    GdkTexture *(*paint)(void *part, GtkWidget *pane);
    void (*resized)(void *part, GtkWidget *pane); ///< May be NULL.
} pane_class;

GtkWidget *pane_new(const pane_class *functions, void *part);

/// With pixels that are not yet set.
ls_image image_new(int width, int height);

/// Takes the image's pixels.
GdkTexture *texture_of(ls_image image);

/// For drawing over an image in the window's units. Destroy it before using the pixels.
cairo_t *cairo_over(ls_image image, int density);

/// Has the pane painted again in the next frame. Unlike a plain request, it works from within `paint`.
void pane_paint_again(GtkWidget *pane);

#endif
