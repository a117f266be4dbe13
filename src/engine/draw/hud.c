#include <stdio.h>

#include "engine/draw/overlays.h"
#include "engine/world/world_internal.h"

// In stage pixels and frames.
enum {
    MARGIN = 8,
    LINE = 16,
    FADE_FRAMES = 20,
    TALLY_FROM = 60,
    TALLY_FRAMES = 90,
    TALLY_WIDE = 84,
    NARROW_VIEW = 290,
};

static const ls_colour gold = 0xFFFFD84A;
static const ls_colour alarm = 0xFFFF6A5A;

static const ls_colour shade = 0xFF0C1024;

typedef struct hud {
    ls_canvas canvas; ///< With its corner at the origin.
    int32_t width;
} hud;

static void write_at(const hud *h, int32_t x, int32_t y, ls_lettering lettering, const char *text) {
    ls_canvas_text(&h->canvas, (ls_point){LS_PX(x), LS_PX(y)}, lettering, text);
}

static void write_number(const hud *h, int32_t x, int32_t y, ls_lettering lettering, int32_t number) {
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    write_at(h, x, y, lettering, text);
}

static void darken(const hud *h, uint32_t share) {
    const ls_image *image = &h->canvas.image;
    if (share != 0) {
        ls_blend_rect(image, (ls_rect){0, 0, image->width - 1, image->height - 1}, ls_fade(shade, share));
    }
}

static void draw_counter(const hud *h, const char *icon, int32_t y, int32_t number, ls_colour colour) {
    ls_canvas_sprite(&h->canvas, (ls_sprite_use){.name = icon, .at = {LS_PX(MARGIN + 8), LS_PX(y + 7)}});
    write_number(h, MARGIN + 20, y, (ls_lettering){LS_TEXT_NORMAL, LS_ALIGN_LEFT, colour}, number);
}

static void draw_counters(const hud *h, const ls_world *world) {
    const ls_act *act = &world->progress.act;
    const ls_player *player = &world->player;
    draw_counter(h, "item_rings", MARGIN, player->rings, player->rings == 0 ? alarm : LS_WHITE);
    draw_counter(h, "dasher/icon", LS_VIEW_HEIGHT - MARGIN - 14, act->lives, LS_WHITE);

    char clock[32];
    const int32_t seconds = act->time / LS_FRAMES_PER_SECOND;
    snprintf(clock, sizeof clock, "%d:%02d.%02d", seconds / 60, seconds % 60,
             act->time % LS_FRAMES_PER_SECOND * 100 / LS_FRAMES_PER_SECOND);
    const bool late = world->stage->time_limit != 0 && world->stage->time_limit - seconds <= 30;
    write_at(h, h->width - MARGIN, MARGIN,
             (ls_lettering){LS_TEXT_NORMAL, LS_ALIGN_RIGHT, late ? alarm : LS_WHITE}, clock);
    if (act->score != 0 && player->state != LS_PLAYER_FINISHED) {
        write_number(h, h->width - MARGIN, MARGIN + LINE,
                     (ls_lettering){LS_TEXT_NORMAL, LS_ALIGN_RIGHT, gold}, act->score);
    }
}

static void draw_heading(const hud *h, int32_t y, const char *text) {
    write_at(h, h->width / 2, y, (ls_lettering){LS_TEXT_LARGE, LS_ALIGN_CENTRE, gold}, text);
}

static void draw_tally(const hud *h, const ls_world *world) {
    const ls_act *act = &world->progress.act;
    const int32_t left =
        TALLY_FRAMES - ls_clamp(world->player.state_frames - 2 * TALLY_FROM, 0, TALLY_FRAMES);
    const int32_t uncounted = (int32_t)((int64_t)(act->time_bonus + act->ring_bonus) * left / TALLY_FRAMES);
    const struct {
        const char *label;
        int32_t points;
    } rows[] = {
        {"Time bonus", act->time_bonus}, {"Ring bonus", act->ring_bonus}, {"Score", act->score - uncounted}};
    const ls_rect panel = {h->width / 2 - TALLY_WIDE - MARGIN, 48, h->width / 2 + TALLY_WIDE + MARGIN, 98};
    ls_canvas_fill(&h->canvas, panel, ls_fade(shade, 170));
    draw_heading(h, 20, "Stage clear");
    for (int32_t i = 0; i < (int32_t)LS_COUNT(rows); i++) {
        const int32_t y = 52 + i * (LINE - 2);
        write_at(h, h->width / 2 - TALLY_WIDE, y, (ls_lettering){LS_TEXT_NORMAL, LS_ALIGN_LEFT, gold},
                 rows[i].label);
        write_number(h, h->width / 2 + TALLY_WIDE, y,
                     (ls_lettering){LS_TEXT_NORMAL, LS_ALIGN_RIGHT, LS_WHITE}, rows[i].points);
    }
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

void ls_draw_hud(const ls_canvas *canvas, const ls_world *world, const ls_scene *scene,
                 const ls_view_options *options) {
    const hud h = {{.image = canvas->image, .art = canvas->art},
                   (int32_t)(canvas->image.width / canvas->art->scale)};
    const ls_act *act = &world->progress.act;
    darken(&h, options->heading != NULL ? 150 : fade_share(world, scene));
    draw_counters(&h, world);
    if (options->heading != NULL) {
        draw_heading(&h, 36, options->heading);
    } else if (act->game_over || act->time_over) {
        draw_heading(&h, 96, act->game_over ? "Game over" : "Time over");
    } else if (world->player.state == LS_PLAYER_FINISHED && world->player.state_frames >= TALLY_FROM) {
        draw_tally(&h, world);
    }
    const ls_text_size size = h.width < NARROW_VIEW ? LS_TEXT_SMALL : LS_TEXT_NORMAL;
    for (int32_t i = 0; options->lines != NULL && options->lines[i] != NULL; i++) {
        write_at(&h, h.width / 2, 76 + i * LINE, (ls_lettering){size, LS_ALIGN_CENTRE, LS_WHITE},
                 options->lines[i]);
    }
    if (options->hint != NULL && h.width >= NARROW_VIEW) {
        write_at(&h, h.width / 2, LS_VIEW_HEIGHT - MARGIN - 10,
                 (ls_lettering){LS_TEXT_SMALL, LS_ALIGN_CENTRE, LS_WHITE}, options->hint);
    }
}
