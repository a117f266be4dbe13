#include "engine/draw/rival.h"

#include <stdlib.h>

#include "engine/world/world_internal.h"

enum { ENDING_FRAMES = 180, FADE_FRAMES = 30, FIRST_ROOM = 4096 };

static const ls_colour ghost_tint = 0x906C8490U;

struct ls_rival {
    ls_character character;
    ls_stance *stances; ///< By the clock.
    int32_t count, room;
    int32_t clock, time;
};

const ls_character *ls_rival_character(const ls_rival *rival) {
    return &rival->character;
}

void ls_rival_follow(ls_rival *rival, const ls_world *world) {
    // The act's clock stops at the goal and at a death, but a ghost that stopped with it would hang in the
    // air.
    const ls_act *act = &world->progress.act;
    rival->clock = ls_is_in_play(&world->player) || act->frame == 0 ? act->time
                                                                    : ls_min(rival->clock, INT32_MAX - 1) + 1;
}

static bool note_stance(ls_rival *rival, ls_figure *figure, const ls_world *world) {
    if (ls_world_count_events(world, LS_EVENT_RESTARTED) > 0) {
        *figure = (ls_figure){0};
    }
    ls_figure_follow(figure, world);
    ls_rival_follow(rival, world);
    if (rival->stances == NULL || rival->clock >= rival->room) {
        rival->room = ls_max(2 * rival->clock, FIRST_ROOM);
        ls_stance *stances = realloc(rival->stances, (size_t)rival->room * sizeof *stances);
        if (stances == NULL) {
            return false;
        }
        rival->stances = stances;
    }
    for (rival->count = ls_min(rival->count, rival->clock); rival->count <= rival->clock; rival->count++) {
        rival->stances[rival->count] = ls_stance_of(figure, &world->player);
    }
    return true;
}

static bool record(ls_rival *rival, ls_world *world, ls_button_source *next, void *context) {
    ls_figure figure = {0};
    for (int32_t frame = 0; note_stance(rival, &figure, world); frame++) {
        const bool finished = world->player.state == LS_PLAYER_FINISHED;
        ls_buttons held = 0;
        if (finished ? world->player.state_frames >= ENDING_FRAMES
                     : frame >= LS_MOST_RIVAL_FRAMES || !next(context, &held)) {
            rival->time = finished ? world->progress.act.time : 0;
            return true;
        }
        world->progress.act.lives = 2;
        ls_world_step(world, held);
    }
    return false;
}

ls_rival *ls_rival_create(ls_world *world, ls_button_source *next, void *context) {
    ls_rival *rival = calloc(1, sizeof *rival);
    if (rival == NULL || !record(rival, world, next, context)) {
        ls_rival_destroy(rival);
        return NULL;
    }
    rival->character = world->character;
    rival->clock = 0;
    return rival;
}

void ls_rival_destroy(ls_rival *rival) {
    if (rival != NULL) {
        free(rival->stances);
        free(rival);
    }
}

int32_t ls_rival_time(const ls_rival *rival) {
    return rival->time;
}

const ls_stance *ls_rival_stance(const ls_rival *rival) {
    return rival->clock < rival->count ? &rival->stances[rival->clock] : NULL;
}

void ls_draw_rival(const ls_canvas *canvas, const ls_rival *rival) {
    const ls_stance *stance = ls_rival_stance(rival);
    if (stance != NULL) {
        const uint32_t share = ls_share((float)(rival->count - rival->clock) / FADE_FRAMES);
        ls_draw_stance(canvas, &rival->character, *stance, ls_fade(ghost_tint, share));
    }
}
