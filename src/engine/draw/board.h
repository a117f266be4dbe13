// The view as a board to letter on, in the stage's pixels: what the HUD, cards and menus have in common.
#ifndef LS_BOARD_H
#define LS_BOARD_H

#include "engine/draw/canvas.h"
#include "loopsmith/rules.h"

#define LS_GOLD 0xFFFFD84AU
#define LS_CORAL 0xFFFF6A5AU
#define LS_TEAL 0xFF1FA6A0U
#define LS_MIST 0xFFB4C4E4U
#define LS_INK 0xFF0C1024U

typedef struct ls_board {
    ls_canvas canvas; ///< With its corner at the origin.
    int32_t width;
} ls_board;

ls_board ls_board_over(const ls_canvas *canvas);

void ls_board_text(const ls_board *board, int32_t x, int32_t y, ls_lettering lettering, const char *text);

/// Text that is wider than `room` is set smaller, and at last cut short.
void ls_board_fitted_text(const ls_board *board, int32_t x, int32_t y, int32_t room, ls_lettering lettering,
                          const char *text);

/// A label at the left of a line and its value at the right, each `reach` from the middle.
void ls_board_fact(const ls_board *board, int32_t y, int32_t reach, const char *label, const char *value);

/// A box that leans forward, as if at speed.
void ls_board_ribbon(const ls_board *board, ls_rect area, ls_colour colour);

/// A dark box with bright rules above and below.
void ls_board_panel(const ls_board *board, ls_rect area);

/// `share` is of 256.
void ls_board_darken(const ls_board *board, uint32_t share);

/// A character's picture, such as "icon", or its stand-in.
void ls_board_figure(const ls_board *board, int32_t x, int32_t y, const ls_character *character,
                     const char *pose);

#endif
