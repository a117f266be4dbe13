#include "edit/files/store.h"

#include <string.h>

#include "edit/files/luggage.h"
#include "stage/document/limits.h"
#include "stage/io/files.h"
#include "stage/pack/folder_entries.h"
#include "stage/pack/used_files.h"

static const char first_stage[] =
    "{\"format\": \"loopsmith-stage\", \"version\": 1, \"size\": [3072, 1024], \"start\": [96, 620],"
    " \"shapes\": [{\"path\": \"M0 640 H3072 V1024 H0 Z\"}],"
    " \"objects\": [{\"type\": \"goal\", \"x\": 2880, \"y\": 616}]}";

/// An enemy is edited in its own file, outside the history; in a pack that is still work to be saved.
typedef struct ls_file_watch {
    char *saved_stamp;
    guint64 serial; ///< Of the model's assets, when the files were last looked at.
    bool changed;
} ls_file_watch;

void ls_store_hold_pack(ls_store *store, ls_pack *pack) {
    if (store->changes != NULL) {
        g_free(store->changes->saved_stamp);
        g_clear_pointer(&store->changes, g_free);
    }
    ls_pack_unref(store->pack);
    store->pack = pack;
    if (pack != NULL) {
        store->changes = g_new0(ls_file_watch, 1);
        store->changes->saved_stamp = ls_folder_stamp(pack->folder.path);
    }
}

void ls_store_clear(ls_store *store) {
    ls_store_hold_pack(store, NULL);
    g_free(store->path);
    g_free(store->checksum);
    *store = (ls_store){0};
}

/// Takes `checksum` and `pack`.
static void remember(ls_store *store, const char *path, char *checksum, guint64 state, ls_pack *pack) {
    char *whole = g_canonicalize_filename(path, NULL);
    ls_store_clear(store);
    store->path = whole;
    store->checksum = checksum;
    store->saved_state = state;
    ls_store_hold_pack(store, pack);
}

static char *folder_of(const ls_store *store) {
    const char *path = store->pack != NULL ? store->pack->path : store->path;
    return path == NULL ? NULL : g_path_get_dirname(path);
}

void ls_store_locate(const ls_store *store, ls_editor *e) {
    g_autofree char *folder = folder_of(store);
    if (g_strcmp0(folder, e->model->folder) != 0) {
        ls_model_set_folder(e->model, folder);
    }
}

static ls_editor *open_with(ls_document *(*parse)(ls_report *, const char *), ls_store *store,
                            const char *path, ls_error *error) {
    ls_report report = {.file = path, .error = error};
    g_autoptr(ls_pack) pack = NULL;
    if (ls_is_pack(path)) {
        pack = ls_pack_open(&report, LS_WANT_STAGE);
        if (pack == NULL) {
            return NULL;
        }
        report.file = pack->path;
    }
    g_autoptr(GBytes) bytes = ls_read_file(&report);
    gsize size = 0;
    const char *data = bytes == NULL ? NULL : g_bytes_get_data(bytes, &size);
    g_autofree char *text = bytes == NULL ? NULL : ls_decode_text(&report, data, size);
    g_autoptr(ls_document) document = text == NULL ? NULL : parse(&report, text);
    if (document == NULL) {
        return NULL;
    }
    if (pack != NULL) {
        remember(store, pack->file, g_strdup(pack->checksum), 0, ls_pack_ref(pack));
    } else {
        remember(store, path, g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes), 0, NULL);
    }
    document->folder = folder_of(store);
    return ls_editor_new(document);
}

ls_editor *ls_store_open(ls_store *store, const char *path, ls_error *error) {
    return open_with(ls_document_parse, store, path, error);
}

ls_editor *ls_store_open_rescued(ls_store *store, const char *path, ls_error *error) {
    return open_with(ls_document_parse_whole, store, path, error);
}

