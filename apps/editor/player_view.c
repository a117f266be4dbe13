// The game's picture of a run, and the art and devices that it needs.
#include "editor/pane.h"
#include "editor/player.h"
#include "game/preferences.h"

enum { SETTLE_MILLISECONDS = 400, LEAST_HEIGHT = 120, MOST_HEIGHT = 1440, HINT_FRAMES = 300 };

static int wanted_height(const player *p) {
    const int height =
        gtk_widget_get_height(p->studio->canvas) * gtk_widget_get_scale_factor(p->studio->canvas);
    return CLAMP(height, LEAST_HEIGHT, MOST_HEIGHT);
}

static void open_devices(player *p) {
    if (!p->has_devices) {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        p->pads = controls_open(&p->bindings);
        p->speaker = speaker_open();
        p->has_devices = true;
    }
}

static gboolean prepare(gpointer part) {
    player *p = part;
    p->settling = 0;
    if (!p->studio->playing && !p->studio->closed) {
        play_art_want(&p->art, wanted_height(p), ls_model_theme(p->studio->editor->model));
    }
    open_devices(p);
    return G_SOURCE_REMOVE;
}

static void follow_art(void *part, unsigned changes G_GNUC_UNUSED) {
    player *p = part;
    if (!play_art_fits(&p->art, wanted_height(p), ls_model_theme(p->studio->editor->model)) &&
        p->settling == 0) {
        p->settling = g_timeout_add(SETTLE_MILLISECONDS, prepare, p);
    }
}

bool player_view_open(player *p) {
    ls_editor *e = p->studio->editor;
    if (play_art_get(&p->art, wanted_height(p), ls_model_theme(e->model)) == NULL) {
        ls_notify(e, "It cannot be played: %s.", p->art.error.message);
        return false;
    }
    g_autofree char *folder = preferences_folder();
    const ls_warning_sink warnings = player_warnings(p);
    const preferences kept = preferences_load(folder, &warnings);
    p->bindings = kept.bindings;
    p->volume = kept.volume;
    g_clear_handle_id(&p->settling, g_source_remove);
    open_devices(p);
    controls_find_pads(&p->pads);
    speaker_set_volume(p->speaker, p->volume);
    return true;
}

static const char *hint(const player *p) {
    const ls_act *act = ls_world_act(p->trial->world);
    const uint8_t state = ls_world_player(p->trial->world)->state;
    if (p->rewind_key != 0) {
        return "<< Rewinding";
    }
    if (p->motion != RUNNING) {
        return p->motion == READY ? "Move, or press Enter, to go on"
                                  : "Enter: go on   F7: edit here   Escape: stop";
    }
    if (act->game_over || state == LS_PLAYER_FINISHED) {
        return "R: play again   Hold U: rewind   Escape: edit";
    }
    if (p->trial->watching) {
        return "Watching   Move or jump to take over";
    }
    if (state == LS_PLAYER_DEAD || state == LS_PLAYER_DROWNED) {
        return "Hold U: rewind";
    }
    if (act->frame >= HINT_FRAMES) {
        return NULL;
    }
    return ls_has_usual_keys(&p->bindings) ? "Arrows: move   Space: jump   Hold U: rewind" : "Escape: edit";
}

static GdkTexture *paint(void *part, GtkWidget *pane) {
    player *p = part;
    if (p->trial == NULL || p->awaits_bake) {
        return NULL;
    }
    const int height = p->art.height;
    const int width = MAX(height * gtk_widget_get_width(pane) / gtk_widget_get_height(pane), 1);
    if (p->renderer == NULL || width != p->width) {
        ls_renderer_destroy(p->renderer);
        p->renderer = ls_renderer_create(p->trial->baked->stage, p->art.art, width, height, NULL);
        p->width = width;
        if (p->renderer != NULL) {
            ls_renderer_employ(p->renderer, ls_crew_workers(p->crew));
        }
    }
    if (p->renderer == NULL) {
        return NULL;
    }
    const ls_image image = image_new(width, height);
    ls_draw_view(p->renderer, p->trial->world, &p->trial->scene,
                 &(ls_view_options){p->debug, p->motion == PAUSED ? "Paused" : NULL, .hint = hint(p)}, image);
    return texture_of(image);
}

static void on_click(player *p) {
    if (p->motion != RUNNING) {
        player_edit_or_go_on(p->studio);
    }
}

GtkWidget *player_view_new(player *p) {
    static const pane_class functions = {.paint = paint};
    GtkWidget *pane = pane_new(&functions, p);
    gtk_widget_set_visible(pane, FALSE);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_click), p);
    gtk_widget_add_controller(pane, GTK_EVENT_CONTROLLER(click));
    studio_watch(p->studio, CHANGED_VIEW | CHANGED_MODE | CHANGED_BAKE, follow_art, p);
    return pane;
}
