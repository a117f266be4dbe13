// An image seen as a window on the stage.
#ifndef LS_CANVAS_H
#define LS_CANVAS_H

#include "engine/draw/draw_list.h"
#include "engine/objects/behaviour.h"

enum { LS_SPRITE_REACH = 64 }; ///< How far a picture may stick out of its object's reach.

typedef struct ls_canvas {
    ls_image image;
    const ls_art *art;
    int32_t left, top;  ///< The image's corner, in pixels of the whole stage drawn at the art's scale.
    int32_t water_row;  ///< The image's first row under water; INT32_MAX on a dry stage.
    ls_colour light;    ///< Multiplies all that is drawn on it but text; 0 for none.
    ls_draw_list *list; ///< Where what is drawn on it waits; NULL to draw at once.
} ls_canvas;

typedef enum ls_text_size { LS_TEXT_SMALL, LS_TEXT_NORMAL, LS_TEXT_LARGE } ls_text_size;
typedef enum ls_alignment { LS_ALIGN_LEFT, LS_ALIGN_CENTRE, LS_ALIGN_RIGHT } ls_alignment;

typedef struct ls_lettering {
    ls_text_size size;
    ls_alignment alignment;
    ls_colour colour;
} ls_lettering;

/// `water` is the water line in the stage's pixels, or LS_DRY.
ls_canvas ls_canvas_at(ls_image image, const ls_art *art, int32_t left, int32_t top, int32_t water);

/// A length of the stage in picture pixels, to the nearest.
int32_t ls_scaled(const ls_art *art, ls_fixed length);

/// The pixels that the canvas shows, of the whole stage drawn at the art's scale.
static inline ls_rect ls_canvas_pixels(const ls_canvas *canvas) {
    return (ls_rect){canvas->left, canvas->top, canvas->left + canvas->image.width - 1,
                     canvas->top + canvas->image.height - 1};
}

/// The stage's pixels that the canvas shows.
ls_rect ls_canvas_area(const ls_canvas *canvas);

/// The part of it that is within a rectangle of its own pixels.
ls_canvas ls_canvas_part(const ls_canvas *canvas, ls_rect pixels);

/// The same pixels with their own corner as the stage's, and no light.
static inline ls_canvas ls_canvas_overlay(const ls_canvas *canvas) {
    return (ls_canvas){.image = canvas->image, .art = canvas->art, .list = canvas->list};
}

/// For objects to show themselves on, as they are before any frame. Borrows the canvas.
ls_display ls_display_on(const ls_canvas *canvas, int32_t water);

/// These two work in the image's own pixels, with no light.
void ls_canvas_blit(const ls_canvas *canvas, const ls_sprite *sprite, ls_blit blit);
void ls_canvas_blend(const ls_canvas *canvas, ls_rect pixels, ls_colour colour);

void ls_canvas_sprite(const ls_canvas *canvas, ls_sprite_use use);

void ls_canvas_fill(const ls_canvas *canvas, ls_rect area, ls_colour colour);

/// `width` is in the stage's pixels.
void ls_canvas_line(const ls_canvas *canvas, ls_point from, ls_point to, float width, ls_colour colour);

/// ASCII in capitals, with its top at `at`; anything else shows as a question mark.
void ls_canvas_text(const ls_canvas *canvas, ls_point at, ls_lettering lettering, const char *text);

#endif
