// The desktop's dialog for choosing a file.
#include "editor/files.h"

typedef struct pending {
    studio *studio;
    void (*chosen)(studio *s, const char *path, void *data);
    GtkWindow *parent; ///< Held, and with it the studio.
    void *data;
} pending;

static void on_choice(GtkNativeDialog *dialog, int response, const pending *asked) {
    const pending p = *asked;
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog)) : NULL;
    g_autofree char *path = file == NULL ? NULL : g_file_get_path(file);
    g_autoptr(GtkWindow) kept G_GNUC_UNUSED = p.parent;
    g_object_unref(dialog);
    if (path != NULL && !p.studio->closed) {
        p.chosen(p.studio, path, p.data);
        studio_changed(p.studio);
    }
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *const *suffixes) {
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    if (*suffixes == NULL) {
        gtk_file_filter_add_pattern(filter, "*");
    }
    for (; *suffixes != NULL; suffixes++) {
        gtk_file_filter_add_suffix(filter, *suffixes);
    }
    gtk_file_chooser_add_filter(chooser, filter);
}

void choose_file(studio *s, const file_request *request) {
    static const struct {
        const char *title, *filter, *suffixes[8];
    } kinds[] = {
        [FILE_STAGE] = {"Open a stage", "Stages and packs", {"json", "zip"}},
        [FILE_PACK] = {"Pack the stage", "Packs", {"zip"}},
        [FILE_ENEMY] = {"Choose an enemy", "Enemies", {"enemy.json"}},
        [FILE_PICTURE] = {"Choose a picture", "Pictures", {"png", "svg"}},
        [FILE_MEDIA] = {"Add a picture or music", "Pictures and music", {"png", "svg", "wav", "ogg", "tune"}},
        [FILE_FOREIGN] = {"Import",
                          "SVG, Tiled maps and SonLVL projects",
                          {"svg", "svgz", "tmx", "tmj", "json", "xml", "ini"}},
        [FILE_SVG] = {"Export as SVG", "SVG", {"svg"}},
        [FILE_PAGE] = {"Share as a web page", "Web pages", {"html"}},
        [FILE_TILED] = {"Export as a Tiled map", "Tiled maps", {"tmj"}},
        [FILE_TILES] = {"Export as a stage of tiles", "Stages", {"json"}},
        [FILE_FOLDER] = {"Export into a folder", "Folders", {NULL}},
    };
    const char *name = request->name;
    const GtkFileChooserAction on_a_file =
        name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
    player_stop(s);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(gtk_file_chooser_native_new(
        name != NULL && request->kind == FILE_STAGE ? "Save the stage" : kinds[request->kind].title,
        g_object_ref(request->parent),
        request->kind == FILE_FOLDER ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : on_a_file, NULL, NULL));
    add_filter(chooser, kinds[request->kind].filter, kinds[request->kind].suffixes);
    add_filter(chooser, "All files", (const char *[]){NULL});
    g_autofree char *folder_path =
        s->store.path != NULL ? g_path_get_dirname(s->store.path) : g_get_current_dir();
    g_autoptr(GFile) folder = g_file_new_for_path(folder_path);
    gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    if (name != NULL) {
        gtk_file_chooser_set_current_name(chooser, name);
    }
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    pending *p = g_new(pending, 1);
    *p = (pending){s, request->chosen, request->parent, request->data};
    g_object_set_data_full(G_OBJECT(chooser), "pending", p, g_free);
    g_signal_connect(chooser, "response", G_CALLBACK(on_choice), p);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
