// Draws menus. All fits a view 320 wide.
#include <string.h>

#include "engine/draw/overlays.h"

// In stage pixels.
enum {
    LINE = 16,
    PADDING = 6,
    LIST_REACH = 92,
    SHORT_REACH = 62,
    TABLE_REACH = 146,
    CARD_WIDTH = 92,
    CARD_GAP = 8,
    CARD_PITCH = CARD_WIDTH + CARD_GAP,
    CARD_TOP = 68,
    CARD_BOTTOM = 188,
};

static void draw_heading(const ls_board *board, int32_t y, const char *text) {
    ls_board_fitted_text(board, board->width / 2, y, board->width - 24,
                         (ls_lettering){LS_TEXT_LARGE, LS_ALIGN_CENTRE, LS_GOLD}, text);
}

static void draw_row(const ls_board *board, const ls_page *page, int32_t index, int32_t y, int32_t reach) {
    const ls_page_row *row = &page->rows[index];
    const int32_t middle = board->width / 2;
    const ls_colour colour = index == page->cursor ? LS_WHITE : LS_MIST;
    if (index == page->cursor) {
        ls_board_ribbon(board, (ls_rect){middle - reach - 5, y - 2, middle + reach + 5, y + LINE - 3},
                        LS_TEAL);
        ls_board_ribbon(board, (ls_rect){middle - reach - 5, y - 2, middle - reach - 3, y + LINE - 3},
                        LS_GOLD);
    }
    ls_board_text(board, middle - reach + 4, y, (ls_lettering){LS_TEXT_NORMAL, LS_ALIGN_LEFT, colour},
                  row->label);
    if (page->layout == LS_LAYOUT_TABLE) {
        const ls_lettering value = {LS_TEXT_NORMAL, LS_ALIGN_LEFT, LS_GOLD};
        ls_board_fitted_text(board, middle - 84, y, 126, value, row->values[0]);
        ls_board_fitted_text(board, middle + 52, y, 92, value, row->values[1]);
    } else {
        ls_board_text(board, middle + reach - 4, y, (ls_lettering){LS_TEXT_NORMAL, LS_ALIGN_RIGHT, LS_GOLD},
                      row->values[0]);
    }
}

/// What stands over the rows: facts, or the names of the columns.
static int32_t preface_height(const ls_page *page) {
    return page->fact_count * LINE + (page->fact_count != 0 ? PADDING : 0) +
           (page->columns[0] != NULL ? 12 : 0);
}

static int32_t panel_height(const ls_page *page) {
    return preface_height(page) + page->row_count * LINE + 2 * PADDING - 4;
}

static void draw_panel(const ls_board *board, const ls_page *page, int32_t top, int32_t reach) {
    const int32_t middle = board->width / 2;
    ls_board_panel(board, (ls_rect){middle - reach - 10, top, middle + reach + 10, top + panel_height(page)});
    for (int32_t i = 0; i < page->fact_count; i++) {
        ls_board_fact(board, top + PADDING + i * LINE, reach - 4, page->facts[i].label,
                      page->facts[i].values[0]);
    }
    if (page->columns[0] != NULL) {
        const ls_lettering small = {LS_TEXT_SMALL, LS_ALIGN_LEFT, LS_MIST};
        ls_board_text(board, middle - 84, top + PADDING, small, page->columns[0]);
        ls_board_text(board, middle + 52, top + PADDING, small, page->columns[1]);
    }
    for (int32_t i = 0; i < page->row_count; i++) {
        draw_row(board, page, i, top + PADDING + preface_height(page) + i * LINE, reach);
    }
}

static void draw_banner(const ls_board *board, const char *name) {
    const int32_t left = ls_max(board->width / 2 - 170, 16);
    const int32_t right = board->width - left;
    ls_board_ribbon(board, (ls_rect){left, 30, right, 77}, ls_fade(LS_INK, 225));
    ls_board_ribbon(board, (ls_rect){left - 7, 30, left - 4, 77}, LS_GOLD);
    ls_board_ribbon(board, (ls_rect){right + 4, 30, right + 7, 77}, LS_GOLD);
    ls_board_ribbon(board, (ls_rect){left + 20, 78, right - 7, 81}, LS_TEAL);
    ls_board_ribbon(board, (ls_rect){left + 7, 26, left + 90, 29}, LS_CORAL);
    ls_board_fitted_text(board, board->width / 2, 42, right - left - 12,
                         (ls_lettering){LS_TEXT_LARGE, LS_ALIGN_CENTRE, LS_GOLD}, name);
}

