#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): asks for realpath().

#include "stage/io/temporary_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define PREFIX "loopsmith-unpacked-"
#define PATTERN PREFIX "XXXXXX"

/// With no links in it, like the paths that a stage's files are opened by.
static char *system_folder(void) {
    char *real = realpath(g_get_tmp_dir(), NULL);
    return real != NULL ? real : g_strdup(g_get_tmp_dir());
}

static bool remove_contents(const char *path) {
    g_autoptr(GDir) listing = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    bool any = false;
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL; any = true) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        remove_contents(inner);
        g_remove(inner);
    }
    return any;
}

static int open_folder(const char *path) {
    return open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

static void remove_if_abandoned(const char *path) {
    const int lock = open_folder(path);
    if (lock < 0) {
        return;
    }
    struct stat status;
    // An empty one has only just been made, and is about to be locked.
    if (fstat(lock, &status) == 0 && status.st_uid == getuid() && flock(lock, LOCK_EX | LOCK_NB) == 0 &&
        remove_contents(path)) {
        g_rmdir(path);
    }
    close(lock);
}

static void sweep(const char *parent) {
    g_autoptr(GDir) listing = g_dir_open(parent, 0, NULL);
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        if (g_str_has_prefix(name, PREFIX) && strlen(name) == strlen(PATTERN)) {
            g_autofree char *path = g_build_filename(parent, name, NULL);
            remove_if_abandoned(path);
        }
    }
}

bool ls_temporary_folder_make(ls_temporary_folder *folder, const char *name, ls_report *report) {
    g_autofree char *parent = system_folder();
    sweep(parent);
    g_autofree char *outer = g_build_filename(parent, PATTERN, NULL);
    const int lock = g_mkdtemp(outer) == NULL ? -1 : open_folder(outer);
    *folder = (ls_temporary_folder){lock < 0 ? NULL : g_build_filename(outer, name, NULL), lock};
    if (lock < 0 || flock(lock, LOCK_EX) != 0 || g_mkdir(folder->path, 0700) != 0) {
        ls_report_error(report, NULL, "no folder can be made in %s to unpack it in: %s", parent,
                        g_strerror(errno));
        ls_temporary_folder_remove(folder);
        return false;
    }
    return true;
}

void ls_temporary_folder_remove(ls_temporary_folder *folder) {
    if (folder->path != NULL) {
        g_autofree char *outer = g_path_get_dirname(folder->path);
        remove_contents(outer);
        g_rmdir(outer);
        close(folder->lock);
        g_clear_pointer(&folder->path, g_free);
    }
}

void ls_hide_temporary_folders(GString *text) {
    if (strstr(text->str, PREFIX) == NULL) {
        return;
    }
    g_autofree char *parent = system_folder();
    g_autofree char *start = g_build_filename(parent, PREFIX, NULL);
    const size_t length = strlen(start) - strlen(PREFIX) + strlen(PATTERN "/");
    for (const char *at; (at = strstr(text->str, start)) != NULL && strlen(at) >= length;) {
        g_string_erase(text, at - text->str, (gssize)length);
    }
}
