// Plays the stage in the canvas's place.
#include "edit/play/trial.h"
#include "editor/key_names.h"
#include "editor/pane.h"
#include "editor/play_art.h"
#include "editor/studio.h"
#include "game/controls.h"
#include "game/pacer.h"
#include "game/preferences.h"
#include "game/speaker.h"

enum {
    SETTLE_MILLISECONDS = 400,
    LEAST_HEIGHT = 120,
    MOST_HEIGHT = 1440,
    MOST_KEYCODE = 512,
    HINT_FRAMES = 300
};

typedef struct player {
    studio *studio;
    GtkWidget *pane;
    play_art art;
    guint settling, tick;
    bool from_pointer;
    ls_vector place;
    ls_trial *trial; ///< NULL while the bake is awaited.
    GPtrArray *script;
    ls_character character;
    ls_run_cursor cursor;
    ls_renderer *renderer;
    int width;
    pacer pace;
    ls_buttons held[MOST_KEYCODE], tapped;
    bool paused, stepping, debug;
    bool has_devices;
    ls_bindings bindings;
    controls pads;
    speaker *speaker;
    ls_volume volume;
} player;

static int wanted_height(const player *p) {
    const int height =
        gtk_widget_get_height(p->studio->canvas) * gtk_widget_get_scale_factor(p->studio->canvas);
    return CLAMP(height, LEAST_HEIGHT, MOST_HEIGHT);
}

static gboolean prepare(gpointer part) {
    player *p = part;
    p->settling = 0;
    if (!p->studio->playing && !p->studio->closed) {
        play_art_want(&p->art, wanted_height(p), ls_model_theme(p->studio->editor->model));
    }
    if (!p->has_devices) {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        p->pads = controls_open(&p->bindings);
        p->speaker = speaker_open();
        p->has_devices = true;
    }
    return G_SOURCE_REMOVE;
}

static void follow_art(void *part, unsigned changes G_GNUC_UNUSED) {
    player *p = part;
    if (!play_art_fits(&p->art, wanted_height(p), ls_model_theme(p->studio->editor->model)) &&
        p->settling == 0) {
        p->settling = g_timeout_add(SETTLE_MILLISECONDS, prepare, p);
    }
}

static const char *hint(const player *p) {
    const ls_act *act = ls_world_act(p->trial->world);
    if (p->paused) {
        return "Enter: resume   N: one frame   Escape: edit";
    }
    if (act->game_over || ls_world_player(p->trial->world)->state == LS_PLAYER_FINISHED) {
        return "R: play again   Escape: edit";
    }
    if (act->frame >= HINT_FRAMES) {
        return NULL;
    }
    return ls_has_usual_keys(&p->bindings) ? "Arrows: move   Space: jump   Escape: edit" : "Escape: edit";
}

static GdkTexture *paint(void *part, GtkWidget *pane) {
    player *p = part;
    if (p->trial == NULL) {
        return NULL;
    }
    const int height = p->art.height;
    const int width = MAX(height * gtk_widget_get_width(pane) / gtk_widget_get_height(pane), 1);
    if (p->renderer == NULL || width != p->width) {
        ls_renderer_destroy(p->renderer);
        p->renderer = ls_renderer_create(p->trial->baked->stage, p->art.art, width, height, NULL);
        p->width = width;
    }
    if (p->renderer == NULL) {
        return NULL;
    }
    const ls_image image = image_new(width, height);
    ls_draw_view(p->renderer, p->trial->world, &p->trial->scene,
                 &(ls_view_options){p->debug, p->paused && !p->stepping ? "Paused" : NULL, .hint = hint(p)},
                 image);
    return texture_of(image);
}

static void step(player *p) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        controls_handle(&p->pads, &event);
    }
    ls_buttons held = p->tapped | controls_take(&p->pads);
    for (size_t i = 0; i < MOST_KEYCODE; i++) {
        held |= p->held[i];
    }
    p->tapped = 0;
    if (p->script != NULL && (held != 0 || !ls_run_next(&p->cursor, &held))) {
        g_clear_pointer(&p->script, g_ptr_array_unref);
    }
    ls_trial_step(p->trial, held);
    speaker_hear(p->speaker, p->trial->world);
}

