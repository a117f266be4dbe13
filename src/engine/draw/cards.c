// The cards at either end of a stage: its title, and the score count.
#include <stdio.h>

#include "engine/draw/overlays.h"
#include "engine/draw/tally.h"
#include "engine/world/world_internal.h"

// In stage pixels and frames. The title keeps above the player, who is already free to run.
enum {
    TITLE_FRAMES = 170,
    SLIDE_FRAMES = 18,
    TITLE_TOP = 46,
    TITLE_WIDTH = 290,
    TALLY_REACH = 92,
    LINE = 14
};

/// How far a part that is `frames` into its slide still has to go, slowing as it arrives.
static int32_t slide(int64_t frames, int32_t distance) {
    const int32_t left = frames >= SLIDE_FRAMES ? 0 : SLIDE_FRAMES - (int32_t)frames;
    return distance * left * left / (SLIDE_FRAMES * SLIDE_FRAMES);
}

/// Parts with a greater `delay` come later and leave sooner.
static int32_t title_left(const ls_board *board, int32_t frame, int32_t delay) {
    const int32_t width = ls_min(TITLE_WIDTH, board->width - 16);
    return board->width - width + slide(ls_min(frame, TITLE_FRAMES - frame) - delay, width + 16);
}

void ls_draw_title_card(const ls_board *board, const ls_world *world, const ls_stage_card *card) {
    if (world->progress.act.frame >= TITLE_FRAMES) {
        return;
    }
    const int32_t frame = (int32_t)world->progress.act.frame;
    const int32_t room = ls_min(TITLE_WIDTH, board->width - 16) - 22;
    const int32_t end = board->width + 16;
    const ls_lettering small = {LS_TEXT_SMALL, LS_ALIGN_LEFT, LS_WHITE};
    char text[2 * LS_PAGE_TEXT_SIZE];

    int32_t left = title_left(board, frame, 0);
    ls_board_ribbon(board, (ls_rect){left - 7, TITLE_TOP, left - 4, TITLE_TOP + 31}, LS_GOLD);
    ls_board_ribbon(board, (ls_rect){left, TITLE_TOP, ls_max(end, left), TITLE_TOP + 31},
                    ls_fade(LS_INK, 225));
    ls_board_fitted_text(board, left + 14, TITLE_TOP + 4, room,
                         (ls_lettering){LS_TEXT_LARGE, LS_ALIGN_LEFT, LS_GOLD}, card->name);

    left = title_left(board, frame, 5) + 24;
    ls_board_ribbon(board, (ls_rect){left, TITLE_TOP + 32, ls_max(end, left), TITLE_TOP + 45}, LS_TEAL);
    ls_board_figure(board, left + 14, TITLE_TOP + 39, &world->character, "icon");
    ls_board_text(board, left + 27, TITLE_TOP + 36, small, world->character.name);
    if (card->author != NULL) {
        snprintf(text, sizeof text, "By %s", card->author);
        ls_board_fitted_text(board, left + 68, TITLE_TOP + 36, room - 150, small, text);
    }
    char best[LS_PAGE_TEXT_SIZE];
    ls_format_time(card->best_time, best);
    snprintf(text, sizeof text, "Best %s", card->best_time != 0 ? best : "-:--.--");
    ls_board_text(board, left + room - 10, TITLE_TOP + 36,
                  (ls_lettering){LS_TEXT_SMALL, LS_ALIGN_RIGHT, LS_WHITE}, text);

    if (card->number != 0) {
        left = title_left(board, frame, 9) + 6;
        snprintf(text, sizeof text, "Stage %d of %d", card->number, card->count);
        ls_board_ribbon(board, (ls_rect){left, TITLE_TOP - 11, left + 84, TITLE_TOP - 1}, LS_CORAL);
        ls_board_text(board, left + 8, TITLE_TOP - 8, small, text);
    }
}

static void draw_points(const ls_board *board, int32_t y, const char *label, int32_t points) {
    char text[LS_PAGE_TEXT_SIZE];
    snprintf(text, sizeof text, "%d", points);
    ls_board_fact(board, y, TALLY_REACH, label, text);
}

static void draw_best_time(const ls_board *board, int32_t y, const ls_stage_card *card) {
    const int32_t middle = board->width / 2;
    char time[LS_PAGE_TEXT_SIZE];
    ls_format_time(card->best_time, time);
    ls_board_ribbon(board, (ls_rect){middle - TALLY_REACH - 8, y - 2, middle + TALLY_REACH + 8, y + LINE - 1},
                    card->new_record ? LS_CORAL : ls_fade(LS_INK, 215));
    ls_board_fact(board, y, TALLY_REACH, card->new_record ? "New record" : "Best time", time);
}

/// It closes in from above and below, and leaves the player in sight between.
void ls_draw_tally(const ls_board *board, const ls_world *world, const ls_stage_card *card) {
    const ls_act *act = &world->progress.act;
    const int32_t middle = board->width / 2;
    const int32_t away = slide(world->player.state_frames - LS_TALLY_SHOWN, 100);
    const int32_t top = 51 - away;
    ls_board_text(board, middle, top - 29, (ls_lettering){LS_TEXT_LARGE, LS_ALIGN_CENTRE, LS_GOLD},
                  "Stage clear");
    ls_board_panel(board,
                   (ls_rect){middle - TALLY_REACH - 10, top, middle + TALLY_REACH + 10, top + 3 * LINE + 3});
    draw_points(board, top + 3, "Time bonus", act->time_bonus);
    draw_points(board, top + 3 + LINE, "Ring bonus", act->ring_bonus);
    draw_points(board, top + 3 + 2 * LINE, "Score", act->score - ls_tally_uncounted(world));
    if (card != NULL && card->best_time != 0) {
        draw_best_time(board, 143 + away, card);
    }
}
