#include "game/game.h"

#include "game/attempt.h"
#include "game/controls.h"
#include "game/pacer.h"
#include "game/screen.h"
#include "game/speaker.h"

enum { OPENING_HINT_FRAMES = 360, AUTOSAVE_FRAMES = 600 };

static const char *const pause_lines[] = {
    "Arrows     Move, duck, roll", "Space      Jump            ", "Down+Space Spin dash       ",
    "Enter      Resume          ", "R          Restart         ", "F3         Show sensors    ",
    "F11        Full screen     ", "Q          Quit            ", NULL,
};

typedef struct game {
    attempt attempt;
    screen screen;
    controls controls;
    speaker speaker;
    bool quitting, paused, debug;
    bool stepping; ///< Paused, but with the menu out of the way.
    bool away;     ///< Paused only until the player is back.
} game;

static double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static bool step(game *g, ls_error *error) {
    attempt *a = &g->attempt;
    if (!attempt_step(a, controls_take(&g->controls), error)) {
        return false;
    }
    if (!a->replay_ended) {
        speaker_play(&g->speaker, a->world);
    }
    // So that little is lost if the program is killed. A failure is reported by the save at the end.
    if (ls_world_act(a->world)->frame % AUTOSAVE_FRAMES == 0 ||
        ls_world_count_events(a->world, LS_EVENT_FINISHED)) {
        attempt_save(a, NULL);
    }
    return true;
}

static void set_paused(game *g, bool paused) {
    g->paused = paused;
    g->stepping = false;
    g->away = false;
    g->controls.tapped = 0;
}

static bool restart(game *g, ls_error *error) {
    set_paused(g, false);
    return attempt_restart(&g->attempt, error);
}

static bool act(game *g, action wanted, ls_error *error) {
    const bool over = attempt_is_over(&g->attempt) || g->attempt.replay_ended;
    switch (wanted) {
    case ACTION_QUIT:
    case ACTION_QUIT_IF_PAUSED:
        g->quitting |= wanted == ACTION_QUIT || g->paused || over;
        break;
    case ACTION_PAUSE:
        set_paused(g, !g->paused);
        break;
    case ACTION_LOST_CONTROL:
        if (!g->paused && !over && g->attempt.def->replay == NULL) {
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
        return restart(g, error);
    case ACTION_RESTART_IF_PAUSED:
        return !(g->paused || over) || restart(g, error);
    case ACTION_ONE_FRAME:
        g->paused = true;
        g->stepping = true;
        g->away = false;
        return step(g, error);
    case ACTION_DEBUG:
        g->debug = !g->debug;
        break;
    case ACTION_FULL_SCREEN:
        screen_toggle_full(&g->screen);
        break;
    case ACTION_MUTE:
        g->speaker.muted = !g->speaker.muted;
        break;
    case ACTION_NONE:
        if (g->away && g->controls.tapped != 0) {
            set_paused(g, false);
        }
        break;
    }
    return true;
}

static const char *hint(const game *g) {
    const attempt *a = &g->attempt;
    if (g->paused) {
        return g->speaker.muted ? "N: one frame   M: sound on   Enter: resume"
                                : "N: one frame   M: sound off   Enter: resume";
    }
    if (a->def->replay != NULL) {
        return a->replay_ended ? "End of the replay   R: watch again   Q: quit" : "Replay";
    }
    if (attempt_is_over(a)) {
        return "R: play again   Q: quit";
    }
    return ls_world_act(a->world)->frame < OPENING_HINT_FRAMES
               ? "Arrows: move   Space: jump   Enter: pause and help"
               : NULL;
}

static bool show(game *g, ls_error *error) {
    const bool menu = g->paused && !g->stepping;
    const ls_view_options options = {
        .debug = g->debug,
        .heading = menu ? "Paused" : NULL,
        .lines = menu ? pause_lines : NULL,
        .hint = hint(g),
    };
    return screen_show(&g->screen, g->attempt.world, &g->attempt.scene, &options, error);
}

static bool run_frames(game *g, ls_error *error) {
    pacer pace = {seconds_now()};
    bool working = true;
    while (working && !g->quitting) {
        for (SDL_Event event; working && SDL_PollEvent(&event);) {
            working = act(g, controls_handle(&g->controls, &event), error);
        }
        const int steps = pacer_steps_due(&pace, seconds_now());
        for (int i = 0; working && !g->paused && i < steps; i++) {
            working = step(g, error);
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
    bool done = attempt_open(&g.attempt, def, error) &&
                screen_open(&g.screen, def->stage, def->title, def->full_screen, error);
    if (done) {
        g.controls = controls_open();
        g.speaker = speaker_open(def->mute);
        done = run_frames(&g, error);
        done = attempt_save(&g.attempt, done ? error : NULL) && done;
        speaker_close(&g.speaker);
        controls_close(&g.controls);
    }
    screen_close(&g.screen);
    attempt_close(&g.attempt);
    SDL_Quit();
    return done;
}
