#include "pictures/catalogue.h"

#include <string.h>

static void clear_entry(gpointer entry) {
    g_free(((ls_catalogue_entry *)entry)->name);
}

static gint compare_entries(gconstpointer a, gconstpointer b) {
    return strcmp(((const ls_catalogue_entry *)a)->name, ((const ls_catalogue_entry *)b)->name);
}

GArray *ls_catalogue_of(const ls_art_files *files, const ls_theme *theme) {
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(ls_catalogue_entry));
    g_array_set_clear_func(entries, clear_entry);
    for (size_t i = 0; i < ls_art_files_count(files); i++) {
        const char *name = ls_art_files_name(files, i);
        if (ls_theme_picture_named(theme, name) == NULL) {
            ls_catalogue_entry entry = {.name = g_strdup(name), .path = ls_art_files_path(files, i)};
            ls_art_files_size(files, name, &entry.size);
            g_array_append_val(entries, entry);
        }
    }
    g_autoptr(GList) names = g_hash_table_get_keys(theme->pictures);
    for (const GList *name = names; name != NULL; name = name->next) {
        const ls_theme_picture *picture = ls_theme_picture_named(theme, name->data);
        const ls_catalogue_entry entry = {g_strdup(name->data), picture->path,
                                          ls_art_files_themed_size(files, theme, name->data), picture->role};
        g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_entries);
    return entries;
}

static void add_names_in_material(GPtrArray *names, const ls_material *material) {
    g_ptr_array_add(names, g_strdup(material->fill));
    for (size_t face = 0; face < LS_FACET_COUNT; face++) {
        for (size_t i = 0; i < material->trim_counts[face]; i++) {
            g_ptr_array_add(names, g_strdup(material->trims[face][i].picture));
        }
    }
    for (size_t i = 0; i < material->prop_count; i++) {
        g_ptr_array_add(names, g_strdup(material->props[i].picture));
    }
}

/// Ends with NULL.
static GPtrArray *names_in_use(const ls_art_files *files, const ls_theme *theme) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < ls_art_files_count(files); i++) {
        const char *name = ls_art_files_name(files, i);
        g_ptr_array_add(names, g_strdup(name));
        for (size_t own = 0; ls_bundled_pose(name) != NULL && own < theme->characters.count; own++) {
            g_ptr_array_add(names,
                            g_strjoin("/", theme->characters.at[own].name, ls_bundled_pose(name), NULL));
        }
    }
    for (size_t i = 0; i < theme->look.material_count; i++) {
        add_names_in_material(names, &theme->look.materials[i]);
    }
    for (size_t i = 0; i < theme->look.layer_count; i++) {
        g_ptr_array_add(names, g_strdup(theme->look.layers[i].picture));
    }
    g_ptr_array_add(names, NULL);
    return names;
}

void ls_warn_of_idle_pictures(const ls_art_files *files, const ls_theme *theme, ls_report *report) {
    g_autoptr(GPtrArray) used = names_in_use(files, theme);
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(theme->pictures), (GCompareFunc)strcmp);
    for (const GList *name = names; name != NULL; name = name->next) {
        const ls_theme_picture *picture = ls_theme_picture_named(theme, name->data);
        if (picture->replaced.frames == 0 && ls_find_name(name->data, (const char *const *)used->pdata) < 0 &&
            g_ptr_array_find_with_equal_func(theme->own_files, picture->path != NULL ? picture->path : "",
                                             g_str_equal, NULL)) {
            const char *near = ls_nearest_name(name->data, (const char *const *)used->pdata);
            g_autofree char *hint =
                near == NULL ? g_strdup("") : g_strdup_printf("; did you mean \"%s\"?", near);
            ls_report_warning(report, NULL, "%s replaces no picture, and the theme does not use it%s",
                              picture->file, hint);
        }
    }
}
