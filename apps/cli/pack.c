#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "stage/game/stage_list.h"
#include "stage/io/files.h"
#include "stage/pack/folder_entries.h"
#include "stage/pack/used_files.h"

/// A stage that cannot be played, or that lacks a file, is not worth sending to anyone.
static bool add_stage(ls_entries *entries, const char *path, const char *entry, ls_error *error) {
    g_autoptr(ls_document) document = NULL;
    g_autoptr(ls_stage) stage = load_checked_stage(path, &document, error);
    ls_report report = report_on(path, error);
    if (stage != NULL) {
        check_media(stage, &report);
    }
    return stage != NULL && ls_entries_add_file(entries, entry, path, error) &&
           ls_add_used_files(entries, document, entry, LS_WITH_INSTALLED, &report);
}

static bool add_list(ls_entries *entries, const char *given_path, ls_error *error) {
    ls_report report = report_on(given_path, error);
    g_autoptr(ls_stage_list) list = ls_stage_list_load(&report);
    g_autofree char *name = g_filename_display_basename(given_path);
    g_autofree char *path = g_canonicalize_filename(given_path, NULL);
    const size_t folder_length = (size_t)(strrchr(path, '/') - path);
    bool added = list != NULL && ls_entries_add_file(entries, name, given_path, error);
    for (guint i = 0; added && i < list->paths->len; i++) {
        g_autofree char *stage_path = g_canonicalize_filename(list->paths->pdata[i], NULL);
        added = add_stage(entries, list->paths->pdata[i], stage_path + folder_length + 1, error);
    }
    return added;
}

static int pack(const char *given_path, const char *output) {
    ls_error error;
    ls_report report = report_on(output, &error);
    g_autoptr(ls_pack) source = NULL;
    const char *path = open_input(given_path, LS_WANT_STAGE_OR_LIST, &source, &error);
    if (path == NULL || !ls_check_writable(&report)) {
        return fail(&error);
    }
    g_autoptr(ls_entries) entries = ls_entries_new();
    g_autofree char *entry = ls_stage_entry_name(path);
    const bool gathered =
        ls_is_stage_list(path) ? add_list(entries, path, &error) : add_stage(entries, path, entry, &error);
    g_autoptr(GBytes) zip = gathered ? ls_zip_write(&report, entries) : NULL;
    if (zip == NULL || !ls_write_file(&report, g_bytes_get_data(zip, NULL), g_bytes_get_size(zip))) {
        return fail(&error);
    }
    g_autofree char *size = g_format_size(g_bytes_get_size(zip));
    const size_t count = (size_t)g_tree_nnodes(entries);
    printf("%s: %zu file%s, %s\n", output, count, plural(count), size);
    return finish_output();
}

int run_pack(const command *self, int argc, char **argv) {
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The pack to write (required)", "FILE.zip"},
        {0},
    };
    const char *path = parse_arguments(self, options, argc, argv);
    if (path == NULL) {
        return EXIT_USAGE;
    }
    if (output == NULL) {
        return usage_error(self, "-o FILE.zip is required");
    }
    return ls_is_zip_name(output) ? pack(path, output)
                                  : usage_error(self, "a pack is a zip, so its name must end in .zip");
}
