#include <locale.h>
#include <stdio.h>

#include "editor/files.h"
#include "editor/style.h"
#include "stage/io/files.h"

enum { EXIT_BAD_INPUT = 1, EXIT_USAGE = 2 };

typedef struct launch {
    workshop shop;
    ls_editor *editor;
    ls_store store;
} launch;

static ls_editor *new_stage_at(const char *path, ls_store *store, ls_error *error) {
    ls_report report = {.file = path, .error = error};
    if (path != NULL && g_file_test(path, G_FILE_TEST_EXISTS)) {
        ls_report_error(&report, NULL, "there is such a file already; leave out --new to open it");
        return NULL;
    }
    if (path != NULL && !ls_check_writable(&report)) {
        return NULL;
    }
    store->path = path == NULL ? NULL : g_canonicalize_filename(path, NULL);
    return ls_new_stage();
}

/// With no file named it is a copy of a bundled stage, so that saving cannot spoil the original.
static ls_editor *open_stage(const char *path, ls_store *store, ls_error *error) {
    g_autofree char *bundled =
        g_build_filename(ls_data_folder(), "stages", "pangolin-coast" LS_STAGE_ENDING, NULL);
    ls_editor *editor = ls_store_open(store, path != NULL ? path : bundled, error);
    if (path == NULL) {
        ls_store_clear(store);
    } else if (!g_file_test(path, G_FILE_TEST_EXISTS) && !ls_is_pack(path)) {
        g_strlcat(error->message, "; --new starts a stage there", sizeof error->message);
    }
    return editor;
}

static void on_activate(launch *l) {
    install_style();
    gtk_window_set_default_icon_name("loopsmith");
    offer_recovery(studio_new(&l->shop, g_steal_pointer(&l->editor), &l->store));
}

static bool run(launch *l, ls_error *error) {
    // The engine draws the canvas, so a GPU would only copy it; and a machine with none would emulate one.
    g_setenv("GSK_RENDERER", "cairo", FALSE);
    if (!gtk_init_check()) {
        g_strlcpy(error->message,
                  "there is no display to open a window on (check DISPLAY or WAYLAND_DISPLAY)",
                  sizeof error->message);
        return false;
    }
    setlocale(LC_NUMERIC, "C"); // Numbers are shown as stage files spell them.
    g_autoptr(ls_art_files) art = ls_art_files_open(NULL, error);
    if (art == NULL) {
        return false;
    }
    g_autofree char *state_folder = ls_state_folder();
    g_autoptr(GtkApplication) application = gtk_application_new(NULL, G_APPLICATION_NON_UNIQUE);
    l->shop = (workshop){application, art, state_folder};
    g_signal_connect_swapped(application, "activate", G_CALLBACK(on_activate), l);
    g_application_run(G_APPLICATION(application), 0, NULL);
    return true;
}

int main(int argc, char **argv) {
    setlocale(LC_CTYPE, "");
    g_set_prgname("loopsmith-editor");
    g_set_application_name("Loopsmith");
    gboolean fresh = FALSE;
    gboolean version = FALSE;
    g_auto(GStrv) paths = NULL;
    const GOptionEntry options[] = {
        {"new", 0, 0, G_OPTION_ARG_NONE, &fresh, "Start a new stage, to be saved as STAGE if that is given",
         NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, "Show the version", NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, NULL, "[STAGE]"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(
        context, "Draw a stage and play it. With no STAGE, it opens a copy of a bundled one.");
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) failure = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &failure) ||
        (paths != NULL && g_strv_length(paths) > 1)) {
        fprintf(stderr, "loopsmith-editor: %s\nSee 'loopsmith-editor --help'.\n",
                failure != NULL ? failure->message : "expected one stage file at most");
        return EXIT_USAGE;
    }
    if (version) {
        return puts("loopsmith-editor " LS_VERSION) < 0;
    }
    launch l = {0};
    ls_error error;
    l.editor = (fresh ? new_stage_at : open_stage)(paths == NULL ? NULL : paths[0], &l.store, &error);
    const bool done = l.editor != NULL && run(&l, &error);
    if (!done) {
        fprintf(stderr, "error: %s\n", error.message);
    }
    g_clear_pointer(&l.editor, ls_editor_free);
    ls_store_clear(&l.store);
    return done ? 0 : EXIT_BAD_INPUT;
}
