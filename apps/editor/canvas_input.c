// Raw events, not gestures: a gesture may hold a press back, or drop a release.
#include "edit/tools/tool.h"
#include "editor/canvas.h"
#include "editor/files.h"

static unsigned modifiers_of(const canvas *c, GdkModifierType state) {
    return (state & GDK_SHIFT_MASK ? LS_SHIFT : 0U) | (state & GDK_CONTROL_MASK ? LS_CONTROL : 0U) |
           (state & GDK_ALT_MASK ? LS_ALT : 0U) |
           (c->space || c->button == GDK_BUTTON_MIDDLE ? LS_PANNING : 0U);
}

static ls_vector on_canvas(const canvas *c, double x, double y) {
    ls_vector shift;
    ls_vector at = {0};
    gtk_native_get_surface_transform(GTK_NATIVE(c->studio->window), &shift.x, &shift.y);
    gtk_widget_translate_coordinates(GTK_WIDGET(c->studio->window), c->pane, x - shift.x, y - shift.y, &at.x,
                                     &at.y);
    return at;
}

static int count_clicks(canvas *c, ls_vector at, guint32 time) {
    int most_time;
    int most_distance;
    g_object_get(gtk_widget_get_settings(c->pane), "gtk-double-click-time", &most_time,
                 "gtk-double-click-distance", &most_distance, NULL);
    const bool again =
        time - c->click_time <= (guint32)most_time && ls_distance(at, c->click_place) <= most_distance;
    c->click_time = time;
    c->click_place = at;
    c->clicks = again ? c->clicks + 1 : 1;
    return c->clicks;
}

static void show_menu(canvas *c, ls_vector at) {
    ls_editor *e = c->studio->editor;
    const ls_item *item = ls_pick(e, ls_to_stage(&e->view, at));
    if (item != NULL && !ls_is_selected(e, item->id)) {
        ls_select_one(e, item->id);
        ls_select(e, ls_with_groups(e, e->selection.items));
    }
    ls_move(e, at, 0);
    c->at_menu = true;
    gtk_popover_set_pointing_to(GTK_POPOVER(c->menu), &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(c->menu));
}

static void press(canvas *c, GdkEvent *event, ls_vector at) {
    const guint button = gdk_button_event_get_button(event);
    studio_focus_canvas(c->studio);
    if (button == GDK_BUTTON_SECONDARY) {
        if (!ls_cancel_gesture(c->studio->editor)) {
            show_menu(c, at);
        }
    } else if (button <= GDK_BUTTON_MIDDLE &&
               (c->studio->editor->gesture.tool == NULL || button == c->button)) {
        c->button = button;
        ls_press(c->studio->editor, at, modifiers_of(c, gdk_event_get_modifier_state(event)),
                 count_clicks(c, at, gdk_event_get_time(event)));
    }
}

static void move(canvas *c, GdkEvent *event, ls_vector at) {
    c->at_menu = gtk_widget_get_visible(c->menu);
    if (c->at_menu) {
        return;
    }
    ls_editor *e = c->studio->editor;
    const unsigned modifiers = modifiers_of(c, gdk_event_get_modifier_state(event));
    // GTK gives one event a frame, but a freehand stroke wants every place that the pointer passed.
    guint count = 0;
    g_autofree GdkTimeCoord *passed =
        e->gesture.tool == &ls_freehand_tool ? gdk_event_get_history(event, &count) : NULL;
    for (guint i = 0; i < count; i++) {
        if (passed[i].flags & GDK_AXIS_FLAG_X) {
            ls_move(e, on_canvas(c, passed[i].axes[GDK_AXIS_X], passed[i].axes[GDK_AXIS_Y]), modifiers);
        }
    }
    ls_move(e, at, modifiers);
    if (e->gesture.dragging) {
        glide(c);
    }
}

static gboolean on_event(canvas *c, GdkEvent *event) {
    const GdkEventType type = gdk_event_get_event_type(event);
    ls_vector at;
    if ((type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE && type != GDK_MOTION_NOTIFY) ||
        gdk_event_get_surface(event) != gtk_native_get_surface(GTK_NATIVE(c->studio->window)) ||
        !gdk_event_get_position(event, &at.x, &at.y)) {
        return FALSE;
    }
    at = on_canvas(c, at.x, at.y);
    if (type == GDK_BUTTON_PRESS) {
        press(c, event, at);
    } else if (type == GDK_MOTION_NOTIFY) {
        move(c, event, at);
    } else if (gdk_button_event_get_button(event) == c->button) {
        c->button = 0;
        ls_release(c->studio->editor);
        ls_move(c->studio->editor, at, modifiers_of(c, gdk_event_get_modifier_state(event)));
    }
    studio_changed(c->studio);
    return FALSE;
}

