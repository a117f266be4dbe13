// Pictures as the engine draws them. A front end turns its files into these, at the scale in use.
#ifndef LS_ART_H
#define LS_ART_H

#include "loopsmith/base.h"

/// 0xAARRGGBB, with the colour multiplied by the alpha.
typedef uint32_t ls_colour;

typedef struct ls_image {
    ls_colour *pixels;
    int32_t width, height;
    int32_t stride; ///< Pixels from one row to the next.
} ls_image;

typedef struct ls_sprite {
    const char *name;
    ls_image sheet; ///< Equal frames, side by side.
    int32_t frame_count;
    int32_t anchor_x, anchor_y; ///< The point of a frame that goes at the object's place, in its pixels.
    ls_rect margins;            ///< How many pixels at each side of every frame are known to be clear.
} ls_sprite;

typedef struct ls_art {
    double scale;       ///< Picture pixels for each of the stage's.
    ls_sprite *sprites; ///< Sorted by name.
    size_t sprite_count;
    /// Unless NULL, is called before a sprite is used, and may only then fill it in.
    void (*prepare)(void *context, ls_sprite *sprite);
    void *context;
    /// Unless NULL, is asked for a sprite that is not in the list. What it gives need last only until the
    /// next call, or if the look names it, until the picture is drawn.
    const ls_sprite *(*find_other)(void *context, const char *name);

    const struct ls_look *look;
    ls_sprite *themed; ///< Sorted by name, and found before any other.
    size_t themed_count;
    /// Unless NULL, has for each layer of the look a patchwork to draw in place of its picture, or NULL.
    struct ls_patchwork **patchworks;
} ls_art;

/// NULL if there is none; drawing such a sprite draws nothing.
const ls_sprite *ls_art_find(const ls_art *art, const char *name);

/// Counts the themed sprites and then the others. Past them all for a sprite that is in neither list.
size_t ls_art_index(const ls_art *art, const ls_sprite *sprite);

static inline ls_colour *ls_image_row(const ls_image *image, int32_t y) {
    return image->pixels + (ptrdiff_t)y * image->stride;
}

#endif
