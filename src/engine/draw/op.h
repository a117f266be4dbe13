// One thing to draw, as plain data, so that it can wait in a list and be drawn a piece at a time. Any piece
// gets the pixels that it would get from drawing the whole.
#ifndef LS_OP_H
#define LS_OP_H

#include "engine/draw/opacity.h"
#include "engine/draw/pixels.h"

/// Where in a picture each pixel of an image is sampled, in 1/65536 pixel from the first pixel's centre.
typedef struct ls_sampling {
    ls_point corner;
    ls_point across, down; ///< The change for a step in the image.
} ls_sampling;

/// A frame of a sprite.
typedef struct ls_pasting {
    ls_image picture;
    ls_opacity_map map; ///< Of its sheet,
    int32_t map_left;   ///< in which it starts here.
    ls_grade grade;
    ls_blend blend;
    bool mirrored;
    ls_point corner;      ///< Where it goes, if it is upright.
    ls_sampling sampling; ///< For the op's box, if it is turned.
} ls_pasting;

typedef struct ls_op {
    const struct ls_op_type *type;
    ls_image image;
    ls_rect box; ///< It changes no other pixel of the image.
    union {
        ls_colour colour;
        ls_pasting pasting;
        struct {
            ls_line ends;
            float width;
            ls_colour colour;
        } line;
        struct {
            const struct ls_backdrop *backdrop;
            int32_t water_row;
        } sky;
        struct {
            const struct ls_outlook *outlook;
            const struct ls_placed_layer *placed;
            ls_opacity_map map;
        } strip;
        struct {
            const struct ls_chunk *chunk;
            const ls_art *art;
            ls_point corner;
            int32_t water_row;
            ls_colour light;
        } terrain;
        const struct ls_water *water;
    };
} ls_op;

typedef struct ls_op_type {
    /// Draws a part of the box. `opaque` is whether `survey` found all of that part to be so.
    void (*draw)(const ls_op *op, ls_rect part, bool opaque);
    /// Of the cells from pixel `left` on, in some rows of the box. What it says beyond the box is ignored.
    /// NULL if it may be translucent anywhere.
    ls_opacity (*survey)(const ls_op *op, int32_t left, int32_t top, int32_t bottom);
    bool moves_pixels; ///< Sideways, so it must be given whole rows, with all that is under it drawn.
} ls_op_type;

extern const ls_op_type ls_fill_type, ls_upright_type, ls_turned_type, ls_line_type;

ls_op ls_fill_op(const ls_image *image, ls_rect rect, ls_colour colour);
ls_op ls_line_op(const ls_image *image, ls_line line, float width, ls_colour colour);
ls_op ls_sprite_op(const ls_image *image, const ls_sprite *sprite, ls_blit blit);

static inline void ls_draw_op(const ls_op *op) {
    if (!ls_is_empty(op->box)) {
        op->type->draw(op, op->box, false);
    }
}

#endif
