#include "edit/files/autosave.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "edit/model/exchange.h"
#include "stage/io/files.h"
#include "stage/pack/folder_entries.h"

static const char origin_ending[] = ".origin";

struct ls_autosave {
    char *folder;
    char *stem;      ///< Of the two files; NULL while there are none.
    int origin_file; ///< Open and locked while there is a stem.
    ls_store origin;
    char *entry; ///< Of the stage in the origin, if that is a pack.
    gint64 time;

    guint64 revision; ///< Of the model in the copy.
    gint64 due;       ///< 0 if the copy is up to date.
    GThread *writer;
    ls_document *document; ///< These five are the writer's until it is joined.
    ls_pack *pack;
    char *copied_stamp; ///< Of the pack's files in the copy.
    ls_error written;
    gint finished;
    ls_error failure;
};

ls_autosave *ls_autosave_new(const char *state_folder) {
    ls_autosave *a = g_new0(ls_autosave, 1);
    a->folder = g_build_filename(state_folder, "recovery", NULL);
    return a;
}

static void join_writer(ls_autosave *a) {
    if (a->writer != NULL) {
        g_thread_join(g_steal_pointer(&a->writer));
        a->failure = a->written;
        a->revision = a->failure.message[0] == '\0' ? a->revision : 0;
    }
}

static void let_go(ls_autosave *a) {
    join_writer(a);
    if (a->stem != NULL) {
        close(a->origin_file);
        g_clear_pointer(&a->stem, g_free);
    }
    ls_store_clear(&a->origin);
    g_clear_pointer(&a->entry, g_free);
    g_clear_pointer(&a->copied_stamp, g_free);
}

void ls_autosave_free(ls_autosave *a) {
    if (a != NULL) {
        let_go(a);
        g_free(a->folder);
        g_free(a);
    }
}

static char *copy_path(const ls_autosave *a) {
    return g_strconcat(a->stem, LS_STAGE_ENDING, NULL);
}

static char *zip_path(const ls_autosave *a) {
    return g_strconcat(a->stem, ".zip", NULL);
}

void ls_autosave_discard(ls_autosave *a) {
    join_writer(a);
    if (a->stem != NULL) {
        g_autofree char *copy = copy_path(a);
        g_autofree char *origin = g_strconcat(a->stem, origin_ending, NULL);
        g_autofree char *zip = zip_path(a);
        g_remove(copy);
        g_remove(zip);
        g_remove(origin);
    }
    let_go(a);
    a->revision = 0;
    a->due = 0;
    a->failure.message[0] = '\0';
}

/// Takes `file` if no other editor has it.
static bool hold(ls_autosave *a, int file, const char *origin_path) {
    if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) == 0) {
        a->origin_file = file;
        a->stem = g_strndup(origin_path, strlen(origin_path) - strlen(origin_ending));
    } else if (file >= 0) {
        close(file);
    }
    return a->stem != NULL;
}

/// Three lines, or none for a stage with no file: the file's URI, its checksum, and any entry in it.
static bool write_origin(ls_autosave *a, const ls_store *store) {
    g_autofree char *path = g_strconcat(a->folder, G_DIR_SEPARATOR_S "XXXXXX", origin_ending, NULL);
    g_autofree char *uri = store->path == NULL ? NULL : g_filename_to_uri(store->path, NULL, NULL);
    const char *entry = store->pack == NULL ? "" : ls_pack_entry(store->pack);
    g_autofree char *text =
        uri == NULL ? g_strdup("") : g_strdup_printf("%s\n%s\n%s", uri, store->checksum, entry);
    const bool held = a->stem != NULL || (g_mkdir_with_parents(a->folder, 0700) == 0 &&
                                          hold(a, g_mkstemp_full(path, O_RDWR | O_CLOEXEC, 0600), path));
    const size_t size = strlen(text);
    return (held && pwrite(a->origin_file, text, size, 0) == (ssize_t)size &&
            ftruncate(a->origin_file, (off_t)size) == 0) ||
           LS_REFUSE(&(ls_report){.file = a->folder, .error = &a->failure}, NULL, "cannot be written: %s",
                     g_strerror(errno));
}

static void copy_files(ls_autosave *a, const ls_pack *pack) {
    g_autofree char *stamp = ls_folder_stamp(pack->folder.path);
    if (g_strcmp0(stamp, a->copied_stamp) == 0) {
        return;
    }
    g_autofree char *path = zip_path(a);
    ls_report report = {.file = path, .error = &a->written};
    g_autoptr(ls_entries) entries = ls_entries_of_folder(pack->folder.path, &a->written);
    g_autoptr(GBytes) zip = entries == NULL ? NULL : ls_zip_write(&report, entries);
    if (zip != NULL && ls_write_file(&report, g_bytes_get_data(zip, NULL), g_bytes_get_size(zip))) {
        g_free(a->copied_stamp);
        a->copied_stamp = g_steal_pointer(&stamp);
    }
}

