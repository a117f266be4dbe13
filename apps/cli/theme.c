// `loopsmith theme new`, `list` and `pictures`, and the check of a theme's folder.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): asks for realpath().

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "pictures/catalogue.h"
#include "pictures/new_theme.h"
#include "sounds/stage_sounds.h"
#include "stage/pack/folder_entries.h"

bool is_theme_path(const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *inner = g_build_filename(path, LS_THEME_FILE, NULL);
    return g_file_test(g_str_equal(name, LS_THEME_FILE) ? path : inner, G_FILE_TEST_EXISTS);
}

/// By its folder, its theme.json or its name. NULL after an error.
static ls_theme *open_theme(ls_report *report) {
    const bool is_folder = g_file_test(report->file, G_FILE_TEST_IS_DIR);
    g_autofree char *given = is_folder ? g_strdup(report->file) : g_path_get_dirname(report->file);
    g_autofree char *folder = is_theme_path(report->file) ? realpath(given, NULL) : NULL;
    g_autofree char *name =
        folder != NULL ? g_filename_display_basename(folder) : g_utf8_make_valid(report->file, -1);
    g_autofree char *parent = g_path_get_dirname(folder != NULL ? folder : ".");
    g_autoptr(json_t) choice = json_string(name);
    return ls_theme_read(choice, parent, report, NULL);
}

static void check_sounds(const ls_theme *theme, const ls_report *report) {
    const ls_stage_def def = ls_default_stage_def();
    g_autoptr(ls_stage) stage = ls_stage_create(&def, report->error);
    if (stage != NULL) {
        ls_give_theme(stage, theme);
        ls_sounds_free(ls_sounds_load(stage, report->warnings));
    }
}

int check_theme(const char *path) {
    ls_error error;
    ls_report report = report_on(path, &error);
    g_autoptr(ls_theme) theme = open_theme(&report);
    g_autoptr(ls_art_files) files = theme == NULL ? NULL : ls_art_files_open(NULL, &error);
    if (files == NULL) {
        return fail(&error);
    }
    ls_check_theme_pictures(theme, &report);
    check_sounds(theme, &report);
    ls_warn_of_idle_pictures(files, theme, &report);
    printf("%s: ok: %u file%s of its own, %zu material%s, %zu new character%s\n", path, theme->own_files->len,
           plural(theme->own_files->len), theme->look.material_count, plural(theme->look.material_count),
           theme->characters.count, plural(theme->characters.count));
    return finish_output();
}

/// Leaves the words that are not options in `*words`; false after saying what is wrong.
static bool parse_words(const command *self, const char *usage, const GOptionEntry *options, int argc,
                        char **argv, char ***words) {
    g_autofree char *program = g_strdup_printf("loopsmith %s", self->name);
    g_set_prgname(program);
    g_autoptr(GOptionContext) context = g_option_context_new(usage);
    g_option_context_set_summary(context, self->summary);
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) failure = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &failure)) {
        usage_error(self, "%s", failure->message);
        return false;
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (int i = argc > 1 && g_str_equal(argv[1], "--") ? 2 : 1; i < argc; i++) {
        g_strv_builder_add(builder, argv[i]);
    }
    *words = g_strv_builder_end(builder);
    return true;
}

static bool check_all_new(ls_entries *entries, const char *parent, ls_report *report) {
    for (GTreeNode *node = g_tree_node_first(entries); node != NULL; node = g_tree_node_next(node)) {
        g_autofree char *path = g_build_filename(parent, g_tree_node_key(node), NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK)) {
            return LS_REFUSE(report, NULL, "%s is there already; nothing was written", path);
        }
    }
    return true;
}

static int make_theme(const char *folder, const char *extends, const char *const *copies) {
    ls_error error;
    ls_report report = report_on(folder, &error);
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    g_autofree char *parent = g_path_get_dirname(whole);
    g_autofree char *name = g_path_get_basename(whole);
    if (g_file_test(whole, G_FILE_TEST_EXISTS) && !g_file_test(whole, G_FILE_TEST_IS_DIR)) {
        ls_report_error(&report, NULL, "there is a file of this name");
        return fail(&error);
    }
    g_autoptr(ls_entries) entries =
        ls_new_theme_files(&(ls_new_theme_def){parent, name, extends, copies}, &report);
    if (entries == NULL || !check_all_new(entries, parent, &report) ||
        !ls_entries_write(entries, parent, &error)) {
        return fail(&error);
    }
    g_autofree char *here = g_get_current_dir();
    g_autofree char *prefix = g_build_filename(here, "/", NULL);
    g_autofree char *stage =
        g_strconcat(whole + (g_str_has_prefix(whole, prefix) ? strlen(prefix) : 0), ".stage.json", NULL);
    g_autofree char *quoted = strpbrk(stage, " '\"$&()") != NULL ? g_shell_quote(stage) : g_strdup(stage);
    const size_t copied = (size_t)g_tree_nnodes(entries) - 2;
    printf("%s: a theme that extends %s, with %zu picture%s to repaint\nTo see it: loopsmith edit %s\n",
           folder, extends, copied, plural(copied), quoted);
    return finish_output();
}

