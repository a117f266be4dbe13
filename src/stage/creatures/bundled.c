#include "stage/creatures/bundled.h"

#include <string.h>

#include "stage/creatures/confined_file.h"
#include "stage/creatures/creature_file.h"
#include "stage/io/files.h"

static const struct {
    const char *folder, *suffix;
} bundles[] = {
    [LS_BUNDLED_ENEMIES] = {"enemies", LS_CREATURE_SUFFIX},
    [LS_BUNDLED_BOSSES] = {"enemies/bosses", LS_CREATURE_SUFFIX},
    [LS_BUNDLED_CREATURE_PICTURES] = {"art/creatures", ".svg"},
    [LS_BUNDLED_PROPS] = {"art/props", ".svg"},
};

bool ls_is_bundled_name(const char *name) {
    return strpbrk(name, "./\\") == NULL;
}

static gint compare_names(gconstpointer a, gconstpointer b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void add_names(GPtrArray *names, ls_bundle bundle) {
    g_autofree char *folder = g_build_filename(ls_data_folder(), bundles[bundle].folder, NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        if (g_str_has_suffix(name, bundles[bundle].suffix)) {
            g_ptr_array_add(names, g_strndup(name, strlen(name) - strlen(bundles[bundle].suffix)));
        }
    }
}

static char **names_in(ls_bundle first, ls_bundle last) {
    GPtrArray *names = g_ptr_array_new();
    for (ls_bundle bundle = first; bundle <= last; bundle++) {
        add_names(names, bundle);
    }
    g_ptr_array_sort(names, compare_names);
    g_ptr_array_add(names, NULL);
    return (char **)g_ptr_array_free(names, FALSE);
}

char **ls_bundled_names(ls_bundle bundle) {
    return names_in(bundle, bundle);
}

/// NULL if the bundle has no such name. Its folder is listed only for one that is spelt another way.
static char *file_named(ls_bundle bundle, const char *folder, const char *name) {
    g_autofree char *file = g_strconcat(name, bundles[bundle].suffix, NULL);
    g_autofree char *path = g_build_filename(folder, file, NULL);
    if (ls_is_bundled_name(name) && g_file_test(path, G_FILE_TEST_EXISTS)) {
        return g_steal_pointer(&file);
    }
    g_auto(GStrv) names = ls_bundled_names(bundle);
    const int index = ls_find_name(name, (const char *const *)names);
    return index < 0 ? NULL : g_strconcat(names[index], bundles[bundle].suffix, NULL);
}

static char *find(const char *name, ls_bundle first, ls_bundle last, ls_report *report) {
    for (ls_bundle bundle = first; bundle <= last; bundle++) {
        g_autofree char *folder = g_build_filename(ls_data_folder(), bundles[bundle].folder, NULL);
        g_autofree char *file = file_named(bundle, folder, name);
        if (file != NULL) {
            return ls_confine(folder, file, report);
        }
    }
    g_auto(GStrv) names = names_in(first, last);
    g_autofree char *cause = ls_describe_unknown_name(name, (const char *const *)names);
    ls_report_error(report, NULL, "%s; or give a file's whole name", cause);
    return NULL;
}

char *ls_bundled_creature_path(const char *name, ls_report *report) {
    return find(name, LS_BUNDLED_ENEMIES, LS_BUNDLED_BOSSES, report);
}

char *ls_bundled_picture_path(const char *name, ls_report *report) {
    return find(name, LS_BUNDLED_CREATURE_PICTURES, LS_BUNDLED_PROPS, report);
}
