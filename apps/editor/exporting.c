#include <string.h>

#include "convert/export.h"
#include "edit/model/exchange.h"
#include "editor/files.h"

static const struct {
    file_kind chooser;
    const char *ending, *suggested;
} kinds[] = {
    [LS_EXPORT_STAGE] = {FILE_TILES, LS_STAGE_ENDING, " as tiles"},
    [LS_EXPORT_SVG] = {FILE_SVG, ".svg", ".svg"},
    [LS_EXPORT_TILED] = {FILE_TILED, ".tmj", ".tmj"},
    [LS_EXPORT_PAGE] = {FILE_PAGE, ".html", ".html"},
};

/// By ls_classic_game.
static const char *const game_titles[] = {"The first game (s1)", "The second game (s2)",
                                          "The third game (s3k)", NULL};

static void note_warning(void *warnings, const char *message) {
    g_string_append_printf(warnings, "\n%s", message);
}

static void run(studio *s, const ls_export_job *job) {
    g_autoptr(ls_document) document = ls_export(s->editor->model, NULL);
    g_autoptr(GString) warnings = g_string_new(NULL);
    g_autofree char *name = studio_name(s);
    ls_error error;
    ls_report report = {.file = name,
                        .warnings = &(ls_warning_sink){.warn = note_warning, .context = warnings},
                        .error = &error};
    g_autofree char *summary = ls_export_file(document, job, &report);
    if (summary == NULL) {
        inform(s, "The stage was not exported", error.message);
    } else if (!job->tiles && warnings->len == 0) {
        g_autofree char *written = g_filename_display_basename(job->output);
        ls_notify(s->editor,
                  job->kind == LS_EXPORT_PAGE ? "%s plays in any browser, offline too. Send it, or upload it."
                                              : "Exported to %s.",
                  written);
    } else {
        char *places = strstr(summary, "\n  x ");
        if (places != NULL) {
            *places = '\0';
        }
        g_autofree char *detail =
            g_strconcat(g_strchomp(summary), places != NULL ? "; View > As classic tiles shows them" : "",
                        warnings->str, NULL);
        inform(s, "Exported", detail);
    }
}

static void write_to(studio *s, const char *path, ls_export_kind kind) {
    if (g_strcmp0(path, s->store.path) == 0) {
        inform(s, "The stage was not exported", "That is the stage's own file, whose shapes would be lost.");
    } else {
        run(s, &(ls_export_job){path, kind, .tiles = kind == LS_EXPORT_STAGE});
    }
}

static void answer_overwrite(studio *s, answer given, void *data) {
    g_autofree char *path = data;
    if (given == ANSWER_OTHER) {
        write_to(s, path, ls_export_kind_of(path));
    }
}

/// The chooser has asked about replacing the name that was typed, but not that name with an ending added.
static void export_where_chosen(studio *s, const char *typed, void *data) {
    const ls_export_kind kind = (ls_export_kind)GPOINTER_TO_UINT(data);
    g_autofree char *lower = g_ascii_strdown(typed, -1);
    g_autofree char *path = g_strconcat(
        typed, g_str_has_suffix(lower, strrchr(kinds[kind].ending, '.')) ? "" : kinds[kind].ending, NULL);
    if (g_str_equal(path, typed) || !g_file_test(path, G_FILE_TEST_EXISTS)) {
        write_to(s, path, kind);
        return;
    }
    g_autofree char *detail = g_strdup_printf("%s is there already.", path);
    ask(s, &(question){"Overwrite the file?",
                       detail,
                       {"_Overwrite", NULL, "_Cancel"},
                       answer_overwrite,
                       g_strdup(path)});
}

static void choose_where(studio *s, ls_export_kind kind) {
    g_autofree char *stem = suggested_name(s);
    g_autofree char *name = g_strconcat(stem, kinds[kind].suggested, NULL);
    choose_file(s, &(file_request){s->window, kinds[kind].chooser, name, export_where_chosen, ls_key(kind)});
}

void share_as_page(studio *s) {
    choose_where(s, LS_EXPORT_PAGE);
}

void export_svg(studio *s) {
    choose_where(s, LS_EXPORT_SVG);
}

void export_tiled(studio *s) {
    choose_where(s, LS_EXPORT_TILED);
}

void export_tiles(studio *s) {
    choose_where(s, LS_EXPORT_STAGE);
}

static void export_into(studio *s, const char *folder, void *game) {
    run(s, &(ls_export_job){folder, LS_EXPORT_CLASSIC, true, (ls_classic_game)GPOINTER_TO_UINT(game)});
}

static void take_game(studio *s, const char *const *picked, void *data G_GNUC_UNUSED) {
    if (picked != NULL) {
        choose_file(s, &(file_request){s->window, FILE_FOLDER, .chosen = export_into,
                                       .data = ls_key((guint32)ls_find_name(picked[0], game_titles))});
    }
}

void export_classic(studio *s) {
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    for (const char *const *title = game_titles; *title != NULL; title++) {
        g_ptr_array_add(titles, (gpointer)*title);
    }
    ask_to_choose(
        s,
        &(choice_request){
            "For which game?",
            "Its collision files, layout and SonLVL.ini go in a folder, and replace any of the same names.",
            "C_hoose a folder…", titles, false, take_game, NULL});
}
