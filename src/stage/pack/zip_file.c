#include "stage/pack/zip_file.h"

#include <string.h>
#include <zip.h>

#include "stage/io/files.h"

enum {
    LONGEST_NAME = 400,
    LONGEST_STEP = 240, ///< Leaves room for the ending of a file that is still being written.
    DEEPEST_NAME = 16,
    FIRST_DOS_DATE = 0x21, ///< 1 January 1980.
    UNIX_KIND = 0170000,
    UNIX_FILE = 0100000,
    UNIX_FOLDER = 0040000,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_t, zip_discard)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_file_t, zip_fclose)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_source_t, zip_source_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(zip_error_t, zip_error_fini)

#define REFUSE_ENTRY(report, name, format, ...)                                                              \
    LS_REFUSE(report, NULL, "\"%.200s\": " format, name, __VA_ARGS__)

static gint compare_names(gconstpointer a, gconstpointer b, gpointer unused G_GNUC_UNUSED) {
    return strcmp(a, b);
}

ls_entries *ls_entries_new(void) {
    return g_tree_new_full(compare_names, NULL, g_free, (GDestroyNotify)g_bytes_unref);
}

void ls_entries_put(ls_entries *entries, const char *name, GBytes *bytes) {
    g_tree_insert(entries, g_strdup(name), bytes);
}

char *ls_entry_name(const char *path) {
    g_auto(GStrv) steps = g_strsplit_set(path, "/\\", -1);
    GString *name = g_string_new(NULL);
    for (char **step = steps; *step != NULL; step++) {
        if (**step != '\0' && !g_str_equal(*step, ".")) {
            g_string_append_printf(name, "%s%s", name->len == 0 ? "" : "/", *step);
        }
    }
    return g_string_free(name, FALSE);
}

static bool is_litter(const char *name) {
    g_auto(GStrv) steps = g_strsplit(name, "/", -1);
    g_autofree char *last = g_path_get_basename(name);
    return g_strv_contains((const char *const *)steps, "__MACOSX") || g_str_has_prefix(last, "._") ||
           ls_find_name(last, (const char *[]){".DS_Store", "Icon\r", "Thumbs.db", "desktop.ini", NULL}) >= 0;
}

static const char *fault_of_name(const char *name) {
    if (name[0] == '/' || name[0] == '\\' || (g_ascii_isalpha(name[0]) && name[1] == ':')) {
        return "an absolute path is not allowed in a pack";
    }
    g_auto(GStrv) steps = g_strsplit_set(name, "/\\", -1);
    if (g_strv_contains((const char *const *)steps, "..")) {
        return "\"..\" is not allowed in a pack";
    }
    bool too_long = strlen(name) > LONGEST_NAME || g_strv_length(steps) > DEEPEST_NAME;
    for (char **step = steps; *step != NULL; step++) {
        too_long |= strlen(*step) > LONGEST_STEP;
    }
    if (too_long) {
        return "the name is too long, or too many folders deep";
    }
    bool printable = g_utf8_validate(name, -1, NULL);
    for (const char *at = name; printable && *at != '\0'; at = g_utf8_next_char(at)) {
        printable = !g_unichar_iscntrl(g_utf8_get_char(at));
    }
    return printable || is_litter(name) ? NULL : "the name is not printable text";
}

static bool is_special(zip_t *zip, zip_uint64_t index) {
    zip_uint32_t attributes = 0;
    zip_uint8_t system = ZIP_OPSYS_DOS;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    const zip_uint32_t kind = attributes >> 16U & UNIX_KIND;
    return (system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X) && kind != 0 && kind != UNIX_FILE &&
           kind != UNIX_FOLDER;
}

/// What is left for the entries still to come.
typedef struct allowance {
    zip_uint64_t packed, unpacked;
} allowance;

static bool spend(allowance *left, const zip_stat_t *entry, ls_report *report) {
    if (entry->size > left->unpacked) {
        return REFUSE_ENTRY(report, entry->name, "with this the pack unpacks to over the limit of %d MB",
                            LS_MOST_UNPACKED_BYTES >> 20);
    }
    if (entry->comp_size > left->packed) {
        return REFUSE_ENTRY(report, entry->name, "%s",
                            "the entries overlap: together they are larger than the zip");
    }
    *left = (allowance){left->packed - entry->comp_size, left->unpacked - entry->size};
    return true;
}

