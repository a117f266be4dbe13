#include "edit/tools/tool.h"
#include "editor/canvas.h"

static const double easing_seconds = 0.045;
static const double notch_length = 90; // On screen.
static const double notch_zoom = 0.25; // Doublings.
static const double edge_speed = 12;   // Screens' units a second, for each unit past the edge.
static const double longest_frame = 0.1;

static double past(double at, double size) {
    return fmax(fmin(at - CLAMP(at, 0, size), 120), -120);
}

static ls_vector overshoot(const ls_editor *e) {
    const bool follows = e->gesture.dragging && e->gesture.tool != &ls_hand_tool;
    return follows ? (ls_vector){past(e->pointer.screen.x, e->view.size.x),
                                 past(e->pointer.screen.y, e->view.size.y)}
                   : (ls_vector){0, 0};
}

static bool is_at_rest(const canvas *c) {
    return c->zoom_goal == 0 && ls_norm(c->pan_left) < 1 && ls_norm(overshoot(c->studio->editor)) == 0;
}

static gboolean on_tick(GtkWidget *pane G_GNUC_UNUSED, GdkFrameClock *clock G_GNUC_UNUSED, gpointer part) {
    canvas *c = part;
    ls_editor *e = c->studio->editor;
    const gint64 now = g_get_monotonic_time();
    const double seconds = fmin((double)(now - c->glide_time) / G_USEC_PER_SEC, longest_frame);
    const double share = 1 - exp(-seconds / easing_seconds);
    c->glide_time = now;
    if (c->zoom_goal != 0) {
        const double left = log2(c->zoom_goal / e->view.zoom);
        const bool arrived = fabs(left) < 0.02;
        ls_viewport_pin(&e->view, arrived ? c->zoom_goal : e->view.zoom * exp2(left * share), c->zoom_point,
                        c->zoom_screen);
        c->zoom_goal = arrived ? 0 : c->zoom_goal;
    }
    const ls_vector exact = ls_times(c->pan_left, ls_norm(c->pan_left) < 8 ? 1 : share);
    const ls_vector step = {round(exact.x), round(exact.y)};
    c->pan_left = ls_minus(c->pan_left, step);
    ls_viewport_pan(&e->view, ls_plus(step, ls_times(overshoot(e), edge_speed * seconds)));
    ls_look_again(e);
    studio_changed(c->studio);
    gtk_widget_queue_draw(c->pane);
    c->glide = is_at_rest(c) ? 0 : c->glide;
    return c->glide != 0;
}

void glide(canvas *c) {
    if (c->glide == 0 && !is_at_rest(c)) {
        c->glide_time = g_get_monotonic_time();
        c->glide = gtk_widget_add_tick_callback(c->pane, on_tick, c, NULL);
    }
}

static void zoom_toward(canvas *c, double zoom) {
    const ls_editor *e = c->studio->editor;
    if (c->zoom_goal == 0 || !ls_same_vector(c->zoom_screen, e->pointer.screen)) {
        c->zoom_screen = e->pointer.screen;
        c->zoom_point = ls_to_stage(&e->view, c->zoom_screen);
    }
    // Steps that undo each other come back to actual size exactly.
    c->zoom_goal = fabs(zoom - 1) < 1e-6 ? 1 : CLAMP(zoom, LS_LEAST_ZOOM, LS_MOST_ZOOM);
    glide(c);
}

static gboolean on_scroll(GtkEventControllerScroll *controller, double across, double down, canvas *c) {
    const GdkModifierType state =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
    const bool notched = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
    const ls_vector way = ls_times((ls_vector){across, down}, notched ? notch_length : 2);
    if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) {
        zoom_toward(c, (c->zoom_goal != 0 ? c->zoom_goal : c->studio->editor->view.zoom) *
                           exp2(-way.y / notch_length * notch_zoom));
    } else {
        c->pan_left = ls_plus(c->pan_left, state & GDK_SHIFT_MASK ? (ls_vector){way.x + way.y, 0} : way);
        glide(c);
    }
    return TRUE;
}

static void on_pinch_begin(canvas *c) {
    c->pinch_zoom = c->studio->editor->view.zoom;
}

static void on_pinch(canvas *c, double factor) {
    zoom_toward(c, c->pinch_zoom * factor);
}

void listen_to_scrolling(canvas *c) {
    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), c);
    gtk_widget_add_controller(c->pane, scroll);
    GtkGesture *pinch = gtk_gesture_zoom_new();
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), c);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), c);
    gtk_widget_add_controller(c->pane, GTK_EVENT_CONTROLLER(pinch));
}
