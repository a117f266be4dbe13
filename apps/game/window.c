#include "game/window.h"

#include "game/controls.h"
#include "game/screen.h"
#include "game/speaker.h"
#include "play/game.h"
#include "play/pacer.h"

typedef struct window {
    game game;
    screen screen;
    controls controls;
    speaker *speaker;
    const ls_stage *heard; ///< The stage whose sounds the speaker has.
    const ls_warning_sink *warnings;
} window;

static double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static bool tick(window *w, ls_error *error) {
    const flow *f = &w->game.flow;
    if (!game_tick(&w->game, f->stepping ? 0 : controls_take(&w->controls), error)) {
        return false;
    }
    if (w->heard != f->attempt.stage) {
        w->heard = f->attempt.stage;
        speaker_set_stage(w->speaker, w->heard, w->warnings);
    }
    game_sound(&w->game, speaker_lock(w->speaker));
    speaker_unlock(w->speaker);
    return true;
}

static bool click(window *w, const SDL_MouseButtonEvent *event, ls_error *error) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(w->screen.window, &width, &height);
    height = MAX(height, 1);
    return game_point(&w->game, width * LS_VIEW_HEIGHT / height, event->x * LS_VIEW_HEIGHT / height,
                      event->y * LS_VIEW_HEIGHT / height, error);
}

static bool handle(window *w, const SDL_Event *event, ls_error *error) {
    const action wanted = controls_handle(&w->controls, event);
    const ls_input pressed = w->controls.pressed;
    const ls_buttons held = wanted == ACTION_ONE_FRAME ? controls_take(&w->controls) : 0;
    bool done = true;
    if (wanted == ACTION_FULL_SCREEN) {
        screen_toggle_full(&w->screen);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        done = click(w, &event->button, error);
    } else if (pressed.name == NULL || wanted == ACTION_QUIT) {
        done = game_act(&w->game, wanted, held, error);
    } else {
        done = game_press(&w->game, pressed, wanted, held, error);
    }
    w->controls.tapped = w->game.forgets_taps ? 0 : w->controls.tapped;
    w->game.forgets_taps = false;
    return done;
}

static bool show(window *w, ls_error *error) {
    ls_page page;
    const ls_view_options options = game_view(&w->game, &page);
    const attempt *a = &w->game.flow.attempt;
    return screen_set_stage(&w->screen, a->stage, error) &&
           screen_show(&w->screen, a->world, &a->scene, &options, error);
}

static bool run_frames(window *w, ls_error *error) {
    pacer pace = {seconds_now()};
    bool working = true;
    while (working && !w->game.flow.quitting) {
        for (SDL_Event event; working && SDL_PollEvent(&event);) {
            working = handle(w, &event, error);
        }
        const int steps = pacer_steps_due(&pace, seconds_now());
        for (int i = 0; working && i < steps; i++) {
            working = tick(w, error);
        }
        if (steps == 0) {
            SDL_Delay((Uint32)(pacer_wait(&pace, seconds_now()) * 1000));
        } else {
            working = working && show(w, error);
        }
    }
    return working;
}

bool play_in_window(const game_def *def, const window_def *how, ls_error *error) {
    window w = {.warnings = how->files->warnings};
    flow *f = &w.game.flow;
    bool done = flow_open(f, def, error) &&
                screen_open(&w.screen, def->stages[0].stage, ls_world_character(f->attempt.world), how->title,
                            how->full_screen, error);
    if (done) {
        w.controls = controls_open(&f->menus.bindings);
        w.speaker = speaker_open();
        done = run_frames(&w, error);
        done = file_keeper_record(how->files, attempt_recording(&f->attempt), done ? error : NULL) && done;
        speaker_close(w.speaker);
        controls_close(&w.controls);
    }
    screen_close(&w.screen);
    flow_close(f);
    SDL_Quit();
    return done;
}