/// Goes by the zip's table alone, so that a bad one is refused before anything is unpacked.
static bool check_entry(zip_t *zip, zip_uint64_t index, allowance *left, ls_report *report) {
    zip_stat_t entry;
    if (zip_stat_index(zip, index, 0, &entry) != 0) {
        return LS_REFUSE(report, NULL, "the zip is damaged: %s", zip_strerror(zip));
    }
    const char *fault = fault_of_name(entry.name);
    if (fault == NULL && is_special(zip, index)) {
        fault = "a link or a pipe is not allowed in a pack; zip the file itself";
    } else if (fault == NULL && entry.encryption_method != ZIP_EM_NONE) {
        fault = "it is encrypted; zip it with no password";
    }
    return fault == NULL ? spend(left, &entry, report) : REFUSE_ENTRY(report, entry.name, "%s", fault);
}

/// The size in the table has been allowed for, so one byte more is the most that is ever unpacked.
static bool read_entry(zip_t *zip, const zip_stat_t *entry, GBytes **bytes, ls_report *report) {
    g_autoptr(zip_file_t) file = zip_fopen_index(zip, entry->index, 0);
    if (file == NULL) {
        return REFUSE_ENTRY(report, entry->name, "it cannot be unpacked: %s", zip_strerror(zip));
    }
    g_autofree char *data = g_malloc(entry->size + 1);
    zip_uint64_t done = 0;
    for (zip_int64_t count = 1; count != 0 && done <= entry->size; done += (zip_uint64_t)count) {
        count = zip_fread(file, data + done, entry->size + 1 - done);
        if (count < 0) {
            return REFUSE_ENTRY(report, entry->name, "it is damaged: %s", zip_file_strerror(file));
        }
    }
    if (done != entry->size) {
        return REFUSE_ENTRY(report, entry->name, "it unpacks to %s than the zip says",
                            done > entry->size ? "more" : "less");
    }
    *bytes = g_bytes_new_take(g_steal_pointer(&data), done);
    return true;
}

static bool add_entry(zip_t *zip, zip_uint64_t index, ls_entries *entries, ls_report *report) {
    zip_stat_t entry;
    zip_stat_index(zip, index, 0, &entry);
    g_autofree char *name = ls_entry_name(entry.name);
    if (name[0] == '\0' || strchr("/\\", entry.name[strlen(entry.name) - 1]) != NULL || is_litter(name)) {
        return true;
    }
    if (g_tree_lookup(entries, name) != NULL) {
        return REFUSE_ENTRY(report, entry.name, "%s", "the zip has two entries of this name");
    }
    GBytes *bytes;
    if (!read_entry(zip, &entry, &bytes, report)) {
        return false;
    }
    ls_entries_put(entries, name, bytes);
    return true;
}

static bool check_folders(ls_entries *entries, ls_report *report) {
    for (GTreeNode *node = g_tree_node_first(entries); node != NULL; node = g_tree_node_next(node)) {
        g_autofree char *folder = g_strdup(g_tree_node_key(node));
        for (char *slash; (slash = strrchr(folder, '/')) != NULL;) {
            *slash = '\0';
            if (g_tree_lookup(entries, folder) != NULL) {
                return REFUSE_ENTRY(report, folder, "%s",
                                    "the zip has both a file and a folder of this name");
            }
        }
    }
    return true;
}

static bool check_count(zip_uint64_t count, ls_report *report) {
    return count <= LS_MOST_ZIP_ENTRIES ||
           LS_REFUSE(report, NULL, "it has %zu entries; the limit is %d", (size_t)count, LS_MOST_ZIP_ENTRIES);
}

/// The zip has its own hold on the source.
static zip_t *open_source(zip_source_t *source, int flags, zip_error_t *error) {
    zip_t *zip = source == NULL ? NULL : zip_open_from_source(source, flags, error);
    if (zip != NULL) {
        zip_source_keep(source);
    }
    return zip;
}

