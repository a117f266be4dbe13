#include "edit/actions/commands.h"
#include "editor/icons.h"
#include "editor/studio.h"
#include "editor/widgets.h"

enum { MOST_HEIGHT = 170 };

typedef struct problems {
    studio *studio;
    GtkWidget *title, *list;
} problems;

static void on_click(GObject *button, studio *s) {
    studio_focus_canvas(s);
    const ls_problem *problem = g_object_get_data(button, "problem");
    ls_go_to(s->editor, problem->item);
    if (problem->has_area) {
        ls_viewport_centre(&s->editor->view, MAX(s->editor->view.zoom, 2), ls_bounds_centre(problem->area));
    }
    studio_changed(s);
}

GtkWidget *problem_button_new(studio *s, const ls_problem *problem) {
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", problem->cause, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, "child",
                     box_of(GTK_ORIENTATION_HORIZONTAL, NULL, icon_new("warning"), label, NULL), NULL);
    g_object_set_data_full(G_OBJECT(button), "problem", g_memdup2(problem, sizeof *problem), g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_click), s);
    return button;
}

static char *title_of(const ls_baked *baked) {
    if (baked == NULL || baked->flaws != NULL) {
        return g_strdup(baked == NULL ? "Checking…" : "As tiles");
    }
    const guint count = baked->problems->len;
    return count == 0 ? g_strdup("No problems")
                      : g_strdup_printf("%u problem%s", count, count == 1 ? "" : "s");
}

static void refresh(void *part, unsigned changes G_GNUC_UNUSED) {
    const problems *p = part;
    const ls_baked *baked = p->studio->baker.latest;
    const guint count = baked == NULL ? 0 : baked->problems->len;
    remove_children(p->list);
    for (guint i = 0; i < count; i++) {
        gtk_box_append(GTK_BOX(p->list),
                       problem_button_new(p->studio, &g_array_index(baked->problems, ls_problem, i)));
    }
    g_autofree char *title = title_of(baked);
    gtk_label_set_text(GTK_LABEL(p->title), title);
    set_style(p->title, "dim-label", count == 0);
    gtk_widget_set_visible(gtk_widget_get_ancestor(p->list, GTK_TYPE_SCROLLED_WINDOW), count > 0);
}

GtkWidget *problems_new(studio *s) {
    problems *p = studio_new_part(s, sizeof *p, NULL);
    *p = (problems){s, label_new("", "heading"), box_of(GTK_ORIENTATION_VERTICAL, NULL, NULL)};
    GtkWidget *window = scrolled(p->list);
    g_object_set(window, "vexpand", FALSE, "propagate-natural-height", TRUE, "max-content-height",
                 MOST_HEIGHT, NULL);
    studio_watch(s, CHANGED_BAKE, refresh, p);
    return box_of(GTK_ORIENTATION_VERTICAL, "problems", p->title, window, NULL);
}
