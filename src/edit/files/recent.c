// A text file of URIs, which can spell any path on one line.
#include "edit/files/store.h"
#include "stage/io/files.h"

enum { MOST_RECENT = 10 };

char *ls_state_folder(void) {
    return g_build_filename(g_get_user_state_dir(), "loopsmith", NULL);
}

char **ls_recent_files(const char *state_folder) {
    g_autofree char *list = g_build_filename(state_folder, "recent", NULL);
    g_autofree char *text = ls_read_text_file(&(ls_report){.file = list});
    g_auto(GStrv) lines = g_strsplit_set(text != NULL ? text : "", "\r\n", -1);
    GPtrArray *paths = g_ptr_array_new();
    for (char **line = lines; *line != NULL && paths->len < MOST_RECENT; line++) {
        g_autofree char *path = g_filename_from_uri(*line, NULL, NULL);
        if (path != NULL && g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
            g_ptr_array_add(paths, g_steal_pointer(&path));
        }
    }
    g_ptr_array_add(paths, NULL);
    return (char **)g_ptr_array_free(paths, FALSE);
}

static void append_path(GString *out, const char *path) {
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    g_string_append_printf(out, "%s\n", uri);
}

void ls_note_recent_file(const char *state_folder, const char *path) {
    g_auto(GStrv) earlier = ls_recent_files(state_folder);
    g_autoptr(GString) text = g_string_new(NULL);
    append_path(text, path);
    for (char **other = earlier; *other != NULL; other++) {
        if (!g_str_equal(*other, path)) {
            append_path(text, *other);
        }
    }
    g_autofree char *list = g_build_filename(state_folder, "recent", NULL);
    g_mkdir_with_parents(state_folder, 0700);
    ls_write_file(&(ls_report){.file = list}, text->str, text->len);
}
