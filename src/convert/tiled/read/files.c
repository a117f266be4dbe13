// Telling what a file is, and finding those that a map names.
#include <glib/gstdio.h>
#include <string.h>

#include "convert/tiled/read/reader.h"
#include "stage/creatures/confined_file.h"
#include "stage/io/files.h"

enum { MOST_LINKS = 4096, LONGEST_LINK = 1024, MOST_STEPS = 64 };

static void free_file(gpointer item) {
    g_free(((ls_tiled_file *)item)->path);
    g_free(item);
}

ls_tiled_reader ls_tiled_reader_new(ls_tiled_map *map) {
    return (ls_tiled_reader){map, .paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                             .files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_file)};
}

void ls_tiled_reader_clear(ls_tiled_reader *reader) {
    g_hash_table_unref(reader->paths);
    g_hash_table_unref(reader->files);
}

/// Past any byte order mark and the zeros of UTF-16; 0 if there is nothing else.
static char first_character(GBytes *bytes) {
    const char *data = g_bytes_get_data(bytes, NULL);
    for (size_t i = 0; i < g_bytes_get_size(bytes); i++) {
        if (strchr(" \t\r\n\xEF\xBB\xBF\xFF\xFE", data[i]) == NULL) {
            return data[i];
        }
    }
    return '\0';
}

/// Old JSON files have no `type`.
static const char *type_of(const json_t *json) {
    static const char *const signs[][2] = {
        {"layers", "map"}, {"object", "template"}, {"tilewidth", "tileset"}};
    const char *type = json_string_value(json_object_get(json, "type"));
    for (size_t i = 0; type == NULL && i < G_N_ELEMENTS(signs); i++) {
        type = json_object_get(json, signs[i][0]) != NULL ? signs[i][1] : NULL;
    }
    return type != NULL ? type : "";
}

static json_t *parse_either(ls_report *report, GBytes *bytes, const char *type) {
    const char first = first_character(bytes);
    if (first == '<' || first == '\0') {
        return ls_tiled_json_of_xml(report, bytes);
    }
    if (first != '{') {
        ls_report_error(report, NULL, "this is not a Tiled %s: it is neither XML nor a JSON object", type);
        return NULL;
    }
    g_autofree char *text = ls_decode_text(report, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    return text == NULL ? NULL : ls_parse_json(report, text, strlen(text));
}

const json_t *ls_tiled_parse(ls_tiled_reader *reader, ls_report *report, GBytes *bytes, const char *type) {
    json_t *json = parse_either(report, bytes, type);
    if (json == NULL) {
        return NULL;
    }
    json_array_append_new(reader->map->kept, json);
    const char *found = type_of(json);
    if (g_str_equal(found, type)) {
        return json;
    }
    if (g_strv_contains((const char *[]){"map", "tileset", "template", "world", NULL}, found)) {
        ls_report_error(report, NULL, "this is a Tiled %s, not a %s", found, type);
    } else {
        ls_report_error(report, NULL, "this is not a Tiled %s", type);
    }
    return NULL;
}

static char *step_into(const char *folder, const char *name) {
    g_autofree char *spelling = ls_spell_as_on_disk(folder, name);
    return g_build_filename(folder, spelling, NULL);
}

/// A map that was moved from another machine may have its files beside it, so failing the whole path, less
/// and less of it is tried.
static char *find(const char *folder, const char *link) {
    g_auto(GStrv) steps = g_strsplit_set(link, "/\\", MOST_STEPS);
    for (guint first = 0; steps[first] != NULL; first++) {
        g_autofree char *path = g_strdup(first == 0 && *steps[0] == '\0' ? "/" : folder);
        for (guint i = first; steps[i] != NULL; i++) {
            g_autofree char *before = path;
            path = step_into(before, steps[i]);
        }
        if (g_file_test(path, G_FILE_TEST_EXISTS)) {
            return g_steal_pointer(&path);
        }
    }
    return NULL;
}

static ls_tiled_file *open_file(ls_tiled_reader *reader, ls_field link, const char *path, const char *type) {
    const char *name = json_string_value(link.json);
    GStatBuf status;
    // What only looks like a file, as in /proc, has no size, and reading it might never end.
    if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0) {
        LS_TILED_FAIL(reader, link, "the %s \"%s\" is empty, or is not an ordinary file", type, name);
        return NULL;
    }
    g_autofree char *key =
        g_strdup_printf("%s %ju %ju", type, (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
    ls_tiled_file *file = g_hash_table_lookup(reader->files, key);
    if (file != NULL) {
        return file;
    }
    reader->linked_bytes += (size_t)status.st_size;
    if (reader->linked_bytes > LS_MAX_FILE_SIZE) {
        LS_TILED_FAIL(reader, link, "with \"%s\", the tilesets and templates are past the limit of %d MB",
                      name, LS_MAX_FILE_SIZE >> 20U);
        return NULL;
    }
    file = g_new0(ls_tiled_file, 1);
    g_hash_table_insert(reader->files, g_steal_pointer(&key), file);
    file->path = g_strdup(path);
    file->report = *link.report;
    file->report.file = file->path;
    file->report.line = 0;
    g_autoptr(GBytes) bytes = ls_read_file(&file->report);
    file->json = bytes == NULL ? NULL : ls_tiled_parse(reader, &file->report, bytes, type);
    reader->failed = file->json == NULL;
    return reader->failed ? NULL : file;
}

ls_tiled_file *ls_tiled_follow(ls_tiled_reader *reader, ls_field link, const char *type) {
    const char *name = json_string_value(link.json);
    if (reader->failed || name == NULL || *name == '\0' || strlen(name) > LONGEST_LINK) {
        LS_TILED_FAIL(reader, link, "expected the name of a %s's file", type);
        return NULL;
    }
    g_autofree char *folder = g_path_get_dirname(link.report->file);
    g_autofree char *key = g_strjoin("\n", type, folder, name, NULL);
    ls_tiled_file *file = g_hash_table_lookup(reader->paths, key);
    if (file != NULL) {
        return file;
    }
    if (g_hash_table_size(reader->paths) == MOST_LINKS) {
        LS_TILED_FAIL(reader, link, "the map names more than %d files", MOST_LINKS);
        return NULL;
    }
    g_autofree char *path = find(folder, name);
    if (path == NULL) {
        LS_TILED_FAIL(reader, link, "the %s \"%s\" is missing; put it there, or beside this file", type,
                      name);
        return NULL;
    }
    file = open_file(reader, link, path, type);
    g_hash_table_insert(reader->paths, g_steal_pointer(&key), file);
    return file;
}
