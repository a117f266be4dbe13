#include <stdio.h>

#include "engine/draw/overlays.h"
#include "engine/draw/tally.h"
#include "engine/world/world_internal.h"

// In stage pixels and frames.
enum { MARGIN = 8, LINE = 16, FADE_FRAMES = 20, NARROW_VIEW = 290, MENU_SHADE = 150 };

static void write_number(const ls_board *board, int32_t x, int32_t y, ls_lettering lettering,
                         int32_t number) {
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    ls_board_text(board, x, y, lettering, text);
}

static void draw_counters(const ls_board *board, const ls_world *world) {
    const ls_act *act = &world->progress.act;
    const ls_player *player = &world->player;
    const int32_t bottom = LS_VIEW_HEIGHT - MARGIN - 14;
    ls_canvas_sprite(&board->canvas,
                     (ls_sprite_use){.name = "item_rings", .at = {LS_PX(MARGIN + 8), LS_PX(MARGIN + 7)}});
    write_number(board, MARGIN + 20, MARGIN,
                 (ls_lettering){LS_TEXT_NORMAL, LS_ALIGN_LEFT, player->rings == 0 ? LS_CORAL : LS_WHITE},
                 player->rings);
    ls_board_figure(board, MARGIN + 8, bottom + 7, &world->character, "icon");
    write_number(board, MARGIN + 20, bottom, (ls_lettering){LS_TEXT_NORMAL, LS_ALIGN_LEFT, LS_WHITE},
                 act->lives);

    char clock[LS_PAGE_TEXT_SIZE];
    ls_format_time(act->time, clock);
    const int32_t limit = world->stage->time_limit;
    const bool late = limit != 0 && limit - act->time / LS_FRAMES_PER_SECOND <= 30;
    ls_board_text(board, board->width - MARGIN, MARGIN,
                  (ls_lettering){LS_TEXT_NORMAL, LS_ALIGN_RIGHT, late ? LS_CORAL : LS_WHITE}, clock);
    if (act->score != 0 && player->state != LS_PLAYER_FINISHED) {
        write_number(board, board->width - MARGIN, MARGIN + LINE,
                     (ls_lettering){LS_TEXT_NORMAL, LS_ALIGN_RIGHT, LS_GOLD}, act->score);
    }
}

static void draw_heading(const ls_board *board, int32_t y, const char *text) {
    ls_board_text(board, board->width / 2, y, (ls_lettering){LS_TEXT_LARGE, LS_ALIGN_CENTRE, LS_GOLD}, text);
}

/// Dark at the end of a life, and light again at the start of the next.
static uint32_t fade_share(const ls_world *world, const ls_scene *scene) {
    const ls_act *act = &world->progress.act;
    if (world->player.state == LS_PLAYER_DEAD) {
        const int32_t into = world->player.state_frames - (LS_RESTART_DELAY - FADE_FRAMES);
        return ls_share((float)into / FADE_FRAMES) / (act->game_over || act->lives == 1 ? 2 : 1);
    }
    return scene->restart_frame == 0 ? 0
                                     : ls_share(1 - (float)(act->frame - scene->restart_frame) / FADE_FRAMES);
}

static void draw_act(const ls_board *board, const ls_world *world, const ls_view_options *options) {
    const ls_act *act = &world->progress.act;
    draw_counters(board, world);
    if (options->heading != NULL) {
        draw_heading(board, 36, options->heading);
    } else if (act->game_over || act->time_over) {
        draw_heading(board, 96, act->game_over ? "Game over" : "Time over");
    } else if (world->player.state == LS_PLAYER_FINISHED && world->player.state_frames >= LS_TALLY_SHOWN) {
        ls_draw_tally(board, world, options->card);
    } else if (options->card != NULL && !options->debug) {
        ls_draw_title_card(board, world, options->card);
    }
}

void ls_draw_hud(const ls_canvas *canvas, const ls_world *world, const ls_scene *scene,
                 const ls_view_options *options) {
    const ls_board board = ls_board_over(canvas);
    const ls_page *page = options->page;
    if (page == NULL || page->layout == LS_LAYOUT_FOOT) {
        ls_board_darken(&board, options->heading != NULL ? MENU_SHADE : fade_share(world, scene));
        draw_act(&board, world, options);
    } else if (page->layout != LS_LAYOUT_TITLE) {
        ls_board_darken(&board, MENU_SHADE);
    }
    if (page != NULL) {
        ls_draw_page(&board, page);
    }
    const char *hint = page != NULL ? page->hint : options->hint;
    if (hint != NULL && board.width >= NARROW_VIEW) {
        ls_board_text(&board, board.width / 2, LS_VIEW_HEIGHT - MARGIN - 10,
                      (ls_lettering){LS_TEXT_SMALL, LS_ALIGN_CENTRE, LS_WHITE}, hint);
    }
}
