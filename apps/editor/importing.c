#include "convert/import.h"
#include "editor/files.h"

enum { MOST_WARNINGS = 8 };

static const double least_scale = 0.01;
static const double most_scale = 1000;

bool is_foreign(const char *path) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return ls_source_kind_of(path) != LS_SOURCE_UNKNOWN && !g_str_has_suffix(lower, ".json");
}

static void note_warning(void *warnings, const char *message) {
    if (((GPtrArray *)warnings)->len < MOST_WARNINGS) {
        g_ptr_array_add(warnings, g_strdup(message));
    }
}

static void import_with(studio *s, const char *path, ls_import_job answers);

static void take_level(studio *s, const char *const *picked, void *data) {
    g_autofree char *path = data;
    if (picked != NULL) {
        import_with(s, path, (ls_import_job){.level = picked[0]});
    }
}

static void take_layers(studio *s, const char *const *picked, void *data) {
    g_autofree char *path = data;
    if (picked != NULL) {
        import_with(s, path, (ls_import_job){.solid_layers = picked});
    }
}

static void import_with(studio *s, const char *path, ls_import_job answers) {
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    ls_error error;
    ls_report report = {.file = path,
                        .warnings = &(ls_warning_sink){.warn = note_warning, .context = warnings},
                        .error = &error};
    g_auto(ls_import_job) job = answers;
    job.report = &report;
    g_autoptr(ls_document) document = ls_import_file(&job);
    if (document != NULL) {
        ls_store store = {0};
        ls_editor *editor = ls_store_take_import(&store, document, path);
        studio *shown = show_stage(s, editor, &store, NULL);
        g_ptr_array_add(warnings, NULL);
        g_autofree char *detail = g_strjoinv("\n\n", (char **)warnings->pdata);
        if (detail[0] != '\0') {
            inform(shown, "Imported, with notes", detail);
        }
    } else if (job.question == LS_ASKS_LEVEL && job.choices->len > 0 && answers.level == NULL) {
        ask_to_choose(s, &(choice_request){"Which level?", "It opens as a new stage.", "_Import", job.choices,
                                           false, take_level, g_strdup(path)});
    } else if (job.question == LS_ASKS_SOLID_LAYERS && job.choices->len > 0 && answers.solid_layers == NULL) {
        ask_to_choose(s, &(choice_request){"Which layers are solid?", "Nothing in the map says.", "_Import",
                                           job.choices, true, take_layers, g_strdup(path)});
    } else {
        inform(s, "The file could not be imported", error.message);
    }
}

static void on_scale(GtkWindow *dialog, int response, studio *s) {
    GtkSpinButton *field = g_object_get_data(G_OBJECT(dialog), "scale");
    gtk_spin_button_update(field);
    const double scale = gtk_spin_button_get_value(field);
    g_autofree char *path = g_object_steal_data(G_OBJECT(dialog), "path");
    gtk_window_destroy(dialog);
    if (response == GTK_RESPONSE_OK) {
        import_with(s, path, (ls_import_job){.scale = scale});
        studio_changed(s);
    }
}

static void ask_for_scale(studio *s, const char *path) {
    GtkDialog *dialog = question_dialog_new(
        s, "At what scale?", "At 1, a pixel of the drawing is one of the stage's. The player is 40 high.");
    GtkWidget *field = gtk_spin_button_new(gtk_adjustment_new(1, least_scale, most_scale, 0.5, 2, 0), 1, 2);
    gtk_widget_set_halign(field, GTK_ALIGN_CENTER);
    g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(field)), "activates-default", TRUE, NULL);
    gtk_box_append(GTK_BOX(gtk_message_dialog_get_message_area(GTK_MESSAGE_DIALOG(dialog))), field);
    gtk_dialog_add_button(dialog, "_Cancel", GTK_RESPONSE_CANCEL);
    gtk_widget_add_css_class(gtk_dialog_add_button(dialog, "_Import", GTK_RESPONSE_OK), "suggested-action");
    gtk_dialog_set_default_response(dialog, GTK_RESPONSE_OK);
    g_object_set_data(G_OBJECT(dialog), "scale", field);
    g_object_set_data_full(G_OBJECT(dialog), "path", g_strdup(path), g_free);
    g_signal_connect(dialog, "response", G_CALLBACK(on_scale), s);
    gtk_widget_grab_focus(field);
    gtk_window_present(GTK_WINDOW(dialog));
}

void import_file(studio *s, const char *path) {
    if (ls_source_kind_of(path) == LS_SOURCE_SVG) {
        ask_for_scale(s, path);
    } else {
        import_with(s, path, (ls_import_job){0});
    }
}

static void import_chosen(studio *s, const char *path, void *data G_GNUC_UNUSED) {
    import_file(s, path);
}

void choose_and_import(studio *s) {
    choose_file(s, &(file_request){s->window, FILE_FOREIGN, .chosen = import_chosen});
}
