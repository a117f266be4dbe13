// The widget for one entry of a form.
#include "editor/form_view.h"
#include "editor/widgets.h"

enum { MOST_BUTTONS = 4, MOST_BUTTON_LETTERS = 18 };

typedef struct field {
    const form_host *host;
    void *owner;
    GtkWidget *widget;
    const char *section, *key;
    ls_entry_kind kind;
    bool quiet; ///< A change of the widget is not the user's.
    bool typed;
} field;

static field *field_of(GtkWidget *widget) {
    return g_object_get_data(G_OBJECT(widget), "field");
}

static void set(field *f, double value, const char *text, bool repeats) {
    if (!f->quiet) {
        f->typed = false;
        f->host->set(f->owner, &(ls_entry){f->section, f->key, .value = value, .text = text}, repeats);
    }
}

/// Even if nothing changed, since the number may have been refused or held to its range.
static void show_again(field *f) {
    f->typed = false;
    g_auto(ls_form) form = f->host->form(f->owner);
    const ls_entry *entry = ls_form_find(&form, f->section, f->key);
    if (entry != NULL) {
        field_show(f->widget, entry);
    }
}

static void enter_text(field *f, double step) {
    if (f->quiet || (!f->typed && step == 0)) {
        return;
    }
    const char *text = gtk_editable_get_text(GTK_EDITABLE(f->widget));
    double value = 0;
    if (f->kind == LS_ENTRY_TEXT || ls_parse_sum(text, &value)) {
        set(f, value + step, text, step != 0);
    } else if (*text != '\0') {
        g_autofree char *complaint =
            g_strdup_printf("“%s” is not a number, or a sum such as 600 - 2 * 16.", text);
        f->host->complain(f->owner, complaint);
    }
    show_again(f);
}

static void on_typed(field *f) {
    f->typed |= !f->quiet;
}

static void on_leave(field *f) {
    enter_text(f, 0);
}

static gboolean on_key(field *f, guint keyval, guint keycode G_GNUC_UNUSED, GdkModifierType state) {
    if (f->kind == LS_ENTRY_NUMBER && (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)) {
        enter_text(f, (keyval == GDK_KEY_Up ? 1 : -1) * (state & GDK_SHIFT_MASK ? 10 : 1));
        return TRUE;
    }
    if (keyval == GDK_KEY_Escape) {
        show_again(f);
        f->host->leave(f->owner);
    }
    return keyval == GDK_KEY_Escape;
}

static void on_activate(field *f) {
    enter_text(f, 0);
    f->host->leave(f->owner);
}

static gboolean select_all(gpointer widget) {
    if (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN) {
        gtk_editable_select_region(widget, 0, -1);
    }
    return G_SOURCE_REMOVE;
}

/// After the click that gave the focus has placed the caret, so that typing replaces the number.
static void on_focus(field *f) {
    g_idle_add_full(G_PRIORITY_DEFAULT, select_all, g_object_ref(f->widget), g_object_unref);
}

static GtkWidget *text_new(field *f) {
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 8, NULL);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_typed), f);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_activate), f);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_focus), f);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_leave), f);
    gtk_widget_add_controller(entry, focus);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), f);
    gtk_widget_add_controller(entry, keys);
    return entry;
}

static void choose(field *f, double value) {
    if (!f->quiet) {
        f->host->leave(f->owner);
        set(f, value, NULL, false);
    }
}

static void on_flag(field *f) {
    choose(f, gtk_check_button_get_active(GTK_CHECK_BUTTON(f->widget)));
}

static void on_drop_down(field *f) {
    choose(f, gtk_drop_down_get_selected(GTK_DROP_DOWN(f->widget)));
}

static void on_button(GtkWidget *button, field *f) {
    int index = 0;
    while ((button = gtk_widget_get_prev_sibling(button)) != NULL) {
        index++;
    }
    choose(f, index);
}

/// A few short choices are all in sight; more drop down.
static GtkWidget *choice_new(field *f, const char *const *choices) {
    g_autofree char *letters = g_strjoinv("", (char **)choices);
    if (g_strv_length((char **)choices) > MOST_BUTTONS || strlen(letters) > MOST_BUTTON_LETTERS) {
        GtkWidget *list = gtk_drop_down_new_from_strings(choices);
        g_signal_connect_swapped(list, "notify::selected", G_CALLBACK(on_drop_down), f);
        return list;
    }
    GtkWidget *row = box_of(GTK_ORIENTATION_HORIZONTAL, "linked", NULL);
    for (; *choices != NULL; choices++) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "label", *choices, "hexpand", TRUE, "focus-on-click", FALSE, NULL);
        g_signal_connect(button, "clicked", G_CALLBACK(on_button), f);
        gtk_box_append(GTK_BOX(row), button);
    }
    return row;
}

GtkWidget *field_new(const form_view *view, const ls_entry *entry) {
    field *f = g_new(field, 1);
    *f = (field){view->host, view->owner, .section = entry->section, .key = entry->key, .kind = entry->kind};
    if (entry->kind == LS_ENTRY_FLAG) {
        f->widget = g_object_new(GTK_TYPE_CHECK_BUTTON, "focus-on-click", FALSE, NULL);
        g_signal_connect_swapped(f->widget, "toggled", G_CALLBACK(on_flag), f);
    } else {
        f->widget = entry->kind == LS_ENTRY_CHOICE ? choice_new(f, entry->choices) : text_new(f);
    }
    g_object_set(f->widget, "hexpand", TRUE, "tooltip-text", entry->doc, NULL);
    g_object_set_data_full(G_OBJECT(f->widget), "field", f, g_free);
    return f->widget;
}

static void show_text(GtkWidget *widget, const ls_entry *entry) {
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(number, sizeof number, "%.12g", round(entry->value * 100) / 100 + 0.0);
    const char *text = entry->kind == LS_ENTRY_TEXT ? entry->text : number;
    text = text == NULL || entry->mixed ? "" : text;
    if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(widget)))) {
        gtk_editable_set_text(GTK_EDITABLE(widget), text);
        select_all(widget);
    }
    gtk_entry_set_placeholder_text(GTK_ENTRY(widget), entry->mixed ? "mixed" : "");
}

void field_show(GtkWidget *widget, const ls_entry *entry) {
    field *f = field_of(widget);
    f->quiet = true;
    if (GTK_IS_CHECK_BUTTON(widget)) {
        g_object_set(widget, "active", entry->value != 0, "inconsistent", entry->mixed, NULL);
    } else if (GTK_IS_DROP_DOWN(widget)) {
        gtk_drop_down_set_selected(GTK_DROP_DOWN(widget), (guint)entry->value);
    } else if (GTK_IS_BOX(widget)) {
        int index = 0;
        for (GtkWidget *b = gtk_widget_get_first_child(widget); b != NULL;
             b = gtk_widget_get_next_sibling(b)) {
            set_style(b, "chosen", index++ == entry->value && !entry->mixed);
        }
    } else if (!f->typed) {
        show_text(widget, entry);
    }
    f->quiet = false;
}

void field_retire(GtkWidget *widget) {
    field_of(widget)->quiet = true;
}

const char *field_key(GtkWidget *widget) {
    return field_of(widget)->key;
}
