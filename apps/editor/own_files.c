// Drawings, pictures and music that are dropped on the canvas, or chosen from the File menu.
#include "convert/import.h"
#include "edit/actions/actions.h"
#include "edit/actions/dressing.h"
#include "edit/tools/tool.h"
#include "editor/files.h"
#include "editor/widgets.h"
#include "stage/io/files.h"

enum { USE_AS_TERRAIN = 100 }; ///< Beside the ls_file_uses.

typedef struct offer {
    studio *studio;
    char *path;
    ls_vector at;
} offer;

static void free_offer(gpointer data) {
    g_free(((offer *)data)->path);
    g_free(data);
}

static void add_terrain(studio *s, const char *path, ls_vector at) {
    ls_error error;
    g_autoptr(GBytes) svg = ls_read_file(&(ls_report){.file = path, .error = &error});
    g_autofree char *name = g_filename_display_basename(path);
    if (svg == NULL) {
        inform(s, "The file cannot be used", error.message);
    } else {
        ls_use_tool(s->editor, &ls_select_tool);
        ls_add_drawing(s->editor, name, svg, &at);
    }
    studio_focus_canvas(s);
    studio_changed(s);
}

static void use(studio *s, const char *path, ls_file_use how, ls_vector at) {
    ls_error error;
    g_autofree char *name = ls_check_media(path, how == LS_USE_MUSIC, &error)
                                ? ls_adopt_file(s->editor->model->folder, path, &error)
                                : NULL;
    if (name == NULL) {
        inform(s, "The file cannot be used", error.message);
    } else {
        ls_use_file(s->editor, name, how, at);
    }
    studio_focus_canvas(s);
    studio_changed(s);
}

static void on_response(GtkWindow *dialog, int response, const offer *o) {
    g_autoptr(GtkWindow) kept G_GNUC_UNUSED = g_object_ref(dialog);
    gtk_window_destroy(dialog);
    if (response == USE_AS_TERRAIN && !o->studio->closed) {
        add_terrain(o->studio, o->path, o->at);
    } else if (response >= 0 && !o->studio->closed) {
        use(o->studio, o->path, (ls_file_use)response, o->at);
    }
}

static void ask_for_use(studio *s, const char *path, ls_vector at) {
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *text = g_strdup_printf("What is “%s” for?", name);
    const bool is_drawing = ls_source_kind_of(path) == LS_SOURCE_SVG;
    const bool has_folder = s->editor->model->folder != NULL;
    g_autofree char *detail = g_strconcat(
        is_drawing ? "As terrain, its shapes become the stage's own.\n" : "",
        has_folder ? "As a picture, it is kept beside the stage, and read again whenever it changes."
                   : "To use it as a picture, save the stage first.",
        NULL);
    GtkDialog *dialog = question_dialog_new(s, text, detail);
    gtk_window_set_title(GTK_WINDOW(dialog), "Use a picture");
    gtk_dialog_add_buttons(dialog, "_Cancel", GTK_RESPONSE_CANCEL, "_Background", LS_USE_BACKGROUND, "_Fill",
                           LS_USE_FILL, "_Decoration", LS_USE_DECORATION, is_drawing ? "_Terrain" : NULL,
                           USE_AS_TERRAIN, NULL);
    gtk_dialog_set_response_sensitive(dialog, LS_USE_BACKGROUND, has_folder);
    gtk_dialog_set_response_sensitive(dialog, LS_USE_DECORATION, has_folder);
    gtk_dialog_set_response_sensitive(dialog, LS_USE_FILL, has_folder && ls_can_fill_at(s->editor, at));
    const int usual = is_drawing ? USE_AS_TERRAIN : LS_USE_DECORATION;
    gtk_dialog_set_default_response(dialog, usual);
    gtk_widget_grab_focus(gtk_dialog_get_widget_for_response(dialog, usual));
    offer *o = g_new(offer, 1);
    *o = (offer){s, g_strdup(path), at};
    g_object_set_data_full(G_OBJECT(dialog), "offer", o, free_offer);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), o);
    gtk_window_present(GTK_WINDOW(dialog));
}

static bool ends_in(const char *path, const char *const *endings) {
    return strrchr(path, '.') != NULL && ls_find_name(strrchr(path, '.'), endings) >= 0;
}

void take_file_at(studio *s, const char *path, ls_vector at) {
    ls_error error;
    const bool is_picture = ends_in(path, (const char *[]){".png", ".svg", NULL});
    const bool is_music = ends_in(path, (const char *[]){".wav", ".ogg", ".tune", NULL});
    if (ends_in(path, (const char *[]){".json", ".zip", NULL})) {
        open_file(s, path);
    } else if (!is_picture && ls_source_kind_of(path) == LS_SOURCE_SVG) {
        add_terrain(s, path, at);
    } else if (!is_picture && is_foreign(path)) {
        import_file(s, path);
    } else if (!is_music && !is_picture) {
        inform(s, "The file cannot be used",
               "A picture is a PNG or an SVG, and music is a WAV, an Ogg or a .tune.");
    } else if (s->editor->model->folder == NULL && ls_source_kind_of(path) != LS_SOURCE_SVG) {
        inform(s, "Save the stage first", "Its pictures and music are kept beside it.");
    } else if (is_music) {
        use(s, path, LS_USE_MUSIC, at);
    } else if (!ls_check_media(path, false, &error)) {
        inform(s, "The file cannot be used", error.message);
    } else {
        ask_for_use(s, path, at);
    }
}

static void take_chosen(studio *s, const char *path, void *data G_GNUC_UNUSED) {
    const ls_bounds selected = ls_selection_bounds(s->editor);
    take_file_at(
        s, path,
        ls_bounds_centre(ls_bounds_are_empty(selected) ? ls_viewport_area(&s->editor->view) : selected));
}

void choose_own_file(studio *s) {
    choose_file(s, &(file_request){s->window, FILE_MEDIA, .chosen = take_chosen});
}
