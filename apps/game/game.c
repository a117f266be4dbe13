#include "game/game.h"

#include "game/controls.h"
#include "game/flow.h"
#include "game/pacer.h"
#include "game/screen.h"
#include "game/speaker.h"

typedef struct game {
    flow flow;
    screen screen;
    controls controls;
    speaker *speaker;
    const ls_stage *heard; ///< The stage whose sounds the speaker has.
    bool debug;
    bool away; ///< Paused only until the player is back.
} game;

static double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static bool is_within(const ls_menus *menus, ls_menu menu) {
    return menus->open == menu || menus->parent == menu;
}

static void follow_with_sound(game *g, bool stepped) {
    const attempt *a = &g->flow.attempt;
    const ls_menus *menus = &g->flow.menus;
    if (g->heard != a->stage) {
        g->heard = a->stage;
        speaker_set_stage(g->speaker, a->stage, a->def->warnings);
    }
    speaker_set_volume(g->speaker, menus->volume);
    if (is_within(menus, LS_MENU_TITLE) || is_within(menus, LS_MENU_ENDING)) {
        speaker_play_song(g->speaker, LS_SONG_TITLE);
    } else if (stepped && !a->replay_ended && ls_world_act(a->world)->frame > 0) {
        speaker_hear(g->speaker, a->world);
    } else {
        // A last jingle plays out, and the volume is set by ear.
        const bool plays_on = ls_song_for(a->world) == LS_SONG_GAME_OVER ||
                              ls_song_for(a->world) == LS_SONG_CLEAR || menus->open == LS_MENU_SOUND;
        speaker_set_paused(g->speaker, !plays_on);
    }
}

static bool tick(game *g, ls_error *error) {
    flow *f = &g->flow;
    const ls_buttons held = f->stepping ? 0 : controls_take(&g->controls);
    const bool running = flow_is_running(f);
    if (running && !flow_step(f, held, error)) {
        return false;
    }
    follow_with_sound(g, running);
    f->notice_frames -= f->notice_frames > 0;
    return true;
}

static void set_paused(game *g, bool paused) {
    flow_set_paused(&g->flow, paused);
    g->away = false;
    g->controls.tapped = 0;
}

static bool act(game *g, action wanted, ls_error *error) {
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
        if (in_play && f->def->replay == NULL) {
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
        return flow_single_step(f, controls_take(&g->controls), error);
    case ACTION_DEBUG:
        g->debug = !g->debug;
        break;
    case ACTION_FULL_SCREEN:
        screen_toggle_full(&g->screen);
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
    case ACTION_NONE:
        break;
    }
    return true;
}

/// The menus have the first use of a press, except for what serves the window.
static bool handle(game *g, const SDL_Event *event, ls_error *error) {
    const action wanted = controls_handle(&g->controls, event);
    const ls_input pressed = g->controls.pressed;
    if (pressed.name == NULL || wanted == ACTION_QUIT || wanted == ACTION_FULL_SCREEN) {
        return act(g, wanted, error);
    }
    if (g->away && ls_bound_button(&g->flow.menus.bindings, pressed) != 0) {
        set_paused(g, false);
        return true;
    }
    ls_command command;
    if (!flow_press(&g->flow, pressed, &command, error)) {
        return false;
    }
    if (command == LS_COMMAND_IGNORED) {
        return act(g, wanted, error);
    }
    g->away = false;
    g->controls.tapped = 0;
    speaker_play_effect(g->speaker, command == LS_COMMAND_MOVED ? LS_CUE_MOVE : LS_CUE_CHOOSE);
    return true;
}

static bool show(game *g, ls_error *error) {
    ls_page page;
    ls_view_options options = flow_view(&g->flow, &page);
    options.debug = g->debug;
    const attempt *a = &g->flow.attempt;
    return screen_set_stage(&g->screen, a->stage, error) &&
           screen_show(&g->screen, a->world, &a->scene, &options, error);
}

static bool run_frames(game *g, ls_error *error) {
    pacer pace = {seconds_now()};
    bool working = true;
    while (working && !g->flow.quitting) {
        for (SDL_Event event; working && SDL_PollEvent(&event);) {
            working = handle(g, &event, error);
        }
        const int steps = pacer_steps_due(&pace, seconds_now());
        for (int i = 0; working && i < steps; i++) {
            working = tick(g, error);
        }
        if (steps == 0) {
            SDL_Delay((Uint32)(pacer_wait(&pace, seconds_now()) * 1000));
        } else {
            working = working && show(g, error);
        }
    }
    return working;
}

bool game_run(const game_def *def, ls_error *error) {
    game g = {0};
    bool done = flow_open(&g.flow, def, error) &&
                screen_open(&g.screen, def->stages[0].stage, def->title, def->full_screen, error);
    if (done) {
        g.controls = controls_open(&g.flow.menus.bindings);
        g.speaker = speaker_open();
        done = run_frames(&g, error);
        done = attempt_save(&g.flow.attempt, done ? error : NULL) && done;
        speaker_close(g.speaker);
        controls_close(&g.controls);
    }
    screen_close(&g.screen);
    flow_close(&g.flow);
    SDL_Quit();
    return done;
}