ls_editor *ls_store_take_import(ls_store *store, const ls_document *document, const char *source) {
    g_autofree char *folder = g_path_get_dirname(source);
    g_autofree char *name =
        g_strconcat(document->name != NULL ? document->name : "Imported", LS_STAGE_ENDING, NULL);
    g_autofree char *path = g_build_filename(folder, g_strdelimit(name, "/\\:", '-'), NULL);
    const bool is_free = !g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK) &&
                         ls_check_writable(&(ls_report){.file = path});
    ls_store_clear(store);
    *store =
        (ls_store){.path = is_free ? g_canonicalize_filename(path, NULL) : NULL, .saved_state = G_MAXUINT64};
    return ls_editor_new(document);
}

ls_editor *ls_new_stage(void) {
    g_autoptr(ls_document) document = ls_document_parse(&(ls_report){.file = ""}, first_stage);
    return ls_editor_new(document);
}

/// What the file is to hold, once all that goes with it is in place; NULL after an error.
static GBytes *prepare_plain(ls_editor *e, ls_report *report) {
    g_autofree char *text = ls_editor_text(e);
    const size_t size = strlen(text);
    return ls_check_stage_text(report, text) && ls_luggage_copy(e, report->file, report->error)
               ? g_bytes_new_take(g_steal_pointer(&text), size)
               : NULL;
}

/// The same, and in `*pack` where editing is to go on.
static GBytes *prepare_pack(const ls_store *store, ls_editor *e, ls_report *report, ls_pack **pack) {
    g_autofree char *entry =
        store->pack != NULL ? g_strdup(ls_pack_entry(store->pack)) : ls_stage_entry_name(report->file);
    g_autoptr(GBytes) zip = ls_luggage_zip(e, store->pack, entry, report);
    if (zip != NULL) {
        *pack = store->pack != NULL && g_strcmp0(store->path, report->file) == 0
                    ? ls_pack_ref(store->pack)
                    : ls_pack_unpack(report, zip, entry, LS_WANT_STAGE);
    }
    return *pack == NULL ? NULL : g_steal_pointer(&zip);
}

bool ls_store_save_over(ls_store *store, ls_editor *e, const char *path, ls_error *error) {
    ls_cancel_gesture(e);
    ls_report report = {.file = path, .error = error};
    if (!ls_check_writable(&report)) {
        return false;
    }
    g_autoptr(ls_pack) pack = NULL;
    g_autoptr(GBytes) bytes =
        ls_is_zip_name(path) ? prepare_pack(store, e, &report, &pack) : prepare_plain(e, &report);
    if (bytes == NULL || !ls_write_file(&report, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes))) {
        return false;
    }
    ls_history_seal(e->history);
    remember(store, path, g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes), ls_history_state(e->history),
             g_steal_pointer(&pack));
    ls_store_locate(store, e);
    return true;
}

bool ls_store_save(ls_store *store, ls_editor *e, const char *path, ls_error *error) {
    ls_cancel_gesture(e);
    g_autofree char *clashes = ls_luggage_clashes(e, path);
    return clashes == NULL ? ls_store_save_over(store, e, path, error)
                           : LS_REFUSE(&(ls_report){.file = path, .error = error}, NULL,
                                       "its folder has different files of these names: %s", clashes);
}

static bool has_changed_files(const ls_store *store, const ls_editor *e) {
    ls_file_watch *watch = store->changes;
    if (watch != NULL && watch->serial != e->model->assets_serial) {
        g_autofree char *stamp = ls_folder_stamp(store->pack->folder.path);
        watch->serial = e->model->assets_serial;
        watch->changed = !g_str_equal(stamp, watch->saved_stamp);
    }
    return watch != NULL && watch->changed;
}

bool ls_store_is_modified(const ls_store *store, const ls_editor *e) {
    return store->saved_state != ls_history_state(e->history) || has_changed_files(store, e);
}

bool ls_store_changed_on_disk(const ls_store *store) {
    if (store->path == NULL || !g_file_test(store->path, G_FILE_TEST_IS_REGULAR)) {
        return false;
    }
    g_autoptr(GBytes) bytes = ls_read_file(&(ls_report){.file = store->path});
    g_autofree char *checksum = bytes == NULL ? NULL : g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes);
    return g_strcmp0(checksum, store->checksum) != 0;
}
