#include "editor/creature_window.h"

#include "editor/files.h"
#include "editor/form_view.h"
#include "editor/widgets.h"

enum { FORM_WIDTH = 340, HEIGHT = 640 };

typedef struct creature_window {
    studio *studio;
    GtkWindow *window;
    ls_creature_draft *draft;
    form_view view;
    GtkWidget *preview, *where, *trouble;
    int phase;           ///< The one that is previewed alone, or -1.
    const char *browsed; ///< The section whose picture is being chosen.
    guint refresh;
    bool closed;
} creature_window;

static gboolean refresh(gpointer part) {
    creature_window *w = part;
    w->refresh = 0;
    ls_rehearsal *rehearsal = ls_rehearsal_new(w->draft, w->phase);
    const char *warning = rehearsal != NULL && rehearsal->warning != NULL ? rehearsal->warning : "";
    g_autofree char *trouble =
        g_utf8_make_valid(w->draft->trouble.message[0] != '\0' ? w->draft->trouble.message : warning, -1);
    gtk_label_set_text(GTK_LABEL(w->trouble), trouble);
    creature_preview_show(w->preview, rehearsal);
    g_autofree char *where =
        g_strdup_printf(strchr(w->draft->name, '.') == NULL
                            ? "“%s” is bundled. Your first change makes a copy of it beside the stage."
                        : w->studio->store.pack != NULL
                            ? "Each change goes to %s, which is saved with the pack. Ctrl+Z undoes."
                            : "Each change is saved to %s. Ctrl+Z undoes.",
                        w->draft->name);
    gtk_label_set_text(GTK_LABEL(w->where), where);
    g_autofree char *occasion = g_strdup_printf("%d", w->phase);
    form_view_refresh(&w->view, occasion);
    return G_SOURCE_REMOVE;
}

/// Later, since the widget that made the change may be one that goes.
static void changed(creature_window *w) {
    if (w->refresh == 0 && !w->closed) {
        w->refresh = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh, w, NULL);
    }
    studio_changed(w->studio);
}

static ls_form make_form(void *owner) {
    return ls_creature_form(((creature_window *)owner)->draft);
}

static void set(void *owner, const ls_entry *entry, bool repeats G_GNUC_UNUSED) {
    creature_window *w = owner;
    if (!w->closed) {
        ls_creature_form_set(w->draft, entry->section, entry->key, entry->value, entry->text);
        changed(w);
    }
}

static void complain(void *owner, const char *text) {
    gtk_label_set_text(GTK_LABEL(((creature_window *)owner)->trouble), text);
}

static void leave(void *owner) {
    gtk_widget_grab_focus(((creature_window *)owner)->preview);
}

typedef enum deed { ADD, REMOVE, RAISE, WATCH, BROWSE } deed;

static void take_picture(studio *s, const char *path, void *part) {
    creature_window *w = part;
    g_autofree char *own_folder = g_path_get_dirname(w->draft->name);
    g_autofree char *folder = g_build_filename(s->editor->model->folder, own_folder, NULL);
    g_autofree char *name = w->closed ? NULL : ls_adopt_file(folder, path, &w->draft->trouble);
    if (name != NULL) {
        ls_creature_form_set(w->draft, w->browsed, "picture", 0, name);
    }
    changed(w);
}

static void on_deed(GObject *button, creature_window *w) {
    const char *section = g_object_get_data(button, "section");
    const ls_part_place part = ls_section_part(section);
    leave(w);
    switch ((deed)GPOINTER_TO_UINT(g_object_get_data(button, "deed"))) {
    case ADD:
        ls_creature_draft_add(w->draft, part);
        break;
    case REMOVE:
        ls_creature_draft_remove(w->draft, part);
        w->phase = -1;
        break;
    case RAISE:
        ls_creature_draft_raise(w->draft, part.phase);
        break;
    case WATCH:
        w->phase = w->phase == part.phase ? -1 : part.phase;
        break;
    case BROWSE:
        w->browsed = section;
        choose_file(w->studio, &(file_request){w->window, FILE_PICTURE, .chosen = take_picture, .data = w});
    }
    changed(w);
}

static GtkWidget *connect_deed(creature_window *w, GtkWidget *button, const char *section, deed what) {
    g_object_set_data(G_OBJECT(button), "section", (gpointer)section);
    g_object_set_data(G_OBJECT(button), "deed", ls_key(what));
    g_signal_connect(button, "clicked", G_CALLBACK(on_deed), w);
    return button;
}

