#include "stage/pack/folder_entries.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "stage/creatures/confined_file.h"
#include "stage/io/files.h"

enum { MOST_CLASHES_NAMED = 8 };

bool ls_entries_add_file(ls_entries *entries, const char *name, const char *path, ls_error *error) {
    GBytes *bytes = ls_read_plain_file(&(ls_report){.file = path, .error = error}, path, LS_MAX_FILE_SIZE);
    if (bytes != NULL) {
        ls_entries_put(entries, name, bytes);
    }
    return bytes != NULL;
}

static void list_files(GPtrArray *paths, const char *folder) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        GStatBuf status = {0};
        g_lstat(path, &status);
        if (S_ISDIR(status.st_mode)) {
            list_files(paths, path);
        } else if (S_ISREG(status.st_mode)) {
            g_ptr_array_add(paths, g_steal_pointer(&path));
        }
    }
}

static gint compare_paths(gconstpointer a, gconstpointer b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static GPtrArray *files_below(const char *folder) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    list_files(paths, folder);
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

ls_entries *ls_entries_of_folder(const char *folder, ls_error *error) {
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        ls_report_error(&(ls_report){.file = folder, .error = error}, NULL, "its unpacked files have gone");
        return NULL;
    }
    g_autoptr(GPtrArray) paths = files_below(folder);
    g_autoptr(ls_entries) entries = ls_entries_new();
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (!ls_entries_add_file(entries, path + strlen(folder) + 1, path, error)) {
            return NULL;
        }
    }
    return g_steal_pointer(&entries);
}

char *ls_folder_stamp(const char *folder) {
    g_autoptr(GPtrArray) paths = files_below(folder);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
    for (guint i = 0; i < paths->len; i++) {
        GStatBuf status = {0};
        g_lstat(paths->pdata[i], &status);
        const gint64 facts[] = {(gint64)status.st_ino, status.st_size, status.st_mtim.tv_sec,
                                status.st_mtim.tv_nsec};
        g_checksum_update(sum, paths->pdata[i], -1);
        g_checksum_update(sum, (const guchar *)facts, sizeof facts);
    }
    return g_strdup(g_checksum_get_string(sum));
}

static bool has_bytes(const char *path, const GBytes *bytes) {
    g_autoptr(GBytes) there = ls_read_plain_file(&(ls_report){.file = path}, path, LS_MAX_FILE_SIZE);
    return there != NULL && g_bytes_equal(there, bytes);
}

char *ls_entries_clashes(ls_entries *entries, const char *folder) {
    GString *names = g_string_new(NULL);
    int count = 0;
    for (GTreeNode *node = g_tree_node_first(entries); node != NULL; node = g_tree_node_next(node)) {
        const char *name = g_tree_node_key(node);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK) &&
            !has_bytes(path, g_tree_node_value(node)) && ++count <= MOST_CLASHES_NAMED) {
            g_string_append_printf(names, "%s%s", count == 1 ? "" : ", ", name);
        }
    }
    if (count > MOST_CLASHES_NAMED) {
        g_string_append_printf(names, " and %d more", count - MOST_CLASHES_NAMED);
    }
    return g_string_free(names, count == 0);
}

static bool write_durably(ls_report *report, GBytes *bytes) {
    return has_bytes(report->file, bytes) ||
           ls_write_file(report, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static bool write_quickly(ls_report *report, GBytes *bytes) {
    g_autoptr(GError) failure = NULL;
    return g_file_set_contents_full(report->file, g_bytes_get_data(bytes, NULL),
                                    (gssize)g_bytes_get_size(bytes), G_FILE_SET_CONTENTS_NONE, 0600,
                                    &failure) ||
           LS_REFUSE(report, NULL, "cannot be unpacked: %s", failure->message);
}

static bool write_each(ls_entries *entries, const char *folder, bool (*write)(ls_report *, GBytes *),
                       ls_error *error) {
    for (GTreeNode *node = g_tree_node_first(entries); node != NULL; node = g_tree_node_next(node)) {
        g_autofree char *path = g_build_filename(folder, g_tree_node_key(node), NULL);
        g_autofree char *parent = g_path_get_dirname(path);
        ls_report report = {.file = path, .error = error};
        if (g_mkdir_with_parents(parent, 0777) != 0) {
            return LS_REFUSE(&report, NULL, "its folder cannot be made: %s", g_strerror(errno));
        }
        if (!write(&report, g_tree_node_value(node))) {
            return false;
        }
    }
    return true;
}

bool ls_entries_write(ls_entries *entries, const char *folder, ls_error *error) {
    return write_each(entries, folder, write_durably, error);
}

bool ls_entries_unpack(ls_entries *entries, const char *folder, ls_error *error) {
    return write_each(entries, folder, write_quickly, error);
}
