// Starts, moves and ends a run.
#include "editor/player.h"

enum { FRAMES_PER_GEAR = 60, TOP_GEAR = 8 }; ///< Rewinding gets faster, the longer its key is held.

static double seconds_now(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static void show_warning(void *editor, const char *message) {
    ls_notify(editor, "%s.", message);
}

ls_warning_sink player_warnings(const player *p) {
    return (ls_warning_sink){.warn = show_warning, .context = p->studio->editor};
}

static bool has_run(const player *p) {
    return p->trial != NULL && !p->awaits_bake;
}

static void show_frame(const player *p) {
    ls_editor *e = p->studio->editor;
    if (!p->studio->playing) {
        const ls_player *runner = ls_world_player(p->trial->world);
        const ls_vector at = {runner->x / 256.0, runner->y / 256.0};
        const double margin = ls_on_screen(e, fmin(e->view.size.x, e->view.size.y) / 6);
        const ls_bounds room = ls_bounds_grow(ls_viewport_area(&e->view), -margin);
        const ls_vector nearest = {CLAMP(at.x, room.left, room.right), CLAMP(at.y, room.top, room.bottom)};
        ls_viewport_pin(&e->view, e->view.zoom, at, ls_to_screen(&e->view, nearest));
        ls_look_again(e);
        studio_changed(p->studio);
    }
    gtk_widget_queue_draw(p->pane);
    gtk_widget_queue_draw(p->timeline);
}

void player_set_motion(player *p, player_motion motion) {
    if (motion != p->motion) {
        p->motion = motion;
        p->tapped = motion == RUNNING ? p->tapped : 0;
        gtk_widget_queue_draw(p->pane);
        studio_changed(p->studio);
    }
}

static void play_frame(player *p, ls_buttons held) {
    const bool was_watching = p->trial->watching;
    ls_trial_step(p->trial, held);
    speaker_hear(p->speaker, p->trial->world);
    if (was_watching != p->trial->watching) {
        studio_changed(p->studio);
    }
    show_frame(p);
}

static void take_turn(player *p) {
    if (p->rewind_key != 0) {
        const int gear = 1 + p->rewound_frames++ / FRAMES_PER_GEAR;
        ls_trial_wind(p->trial, p->trial->tape->frame - MIN(gear, TOP_GEAR));
        show_frame(p);
    } else if (p->motion == RUNNING || p->motion == READY) {
        const ls_buttons held = player_take_buttons(p);
        player_set_motion(p, held != 0 ? RUNNING : p->motion);
        if (p->motion == RUNNING) {
            play_frame(p, held);
        }
    }
    speaker_set_paused(p->speaker, p->motion != RUNNING || p->rewind_key != 0);
}

static void leave_view(player *p) {
    studio *s = p->studio;
    gtk_widget_set_visible(p->pane, FALSE);
    gtk_widget_set_can_target(s->canvas, TRUE);
    g_clear_pointer(&p->renderer, ls_renderer_destroy);
    speaker_set_paused(p->speaker, true);
    s->playing = p->awaits_bake = false;
    s->editor->paused = p->trial;
    p->motion = STEPPING;
    p->rewind_key = 0;
    studio_focus_canvas(s);
    studio_changed(s);
}

static void begin_when_baked(player *p) {
    studio *s = p->studio;
    const ls_baked *baked = ls_baker_poll(&s->baker, s->editor);
    if (baked == NULL) {
        return;
    }
    if (p->trial == NULL) {
        p->trial = ls_trial_new(s->editor, baked, p->from_pointer ? &p->place : NULL);
    }
    if (p->trial == NULL || !ls_trial_follow(p->trial, baked)) {
        leave_view(p);
        return;
    }
    p->awaits_bake = false;
    p->pace = (pacer){seconds_now()};
    ls_art_add_pictures(p->art.art, baked->stage);
    const ls_warning_sink warnings = player_warnings(p);
    speaker_set_stage(p->speaker, baked->stage, &warnings);
    gtk_widget_set_visible(p->pane, TRUE);
    studio_changed(s);
}

static gboolean on_tick(GtkWidget *widget G_GNUC_UNUSED, GdkFrameClock *clock G_GNUC_UNUSED, gpointer part) {
    player *p = part;
    if (p->awaits_bake) {
        begin_when_baked(p);
    }
    if (!p->studio->playing && p->rewind_key == 0) {
        p->tick = 0;
        return G_SOURCE_REMOVE;
    }
    for (int due = has_run(p) ? pacer_steps_due(&p->pace, seconds_now()) : 0; due > 0; due--) {
        take_turn(p);
    }
    return G_SOURCE_CONTINUE;
}

static void start_ticking(player *p) {
    if (p->tick == 0) {
        p->pace = (pacer){seconds_now()};
        p->tick = gtk_widget_add_tick_callback(p->studio->canvas, on_tick, p, NULL);
    }
}

static void enter_view(player *p, player_motion motion) {
    studio *s = p->studio;
    studio_focus_canvas(s);
    ls_cancel_gesture(s->editor);
    if (player_view_open(p)) {
        player_let_go_of_keys(p);
        s->playing = p->awaits_bake = true;
        s->editor->paused = NULL;
        p->motion = motion;
        gtk_widget_set_can_target(s->canvas, FALSE);
        start_ticking(p);
        begin_when_baked(p);
    }
    studio_changed(s);
}

void player_start(studio *s, bool from_pointer) {
    player *p = s->player;
    const ls_editor *e = s->editor;
    const bool was_playing = s->playing;
    player_stop(s);
    if (!was_playing) {
        p->from_pointer = from_pointer;
        p->place = e->pointer_inside ? e->pointer.at : ls_bounds_centre(ls_viewport_area(&e->view));
        enter_view(p, RUNNING);
    }
}

void player_watch(studio *s, const ls_run *run) {
    player *p = s->player;
    player_stop(s);
    studio_focus_canvas(s);
    ls_cancel_gesture(s->editor);
    p->trial = ls_trial_of_run(s->editor, ls_baker_wait(&s->baker, s->editor), run);
    if (p->trial != NULL) {
        enter_view(p, RUNNING);
    }
    if (!s->playing) {
        g_clear_pointer(&p->trial, ls_trial_free);
        studio_changed(s);
    }
}

void player_stop(studio *s) {
    player *p = s->player;
    if (s->playing || p->trial != NULL) {
        g_autoptr(ls_trial) ended G_GNUC_UNUSED =
            g_steal_pointer(&p->trial); // The renderer borrows its stage.
        leave_view(p);
    }
}

void player_edit_or_go_on(studio *s) {
    player *p = s->player;
    if (has_run(p) && s->playing) {
        leave_view(p);
        const ls_player *runner = ls_world_player(p->trial->world);
        ls_viewport_centre(&s->editor->view, s->editor->view.zoom,
                           (ls_vector){runner->x / 256.0, runner->y / 256.0});
    } else if (has_run(p)) {
        enter_view(p, p->trial->watching ? RUNNING : READY);
    } else if (!s->playing) {
        ls_notify(s->editor, "No run is waiting. F5 plays, and F7 then edits at any frame.");
    }
}

void player_toggle_pause(player *p) {
    if (p->studio->playing) {
        player_set_motion(p, p->motion == RUNNING ? PAUSED : RUNNING);
    } else {
        player_edit_or_go_on(p->studio);
    }
}

void player_restart(player *p) {
    if (has_run(p)) {
        ls_trial_restart(p->trial);
        show_frame(p);
        studio_changed(p->studio);
    }
}

void player_play_frame(player *p) {
    if (has_run(p)) {
        const ls_buttons held = p->studio->playing ? player_take_buttons(p) : 0;
        player_set_motion(p, STEPPING);
        play_frame(p, held);
        speaker_set_paused(p->speaker, true);
    }
}

void player_wind(player *p, int32_t frame) {
    if (has_run(p)) {
        player_set_motion(p, STEPPING);
        ls_trial_wind(p->trial, frame);
        show_frame(p);
    }
}

void player_wind_by(player *p, int32_t frames) {
    if (has_run(p) && frames > 0 && p->trial->tape->frame == ls_tape_end(p->trial->tape)) {
        while (frames-- > 0) {
            player_play_frame(p);
        }
    } else if (has_run(p)) {
        player_wind(p, p->trial->tape->frame + frames);
    }
}

void player_hold_rewind(player *p, guint keycode) {
    if (has_run(p) && keycode != p->rewind_key) {
        p->rewind_key = keycode;
        p->rewound_frames = 0;
        p->tapped = 0;
        player_set_motion(p, p->motion == PAUSED ? STEPPING : p->motion);
        gtk_widget_queue_draw(p->pane);
        start_ticking(p);
    }
}

/// So that the canvas shows where the player will go on from.
static void follow_bake(void *part, unsigned changes G_GNUC_UNUSED) {
    const player *p = part;
    const ls_baked *baked = p->studio->baker.latest;
    if (!p->studio->playing && p->trial != NULL && baked != NULL && baked->stage != NULL) {
        ls_trial_follow(p->trial, baked);
    }
}

static void clear(gpointer part) {
    player *p = part;
    g_clear_handle_id(&p->settling, g_source_remove);
    play_art_clear(&p->art);
    ls_crew_free(p->crew);
    if (p->has_devices) {
        speaker_close(p->speaker);
        controls_close(&p->pads);
    }
}

GtkWidget *player_new(studio *s) {
    player *p = studio_new_part(s, sizeof *p, clear);
    p->studio = s;
    p->crew = ls_crew_of_all_cores();
    p->pane = player_view_new(p);
    s->player = p;
    listen_to_play_keys(p);
    studio_watch(s, CHANGED_BAKE, follow_bake, p);
    return p->pane;
}
