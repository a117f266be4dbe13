#include "edit/files/store.h"

#include <string.h>

#include "stage/io/files.h"

static const char first_stage[] =
    "{\"format\": \"loopsmith-stage\", \"version\": 1, \"size\": [3072, 1024], \"start\": [96, 620],"
    " \"shapes\": [{\"path\": \"M0 640 H3072 V1024 H0 Z\"}],"
    " \"objects\": [{\"type\": \"goal\", \"x\": 2880, \"y\": 616}]}";

void ls_store_clear(ls_store *store) {
    g_free(store->path);
    g_free(store->checksum);
    *store = (ls_store){0};
}

static void remember(ls_store *store, const char *path, const void *bytes, size_t size, guint64 state) {
    const ls_store now = {g_canonicalize_filename(path, NULL),
                          g_compute_checksum_for_data(G_CHECKSUM_SHA1, bytes, size), state};
    ls_store_clear(store);
    *store = now;
}

void ls_store_locate(const ls_store *store, ls_editor *e) {
    g_autofree char *folder = store->path == NULL ? NULL : g_path_get_dirname(store->path);
    if (g_strcmp0(folder, e->model->folder) != 0) {
        ls_model_set_folder(e->model, folder);
    }
}

ls_editor *ls_store_open(ls_store *store, const char *path, ls_error *error) {
    ls_report report = {.file = path, .error = error};
    g_autoptr(GBytes) bytes = ls_read_file(&report);
    gsize size = 0;
    const char *data = bytes == NULL ? NULL : g_bytes_get_data(bytes, &size);
    g_autofree char *text = bytes == NULL ? NULL : ls_decode_text(&report, data, size);
    g_autoptr(ls_document) document = text == NULL ? NULL : ls_document_parse(&report, text);
    if (document == NULL) {
        return NULL;
    }
    remember(store, path, data, size, 0);
    document->folder = g_path_get_dirname(store->path);
    return ls_editor_new(document);
}

ls_editor *ls_new_stage(void) {
    g_autoptr(ls_document) document = ls_document_parse(&(ls_report){.file = ""}, first_stage);
    return ls_editor_new(document);
}

bool ls_store_save(ls_store *store, ls_editor *e, const char *path, ls_error *error) {
    ls_cancel_gesture(e);
    ls_report report = {.file = path, .error = error};
    g_autofree char *text = ls_editor_text(e);
    const size_t size = strlen(text);
    if (size > LS_MAX_FILE_SIZE) {
        return LS_REFUSE(&report, NULL,
                         "it would be %zu MB, and could not be opened again; the limit is %d MB", size >> 20U,
                         LS_MAX_FILE_SIZE >> 20);
    }
    if (!ls_write_file(&report, text, size)) {
        return false;
    }
    ls_history_seal(e->history);
    remember(store, path, text, size, ls_history_state(e->history));
    ls_store_locate(store, e);
    return true;
}

bool ls_store_is_modified(const ls_store *store, const ls_editor *e) {
    return store->saved_state != ls_history_state(e->history);
}

bool ls_store_changed_on_disk(const ls_store *store) {
    if (store->path == NULL || !g_file_test(store->path, G_FILE_TEST_IS_REGULAR)) {
        return false;
    }
    g_autoptr(GBytes) bytes = ls_read_file(&(ls_report){.file = store->path});
    g_autofree char *checksum = bytes == NULL ? NULL : g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes);
    return g_strcmp0(checksum, store->checksum) != 0;
}
