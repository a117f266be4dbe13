#include "stage/game/kept_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "stage/io/files.h"

enum { LOCK_TRIES = 5000, LOCK_WAIT_MICROSECONDS = 1000 };

static bool warn(const ls_kept_file *file, const ls_error *error, const char *outcome) {
    g_autofree char *message = g_strdup_printf("%s (%s)", error->message, outcome);
    if (file->warnings != NULL) {
        file->warnings->warn(file->warnings->context, message);
    }
    return false;
}

static json_t *load(const ls_kept_file *file, ls_report *report) {
    g_autoptr(json_t) json =
        g_file_test(file->path, G_FILE_TEST_EXISTS)
            ? ls_load_versioned(report, file->format)
            : json_pack("{sssi}", "format", file->format->name, "version", file->format->version);
    const ls_field root = ls_root_field(report, json);
    return json != NULL && file->read(&root, file->context) ? g_steal_pointer(&json) : NULL;
}

bool ls_kept_file_read(const ls_kept_file *file) {
    ls_error error;
    g_autoptr(json_t) json =
        load(file, &(ls_report){.file = file->path, .warnings = file->warnings, .error = &error});
    return json != NULL || warn(file, &error, "it is ignored and left as it is; mend or remove it");
}

/// The lock is a file of its own, since the kept one is replaced. Returns its descriptor, or -1.
static int take_lock(ls_report *report) {
    g_autofree char *folder = g_path_get_dirname(report->file);
    g_autofree char *path = g_strconcat(report->file, ".lock", NULL);
    const int lock =
        g_mkdir_with_parents(folder, 0700) == 0 ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
    if (lock < 0) {
        ls_report_error(report, NULL, "cannot be written: %s", g_strerror(errno));
        return -1;
    }
    for (int i = 0; i < LOCK_TRIES; i++) {
        // Any other failure is a file system with no locks, which should not cost the player a record.
        if (fcntl(lock, F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0 ||
            (errno != EAGAIN && errno != EACCES)) {
            return lock;
        }
        g_usleep(LOCK_WAIT_MICROSECONDS);
    }
    close(lock);
    ls_report_error(report, NULL, "another program is holding it");
    return -1;
}

static bool save(ls_report *report, const json_t *json) {
    char *dump = json_dumps(json, JSON_INDENT(2));
    g_autofree char *text = dump == NULL ? NULL : g_strconcat(dump, "\n", NULL);
    free(dump);
    return text != NULL ? ls_write_file(report, text, strlen(text))
                        : LS_REFUSE(report, NULL, "out of memory");
}

bool ls_kept_file_change(const ls_kept_file *file, void (*change)(json_t *root, void *context)) {
    ls_error error;
    ls_report report = {.file = file->path, .error = &error};
    const int lock = take_lock(&report);
    g_autoptr(json_t) json = lock < 0 ? NULL : load(file, &report);
    if (json != NULL) {
        change(json, file->context);
    }
    const bool saved = json != NULL && save(&report, json);
    if (lock >= 0) {
        close(lock);
    }
    return saved || warn(file, &error, "nothing was saved");
}
