// The editor's icons are path data, so they are sharp at any density and need no icon theme.
#ifndef EDITOR_ICONS_H
#define EDITOR_ICONS_H

#include <gtk/gtk.h>

/// In the text's colour. An action's icon has the action's name.
GtkWidget *icon_new(const char *name);

/// NULL shows nothing.
void icon_set(GtkWidget *widget, const char *name);

#endif
