#include "stage/pack/pack.h"

#include <string.h>

#include "stage/document/document.h"
#include "stage/game/stage_list.h"
#include "stage/io/files.h"
#include "stage/pack/folder_entries.h"

static bool ends_with(const char *name, const char *ending) {
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return g_str_has_suffix(lower, ending);
}

bool ls_is_zip_name(const char *path) {
    return ends_with(path, ".zip");
}

/// The part of `path` that names a zip, or NULL.
static char *zip_in(const char *path) {
    g_autofree char *start = g_strdup(path);
    for (char *slash = start + strlen(start); slash != NULL; slash = strrchr(start, '/')) {
        *slash = '\0';
        if (ls_is_zip_name(start) && !g_file_test(start, G_FILE_TEST_IS_DIR)) {
            return g_steal_pointer(&start);
        }
    }
    return NULL;
}

bool ls_is_pack(const char *path) {
    g_autofree char *zip = zip_in(path);
    return zip != NULL;
}

static bool is_playable(const char *name, GBytes *bytes) {
    if (ls_is_stage_list(name) || ends_with(name, ".stage.json")) {
        return true;
    }
    gsize size;
    const char *text = g_bytes_get_data(bytes, &size);
    return ends_with(name, ".json") && size > 0 &&
           g_strstr_len(text, (gssize)size, "\"" LS_STAGE_FORMAT "\"") != NULL;
}

/// Borrows the names, and ends with NULL.
static const char **playable_names(ls_entries *entries) {
    GPtrArray *names = g_ptr_array_new();
    for (GTreeNode *node = g_tree_node_first(entries); node != NULL; node = g_tree_node_next(node)) {
        if (is_playable(g_tree_node_key(node), g_tree_node_value(node))) {
            g_ptr_array_add(names, g_tree_node_key(node));
        }
    }
    g_ptr_array_add(names, NULL);
    return (const char **)g_ptr_array_free(names, FALSE);
}

/// The least is the main one: nearest the top, then a list before a stage, then the zip's namesake.
static size_t rank(const char *name, const char *zip_name) {
    size_t depth = 0;
    for (const char *at = name; *at != '\0'; at++) {
        depth += *at == '/';
    }
    g_autofree char *last = g_path_get_basename(name);
    const bool namesake = g_ascii_strncasecmp(last, zip_name, strlen(zip_name) - strlen("zip")) == 0;
    return 4 * depth + (ls_is_stage_list(name) ? 0 : 2) + !namesake;
}

static const char *main_name(const char **names, const char *zip_name, ls_report *report) {
    const char *best = names[0];
    const char *rival = NULL;
    for (names++; *names != NULL; names++) {
        if (rank(*names, zip_name) < rank(best, zip_name)) {
            best = *names;
            rival = NULL;
        } else if (rival == NULL && rank(*names, zip_name) == rank(best, zip_name)) {
            rival = *names;
        }
    }
    if (rival != NULL) {
        ls_report_warning(report, NULL, "it has several stages, and %s is opened; for another, give %s/%s",
                          best, report->file, rival);
    }
    return best;
}

/// `wanted` may leave out enclosing folders.
static const char *wanted_name(const char **names, const char *wanted, ls_report *report) {
    g_autofree char *ending = g_strconcat("/", wanted, NULL);
    const int index = ls_find_name(wanted, names);
    for (const char **name = names; index < 0 && *name != NULL; name++) {
        if (g_str_has_suffix(*name, ending)) {
            return *name;
        }
    }
    if (index < 0) {
        g_autofree char *cause = ls_describe_unknown_name(wanted, names);
        ls_report_error(report, NULL, "%s", cause);
        return NULL;
    }
    return names[index];
}

static char *choose_entry(ls_entries *entries, const char *zip_name, const char *wanted, ls_report *report) {
    g_autofree const char **names = playable_names(entries);
    if (names[0] == NULL) {
        ls_report_error(report, NULL, "there is no stage in it: no name ends in .stage.json or .game.json");
        return NULL;
    }
    return g_strdup(wanted != NULL ? wanted_name(names, wanted, report) : main_name(names, zip_name, report));
}

static char **stage_names(ls_entries *entries) {
    g_autofree const char **names = playable_names(entries);
    g_autoptr(GStrvBuilder) stages = g_strv_builder_new();
    for (const char **name = names; *name != NULL; name++) {
        if (!ls_is_stage_list(*name)) {
            g_strv_builder_add(stages, *name);
        }
    }
    return g_strv_builder_end(stages);
}

static bool go_to_first_stage(ls_pack *pack, const ls_report *outer) {
    g_autofree char *path = g_steal_pointer(&pack->path);
    g_autoptr(ls_stage_list) list =
        ls_stage_list_load(&(ls_report){.file = path, .warnings = outer->warnings, .error = outer->error});
    pack->path = list == NULL ? NULL : g_canonicalize_filename(list->paths->pdata[0], NULL);
    return list != NULL;
}

ls_pack *ls_pack_unpack(ls_report *report, GBytes *zip, const char *entry, ls_pack_want want) {
    g_autoptr(ls_entries) entries = ls_zip_read(report, zip);
    g_autofree char *zip_name = g_path_get_basename(report->file);
    g_autofree char *name = entries == NULL ? NULL : choose_entry(entries, zip_name, entry, report);
    g_autoptr(ls_pack) pack = g_atomic_rc_box_new0(ls_pack);
    if (name == NULL || !ls_temporary_folder_make(&pack->folder, zip_name, report) ||
        !ls_entries_unpack(entries, pack->folder.path, report->error)) {
        return NULL;
    }
    pack->file = g_strdup(report->file);
    pack->stages = stage_names(entries);
    pack->checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, zip);
    pack->path = g_build_filename(pack->folder.path, name, NULL);
    return want == LS_WANT_STAGE_OR_LIST || !ls_is_stage_list(name) || go_to_first_stage(pack, report)
               ? g_steal_pointer(&pack)
               : NULL;
}

ls_pack *ls_pack_open(ls_report *report, ls_pack_want want) {
    g_autofree char *zip = zip_in(report->file);
    if (zip == NULL) {
        ls_report_error(report, NULL, "a pack is a file whose name ends in .zip");
        return NULL;
    }
    g_autofree char *entry = ls_entry_name(report->file + strlen(zip));
    ls_report own = {.file = zip, .warnings = report->warnings, .error = report->error};
    g_autoptr(GBytes) bytes = ls_read_file(&own);
    return bytes == NULL ? NULL : ls_pack_unpack(&own, bytes, entry[0] == '\0' ? NULL : entry, want);
}

ls_pack *ls_pack_ref(ls_pack *pack) {
    return g_atomic_rc_box_acquire(pack);
}

static void clear_pack(gpointer data) {
    ls_pack *pack = data;
    ls_temporary_folder_remove(&pack->folder);
    g_free(pack->file);
    g_free(pack->checksum);
    g_free(pack->path);
    g_strfreev(pack->stages);
}

void ls_pack_unref(ls_pack *pack) {
    if (pack != NULL) {
        g_atomic_rc_box_release_full(pack, clear_pack);
    }
}

const char *ls_pack_entry(const ls_pack *pack) {
    return pack->path + strlen(pack->folder.path) + 1;
}
