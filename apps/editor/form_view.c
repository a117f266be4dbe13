#include "editor/form_view.h"

#include "editor/widgets.h"

enum { LABEL_WIDTH = 96 };

form_view form_view_new(const form_host *host, void *owner) {
    return (form_view){host, owner, box_of(GTK_ORIENTATION_VERTICAL, "fields", NULL), g_ptr_array_new(),
                       NULL};
}

void form_view_clear(form_view *view) {
    g_ptr_array_unref(view->fields);
    g_free(view->layout);
}

static char *layout_of(const ls_form *form, const char *occasion) {
    GString *layout = g_string_new(occasion);
    for (guint i = 0; i < form->entries->len; i++) {
        const ls_entry *entry = &g_array_index(form->entries, ls_entry, i);
        g_string_append_printf(layout, " %s.%s", entry->section, entry->key);
        for (const char *const *choice = entry->choices; choice != NULL && *choice != NULL; choice++) {
            g_string_append_printf(layout, "|%s", *choice);
        }
    }
    return g_string_free(layout, FALSE);
}

static void rebuild(form_view *view, const ls_form *form) {
    for (guint i = 0; i < view->fields->len; i++) {
        field_retire(view->fields->pdata[i]);
    }
    if (gtk_widget_get_focus_child(view->rows) != NULL) {
        view->host->leave(view->owner);
    }
    g_ptr_array_set_size(view->fields, 0);
    remove_children(view->rows);
    for (guint i = 0; i < form->entries->len; i++) {
        const ls_entry *entry = &g_array_index(form->entries, ls_entry, i);
        if (i == 0 || !g_str_equal(entry->section, entry[-1].section)) {
            gtk_box_append(GTK_BOX(view->rows), view->host->heading(view->owner, entry->section));
        }
        g_autofree char *text = ls_label_of(entry->key);
        GtkWidget *label = label_new(text, "dim-label");
        g_object_set(label, "width-request", LABEL_WIDTH, "max-width-chars", 1, "tooltip-text", entry->doc,
                     NULL);
        GtkWidget *field = field_new(view, entry);
        gtk_accessible_update_property(GTK_ACCESSIBLE(field), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
        g_ptr_array_add(view->fields, field);
        gtk_box_append(GTK_BOX(view->rows), box_of(GTK_ORIENTATION_HORIZONTAL, "field", label, field,
                                                   view->host->beside(view->owner, entry), NULL));
    }
}

void form_view_refresh(form_view *view, const char *occasion) {
    g_auto(ls_form) form = view->host->form(view->owner);
    g_autofree char *layout = layout_of(&form, occasion);
    if (g_strcmp0(layout, view->layout) != 0) {
        g_free(view->layout);
        view->layout = g_steal_pointer(&layout);
        rebuild(view, &form);
    }
    for (guint i = 0; i < form.entries->len; i++) {
        field_show(view->fields->pdata[i], &g_array_index(form.entries, ls_entry, i));
    }
}

GtkWidget *form_view_field(const form_view *view, const char *key) {
    for (guint i = 0; i < view->fields->len; i++) {
        if (g_str_equal(field_key(view->fields->pdata[i]), key)) {
            return view->fields->pdata[i];
        }
    }
    return NULL;
}
