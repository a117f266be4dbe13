#include "editor/widgets.h"

#include "editor/actions.h"

void set_style(GtkWidget *widget, const char *style, bool on) {
    if (style != NULL) {
        (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, style);
    }
}

GtkWidget *box_of(GtkOrientation way, const char *style, ...) {
    GtkWidget *box = gtk_box_new(way, 0);
    set_style(box, style, true);
    va_list children;
    va_start(children, style);
    for (GtkWidget *child; (child = va_arg(children, GtkWidget *)) != NULL;) {
        gtk_box_append(GTK_BOX(box), child);
    }
    va_end(children);
    return box;
}

GtkWidget *label_new(const char *text, const char *style) {
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    set_style(label, style, true);
    return label;
}

GtkWidget *scrolled(GtkWidget *child) {
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "vexpand", TRUE, NULL);
}

GtkWidget *browse_button_new(void) {
    return g_object_new(GTK_TYPE_BUTTON, "label", "…", "tooltip-text", "Choose a file", "focus-on-click",
                        FALSE, NULL);
}

void remove_children(GtkWidget *box) {
    for (GtkWidget *child; (child = gtk_widget_get_first_child(box)) != NULL;) {
        gtk_box_remove(GTK_BOX(box), child);
    }
}

GtkWidget *button_row_new(GtkOrientation way, const char *names, bool toggles) {
    GtkWidget *row = box_of(way, "buttons", NULL);
    g_auto(GStrv) each = g_strsplit(names, " ", -1);
    for (char **name = each; *name != NULL; name++) {
        gtk_box_append(GTK_BOX(row), action_button_new(*name, toggles));
    }
    return row;
}