static void draw_figure_card(const ls_board *board, const ls_page_row *row, int32_t left, bool chosen) {
    const int32_t top = chosen ? CARD_TOP : CARD_TOP + 6;
    const int32_t right = left + CARD_WIDTH - 1;
    const int32_t middle = left + CARD_WIDTH / 2;
    const ls_canvas *canvas = &board->canvas;
    ls_canvas_fill(canvas, (ls_rect){left - 2, top - 2, right + 2, top + 113},
                   chosen ? LS_GOLD : ls_mix(LS_INK, LS_MIST, 70));
    ls_canvas_fill(canvas, (ls_rect){left, top, right, top + 111}, LS_INK);
    ls_canvas_fill(canvas, (ls_rect){left, top, right, top + 59}, ls_fade(0xFF9ADCF4U, chosen ? 256 : 80));
    ls_canvas_fill(canvas, (ls_rect){left, top + 60, right, top + 66}, ls_fade(LS_TEAL, chosen ? 256 : 130));
    for (int32_t i = 0; chosen && i < 3; i++) {
        ls_board_ribbon(board, (ls_rect){left + 6 + 3 * i, top + 24 + 9 * i, left + 24, top + 25 + 9 * i},
                        LS_WHITE);
    }
    ls_board_figure(board, middle, top + 61 - row->character->standing_tall, row->character, "stand");
    ls_board_fitted_text(board, middle, top + 73, CARD_WIDTH - 2,
                         (ls_lettering){LS_TEXT_NORMAL, LS_ALIGN_CENTRE, chosen ? LS_GOLD : LS_MIST},
                         row->label);
    for (int32_t i = 0; i < 2; i++) {
        ls_board_text(board, middle, top + 91 + 9 * i,
                      (ls_lettering){LS_TEXT_SMALL, LS_ALIGN_CENTRE, chosen ? LS_WHITE : LS_MIST},
                      row->values[i]);
    }
}

typedef struct card_row {
    int32_t first, count, left;
} card_row;

/// As many as fit, round the cursor.
static card_row lay_out_cards(const ls_page *page, int32_t width) {
    const int32_t count = ls_min(page->row_count, ls_max((width - 2 * CARD_GAP) / CARD_PITCH, 3));
    return (card_row){ls_clamp(page->cursor - count / 2, 0, page->row_count - count), count,
                      (width - count * CARD_PITCH + CARD_GAP) / 2};
}

/// With a mark on each side that has more.
static void draw_figure_cards(const ls_board *board, const ls_page *page) {
    const card_row cards = lay_out_cards(page, board->width);
    const int32_t first = cards.first;
    const int32_t count = cards.count;
    const int32_t left = cards.left;
    for (int32_t i = 0; i < count; i++) {
        draw_figure_card(board, &page->rows[first + i], left + i * CARD_PITCH, first + i == page->cursor);
    }
    const ls_lettering mark = {LS_TEXT_NORMAL, LS_ALIGN_CENTRE, LS_GOLD};
    ls_board_text(board, left - CARD_GAP, 122, mark, first > 0 ? "<" : "");
    ls_board_text(board, left + count * CARD_PITCH, 122, mark, first + count < page->row_count ? ">" : "");
}

static int32_t panel_top(const ls_page *page) {
    if (page->layout == LS_LAYOUT_TITLE) {
        return 145;
    }
    return page->layout == LS_LAYOUT_FOOT ? 217 - panel_height(page)
                                          : (LS_VIEW_HEIGHT - panel_height(page)) / 2 + 10;
}

static int32_t panel_reach(const ls_page *page) {
    if (page->layout == LS_LAYOUT_TITLE || page->layout == LS_LAYOUT_FOOT) {
        return SHORT_REACH;
    }
    return page->layout == LS_LAYOUT_TABLE ? TABLE_REACH : LIST_REACH;
}

void ls_draw_page(const ls_board *board, const ls_page *page) {
    if (page->layout == LS_LAYOUT_FIGURES) {
        draw_heading(board, 28, page->heading);
        draw_figure_cards(board, page);
        return;
    }
    if (page->layout == LS_LAYOUT_TITLE) {
        draw_banner(board, page->heading);
    } else if (page->layout != LS_LAYOUT_FOOT) {
        draw_heading(board, panel_top(page) - 32, page->heading);
    }
    draw_panel(board, page, panel_top(page), panel_reach(page));
}

int32_t ls_page_row_at(const ls_page *page, int32_t width, int32_t x, int32_t y) {
    if (page->layout == LS_LAYOUT_FIGURES) {
        const card_row cards = lay_out_cards(page, width);
        const int32_t across = x - cards.left + CARD_GAP / 2;
        const bool on_a_card =
            ls_within(y, CARD_TOP, CARD_BOTTOM) && ls_within(across, 0, cards.count * CARD_PITCH - 1);
        return on_a_card ? cards.first + across / CARD_PITCH : -1;
    }
    const int32_t down = y - (panel_top(page) + PADDING + preface_height(page) - 2);
    const bool on_a_row =
        ls_abs(x - width / 2) <= panel_reach(page) + 10 && ls_within(down, 0, page->row_count * LINE - 1);
    return on_a_row ? down / LINE : -1;
}