static gpointer write_copy(gpointer data) {
    ls_autosave *a = data;
    g_autoptr(ls_document) document = g_steal_pointer(&a->document);
    g_autofree char *text = ls_document_to_text(document);
    g_autofree char *path = copy_path(a);
    a->written.message[0] = '\0';
    g_autoptr(ls_pack) pack = g_steal_pointer(&a->pack);
    if (pack != NULL) {
        copy_files(a, pack);
    }
    ls_write_file(&(ls_report){.file = path, .error = &a->written}, text, strlen(text));
    g_atomic_int_set(&a->finished, true);
    return NULL;
}

const char *ls_autosave_tick(ls_autosave *a, const ls_store *store, const ls_editor *e, gint64 now) {
    if (g_atomic_int_get(&a->finished)) {
        join_writer(a);
    }
    if (!ls_store_is_modified(store, e)) {
        ls_autosave_discard(a);
    } else if (a->due == 0 && a->revision != e->model->revision) {
        a->due = now + LS_AUTOSAVE_DELAY;
    } else if (a->due != 0 && now >= a->due && a->writer == NULL) {
        a->due = 0;
        // After a failure the folder may be gone, so the files are made afresh.
        if (a->failure.message[0] != '\0' && !g_file_test(a->folder, G_FILE_TEST_IS_DIR)) {
            let_go(a);
        }
        if (write_origin(a, store)) {
            a->revision = e->model->revision;
            a->document = ls_export(e->model, NULL);
            a->pack = store->pack == NULL ? NULL : ls_pack_ref(store->pack);
            a->finished = false;
            a->writer = g_thread_new("autosave", write_copy, a);
        }
    }
    return a->failure.message[0] == '\0' ? NULL : a->failure.message;
}

static ls_autosave *claim(const char *state_folder, const char *name) {
    g_autoptr(ls_autosave) a = ls_autosave_new(state_folder);
    g_autofree char *path = g_build_filename(a->folder, name, NULL);
    if (!g_str_has_suffix(name, origin_ending) || !hold(a, g_open(path, O_RDWR | O_CLOEXEC, 0), path)) {
        return NULL;
    }
    g_autofree char *copy = copy_path(a);
    GStatBuf status;
    if (g_stat(copy, &status) != 0) {
        ls_autosave_discard(a);
        return NULL;
    }
    a->time = status.st_mtime;
    g_autofree char *text = ls_read_text_file(&(ls_report){.file = path});
    g_auto(GStrv) lines = g_strsplit(text != NULL ? text : "", "\n", 3);
    if (g_strv_length(lines) >= 2) {
        a->origin =
            (ls_store){.path = g_filename_from_uri(lines[0], NULL, NULL), .checksum = g_strdup(lines[1])};
        a->entry =
            a->origin.path != NULL && lines[2] != NULL && lines[2][0] != '\0' ? g_strdup(lines[2]) : NULL;
    }
    return g_steal_pointer(&a);
}

static bool is_better(const ls_autosave *a, const ls_autosave *b, const char *path) {
    const bool a_fits = g_strcmp0(a->origin.path, path) == 0;
    const bool b_fits = g_strcmp0(b->origin.path, path) == 0;
    return a_fits == b_fits || path == NULL ? a->time > b->time : a_fits;
}

ls_autosave *ls_autosave_claim(const char *state_folder, const char *path) {
    g_autofree char *folder = g_build_filename(state_folder, "recovery", NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    ls_autosave *best = NULL;
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autoptr(ls_autosave) other = claim(state_folder, name);
        if (other != NULL && (best == NULL || is_better(other, best, path))) {
            ls_autosave_free(best);
            best = g_steal_pointer(&other);
        }
    }
    return best;
}

const char *ls_autosave_origin(const ls_autosave *a) {
    return a->origin.path;
}

gint64 ls_autosave_time(const ls_autosave *a) {
    return a->time;
}

/// From the copy of its files; failing that, from the pack itself. NULL if neither can be had.
static ls_pack *recover_pack(const ls_autosave *a) {
    g_autofree char *copy = zip_path(a);
    ls_pack *pack = NULL;
    for (const char *const *path = (const char *[]){copy, a->origin.path, NULL};
         pack == NULL && *path != NULL; path++) {
        g_autoptr(GBytes) zip = ls_read_file(&(ls_report){.file = *path});
        pack = zip == NULL
                   ? NULL
                   : ls_pack_unpack(&(ls_report){.file = a->origin.path}, zip, a->entry, LS_WANT_STAGE);
    }
    return pack;
}

ls_editor *ls_autosave_recover(ls_autosave *a, ls_store *store, ls_error *error) {
    g_autofree char *copy = copy_path(a);
    ls_editor *e = ls_store_open_rescued(store, copy, error);
    if (e != NULL) {
        ls_store_clear(store);
        *store =
            (ls_store){g_strdup(a->origin.path), g_strdup(a->origin.checksum), .saved_state = G_MAXUINT64};
        ls_store_hold_pack(store, a->entry == NULL ? NULL : recover_pack(a));
        ls_store_locate(store, e);
        a->revision = e->model->revision;
    }
    return e;
}