ls_entries *ls_zip_read(ls_report *report, GBytes *zip) {
    gsize size;
    const void *data = g_bytes_get_data(zip, &size);
    g_auto(zip_error_t) error = {0};
    g_autoptr(zip_source_t) source = zip_source_buffer_create(data, size, 0, &error);
    g_autoptr(zip_t) archive = open_source(source, ZIP_RDONLY, &error);
    if (archive == NULL) {
        ls_report_error(report, NULL, "it is not a zip, or not a whole one (%s)", zip_error_strerror(&error));
        return NULL;
    }
    const zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(archive, 0);
    allowance left = {size, LS_MOST_UNPACKED_BYTES};
    bool sound = check_count(count, report);
    for (zip_uint64_t i = 0; sound && i < count; i++) {
        sound = check_entry(archive, i, &left, report);
    }
    g_autoptr(ls_entries) entries = ls_entries_new();
    for (zip_uint64_t i = 0; sound && i < count; i++) {
        sound = add_entry(archive, i, entries, report);
    }
    return sound && check_folders(entries, report) ? g_steal_pointer(&entries) : NULL;
}

static bool write_entry(zip_t *zip, const char *name, GBytes *bytes, allowance *left, ls_report *report) {
    gsize size;
    const void *data = g_bytes_get_data(bytes, &size);
    const char *fault = fault_of_name(name);
    if (fault != NULL) {
        return REFUSE_ENTRY(report, name, "%s", fault);
    }
    if (!spend(left, &(zip_stat_t){.name = name, .size = size}, report)) {
        return false;
    }
    zip_source_t *source = zip_source_buffer(zip, data, size, 0);
    const zip_int64_t added = source == NULL ? -1 : zip_file_add(zip, name, source, ZIP_FL_ENC_UTF_8);
    if (added < 0) {
        zip_source_free(source);
        return REFUSE_ENTRY(report, name, "%s", zip_strerror(zip));
    }
    const zip_uint64_t index = (zip_uint64_t)added;
    const bool packed_already = g_str_has_suffix(name, ".png") || g_str_has_suffix(name, ".ogg");
    zip_set_file_compression(zip, index, packed_already ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 6);
    zip_file_set_dostime(zip, index, 0, FIRST_DOS_DATE, 0);
    zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, (UNIX_FILE | 0644U) << 16U);
    return true;
}

static GBytes *bytes_of(zip_source_t *source, ls_report *report) {
    zip_stat_t status;
    if (zip_source_stat(source, &status) != 0 || zip_source_open(source) != 0) {
        ls_report_error(report, NULL, "cannot be written: %s", zip_error_strerror(zip_source_error(source)));
        return NULL;
    }
    g_autofree char *data = status.size > LS_MAX_FILE_SIZE ? NULL : g_malloc(status.size);
    const bool read = data != NULL && zip_source_read(source, data, status.size) == (zip_int64_t)status.size;
    zip_source_close(source);
    if (!read) {
        ls_report_error(report, NULL, "it would be %zu MB; the limit is %d MB", (size_t)(status.size >> 20U),
                        LS_MAX_FILE_SIZE >> 20);
        return NULL;
    }
    return g_bytes_new_take(g_steal_pointer(&data), status.size);
}

GBytes *ls_zip_write(ls_report *report, ls_entries *entries) {
    g_auto(zip_error_t) error = {0};
    g_autoptr(zip_source_t) source = zip_source_buffer_create(NULL, 0, 0, &error);
    g_autoptr(zip_t) zip = open_source(source, ZIP_TRUNCATE, &error);
    bool sound =
        (zip != NULL || LS_REFUSE(report, NULL, "cannot be written: %s", zip_error_strerror(&error))) &&
        check_count((zip_uint64_t)g_tree_nnodes(entries), report) && check_folders(entries, report);
    allowance left = {.unpacked = LS_MOST_UNPACKED_BYTES};
    for (GTreeNode *node = g_tree_node_first(entries); sound && node != NULL; node = g_tree_node_next(node)) {
        sound = write_entry(zip, g_tree_node_key(node), g_tree_node_value(node), &left, report);
    }
    if (!sound ||
        (zip_close(zip) != 0 && !LS_REFUSE(report, NULL, "cannot be written: %s", zip_strerror(zip)))) {
        return NULL;
    }
    (void)g_steal_pointer(&zip); // Closing has freed it.
    return bytes_of(source, report);
}
