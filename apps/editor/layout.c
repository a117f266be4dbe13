#include "edit/tools/tool.h"
#include "editor/actions.h"
#include "editor/icons.h"
#include "editor/studio.h"
#include "editor/widgets.h"

enum { USUAL_WIDTH = 1440, USUAL_HEIGHT = 900, LEFT_WIDTH = 228, RIGHT_WIDTH = 252, PALETTE_HEIGHT = 492 };

#define ACROSS GTK_ORIENTATION_HORIZONTAL
#define DOWN GTK_ORIENTATION_VERTICAL

/// What changes while a run is played.
typedef struct layout {
    studio *studio;
    GtkWidget *panels[3];
    GtkWidget *play_icon, *play_label;
} layout;

static void follow_mode(void *part, unsigned changes G_GNUC_UNUSED) {
    const layout *l = part;
    const bool playing = l->studio->playing;
    for (size_t i = 0; i < G_N_ELEMENTS(l->panels); i++) {
        gtk_widget_set_can_target(l->panels[i], !playing);
        gtk_widget_set_opacity(l->panels[i], playing ? 0.45 : 1);
    }
    icon_set(l->play_icon, playing ? "stop" : "play");
    gtk_label_set_text(GTK_LABEL(l->play_label), playing ? "Stop" : "Play");
}

static GtkWidget *tool_bar_new(void) {
    GtkWidget *bar = box_of(DOWN, "tools", NULL);
    for (size_t i = 0; ls_tool_at(i) != NULL; i++) {
        g_autofree char *name = g_strconcat("tool::", ls_tool_at(i)->name, NULL);
        gtk_box_append(GTK_BOX(bar), action_button_new(name, true));
    }
    return bar;
}

static GtkWidget *top_bar_new(layout *l) {
    GtkWidget *play = action_button_new("play", false);
    l->play_icon = icon_new("play");
    l->play_label = g_object_new(GTK_TYPE_LABEL, "width-chars", 5, NULL);
    g_object_set(play, "has-frame", TRUE, "child", box_of(ACROSS, NULL, l->play_icon, l->play_label, NULL),
                 NULL);
    gtk_widget_add_css_class(play, "suggested-action");
    GtkWidget *share = action_button_new("share", false);
    g_object_set(share, "has-frame", TRUE, "label", "Share", NULL);
    GtkWidget *menus = menu_bar_new(l->studio);
    g_object_set(menus, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    return box_of(ACROSS, "top", menus, button_row_new(ACROSS, "undo redo", false),
                  button_row_new(ACROSS, "snap-to-grid snap-to-nodes snap-to-angles", true),
                  button_row_new(ACROSS, "layers::both layers::a layers::b", true),
                  button_row_new(ACROSS, "edges edge-grid reach", true), share, play, NULL);
}

static GtkWidget *split(GtkOrientation way, GtkWidget *first, GtkWidget *second, bool first_grows) {
    return g_object_new(GTK_TYPE_PANED, "orientation", way, "start-child", first, "end-child", second,
                        "resize-start-child", first_grows, "resize-end-child", !first_grows,
                        "shrink-start-child", FALSE, "shrink-end-child", FALSE, NULL);
}

static void size_to_screen(GtkWindow *window) {
    g_autoptr(GdkMonitor) monitor =
        g_list_model_get_item(gdk_display_get_monitors(gdk_display_get_default()), 0);
    GdkRectangle screen = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    if (monitor != NULL) {
        gdk_monitor_get_geometry(monitor, &screen);
    }
    gtk_window_set_default_size(window, MIN(screen.width, USUAL_WIDTH), MIN(screen.height, USUAL_HEIGHT));
}

void lay_out_window(studio *s) {
    layout *l = studio_new_part(s, sizeof *l, NULL);
    l->studio = s;
    s->canvas = canvas_new(s);
    GtkWidget *stage = g_object_new(GTK_TYPE_OVERLAY, "child", s->canvas, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(stage), player_new(s));
    GtkWidget *minimap = minimap_new(s);
    GtkWidget *foot = g_object_new(GTK_TYPE_OVERLAY, "child", minimap, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(foot), timeline_new(s));
    GtkWidget *left = split(DOWN, palette_new(s), outline_new(s), false);
    g_object_set(left, "position", PALETTE_HEIGHT, "width-request", LEFT_WIDTH, NULL);
    GtkWidget *right = box_of(DOWN, NULL, inspector_new(s), reach_panel_new(s), problems_new(s), NULL);
    g_object_set(right, "width-request", RIGHT_WIDTH, "hexpand", FALSE, NULL);
    GtkWidget *middle =
        box_of(ACROSS, NULL, tool_bar_new(), box_of(DOWN, NULL, stage, foot, NULL), right, NULL);
    GtkWidget *body = split(ACROSS, left, middle, false);
    g_object_set(body, "position", LEFT_WIDTH, "vexpand", TRUE, NULL);
    memcpy(l->panels, (GtkWidget *[]){left, right, minimap}, sizeof l->panels);
    gtk_window_set_child(s->window, box_of(DOWN, "studio", top_bar_new(l), body, status_bar_new(s), NULL));
    size_to_screen(s->window);
    studio_watch(s, CHANGED_MODE, follow_mode, l);
}
