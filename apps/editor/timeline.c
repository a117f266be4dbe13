// A run's timeline and its buttons, which take the minimap's place while there is a run.
#include "editor/icons.h"
#include "editor/pane.h"
#include "editor/player.h"
#include "editor/timeline_paint.h"
#include "editor/widgets.h"

typedef struct timeline {
    player *player;
    GtkWidget *panel, *pause_icon, *edit;
    double drag_start;
    double wheel; ///< What is left over of a smooth scroll.
} timeline;

static GdkTexture *paint(void *part, GtkWidget *pane) {
    const timeline *t = part;
    if (t->player->trial == NULL) {
        return NULL;
    }
    const int density = gtk_widget_get_scale_factor(pane);
    const int width = gtk_widget_get_width(pane);
    const int height = gtk_widget_get_height(pane);
    const ls_image image = image_new(width * density, height * density);
    cairo_t *cr = cairo_over(image, density);
    paint_timeline(cr, t->player->trial, (ls_vector){width, height});
    cairo_destroy(cr);
    return texture_of(image);
}

static void on_drag(timeline *t, double way) {
    player *p = t->player;
    if (p->trial != NULL) {
        player_wind(
            p, timeline_frame_at(p->trial->tape, gtk_widget_get_width(p->timeline), t->drag_start + way));
    }
}

static void on_press(timeline *t, double x) {
    t->drag_start = x;
    on_drag(t, 0);
}

static gboolean on_wheel(timeline *t, double right, double down) {
    double frames;
    t->wheel = modf(t->wheel + right + down, &frames);
    if (t->player->trial != NULL) {
        player_wind(t->player, t->player->trial->tape->frame + (int32_t)frames);
    }
    return TRUE;
}

static gboolean on_tooltip(player *p, int x, int y G_GNUC_UNUSED, gboolean by_key G_GNUC_UNUSED,
                           GtkTooltip *tooltip) {
    g_autofree char *text = p->trial == NULL || p->motion == RUNNING
                                ? NULL
                                : timeline_describe(p->trial->tape, gtk_widget_get_width(p->timeline), x);
    gtk_tooltip_set_text(tooltip, text);
    return text != NULL;
}

static GtkWidget *graph_new(timeline *t) {
    static const pane_class functions = {.paint = paint};
    GtkWidget *pane = pane_new(&functions, t);
    g_object_set(pane, "hexpand", TRUE, "has-tooltip", TRUE, NULL);
    gtk_widget_set_cursor_from_name(pane, "ew-resize");
    g_signal_connect_swapped(pane, "query-tooltip", G_CALLBACK(on_tooltip), t->player);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), t);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), t);
    gtk_widget_add_controller(pane, GTK_EVENT_CONTROLLER(drag));
    GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_wheel), t);
    gtk_widget_add_controller(pane, wheel);
    return pane;
}

static void step_back(player *p) {
    player_wind_by(p, -1);
}

static void step_forward(player *p) {
    player_wind_by(p, 1);
}

static GtkWidget *button_of(GtkWidget *child, const char *tip, GCallback clicked, gpointer data) {
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", child, "tooltip-text", tip, "can-focus", FALSE,
                                     "has-frame", child == NULL, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, tip, -1);
    g_signal_connect_swapped(button, "clicked", clicked, data);
    return button;
}

static void refresh(void *part, unsigned changes G_GNUC_UNUSED) {
    const timeline *t = part;
    const player *p = t->player;
    gtk_widget_set_visible(t->panel, p->trial != NULL);
    if (p->trial != NULL) {
        icon_set(t->pause_icon, p->motion == RUNNING ? "pause" : "play");
        gtk_button_set_label(GTK_BUTTON(t->edit), p->studio->playing ? "Edit here (F7)" : "Go on (F7)");
        set_style(t->edit, "suggested-action", !p->studio->playing);
        gtk_widget_queue_draw(p->timeline);
    }
}

GtkWidget *timeline_new(studio *s) {
    timeline *t = studio_new_part(s, sizeof *t, NULL);
    player *p = t->player = s->player;
    p->timeline = graph_new(t);
    t->pause_icon = icon_new("pause");
    t->edit = button_of(NULL, "Change the stage at this frame, and go on from it",
                        G_CALLBACK(player_edit_or_go_on), s);
    gtk_widget_set_hexpand(t->edit, TRUE);
    GtkWidget *transport =
        box_of(GTK_ORIENTATION_HORIZONTAL, "buttons",
               button_of(icon_new("frame-back"), "A frame back (,)", G_CALLBACK(step_back), p),
               button_of(t->pause_icon, "Pause, or go on", G_CALLBACK(player_toggle_pause), p),
               button_of(icon_new("frame-forward"), "A frame forward (.)", G_CALLBACK(step_forward), p),
               button_of(icon_new("stop"), "End the run", G_CALLBACK(player_stop), s), NULL);
    GtkWidget *buttons = box_of(GTK_ORIENTATION_VERTICAL, NULL, transport,
                                box_of(GTK_ORIENTATION_HORIZONTAL, "buttons", t->edit, NULL), NULL);
    gtk_widget_set_hexpand(buttons, FALSE);
    t->panel = box_of(GTK_ORIENTATION_HORIZONTAL, "timeline", buttons, p->timeline, NULL);
    studio_watch(s, CHANGED_ANYTHING, refresh, t);
    return t->panel;
}
