// The widget for one entry of a form.
#ifndef EDITOR_FIELD_H
#define EDITOR_FIELD_H

#include "edit/actions/form.h"
#include "editor/studio.h"

GtkWidget *field_new(studio *s, const ls_entry *entry);

/// Shows the entry's value, unless something has been typed and not yet entered.
void field_show(GtkWidget *widget, const ls_entry *entry);

/// Before it is removed, so that losing the focus does not enter anything.
void field_retire(GtkWidget *widget);

#endif
