#include "stage/game/stage_list.h"

#include "stage/creatures/confined_file.h"
#include "stage/io/versioned_file.h"

static const ls_file_format format = {"loopsmith-game", 1, "list of stages"};

bool ls_is_stage_list(const char *path) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ".game.json");
}

void ls_stage_list_free(ls_stage_list *list) {
    if (list != NULL) {
        g_free(list->name);
        g_ptr_array_unref(list->paths);
        g_free(list);
    }
}

/// A list may come from a stranger, so it reaches only what was shipped with it.
static bool read_path(ls_field field, const char *folder, GPtrArray *paths) {
    const char *text;
    if (!ls_read_text(field, &text)) {
        return false;
    }
    g_autofree char *quoted = ls_quote(text);
    g_autofree char *spelling = ls_spell_as_on_disk(folder, text);
    g_auto(GStrv) parts = g_strsplit(spelling, "/", -1);
    const bool absolute = text[0] == '/' || text[0] == '\\' || (g_ascii_isalpha(text[0]) && text[1] == ':');
    if (absolute || g_strv_contains((const char *const *)parts, "..")) {
        return LS_REFUSE_FIELD(
            field, "%s may leave the list's folder; give a path from that folder, with no \"..\"", quoted);
    }
    g_autoptr(GString) path = g_string_new(folder);
    for (char **part = parts; *part != NULL; part++) {
        g_string_append_printf(path, "/%s", *part);
        if (g_file_test(path->str, G_FILE_TEST_IS_SYMLINK)) {
            return LS_REFUSE_FIELD(field, "%s goes by a symbolic link, which may leave the list's folder",
                                   quoted);
        }
    }
    if (!g_file_test(path->str, G_FILE_TEST_IS_REGULAR)) {
        return LS_REFUSE_FIELD(field, "there is no file %s in the list's folder", quoted);
    }
    g_ptr_array_add(paths, g_strdup(path->str + (g_str_equal(folder, ".") ? 2 : 0)));
    return true;
}

ls_stage_list *ls_stage_list_load(ls_report *report) {
    g_autoptr(json_t) json = ls_load_versioned(report, &format);
    if (json == NULL) {
        return NULL;
    }
    const ls_field root = ls_root_field(report, json);
    json_decref(ls_unknown_members(&root, (const char *[]){"format", "version", "name", "stages", NULL}));
    const char *name = NULL;
    if (ls_is_given(ls_member(&root, "name")) && !ls_read_text(ls_member(&root, "name"), &name)) {
        return NULL;
    }
    const ls_field stages = ls_member(&root, "stages");
    const size_t count = json_array_size(stages.json);
    if (count == 0 || count > LS_MOST_LISTED_STAGES) {
        g_autofree char *what = g_strdup_printf("a list of 1 to %d stage files", LS_MOST_LISTED_STAGES);
        ls_report_expected(stages, what);
        return NULL;
    }
    g_autoptr(ls_stage_list) list = g_new(ls_stage_list, 1);
    *list = (ls_stage_list){g_strdup(name), g_ptr_array_new_with_free_func(g_free)};
    g_autofree char *folder = g_path_get_dirname(report->file);
    for (size_t i = 0; i < count; i++) {
        if (!read_path(ls_element(&stages, i), folder, list->paths)) {
            return NULL;
        }
    }
    return g_steal_pointer(&list);
}
