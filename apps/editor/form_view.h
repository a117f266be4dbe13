// The widgets of a form, kept in step with it.
#ifndef EDITOR_FORM_VIEW_H
#define EDITOR_FORM_VIEW_H

#include <gtk/gtk.h>

#include "edit/actions/form.h"

/// Whose form it is. Each function gets `owner`.
typedef struct form_host {
    ls_form (*form)(void *owner);
    /// `entry` has only its section, key, and new value or text.
    void (*set)(void *owner, const ls_entry *entry, bool repeats);
    void (*complain)(void *owner, const char *text);
    void (*leave)(void *owner); ///< Takes the focus out of the form.
    GtkWidget *(*heading)(void *owner, const char *section);
    GtkWidget *(*beside)(void *owner, const ls_entry *entry); ///< A button after the field, or NULL.
} form_host;

typedef struct form_view {
    const form_host *host;
    void *owner;
    GtkWidget *rows;
    GPtrArray *fields;
    char *layout; ///< The sections and keys that the fields were made for.
} form_view;

form_view form_view_new(const form_host *host, void *owner);
void form_view_clear(form_view *view);

/// `occasion` is anything else that calls for new widgets when it changes.
void form_view_refresh(form_view *view, const char *occasion);

/// The field of the first entry with this key, or NULL.
GtkWidget *form_view_field(const form_view *view, const char *key);

// field.c

GtkWidget *field_new(const form_view *view, const ls_entry *entry);

/// Shows the entry's value, unless something has been typed and not yet entered.
void field_show(GtkWidget *widget, const ls_entry *entry);

/// Before it is removed, so that losing the focus does not enter anything.
void field_retire(GtkWidget *widget);

const char *field_key(GtkWidget *widget);

#endif
