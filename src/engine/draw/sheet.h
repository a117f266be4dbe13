// The layout of a sprite sheet that a front end is to fill from a picture's file.
#ifndef LS_SHEET_H
#define LS_SHEET_H

#include "engine/draw/art.h"

enum {
    LS_SHEET_RIM = 1, ///< Clear pixels round each frame, since a turned sprite loses its outermost.
    LS_LARGEST_PLACEHOLDER = 128,
    LS_MOST_OWN_PIXELS = 128 * 1024 * 1024, ///< In the sheets of all of a stage's own pictures.
};

#define LS_PLACEHOLDER_DARK 0xFF301030U
#define LS_PLACEHOLDER_BRIGHT 0xFFFF00FFU

/// In the stage's pixels.
typedef struct ls_picture_size {
    int32_t frames;
    double width, height; ///< Of one frame.
    double anchor[2];     ///< Shares of those.
} ls_picture_size;

/// A sprite with no name or pixels yet, whose frames are `width` x `height` inside a `rim`.
ls_sprite ls_sheet_layout(ls_picture_size size, int32_t width, int32_t height, int32_t rim);

/// The part of a frame inside its rim.
ls_image ls_sheet_frame(const ls_sprite *sprite, int32_t frame, int32_t rim);

/// Sets the margins of a sheet that has been filled, so that drawing can pass over them.
void ls_find_margins(ls_sprite *sprite);

/// From red, green, blue and alpha bytes, as PNG files and browsers have them.
static inline ls_colour ls_colour_of_rgba(const uint8_t *rgba) {
    ls_colour colour = rgba[3];
    for (int channel = 0; channel < 3; channel++) {
        colour = colour << 8U | (rgba[channel] * (ls_colour)rgba[3] + 127) / 255;
    }
    return colour;
}

#endif
