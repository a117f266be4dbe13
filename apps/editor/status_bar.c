#include "edit/actions/commands.h"
#include "edit/tools/tool.h"
#include "editor/studio.h"
#include "editor/widgets.h"

typedef struct status_bar {
    studio *studio;
    GtkWidget *message, *place, *zoom;
} status_bar;

static void show(GtkWidget *label, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    if (!g_str_equal(valid, gtk_label_get_text(GTK_LABEL(label)))) {
        gtk_label_set_text(GTK_LABEL(label), valid);
    }
}

static void refresh(void *part, unsigned changes G_GNUC_UNUSED) {
    const status_bar *bar = part;
    const studio *s = bar->studio;
    const ls_editor *e = s->editor;
    g_autofree char *trouble =
        e->notice == NULL && s->autosave_failure != NULL
            ? g_strconcat("Autosave is failing, so save often. ", s->autosave_failure, NULL)
            : g_strdup(e->notice);
    g_autofree char *hint = player_hint(s, e->tool->hint);
    show(bar->message, trouble != NULL ? trouble : hint);
    set_style(bar->message, "trouble", trouble != NULL);
    g_autofree char *place = g_strdup_printf("%.0f, %.0f", floor(e->pointer.at.x), floor(e->pointer.at.y));
    g_autofree char *zoom = g_strdup_printf("%.*f%%", e->view.zoom < 0.1 ? 1 : 0, e->view.zoom * 100);
    show(bar->place, e->pointer_inside && !s->playing ? place : "");
    show(bar->zoom, zoom);
}

static GtkWidget *figure_new(int width) {
    return g_object_new(GTK_TYPE_LABEL, "width-chars", width, "xalign", 1.0, NULL);
}

GtkWidget *status_bar_new(studio *s) {
    status_bar *bar = studio_new_part(s, sizeof *bar, NULL);
    *bar = (status_bar){s, label_new("", NULL), figure_new(14), figure_new(7)};
    g_object_set(bar->message, "hexpand", TRUE, "max-width-chars", 1, NULL);
    studio_watch(s, CHANGED_ANYTHING, refresh, bar);
    return box_of(GTK_ORIENTATION_HORIZONTAL, "status", bar->message, bar->place, bar->zoom, NULL);
}