static int run_new(const command *self, int argc, char **argv) {
    g_autofree char *extends = NULL;
    g_auto(GStrv) copies = NULL;
    const GOptionEntry options[] = {
        {"extends", 0, 0, G_OPTION_ARG_FILENAME, &extends, "The theme to start from (" LS_USUAL_THEME ")",
         "NAME"},
        {"copy", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &copies,
         "Copy these pictures to repaint; a folder, such as glider, is all that is in it", "PICTURE..."},
        {0},
    };
    g_auto(GStrv) words = NULL;
    if (!parse_words(self, "FOLDER", options, argc, argv, &words)) {
        return EXIT_USAGE;
    }
    if (words[0] == NULL || words[0][0] == '\0' || (words[1] != NULL && copies == NULL)) {
        return usage_error(self, "expected one folder, before any --copy");
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, copies != NULL ? (const char **)copies : (const char *[]){NULL});
    g_strv_builder_addv(builder, (const char **)words + 1);
    g_auto(GStrv) all = g_strv_builder_end(builder);
    return make_theme(words[0], extends != NULL ? extends : LS_USUAL_THEME, (const char *const *)all);
}

static const char *home_of(const char *name, const char *folder) {
    g_autofree char *installed = ls_user_theme_folder();
    g_autofree char *in_folder = g_build_filename(folder, name, NULL);
    g_autofree char *in_installed = g_build_filename(installed, name, NULL);
    if (is_theme_path(in_folder)) {
        return "here";
    }
    return is_theme_path(in_installed) ? "installed" : "bundled";
}

/// Its title, or why it cannot be read.
static char *title_of(const char *name, const char *folder) {
    ls_error error;
    g_autoptr(json_t) choice = json_string(name);
    g_autoptr(ls_theme) theme =
        ls_theme_read(choice, folder, &(ls_report){.file = name, .error = &error}, NULL);
    if (theme == NULL) {
        return g_strconcat("error: ", error.message, NULL);
    }
    return theme->name != NULL ? ls_quote(theme->name) : g_strdup("");
}

static int run_list(const command *self, int argc, char **argv) {
    g_auto(GStrv) words = NULL;
    if (!parse_words(self, "[FOLDER]", (GOptionEntry[]){{0}}, argc, argv, &words)) {
        return EXIT_USAGE;
    }
    const char *folder = words[0] != NULL ? words[0] : ".";
    if (g_strv_length(words) > 1 || !g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return usage_error(self, "expected one folder at most");
    }
    g_auto(GStrv) names = ls_theme_names(folder);
    for (char **name = names; *name != NULL; name++) {
        g_autofree char *title = title_of(*name, folder);
        printf("%-16s %-10s %s\n", *name, home_of(*name, folder), title);
    }
    return finish_output();
}

static int run_pictures(const command *self, int argc, char **argv) {
    g_auto(GStrv) words = NULL;
    if (!parse_words(self, "[THEME]", (GOptionEntry[]){{0}}, argc, argv, &words)) {
        return EXIT_USAGE;
    }
    if (g_strv_length(words) > 1) {
        return usage_error(self, "expected one theme at most");
    }
    ls_error error;
    ls_report report = report_on(words[0] != NULL ? words[0] : LS_USUAL_THEME, &error);
    g_autoptr(ls_theme) theme = open_theme(&report);
    g_autoptr(ls_art_files) files = theme == NULL ? NULL : ls_art_files_open(NULL, &error);
    if (files == NULL) {
        return fail(&error);
    }
    g_autoptr(GArray) catalogue = ls_catalogue_of(files, theme);
    printf("%-28s %6s %6s %6s  %s\n", "picture", "width", "height", "frames", "anchor");
    for (guint i = 0; i < catalogue->len; i++) {
        const ls_catalogue_entry *entry = &g_array_index(catalogue, ls_catalogue_entry, i);
        const ls_picture_size size = entry->size;
        printf("%-28s %6.5g %6.5g %6d  %.4g, %.4g\n", entry->name, size.width, size.height, size.frames,
               size.anchor[0] * size.width, size.anchor[1] * size.height);
    }
    return finish_output();
}

static const command actions[] = {
    {"theme new", "Start a theme in FOLDER, and a stage beside it that uses it.", run_new},
    {"theme list", "List the themes that a stage here, or in FOLDER, can use.", run_list},
    {"theme pictures", "List the pictures of THEME, a name or a folder, that another can replace.",
     run_pictures},
};

int run_theme(const command *self, int argc, char **argv) {
    const char *names[G_N_ELEMENTS(actions) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        names[i] = actions[i].name + strlen("theme ");
    }
    if (argc < 2) {
        return usage_error(self, "expected new, list or pictures");
    }
    if (g_str_equal(argv[1], "--help") || g_str_equal(argv[1], "-h")) {
        puts("Usage: loopsmith theme COMMAND\n\nCommands, each with --help:");
        for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
            printf("  %-9s %s\n", names[i], actions[i].summary);
        }
        puts("\n'loopsmith check FOLDER' checks a theme.");
        return finish_output();
    }
    const int index = find_option_value(self, "the command", argv[1], names);
    return index < 0 ? EXIT_USAGE : actions[index].run(&actions[index], argc - 1, argv + 1);
}
