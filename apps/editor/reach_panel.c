// What the reach map has found, in words, while it is shown.
#include "editor/studio.h"
#include "editor/widgets.h"

enum { MOST_HEIGHT = 150 };

typedef struct panel {
    studio *studio;
    GtkWidget *box, *spinner, *stop, *verdict, *watch, *list;
    guint64 shown_count;
} panel;

static void on_stop(studio *s) {
    if (s->scout.job != NULL) {
        ls_scout_stop(&s->scout);
    } else {
        ls_scout_clear(&s->scout);
    }
    studio_changed(s);
}

void watch_solution(studio *s) {
    const ls_reach *map = s->scout.map;
    if (map != NULL && map->solution.script != NULL) {
        player_watch(s, map->solution.script->pdata[0]);
    } else {
        s->editor->options[LS_OPTION_SHOW_REACH] = true;
        ls_notify(s->editor, "There is no solution to watch yet; the reach map is looking for one.");
    }
    studio_changed(s);
}

static void refresh(void *part, unsigned changes G_GNUC_UNUSED) {
    panel *p = part;
    const ls_scout *scout = &p->studio->scout;
    gtk_widget_set_visible(p->box, p->studio->editor->options[LS_OPTION_SHOW_REACH]);
    if (p->shown_count == scout->count) {
        return;
    }
    p->shown_count = scout->count;
    const ls_reach *map = scout->map;
    g_autofree char *summary = map == NULL ? g_strdup("Looking…") : ls_summarise_reach(map);
    gtk_label_set_text(GTK_LABEL(p->verdict), summary);
    gtk_spinner_set_spinning(GTK_SPINNER(p->spinner), scout->job != NULL);
    gtk_button_set_label(GTK_BUTTON(p->stop), scout->job != NULL ? "Stop" : "Start again");
    gtk_widget_set_opacity(p->stop, scout->job != NULL || (map != NULL && !map->complete));
    gtk_widget_set_can_target(p->stop, gtk_widget_get_opacity(p->stop) > 0);
    gtk_widget_set_sensitive(p->watch, map != NULL && map->solution.script != NULL);
    remove_children(p->list);
    g_autoptr(GArray) problems = map == NULL ? NULL : ls_reach_problems(map);
    for (guint i = 0; i < ls_size(problems); i++) {
        gtk_box_append(GTK_BOX(p->list),
                       problem_button_new(p->studio, &g_array_index(problems, ls_problem, i)));
    }
    gtk_widget_set_visible(gtk_widget_get_ancestor(p->list, GTK_TYPE_SCROLLED_WINDOW), ls_size(problems) > 0);
}

GtkWidget *reach_panel_new(studio *s) {
    panel *p = studio_new_part(s, sizeof *p, NULL);
    *p = (panel){
        s,
        .spinner = gtk_spinner_new(),
        .stop = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL),
        .verdict = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1, NULL),
        .watch = g_object_new(GTK_TYPE_BUTTON, "label", "Watch the solution", "focus-on-click", FALSE, NULL),
        .list = box_of(GTK_ORIENTATION_VERTICAL, NULL, NULL),
        .shown_count = G_MAXUINT64};
    g_signal_connect_swapped(p->stop, "clicked", G_CALLBACK(on_stop), s);
    g_signal_connect_swapped(p->watch, "clicked", G_CALLBACK(watch_solution), s);
    GtkWidget *title = label_new("Reach", "heading");
    gtk_widget_set_hexpand(title, TRUE);
    GtkWidget *window = scrolled(p->list);
    g_object_set(window, "vexpand", FALSE, "propagate-natural-height", TRUE, "max-content-height",
                 MOST_HEIGHT, NULL);
    p->box = box_of(GTK_ORIENTATION_VERTICAL, "problems",
                    box_of(GTK_ORIENTATION_HORIZONTAL, NULL, title, p->spinner, p->stop, NULL),
                    box_of(GTK_ORIENTATION_VERTICAL, "verdict", p->verdict, p->watch, NULL), window, NULL);
    studio_watch(s, CHANGED_ANYTHING, refresh, p);
    return p->box;
}