static void on_leave(canvas *c) {
    if (!c->studio->closed && !c->at_menu) {
        ls_leave(c->studio->editor);
        studio_changed(c->studio);
    }
}

/// An event's state is from before its own key, so that one is added or taken away.
static gboolean follow_key(canvas *c, guint keyval, GdkModifierType state, bool down) {
    static const struct {
        guint keyval;
        GdkModifierType mask;
    } keys[] = {{GDK_KEY_Shift_L, GDK_SHIFT_MASK},     {GDK_KEY_Shift_R, GDK_SHIFT_MASK},
                {GDK_KEY_Control_L, GDK_CONTROL_MASK}, {GDK_KEY_Control_R, GDK_CONTROL_MASK},
                {GDK_KEY_Alt_L, GDK_ALT_MASK},         {GDK_KEY_Alt_R, GDK_ALT_MASK}};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (keyval == keys[i].keyval) {
            state = down ? state | keys[i].mask : state & ~keys[i].mask;
        }
    }
    c->space = keyval == GDK_KEY_space ? down : c->space;
    ls_editor *e = c->studio->editor;
    if (modifiers_of(c, state) != e->pointer.modifiers) {
        e->pointer.modifiers = modifiers_of(c, state);
        ls_look_again(e);
        studio_changed(c->studio);
    }
    return keyval == GDK_KEY_space;
}

static gboolean on_key_down(canvas *c, guint keyval, guint keycode G_GNUC_UNUSED, GdkModifierType state) {
    return follow_key(c, keyval, state, true);
}

static void on_key_up(canvas *c, guint keyval, guint keycode G_GNUC_UNUSED, GdkModifierType state) {
    follow_key(c, keyval, state, false);
}

static void on_focus_lost(canvas *c) {
    c->space = false;
}

// What is dragged from the palette has taken up the placing tool already, so a drop is a click.

static GdkDragAction on_drag_over(canvas *c, double x, double y) {
    ls_move(c->studio->editor, (ls_vector){x, y}, 0);
    studio_changed(c->studio);
    return GDK_ACTION_COPY;
}

static gboolean on_drop(canvas *c, const GValue *value G_GNUC_UNUSED, double x, double y) {
    studio_focus_canvas(c->studio);
    ls_press(c->studio->editor, (ls_vector){x, y}, 0, 1);
    ls_release(c->studio->editor);
    ls_use_tool(c->studio->editor, &ls_select_tool);
    studio_changed(c->studio);
    return TRUE;
}

static gboolean on_file_drop(canvas *c, const GValue *value, double x, double y) {
    const GSList *files = g_value_get_boxed(value);
    g_autofree char *path = files == NULL ? NULL : g_file_get_path(files->data);
    if (path != NULL) {
        take_file_at(c->studio, path, ls_to_stage(&c->studio->editor->view, (ls_vector){x, y}));
    }
    return path != NULL;
}

static gpointer listen(canvas *c, gpointer controller, const char *signal, GCallback callback) {
    g_signal_connect_swapped(controller, signal, callback, c);
    gtk_widget_add_controller(c->pane, controller);
    return controller;
}

void listen_to_pointer(canvas *c) {
    listen(c, gtk_event_controller_legacy_new(), "event", G_CALLBACK(on_event));
    listen(c, gtk_event_controller_motion_new(), "leave", G_CALLBACK(on_leave));
    listen(c, gtk_event_controller_focus_new(), "leave", G_CALLBACK(on_focus_lost));
    gpointer keys = listen(c, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key_down));
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_up), c);
    gpointer drop = listen(c, gtk_drop_target_new(G_TYPE_UINT, GDK_ACTION_COPY), "drop", G_CALLBACK(on_drop));
    g_signal_connect_swapped(drop, "motion", G_CALLBACK(on_drag_over), c);
    listen(c, gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY), "drop", G_CALLBACK(on_file_drop));
}
