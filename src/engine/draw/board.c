#include "engine/draw/board.h"

#include <stdio.h>
#include <string.h>

#include "engine/draw/likeness.h"
#include "engine/draw/page.h"
#include "engine/draw/scene.h"

enum { LEAN = 4, LONGEST_LINE = 120 };

// In halves of a pixel, and pixels.
static const int32_t letter_widths[] = {[LS_TEXT_SMALL] = 9, [LS_TEXT_NORMAL] = 18, [LS_TEXT_LARGE] = 36};
static const int32_t letter_heights[] = {[LS_TEXT_SMALL] = 6, [LS_TEXT_NORMAL] = 12, [LS_TEXT_LARGE] = 24};

ls_board ls_board_over(const ls_canvas *canvas) {
    return (ls_board){ls_canvas_overlay(canvas), (int32_t)(canvas->image.width / canvas->art->scale)};
}

void ls_board_text(const ls_board *board, int32_t x, int32_t y, ls_lettering lettering, const char *text) {
    ls_canvas_text(&board->canvas, (ls_point){LS_PX(x), LS_PX(y)}, lettering, text);
}

void ls_board_fitted_text(const ls_board *board, int32_t x, int32_t y, int32_t room, ls_lettering lettering,
                          const char *text) {
    char line[LONGEST_LINE];
    snprintf(line, sizeof line, "%s", text);
    const int32_t length = (int32_t)strlen(line);
    while (lettering.size != LS_TEXT_SMALL && length * letter_widths[lettering.size] > 2 * room) {
        lettering.size--;
        y += letter_heights[lettering.size] / 2;
    }
    const int32_t fitting = ls_max(2 * room / letter_widths[lettering.size], 3);
    if (length > fitting) {
        memcpy(line + fitting - 3, "...", sizeof "...");
    }
    ls_board_text(board, x, y, lettering, line);
}

void ls_board_fact(const ls_board *board, int32_t y, int32_t reach, const char *label, const char *value) {
    ls_board_text(board, board->width / 2 - reach, y, (ls_lettering){LS_TEXT_NORMAL, LS_ALIGN_LEFT, LS_GOLD},
                  label);
    ls_board_text(board, board->width / 2 + reach, y,
                  (ls_lettering){LS_TEXT_NORMAL, LS_ALIGN_RIGHT, LS_WHITE}, value);
}

void ls_board_ribbon(const ls_board *board, ls_rect area, ls_colour colour) {
    const ls_art *art = board->canvas.art;
    const int32_t top = ls_scaled(art, LS_PX(area.top));
    const int32_t bottom = ls_scaled(art, LS_PX(area.bottom + 1));
    for (int32_t y = top; y < bottom; y++) {
        // Each end covers part of a pixel, which smooths the slant.
        const int32_t shift = (top + bottom - 2 * y) * 128 / LEAN;
        const uint32_t part = (uint32_t)ls_wrap(shift, 256);
        const int32_t whole = (shift - (int32_t)part) / 256;
        const int32_t left = ls_scaled(art, LS_PX(area.left)) + whole;
        const int32_t right = ls_scaled(art, LS_PX(area.right + 1)) + whole;
        ls_canvas_blend(&board->canvas, (ls_rect){left, y, left, y}, ls_fade(colour, 256 - part));
        ls_canvas_blend(&board->canvas, (ls_rect){left + 1, y, right - 1, y}, colour);
        ls_canvas_blend(&board->canvas, (ls_rect){right, y, right, y}, ls_fade(colour, part));
    }
}

void ls_board_panel(const ls_board *board, ls_rect area) {
    ls_canvas_fill(&board->canvas, area, ls_fade(LS_INK, 215));
    ls_canvas_fill(&board->canvas, (ls_rect){area.left, area.top - 2, area.right, area.top - 1}, LS_GOLD);
    ls_canvas_fill(&board->canvas, (ls_rect){area.left, area.bottom + 1, area.right, area.bottom + 1},
                   LS_TEAL);
}

void ls_board_darken(const ls_board *board, uint32_t share) {
    const ls_image *image = &board->canvas.image;
    if (share != 0) {
        ls_canvas_blend(&board->canvas, (ls_rect){0, 0, image->width - 1, image->height - 1},
                        ls_fade(LS_INK, share));
    }
}

void ls_board_figure(const ls_board *board, int32_t x, int32_t y, const ls_character *character,
                     const char *pose) {
    const ls_likeness likeness = ls_likeness_of(board->canvas.art, character, pose);
    ls_canvas_sprite(&board->canvas,
                     (ls_sprite_use){.name = likeness.sprite, .at = {LS_PX(x), LS_PX(y - likeness.lift)}});
}
