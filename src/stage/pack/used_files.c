#include "stage/pack/used_files.h"

#include <string.h>

#include "stage/bake/extras.h"
#include "stage/creatures/confined_file.h"
#include "stage/pack/folder_entries.h"
#include "stage/theme/theme.h"

typedef struct gathering {
    ls_entries *entries;
    const char *folder, *entry_folder; ///< Of the stage: on disk, and among the entries.
    ls_report *report;
    bool whole;
} gathering;

static void note_failure(gathering *g, const ls_error *error) {
    if (g->whole) {
        ls_report_error(g->report, NULL, "%s", error->message);
    }
    g->whole = false;
}

static void add_file(gathering *g, const char *name, const char *path) {
    g_autofree char *joined = g_build_filename(g->entry_folder, name, NULL);
    g_autofree char *entry = ls_entry_name(joined);
    ls_error error;
    if (g_tree_lookup(g->entries, entry) == NULL && !ls_entries_add_file(g->entries, entry, path, &error)) {
        note_failure(g, &error);
    }
}

static void add_named_file(void *context, const char *name) {
    gathering *g = context;
    ls_error error;
    g_autofree char *path = ls_confine(g->folder, name, &(ls_report){.file = name, .error = &error});
    if (path == NULL) {
        note_failure(g, &error);
        return;
    }
    g_autofree char *spelling = ls_spell_as_on_disk(g->folder, name);
    add_file(g, spelling, path);
}

static void add_objects_files(gathering *g, const ls_document *document) {
    g_autoptr(ls_assets) assets = ls_assets_new(document->folder);
    for (guint i = 0; i < document->objects->len; i++) {
        const ls_placed *object = &g_array_index(document->objects, ls_placed, i);
        if (ls_extra_of(object->type, LS_EXTRA_FILE) != NULL) {
            ls_baked_extras_unref(ls_bake_extras(object, assets, &(ls_report){.file = ""}, NULL));
        }
    }
    ls_assets_visit_own_names(assets, add_named_file, g);
}

/// An installed theme goes beside the stage, which is where it is looked for first.
static void add_installed_file(gathering *g, const ls_theme *theme, const ls_theme_file *file) {
    for (guint i = 0; i < theme->own_names->len; i++) {
        const ls_theme_file *other = theme->own_names->pdata[i];
        if (g_str_equal(other->name, file->name) && g_strcmp0(other->path, file->path) != 0) {
            ls_error error;
            ls_report_error(&(ls_report){.file = file->name, .error = &error}, NULL,
                            "an installed theme and one beside the stage both have this; rename one of them");
            note_failure(g, &error);
            return;
        }
    }
    add_file(g, file->name, file->path);
}

static void add_theme_files(gathering *g, const ls_document *document, ls_installed_files installed) {
    ls_error error;
    g_autoptr(ls_theme) theme = ls_theme_read(document->theme, document->folder,
                                              &(ls_report){.file = "theme", .error = &error}, NULL);
    if (theme == NULL) {
        note_failure(g, &error);
        return;
    }
    for (guint i = 0; i < theme->own_names->len; i++) {
        const ls_theme_file *file = theme->own_names->pdata[i];
        g_autofree char *beside = ls_confine(g->folder, file->name, &(ls_report){.file = ""});
        if (file->path == NULL) {
            ls_report_error(&(ls_report){.file = file->name, .error = &error}, NULL,
                            "it is missing, or outside its theme's folder");
            note_failure(g, &error);
        } else if (g_strcmp0(beside, file->path) == 0) {
            add_named_file(g, file->name);
        } else if (installed == LS_WITH_INSTALLED) {
            add_installed_file(g, theme, file);
        }
    }
}

bool ls_add_used_files(ls_entries *entries, const ls_document *document, const char *stage_entry,
                       ls_installed_files installed, ls_report *report) {
    g_autofree char *entry_folder = g_path_get_dirname(stage_entry);
    gathering g = {entries, document->folder, entry_folder, report, true};
    add_objects_files(&g, document);
    add_theme_files(&g, document, installed);
    return g.whole;
}

char *ls_stage_entry_name(const char *path) {
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    size_t length = strlen(name);
    for (const char *const *ending = (const char *[]){".zip", ".json", ".game", ".stage", NULL};
         *ending != NULL; ending++) {
        length -= g_str_has_suffix(lower, *ending) ? strlen(*ending) : 0;
        lower[length] = '\0';
    }
    return g_strdelimit(g_strdup_printf("%.*s.stage.json", (int)length, name), "\\:", '-');
}