static double seconds_now(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static void show_warning(void *editor, const char *message) {
    ls_notify(editor, "%s.", message);
}

static ls_warning_sink warnings_of(const player *p) {
    return (ls_warning_sink){.warn = show_warning, .context = p->studio->editor};
}

static void begin_when_baked(player *p) {
    studio *s = p->studio;
    const ls_baked *baked = ls_baker_poll(&s->baker, s->editor);
    if (baked != NULL) {
        p->trial = p->script != NULL ? ls_trial_of_run(s->editor, baked, p->cursor.run)
                                     : ls_trial_new(s->editor, baked, p->from_pointer ? &p->place : NULL);
        p->pace = (pacer){seconds_now()};
        if (p->trial == NULL) {
            player_stop(s);
        } else {
            ls_art_add_pictures(p->art.art, baked->stage);
            const ls_warning_sink warnings = warnings_of(p);
            speaker_set_stage(p->speaker, baked->stage, &warnings);
            gtk_widget_set_visible(p->pane, TRUE);
        }
    }
}

static gboolean on_tick(GtkWidget *widget G_GNUC_UNUSED, GdkFrameClock *clock G_GNUC_UNUSED, gpointer part) {
    player *p = part;
    if (p->trial == NULL) {
        begin_when_baked(p);
    }
    for (int due = p->trial == NULL ? 0 : pacer_steps_due(&p->pace, seconds_now()); due > 0; due--) {
        if (!p->paused) {
            step(p);
        }
        speaker_set_paused(p->speaker, p->paused);
        gtk_widget_queue_draw(p->pane);
    }
    return G_SOURCE_CONTINUE;
}

static void let_go_of_keys(player *p) {
    memset(p->held, 0, sizeof p->held);
    p->tapped = 0;
}

void player_start(studio *s, bool from_pointer) {
    player *p = s->player;
    if (s->playing) {
        player_stop(s);
        return;
    }
    ls_editor *e = s->editor;
    ls_cancel_gesture(e);
    if (play_art_get(&p->art, wanted_height(p), ls_model_theme(e->model)) == NULL) {
        ls_notify(e, "It cannot be played: %s.", p->art.error.message);
        return;
    }
    g_autofree char *folder = preferences_folder();
    const ls_warning_sink warnings = warnings_of(p);
    const preferences kept = preferences_load(folder, &warnings);
    p->bindings = kept.bindings;
    p->volume = kept.volume;
    s->playing = true;
    g_clear_handle_id(&p->settling, g_source_remove);
    prepare(p);
    speaker_set_volume(p->speaker, p->volume);
    p->from_pointer = from_pointer;
    p->place = e->pointer_inside ? e->pointer.at : ls_bounds_centre(ls_viewport_area(&e->view));
    p->paused = p->stepping = false;
    let_go_of_keys(p);
    gtk_widget_set_can_target(s->canvas, FALSE);
    p->tick = gtk_widget_add_tick_callback(s->canvas, on_tick, p, NULL);
    begin_when_baked(p);
}

void player_watch(studio *s, const ls_run *run) {
    player *p = s->player;
    player_stop(s);
    p->script = ls_script_new();
    ls_run *copy = ls_script_add_run(p->script, run->name);
    g_array_append_vals(copy->holds, run->holds->data, run->holds->len);
    copy->rules = run->rules;
    if (run->character != NULL) {
        p->character = *run->character;
        copy->character = &p->character;
    }
    p->cursor = (ls_run_cursor){.run = copy};
    player_start(s, false);
}

void player_stop(studio *s) {
    player *p = s->player;
    if (s->playing) {
        gtk_widget_remove_tick_callback(s->canvas, p->tick);
        gtk_widget_set_visible(p->pane, FALSE);
        gtk_widget_set_can_target(s->canvas, TRUE);
        g_clear_pointer(&p->renderer, ls_renderer_destroy);
        g_clear_pointer(&p->trial, ls_trial_free);
        g_clear_pointer(&p->script, g_ptr_array_unref);
        speaker_set_paused(p->speaker, true);
        s->playing = false;
        studio_focus_canvas(s);
        studio_changed(s);
    }
}

static bool plays_with_control(const player *p) {
    return ls_bound_button(&p->bindings, (ls_input){LS_KEYBOARD, "Left Ctrl"}) != 0 ||
           ls_bound_button(&p->bindings, (ls_input){LS_KEYBOARD, "Right Ctrl"}) != 0;
}

/// If the key is one of those that do. The game and the editor share the setting.
static void change_volume(player *p, guint keyval) {
    const int32_t steps = (keyval == GDK_KEY_equal || keyval == GDK_KEY_plus || keyval == GDK_KEY_KP_Add) -
                          (keyval == GDK_KEY_minus || keyval == GDK_KEY_KP_Subtract);
    if (steps != 0) {
        p->volume = ls_volume_turned(p->volume, steps, steps);
    } else if (keyval == GDK_KEY_m) {
        p->volume.muted = !p->volume.muted;
    } else {
        return;
    }
    speaker_set_volume(p->speaker, p->volume);
    ls_notify(p->studio->editor, "Sound is %s: music %d%%, effects %d%%.", p->volume.muted ? "off" : "on",
              p->volume.music, p->volume.effects);
    g_autofree char *folder = preferences_folder();
    const ls_warning_sink warnings = warnings_of(p);
    preferences_keep_volume(folder, &warnings, p->volume);
}

static gboolean on_key_down(player *p, guint keyval, guint keycode, GdkModifierType state) {
    const ls_buttons button = keyval == GDK_KEY_Escape ? 0 : ls_bound_button(&p->bindings, key_at(keycode));
    const bool is_command = (state & GDK_CONTROL_MASK) && !(button != 0 && plays_with_control(p));
    if (!p->studio->playing || is_command || keyval == GDK_KEY_F5) {
        return FALSE;
    }
    if (button != 0) {
        p->tapped |= button & ~p->held[keycode % MOST_KEYCODE];
        p->held[keycode % MOST_KEYCODE] = button;
        return TRUE;
    }
    keyval = gdk_keyval_to_lower(keyval);
    p->paused = (p->paused != (keyval == GDK_KEY_Return || keyval == GDK_KEY_p)) || keyval == GDK_KEY_n;
    p->stepping = p->paused && (p->stepping || keyval == GDK_KEY_n);
    p->debug ^= keyval == GDK_KEY_F3;
    change_volume(p, keyval);
    if (keyval == GDK_KEY_Escape) {
        player_stop(p->studio);
    } else if (keyval == GDK_KEY_r && p->trial != NULL) {
        ls_trial_restart(p->trial);
    } else if (keyval == GDK_KEY_n && p->trial != NULL) {
        step(p);
    }
    return TRUE;
}

static void on_key_up(player *p, guint keyval G_GNUC_UNUSED, guint keycode) {
    p->held[keycode % MOST_KEYCODE] = 0;
}

static void clear(gpointer part) {
    player *p = part;
    g_clear_handle_id(&p->settling, g_source_remove);
    play_art_clear(&p->art);
    if (p->has_devices) {
        speaker_close(p->speaker);
        controls_close(&p->pads);
    }
}

GtkWidget *player_new(studio *s) {
    static const pane_class functions = {.paint = paint};
    player *p = studio_new_part(s, sizeof *p, clear);
    p->studio = s;
    p->pane = pane_new(&functions, p);
    s->player = p;
    gtk_widget_set_visible(p->pane, FALSE);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_down), p);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_up), p);
    gtk_widget_add_controller(GTK_WIDGET(s->window), keys);
    g_signal_connect_swapped(s->window, "notify::is-active", G_CALLBACK(let_go_of_keys), p);
    studio_watch(s, CHANGED_VIEW | CHANGED_MODE | CHANGED_BAKE, follow_art, p);
    return p->pane;
}
