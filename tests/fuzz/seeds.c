// Seeds come from the frozen files, from what they export to, and from seeds/ for what no export writes.
#include <string.h>

#include "convert/classic/kosinski.h"
#include "convert/export.h"
#include "fuzz/readers.h"
#include "stage/io/files.h"
#include "stage/io/temporary_folder.h"
#include "stage/pack/used_files.h"

#define FROZEN SOURCE_DIR "/tests/formats/v1/"

static GBytes *contents(const char *path) {
    ls_error error;
    GBytes *bytes = ls_read_file(&(ls_report){path, .error = &error});
    if (bytes == NULL) {
        g_error("%s", error.message);
    }
    return bytes;
}

static void append_file(GString *out, const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GBytes) bytes = contents(path);
    g_string_append_len(out, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
}

static gint by_name(gconstpointer a, gconstpointer b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *names_in(const char *folder) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_ptr_array_add(names, g_strdup(name));
    }
    g_ptr_array_sort(names, by_name);
    return names;
}

static GBytes *bundle(const char *folder, const char *first) {
    GString *out = g_string_new(NULL);
    append_file(out, folder, first);
    g_autoptr(GPtrArray) names = names_in(folder);
    for (guint i = 0; i < names->len; i++) {
        if (strcmp(names->pdata[i], first) != 0) {
            g_string_append_printf(out, "%s%s\n", NEXT_FILE, (char *)names->pdata[i]);
            append_file(out, folder, names->pdata[i]);
        }
    }
    return g_string_free_to_bytes(out);
}

static GBytes *exported(ls_export_kind kind, ls_classic_game game) {
    ls_report report = {.file = FROZEN "every-key.stage.json"};
    g_autoptr(ls_document) document = ls_document_load(&report);
    ls_temporary_folder folder;
    ls_temporary_folder_make(&folder, "seeds", &report);
    g_autofree char *output = g_build_filename(folder.path, "out", NULL);
    const bool classic = kind == LS_EXPORT_CLASSIC;
    g_free(ls_export_file(document, &(ls_export_job){output, kind, classic, game}, &report));
    GBytes *bytes = classic ? bundle(output, "SonLVL.ini") : contents(output);
    ls_temporary_folder_remove(&folder);
    return bytes;
}

static GBytes *packed(void) {
    ls_report report = {.file = FROZEN "every-key.stage.json"};
    g_autoptr(ls_document) document = ls_document_load(&report);
    g_autoptr(ls_entries) entries = ls_entries_new();
    ls_entries_put(entries, "it.stage.json", contents(report.file));
    ls_add_used_files(entries, document, "it.stage.json", LS_WITHOUT_INSTALLED, &report);
    return ls_zip_write(&report, entries);
}

static GBytes *compressed(void) {
    g_autoptr(GBytes) plain = contents(FROZEN "every-key.enemy.json");
    return g_byte_array_free_to_bytes(
        ls_kosinski_compress(g_bytes_get_data(plain, NULL), g_bytes_get_size(plain)));
}

GPtrArray *seeds_for(const fuzzed_reader *reader) {
    GPtrArray *seeds = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    const char *name = reader->name;
    if (g_str_equal(name, "stage")) {
        g_ptr_array_add(seeds, contents(FROZEN "every-key.stage.json"));
    } else if (g_str_equal(name, "script")) {
        g_ptr_array_add(seeds, contents(FROZEN "every-key.run.jsonl"));
    } else if (g_str_equal(name, "enemy")) {
        g_ptr_array_add(seeds, contents(FROZEN "every-key.enemy.json"));
    } else if (g_str_equal(name, "theme")) {
        g_ptr_array_add(seeds, bundle(FROZEN "frost", "theme.json"));
    } else if (g_str_equal(name, "pack")) {
        g_ptr_array_add(seeds, packed());
    } else if (g_str_equal(name, "kosinski")) {
        g_ptr_array_add(seeds, compressed());
    } else if (g_str_equal(name, "svg") || g_str_equal(name, "tiled")) {
        g_ptr_array_add(seeds, exported(g_str_equal(name, "svg") ? LS_EXPORT_SVG : LS_EXPORT_TILED, 0));
    }
    for (ls_classic_game game = 0; g_str_equal(name, "classic") && ls_classic_game_names[game] != NULL;
         game++) {
        g_ptr_array_add(seeds, exported(LS_EXPORT_CLASSIC, game));
    }
    g_autoptr(GPtrArray) names = names_in(SOURCE_DIR "/tests/fuzz/seeds");
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(SOURCE_DIR "/tests/fuzz/seeds", names->pdata[i], NULL);
        if (g_str_has_prefix(names->pdata[i], name)) {
            g_ptr_array_add(seeds, contents(path));
        }
    }
    return seeds;
}
