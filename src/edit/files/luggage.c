#include "edit/files/luggage.h"

#include <string.h>

#include "edit/model/exchange.h"
#include "stage/bake/bake.h"
#include "stage/document/limits.h"
#include "stage/io/files.h"
#include "stage/pack/folder_entries.h"
#include "stage/pack/used_files.h"

static ls_entries *files_to_copy(const ls_editor *e, const char *folder) {
    ls_entries *entries = ls_entries_new();
    if (e->model->folder != NULL && !g_str_equal(e->model->folder, folder)) {
        g_autoptr(ls_document) document = ls_export(e->model, NULL);
        ls_add_used_files(entries, document, "stage", LS_WITHOUT_INSTALLED, &(ls_report){.file = ""});
    }
    return entries;
}

static char *folder_of(const char *path) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    return g_path_get_dirname(whole);
}

char *ls_luggage_clashes(const ls_editor *e, const char *path) {
    if (ls_is_zip_name(path)) {
        return NULL;
    }
    g_autofree char *folder = folder_of(path);
    g_autoptr(ls_entries) entries = files_to_copy(e, folder);
    return ls_entries_clashes(entries, folder);
}

bool ls_luggage_copy(const ls_editor *e, const char *path, ls_error *error) {
    g_autofree char *folder = folder_of(path);
    g_autoptr(ls_entries) entries = files_to_copy(e, folder);
    return ls_entries_write(entries, folder, error);
}

static GBytes *zip_with_stage(ls_entries *entries, const ls_document *document, const char *entry,
                              ls_report *report) {
    char *text = ls_document_to_text(document);
    ls_entries_put(entries, entry, g_bytes_new_take(text, strlen(text)));
    return ls_check_stage_text(report, text) ? ls_zip_write(report, entries) : NULL;
}

GBytes *ls_luggage_zip(const ls_editor *e, const ls_pack *pack, const char *entry, ls_report *report) {
    g_autoptr(ls_entries) entries =
        pack == NULL ? ls_entries_new() : ls_entries_of_folder(pack->folder.path, report->error);
    if (entries == NULL) {
        return NULL;
    }
    g_autoptr(ls_document) document = ls_export(e->model, NULL);
    ls_add_used_files(entries, document, entry, LS_WITH_INSTALLED, &(ls_report){.file = ""});
    return zip_with_stage(entries, document, entry, report);
}

bool ls_export_pack(ls_editor *e, const char *path, ls_error *error) {
    ls_cancel_gesture(e);
    g_autofree char *entry = ls_stage_entry_name(path);
    ls_report stage_report = {.file = entry, .error = error};
    g_autoptr(ls_document) document = ls_export(e->model, NULL);
    g_autoptr(ls_stage) stage = ls_bake(document, &stage_report);
    g_autoptr(ls_entries) entries = ls_entries_new();
    if (stage == NULL || !ls_add_used_files(entries, document, entry, LS_WITH_INSTALLED, &stage_report)) {
        return false;
    }
    ls_report report = {.file = path, .error = error};
    g_autoptr(GBytes) zip = zip_with_stage(entries, document, entry, &report);
    return zip != NULL && ls_write_file(&report, g_bytes_get_data(zip, NULL), g_bytes_get_size(zip));
}
