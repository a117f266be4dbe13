// Small makers that the panels share.
#ifndef EDITOR_WIDGETS_H
#define EDITOR_WIDGETS_H

#include <gtk/gtk.h>

/// `style` is a CSS class, or NULL. The children end with NULL.
GtkWidget *box_of(GtkOrientation way, const char *style, ...) G_GNUC_NULL_TERMINATED;

/// At the left, and cut short with an ellipsis where there is no room.
GtkWidget *label_new(const char *text, const char *style);

/// Scrolls up and down only, and takes the spare height.
GtkWidget *scrolled(GtkWidget *child);

/// Beside a field that names a file.
GtkWidget *browse_button_new(void);

void remove_children(GtkWidget *box);
void set_style(GtkWidget *widget, const char *style, bool on);

/// A button for each action named, with spaces between the names.
GtkWidget *button_row_new(GtkOrientation way, const char *names, bool toggles);

#endif
