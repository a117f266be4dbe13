// Units and small types that the whole API shares.
//
// Lengths are pixels and time is frames, 60 a second; y grows downward. Structs in these headers may gain
// fields at their end, so start from an ls_default_*() function or use designated initialisers.
//
// Unless a declaration says otherwise, a pointer that you pass must not be NULL, stays yours, and is not kept
// after the call. You free nothing that is "static": it is read-only, and lasts as long as the program.
#ifndef LOOPSMITH_BASE_H
#define LOOPSMITH_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LS_VERSION "0.1.0"

enum { LS_FRAMES_PER_SECOND = 60 };

/// A position in 1/256 pixel, or a speed in 1/256 pixel a frame.
typedef int32_t ls_fixed;

/// Whole pixels as an ls_fixed.
#define LS_PX(pixels) ((ls_fixed)(pixels)*256)

/// 1/256 of a turn, clockwise. As a surface: 0 a floor, 64 a wall on the left, 128 a ceiling, 192 a wall on
/// the right.
typedef uint8_t ls_angle;

/// A way to look or move. Its value is the angle of the flat surface met that way.
typedef enum ls_direction { LS_DOWN = 0, LS_LEFT = 64, LS_UP = 128, LS_RIGHT = 192 } ls_direction;

/// The two collision layers. The player is on one at a time.
typedef enum ls_layer { LS_LAYER_A, LS_LAYER_B } ls_layer;

/// A place in a stage, from its top left corner.
typedef struct ls_point {
    ls_fixed x, y;
} ls_point;

/// Whole pixels, all four sides included.
typedef struct ls_rect {
    int32_t left, top, right, bottom;
} ls_rect;

/// The buttons held in a frame: any of LS_BUTTON_*.
typedef uint8_t ls_buttons;
enum { LS_BUTTON_UP = 1, LS_BUTTON_DOWN = 2, LS_BUTTON_LEFT = 4, LS_BUTTON_RIGHT = 8, LS_BUTTON_JUMP = 16 };

/// Why a call failed, as UTF-8 text for a person. The caller owns it; a call that succeeds leaves it alone.
typedef struct ls_error {
    char message[1024];
} ls_error;

#endif
