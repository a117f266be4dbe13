#include "edit/creatures/draft.h"

#include <string.h>

#include "stage/io/files.h"

bool ls_has_creature(const ls_item *item) {
    return ls_item_uses(item, LS_EXTRA_FILE) && item->object.type->behaviour->foe != NULL;
}

ls_creature_draft *ls_creature_draft_open(ls_editor *e, ls_id item) {
    if (e->model->folder == NULL) {
        ls_notify(e, "Save the stage first: an enemy's file is kept beside it.");
        return NULL;
    }
    const ls_placed object = ls_item_placed(ls_model_get(e->model, item));
    const char *name = ls_extra_text(&object, LS_EXTRA_FILE);
    ls_error error;
    g_autofree char *path =
        ls_assets_creature_path(e->model->assets, name, &(ls_report){.file = name, .error = &error}, NULL);
    ls_creature_file *file =
        path == NULL ? NULL : ls_creature_load(&(ls_report){.file = path, .error = &error});
    if (file == NULL) {
        ls_notify(e, "%s", error.message);
        return NULL;
    }
    ls_creature_draft *draft = g_new(ls_creature_draft, 1);
    *draft = (ls_creature_draft){
        e, item, g_strdup(name), file,
        .history = {g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)}};
    return draft;
}

void ls_creature_draft_free(ls_creature_draft *draft) {
    g_free(draft->name);
    ls_creature_file_free(draft->file);
    g_ptr_array_unref(draft->history[LS_UNDO]);
    g_ptr_array_unref(draft->history[LS_REDO]);
    g_free(draft);
}

static char *unused_name(const char *folder, const char *bundled) {
    for (int number = 2;; number++) {
        g_autofree char *name = g_strdup_printf("%s-%d" LS_CREATURE_SUFFIX, bundled, number);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK)) {
            return g_steal_pointer(&name);
        }
    }
}

static void point_object_at(ls_creature_draft *draft, const char *name) {
    ls_begin(draft->editor);
    ls_item *item = ls_draft(draft->editor, draft->item);
    ls_item_set_extra(item, item->object.type->extras[LS_EXTRA_FILE].key, json_string(name));
    ls_put(draft->editor, item);
    ls_commit(draft->editor, "Edit an enemy", false);
    g_free(draft->name);
    draft->name = g_strdup(name);
}

static bool write_creature(ls_creature_draft *draft, const ls_creature *creature) {
    ls_model *model = draft->editor->model;
    const bool bundled = strpbrk(draft->name, "./") == NULL;
    g_autofree char *name = bundled ? unused_name(model->folder, draft->name) : g_strdup(draft->name);
    ls_report report = {.file = name, .error = &draft->trouble};
    g_autofree char *path = bundled ? g_build_filename(model->folder, name, NULL)
                                    : ls_assets_creature_path(model->assets, name, &report, NULL);
    g_autofree ls_creature_file *file = g_new(ls_creature_file, 1);
    *file = (ls_creature_file){*creature, draft->file->unknown};
    g_autofree char *text = ls_creature_to_text(file);
    report.file = path;
    if (path == NULL || !ls_write_file(&report, text, strlen(text))) {
        return false;
    }
    draft->file->creature = *creature;
    ls_model_set_folder(model, model->folder);
    if (bundled) {
        point_object_at(draft, name);
    }
    return true;
}

void ls_creature_draft_put(ls_creature_draft *draft, const ls_creature *changed) {
    ls_creature_fault fault;
    draft->trouble.message[0] = '\0';
    if (!ls_creature_is_sound(changed, &fault)) {
        g_snprintf(draft->trouble.message, sizeof draft->trouble.message, "%s: %s", fault.key, fault.cause);
        return;
    }
    g_autofree ls_creature *before = g_memdup2(&draft->file->creature, sizeof *before);
    if (write_creature(draft, changed)) {
        g_ptr_array_add(draft->history[LS_UNDO], g_steal_pointer(&before));
        g_ptr_array_set_size(draft->history[LS_REDO], 0);
    }
}

void ls_creature_draft_go(ls_creature_draft *draft, ls_history_way way) {
    GPtrArray *steps = draft->history[way];
    g_autofree ls_creature *before = g_memdup2(&draft->file->creature, sizeof *before);
    draft->trouble.message[0] = '\0';
    if (steps->len > 0 && write_creature(draft, steps->pdata[steps->len - 1])) {
        g_ptr_array_remove_index(steps, steps->len - 1);
        g_ptr_array_add(draft->history[way == LS_UNDO ? LS_REDO : LS_UNDO], g_steal_pointer(&before));
    }
}
