#include "edit/preview/lazy_art.h"
#include "editor/creature_window.h"
#include "editor/pane.h"
#include "play/pacer.h"

enum { ROOM_WIDTH = 424, SCALE_HALVES = 3 };

typedef struct preview {
    ls_lazy_art *art;
    ls_rehearsal *rehearsal;
    ls_renderer *renderer;
    pacer pace;
    ls_buttons held;
} preview;

static double seconds_now(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static GdkTexture *paint(void *part, GtkWidget *pane) {
    preview *p = part;
    const double scale = gtk_widget_get_scale_factor(pane) * SCALE_HALVES / 2.0;
    const int width = (int)(ROOM_WIDTH * scale);
    const int height = (int)(LS_VIEW_HEIGHT * scale);
    if (p->rehearsal != NULL && (p->renderer == NULL || p->art->art.scale != scale)) {
        ls_renderer_destroy(p->renderer);
        p->art->art.scale = scale;
        p->renderer = ls_renderer_create(p->rehearsal->stage, &p->art->art, width, height, NULL);
    }
    if (p->rehearsal == NULL || p->renderer == NULL) {
        return NULL;
    }
    const ls_image image = image_new(width, height);
    const char *hint = gtk_widget_has_focus(pane) ? "Arrows: move   Space: jump" : "Click here to fight it";
    ls_draw_view(p->renderer, p->rehearsal->world, &p->rehearsal->scene, &(ls_view_options){.hint = hint},
                 image);
    return texture_of(image);
}

static gboolean on_tick(GtkWidget *pane, GdkFrameClock *clock G_GNUC_UNUSED, gpointer part) {
    preview *p = part;
    p->held = gtk_widget_has_focus(pane) ? p->held : 0;
    for (int due = pacer_steps_due(&p->pace, seconds_now()); due > 0 && p->rehearsal != NULL; due--) {
        ls_rehearsal_step(p->rehearsal, p->held);
        gtk_widget_queue_draw(pane);
    }
    return G_SOURCE_CONTINUE;
}

static ls_buttons button_of(guint keyval) {
    static const guint keys[] = {GDK_KEY_Up, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Right, GDK_KEY_space};
    ls_buttons buttons = 0;
    for (unsigned i = 0; i < G_N_ELEMENTS(keys); i++) {
        buttons |= (ls_buttons)((keys[i] == keyval) << i);
    }
    return buttons;
}

static gboolean on_key_down(preview *p, guint keyval) {
    p->held |= button_of(keyval);
    return button_of(keyval) != 0;
}

static void on_key_up(preview *p, guint keyval) {
    p->held &= (ls_buttons)~button_of(keyval);
}

static void drop_rehearsal(preview *p) {
    g_clear_pointer(&p->renderer, ls_renderer_destroy);
    g_clear_pointer(&p->rehearsal, ls_rehearsal_free);
}

void creature_preview_show(GtkWidget *pane, ls_rehearsal *rehearsal) {
    preview *p = g_object_get_data(G_OBJECT(pane), "preview");
    drop_rehearsal(p);
    p->rehearsal = rehearsal;
    if (rehearsal != NULL) {
        ls_art_files_learn(p->art->files, &(ls_extras){.creature = rehearsal->creature});
    }
}

static void free_preview(gpointer part) {
    preview *p = part;
    drop_rehearsal(p);
    ls_lazy_art_free(p->art);
    g_free(p);
}

GtkWidget *creature_preview_new(ls_art_files *files) {
    static const pane_class functions = {.paint = paint};
    preview *p = g_new(preview, 1);
    *p = (preview){ls_lazy_art_new(files, 1), .pace = {seconds_now()}};
    GtkWidget *pane = pane_new(&functions, p);
    g_object_set(pane, "focusable", TRUE, "width-request", ROOM_WIDTH * SCALE_HALVES / 2, "height-request",
                 LS_VIEW_HEIGHT * SCALE_HALVES / 2, "halign", GTK_ALIGN_CENTER, NULL);
    g_object_set_data_full(G_OBJECT(pane), "preview", p, free_preview);
    gtk_widget_add_tick_callback(pane, on_tick, p, NULL);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_down), p);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_up), p);
    gtk_widget_add_controller(pane, keys);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(gtk_widget_grab_focus), pane);
    gtk_widget_add_controller(pane, GTK_EVENT_CONTROLLER(click));
    return pane;
}
