#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): asks for realpath().

#include "stage/creatures/confined_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "loopsmith/creature.h"

const char *ls_objection_to_name(const char *name) {
    g_auto(GStrv) steps = g_strsplit(name, "/", -1);
    if (name[0] == '/' || (g_ascii_isalpha(name[0]) && name[1] == ':')) {
        return "an absolute path is not allowed; put the file in the stage's folder, or below it";
    }
    if (g_strv_contains((const char *const *)steps, "..")) {
        return "\"..\" is not allowed; put the file in the stage's folder, or below it";
    }
    return NULL;
}

static char *loosely(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

/// Of several that fit, the first in order, so that the choice is the same on every machine.
static char *find_step(const char *folder, const char *step) {
    g_autofree char *exact = g_build_filename(folder, step, NULL);
    const bool there = g_file_test(exact, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
    g_autoptr(GDir) listing = there ? NULL : g_dir_open(folder, 0, NULL);
    g_autofree char *wanted = loosely(step);
    char *found = NULL;
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *loose = loosely(name);
        if (g_str_equal(loose, wanted) && (found == NULL || strcmp(name, found) < 0)) {
            g_free(found);
            found = g_strdup(name);
        }
    }
    return found != NULL ? found : g_strdup(step);
}

char *ls_spell_as_on_disk(const char *folder, const char *name) {
    g_auto(GStrv) steps = g_strsplit_set(name, "/\\", -1);
    g_autoptr(GString) path = g_string_new(folder);
    for (char **step = steps; *step != NULL; step++) {
        g_autofree char *written = *step;
        *step = find_step(path->str, written);
        g_string_append_printf(path, "/%s", *step);
    }
    return g_strjoinv("/", steps);
}

char *ls_confine(const char *folder, const char *name, ls_report *report) {
    g_autofree char *relative = g_strdelimit(g_strdup(name), "\\", '/');
    const char *cause = ls_objection_to_name(relative);
    if (cause != NULL || folder == NULL) {
        ls_report_error(
            report, NULL, "%s",
            cause != NULL ? cause : "the stage is not saved in a folder, so it can use only what is bundled");
        return NULL;
    }
    g_autofree char *spelling = ls_spell_as_on_disk(folder, relative);
    g_autofree char *joined = g_build_filename(folder, spelling, NULL);
    g_autofree char *root = realpath(folder, NULL);
    g_autofree char *path = root == NULL ? NULL : realpath(joined, NULL);
    if (path == NULL || strlen(path) >= LS_FILE_PATH_SIZE) {
        ls_report_error(report, NULL, "cannot be read: %s", g_strerror(path == NULL ? errno : ENAMETOOLONG));
        return NULL;
    }
    g_autofree char *prefix = g_build_filename(root, "/", NULL);
    if (!g_str_has_prefix(path, prefix)) {
        ls_report_error(report, NULL, "it leads out of the stage's folder");
        return NULL;
    }
    return g_steal_pointer(&path);
}

static GBytes *read_whole(ls_report *report, int file, size_t size) {
    g_autofree char *bytes = g_malloc(size + 1);
    size_t done = 0;
    for (ssize_t count = 1; done < size && count != 0; done += (size_t)count) {
        count = read(file, bytes + done, size - done);
        if (count < 0) {
            ls_report_error(report, NULL, "cannot be read: %s", g_strerror(errno));
            return NULL;
        }
    }
    return g_bytes_new_take(g_steal_pointer(&bytes), done);
}

GBytes *ls_read_plain_file(ls_report *report, const char *path, size_t limit) {
    // Looked at before it is opened, since merely opening some devices sets them going.
    struct stat status;
    const bool found = stat(path, &status) == 0;
    if (found && !S_ISREG(status.st_mode)) {
        ls_report_error(report, NULL, "it is not an ordinary file");
        return NULL;
    }
    if (found && (size_t)status.st_size > limit) {
        ls_report_error(report, NULL, "the file is past the limit of %zu MB", limit >> 20U);
        return NULL;
    }
    const int file = found ? open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : -1;
    if (file < 0) {
        ls_report_error(report, NULL, "cannot be read: %s", g_strerror(errno));
        return NULL;
    }
    GBytes *bytes = read_whole(report, file, (size_t)status.st_size);
    close(file);
    return bytes;
}
