#include "play/game.h"

bool game_tick(game *g, ls_buttons held, ls_error *error) {
    flow *f = &g->flow;
    f->notice_frames -= f->notice_frames > 0;
    g->stepped = flow_is_running(f);
    return !g->stepped || flow_step(f, held, error);
}

static bool is_within(const ls_menus *menus, ls_menu menu) {
    return menus->open == menu || menus->parent == menu;
}

void game_sound(game *g, ls_mixer *mixer) {
    const attempt *a = &g->flow.attempt;
    const ls_menus *menus = &g->flow.menus;
    mixer->volume = menus->volume;
    if (is_within(menus, LS_MENU_TITLE) || is_within(menus, LS_MENU_ENDING)) {
        ls_deck_play(&mixer->deck, LS_SONG_TITLE);
        mixer->deck.hurried = mixer->deck.muffled = false;
    } else if (g->stepped && !a->replay_ended && ls_world_act(a->world)->frame > 0) {
        ls_mixer_hear(mixer, a->world);
    } else {
        // A last jingle plays out, and the volume is set by ear.
        const ls_song song = ls_song_for(a->world);
        mixer->deck.paused =
            song != LS_SONG_GAME_OVER && song != LS_SONG_CLEAR && menus->open != LS_MENU_SOUND;
    }
    if (g->cue != 0) {
        ls_mixer_start(mixer, g->cue, 0, 0);
        g->cue = 0;
    }
}

static void set_paused(game *g, bool paused) {
    flow_set_paused(&g->flow, paused);
    g->away = false;
    g->forgets_taps = true;
}

bool game_act(game *g, action wanted, ls_buttons held, ls_error *error) {
    flow *f = &g->flow;
    const bool in_play =
        f->menus.open == LS_MENU_NONE && !f->attempt.replay_ended && !attempt_is_over(&f->attempt);
    const ls_volume volume = f->menus.volume;
    switch (wanted) {
    case ACTION_QUIT:
    case ACTION_QUIT_IF_PAUSED:
        f->quitting |= wanted == ACTION_QUIT || !in_play;
        break;
    case ACTION_PAUSE:
        set_paused(g, f->menus.open == LS_MENU_NONE);
        break;
    case ACTION_LOST_CONTROL:
        if (in_play && f->def->replay.count == 0) {
            set_paused(g, true);
            g->away = true;
        }
        break;
    case ACTION_REGAINED_CONTROL:
        if (g->away) {
            set_paused(g, false);
        }
        break;
    case ACTION_RESTART:
    case ACTION_RESTART_IF_PAUSED:
        g->away = false;
        return (wanted == ACTION_RESTART_IF_PAUSED && in_play) || flow_restart(f, error);
    case ACTION_ONE_FRAME:
        g->away = false;
        return flow_single_step(f, held, error);
    case ACTION_DEBUG:
        g->debug = !g->debug;
        break;
    case ACTION_MUTE:
        flow_set_volume(f, (ls_volume){volume.music, volume.effects, !volume.muted});
        break;
    case ACTION_QUIETER:
        flow_set_volume(f, ls_volume_turned(volume, -1, -1));
        break;
    case ACTION_LOUDER:
        flow_set_volume(f, ls_volume_turned(volume, 1, 1));
        break;
    case ACTION_FULL_SCREEN:
    case ACTION_NONE:
        break;
    }
    return true;
}

static void answer(game *g, ls_command command) {
    if (command != LS_COMMAND_IGNORED) {
        g->away = false;
        g->forgets_taps = true;
        g->cue = command == LS_COMMAND_MOVED ? LS_CUE_MOVE : LS_CUE_CHOOSE;
    }
}

bool game_press(game *g, ls_input pressed, action wanted, ls_buttons held, ls_error *error) {
    if (g->away && ls_bound_button(&g->flow.menus.bindings, pressed) != 0) {
        set_paused(g, false);
        return true;
    }
    ls_command command;
    if (!flow_press(&g->flow, pressed, &command, error)) {
        return false;
    }
    answer(g, command);
    return command != LS_COMMAND_IGNORED || game_act(g, wanted, held, error);
}

bool game_point(game *g, int32_t width, int32_t x, int32_t y, ls_error *error) {
    ls_page page;
    if (flow_view(&g->flow, &page).page == NULL) {
        return true;
    }
    ls_command command;
    const bool done =
        flow_point(&g->flow, ls_page_row_at(&page, width, x, y), x < width / 2 ? -1 : 1, &command, error);
    answer(g, command);
    return done;
}

ls_view_options game_view(const game *g, ls_page *page) {
    ls_view_options options = flow_view(&g->flow, page);
    options.debug = g->debug;
    return options;
}