static GtkWidget *add_deed(creature_window *w, GtkWidget *row, const char *section, deed what,
                           const char *label, const char *tip) {
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tip, "focus-on-click", FALSE, NULL);
    gtk_box_append(GTK_BOX(row), connect_deed(w, button, section, what));
    return button;
}

static GtkWidget *heading_new(void *owner, const char *section) {
    creature_window *w = owner;
    const ls_part_place part = ls_section_part(section);
    g_autofree char *text = ls_label_of(section);
    GtkWidget *label = label_new(text, NULL);
    gtk_widget_set_hexpand(label, TRUE);
    GtkWidget *row = box_of(GTK_ORIENTATION_HORIZONTAL, "section", label, NULL);
    set_style(row, "minor", part.move >= 0);
    if (part.phase < 0) {
        add_deed(w, row, section, ADD, "Add a phase", NULL);
        return row;
    }
    if (part.move < 0) {
        set_style(add_deed(w, row, section, WATCH, "Alone", "Preview only this phase"), "chosen",
                  w->phase == part.phase);
        add_deed(w, row, section, ADD, "Add a move", NULL);
        gtk_widget_set_sensitive(add_deed(w, row, section, RAISE, "↑", "Put it before the one above"),
                                 part.phase > 0);
    }
    add_deed(w, row, section, REMOVE, "×", "Remove");
    return row;
}

static GtkWidget *browser_new(void *owner, const ls_entry *entry) {
    return entry->kind == LS_ENTRY_TEXT ? connect_deed(owner, browse_button_new(), entry->section, BROWSE)
                                        : NULL;
}

static gboolean on_key(creature_window *w, guint keyval, guint keycode G_GNUC_UNUSED, GdkModifierType state) {
    if ((state & GDK_CONTROL_MASK) && (gdk_keyval_to_lower(keyval) == GDK_KEY_z || keyval == GDK_KEY_y)) {
        ls_creature_draft_go(w->draft, keyval == GDK_KEY_z ? LS_UNDO : LS_REDO);
        changed(w);
        return TRUE;
    }
    if (keyval == GDK_KEY_Escape) {
        gtk_window_close(w->window);
    }
    return keyval == GDK_KEY_Escape;
}

static gboolean on_close(creature_window *w) {
    leave(w);
    return FALSE;
}

static void on_unrealize(creature_window *w) {
    w->closed = true;
    g_clear_handle_id(&w->refresh, g_source_remove);
}

static void free_window(gpointer part) {
    creature_window *w = part;
    form_view_clear(&w->view);
    ls_creature_draft_free(w->draft);
    g_object_unref(w->studio->window);
    g_free(w);
}

static GtkWidget *note_new(const char *style) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(label, style);
    return label;
}

void edit_creature(studio *s) {
    static const form_host host = {make_form, set, complain, leave, heading_new, browser_new};
    ls_creature_draft *draft = ls_creature_draft_open(s->editor, ls_only_selected(s->editor)->id);
    if (draft == NULL) {
        return;
    }
    creature_window *w = g_new(creature_window, 1);
    GtkWindow *window =
        g_object_new(GTK_TYPE_WINDOW, "title", "Edit an enemy", "transient-for", g_object_ref(s->window),
                     "modal", TRUE, "destroy-with-parent", TRUE, "default-height", HEIGHT, NULL);
    *w = (creature_window){s,
                           window,
                           draft,
                           form_view_new(&host, w),
                           creature_preview_new(s->workshop->art),
                           note_new("dim-label"),
                           note_new("trouble"),
                           .phase = -1};
    g_object_set_data_full(G_OBJECT(window), "creature", w, free_window);
    GtkWidget *form = scrolled(w->view.rows);
    g_object_set(form, "width-request", FORM_WIDTH, "hexpand", TRUE, NULL);
    gtk_window_set_child(
        window,
        box_of(GTK_ORIENTATION_HORIZONTAL, "studio", form,
               box_of(GTK_ORIENTATION_VERTICAL, "rehearsal", w->preview, w->where, w->trouble, NULL), NULL));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), w);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
    g_signal_connect_swapped(window, "close-request", G_CALLBACK(on_close), w);
    g_signal_connect_swapped(window, "unrealize", G_CALLBACK(on_unrealize), w);
    refresh(w);
    gtk_window_present(window);
    leave(w);
}
