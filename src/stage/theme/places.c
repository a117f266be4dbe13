// Where themes are looked for.
#include <string.h>

#include "stage/creatures/confined_file.h"
#include "stage/io/files.h"
#include "stage/theme/reading.h"

enum { MOST_LISTED = 4096 };

char *ls_user_theme_folder(void) {
    return g_build_filename(g_get_user_data_dir(), "loopsmith", "themes", NULL);
}

static char *folder_of(ls_theme_home home, const char *stage_folder) {
    if (home == LS_BESIDE_STAGE) {
        return g_strdup(stage_folder);
    }
    return home == LS_INSTALLED ? ls_user_theme_folder() : g_build_filename(ls_data_folder(), "themes", NULL);
}

static bool holds_theme(const char *parent, const char *name) {
    g_autofree char *file = g_build_filename(parent, name, LS_THEME_FILE, NULL);
    return g_file_test(file, G_FILE_TEST_EXISTS);
}

static gint compare_names(gconstpointer a, gconstpointer b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/// Sorted.
static GPtrArray *themes_in(const char *parent) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = parent == NULL ? NULL : g_dir_open(parent, 0, NULL);
    const char *name;
    for (int seen = 0; listing != NULL && seen < MOST_LISTED && (name = g_dir_read_name(listing)) != NULL;
         seen++) {
        if (g_utf8_validate(name, -1, NULL) && holds_theme(parent, name)) {
            g_ptr_array_add(names, g_strdup(name));
        }
    }
    g_ptr_array_sort(names, compare_names);
    return names;
}

char **ls_theme_names(const char *folder) {
    GPtrArray *all = g_ptr_array_new();
    for (ls_theme_home home = 0; home < LS_NOWHERE; home++) {
        g_autofree char *parent = folder_of(home, folder);
        g_autoptr(GPtrArray) names = themes_in(parent);
        for (guint i = 0; i < names->len; i++) {
            if (!g_ptr_array_find_with_equal_func(all, names->pdata[i], g_str_equal, NULL)) {
                g_ptr_array_add(all, g_strdup(names->pdata[i]));
            }
        }
    }
    g_ptr_array_add(all, NULL);
    return (char **)g_ptr_array_free(all, FALSE);
}

/// As its folder spells it, or NULL.
static char *spelling_in(const char *parent, const char *name) {
    if (holds_theme(parent, name)) {
        return g_strdup(name);
    }
    g_autoptr(GPtrArray) names = themes_in(parent);
    for (guint i = 0; i < names->len; i++) {
        if (g_ascii_strcasecmp(names->pdata[i], name) == 0) {
            return g_strdup(names->pdata[i]);
        }
    }
    return NULL;
}

/// The user may link to a theme from the folder of installed ones, but a stage may not link out of its own.
static char *confined(const char *parent, const char *name, ls_theme_home home, ls_report *report,
                      const ls_place *place) {
    ls_error error;
    char *folder = home == LS_BESIDE_STAGE
                       ? ls_confine(parent, name, &(ls_report){.file = name, .error = &error})
                       : g_build_filename(parent, name, NULL);
    if (folder == NULL) {
        ls_report_error(report, place, "%s", error.message);
    }
    return folder;
}

char *ls_find_theme(const char *name, const char *stage_folder, ls_theme_home *home, GPtrArray *watched,
                    ls_report *report, const ls_place *place) {
    g_autofree char *relative = g_strdelimit(g_strdup(name), "\\", '/');
    if (ls_objection_to_name(relative) != NULL) {
        ls_report_error(report, place, "%s", ls_objection_to_name(relative));
        return NULL;
    }
    for (; *home < LS_NOWHERE && *name != '\0'; ++*home) {
        g_autofree char *parent = folder_of(*home, stage_folder);
        g_autofree char *spelling = parent == NULL ? NULL : spelling_in(parent, relative);
        if (spelling != NULL) {
            return confined(parent, spelling, *home, report, place);
        }
        if (parent != NULL) {
            g_ptr_array_add(watched, g_build_filename(parent, relative, LS_THEME_FILE, NULL));
        }
    }
    g_auto(GStrv) names = ls_theme_names(stage_folder);
    g_autofree char *cause = ls_describe_unknown_name(name, (const char *const *)names);
    ls_report_error(report, place, "%s", cause);
    return NULL;
}
