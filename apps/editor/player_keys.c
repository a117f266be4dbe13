// The keys of a run. A key that is bound to one of the game's buttons has no other use while it is played.
#include "editor/actions.h"
#include "editor/key_names.h"
#include "editor/player.h"
#include "game/preferences.h"

enum { LONG_STEP = 10 }; ///< Frames.

const action_info *play_key_at(size_t index) {
    static const action_info keys[] = {
        {.label = "Rewind, while held", .keys = "u F4"},
        {.label = "Pause, or go on", .keys = "Return p"},
        {.label = "A frame back (comma)", .keys = "comma"},
        {.label = "A frame forward (full stop)", .keys = "period"},
        {.label = "Ten frames back, ten forward", .keys = "less greater"},
        {.label = "Play one frame with the keys held", .keys = "n"},
        {.label = "Edit at this frame, or go on", .keys = "F7"},
        {.label = "Restart", .keys = "r"},
        {.label = "Sensors", .keys = "F3"},
        {.label = "Sound on or off", .keys = "m"},
        {.label = "Quieter, louder", .keys = "minus equal"},
        {.label = "Stop", .keys = "Escape"},
    };
    return index < G_N_ELEMENTS(keys) ? &keys[index] : NULL;
}

char *player_hint(const studio *s, const char *tool_hint) {
    const player *p = s->player;
    if (!s->playing) {
        return g_strconcat(p->trial != NULL ? "The run waits: F7 goes on. " : "", tool_hint, NULL);
    }
    if (p->motion != RUNNING) {
        return g_strdup("Paused. Enter goes on, comma and full stop step by frames, holding U rewinds, "
                        "F7 or a click on the view edits here, Escape stops.");
    }
    return g_strconcat(p->trial != NULL && p->trial->watching
                           ? "Watching. Move or jump to take over. "
                           : "Playing. Arrows move, Space jumps, Down rolls. ",
                       "Hold U to rewind. Enter pauses, comma and full stop step, F7 edits here, R restarts, "
                       "F3 shows sensors, M mutes, Escape stops.",
                       NULL);
}

ls_buttons player_take_buttons(player *p) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        controls_handle(&p->pads, &event);
    }
    ls_buttons held = p->tapped | controls_take(&p->pads);
    for (size_t i = 0; i < MOST_KEYCODE; i++) {
        held |= p->held[i];
    }
    p->tapped = 0;
    return held;
}

void player_let_go_of_keys(player *p) {
    memset(p->held, 0, sizeof p->held);
    p->tapped = 0;
    player_hold_rewind(p, 0);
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
    const ls_warning_sink warnings = player_warnings(p);
    preferences_keep_volume(folder, &warnings, p->volume);
}

/// These work while the stage is edited too. Returns whether the key is one.
static bool move_in_time(player *p, guint keyval, guint keycode) {
    switch (keyval) {
    case GDK_KEY_u:
    case GDK_KEY_F4:
        player_hold_rewind(p, keycode);
        return true;
    case GDK_KEY_comma:
    case GDK_KEY_period:
        player_wind_by(p, keyval == GDK_KEY_comma ? -1 : 1);
        return true;
    case GDK_KEY_less:
    case GDK_KEY_greater:
        player_wind_by(p, keyval == GDK_KEY_less ? -LONG_STEP : LONG_STEP);
        return true;
    default:
        return false;
    }
}

static void command_run(player *p, guint keyval) {
    p->debug ^= keyval == GDK_KEY_F3;
    change_volume(p, keyval);
    if (keyval == GDK_KEY_Escape) {
        player_stop(p->studio);
    } else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_p) {
        player_toggle_pause(p);
    } else if (keyval == GDK_KEY_r) {
        player_restart(p);
    } else if (keyval == GDK_KEY_n) {
        player_play_frame(p);
    }
    gtk_widget_queue_draw(p->pane);
}

static gboolean on_key_down(player *p, guint keyval, guint keycode, GdkModifierType state) {
    keyval = gdk_keyval_to_lower(keyval);
    if (!p->studio->playing) {
        return p->trial != NULL && !(state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) &&
               !GTK_IS_EDITABLE(gtk_window_get_focus(p->studio->window)) && move_in_time(p, keyval, keycode);
    }
    const ls_buttons button = keyval == GDK_KEY_Escape ? 0 : ls_bound_button(&p->bindings, key_at(keycode));
    const bool is_command = (state & GDK_CONTROL_MASK) && !(button != 0 && plays_with_control(p));
    if (is_command || keyval == GDK_KEY_F5 ||
        (button == 0 && (keyval == GDK_KEY_F7 || keyval == GDK_KEY_F1))) {
        return FALSE;
    }
    if (button != 0) {
        p->tapped |= button & ~p->held[keycode % MOST_KEYCODE];
        p->held[keycode % MOST_KEYCODE] = button;
    } else if (!move_in_time(p, keyval, keycode)) {
        command_run(p, keyval);
    }
    return TRUE;
}

static void on_key_up(player *p, guint keyval G_GNUC_UNUSED, guint keycode) {
    p->held[keycode % MOST_KEYCODE] = 0;
    if (keycode == p->rewind_key) {
        player_hold_rewind(p, 0);
    }
}

void listen_to_play_keys(player *p) {
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_down), p);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_up), p);
    gtk_widget_add_controller(GTK_WIDGET(p->studio->window), keys);
    g_signal_connect_swapped(p->studio->window, "notify::is-active", G_CALLBACK(player_let_go_of_keys), p);
}
