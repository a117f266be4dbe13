#include "editor/files.h"

/// Whether another stage can take the window without the loss of anything.
static bool is_spare(const studio *s, const char *for_path) {
    return !ls_store_is_modified(&s->store, s->editor) &&
           (s->store.path == NULL || g_strcmp0(s->store.path, for_path) == 0);
}

studio *show_stage(studio *s, ls_editor *editor, ls_store *store, ls_autosave *autosave) {
    if (is_spare(s, store->path)) {
        studio_adopt(s, editor, store, autosave);
        return s;
    }
    studio *other = studio_new(s->workshop, editor, store);
    if (autosave != NULL) {
        ls_autosave_free(other->autosave);
        other->autosave = autosave;
    }
    return other;
}

void new_stage(studio *s) {
    show_stage(s, ls_new_stage(), &(ls_store){0}, NULL);
}

static studio *window_with(const studio *s, const char *path) {
    for (const GList *each = gtk_application_get_windows(s->workshop->application); each != NULL;
         each = each->next) {
        studio *other = g_object_get_data(each->data, "studio");
        if (other != NULL && g_strcmp0(other->store.path, path) == 0) {
            return other;
        }
    }
    return NULL;
}

void open_file(studio *s, const char *path) {
    studio *open_already = window_with(s, path);
    if (open_already != NULL && !ls_store_changed_on_disk(&open_already->store)) {
        gtk_window_present(open_already->window);
        return;
    }
    ls_store store = {0};
    ls_error error;
    ls_editor *editor = ls_store_open(&store, path, &error);
    if (editor == NULL) {
        inform(s, "The stage could not be opened", error.message);
    } else {
        show_stage(open_already != NULL ? open_already : s, editor, &store, NULL);
    }
}

static void open_chosen(studio *s, const char *path, void *data G_GNUC_UNUSED) {
    (is_foreign(path) ? import_file : open_file)(s, path);
}

void choose_and_open(studio *s) {
    choose_file(s, &(file_request){s->window, FILE_STAGE, .chosen = open_chosen});
}

static void answer_recovery(studio *s, answer given, void *data) {
    g_autoptr(ls_autosave) autosave = data;
    ls_store store = {0};
    ls_error error;
    ls_editor *editor = given == ANSWER_YES ? ls_autosave_recover(autosave, &store, &error) : NULL;
    if (editor != NULL) {
        show_stage(s, editor, &store, g_steal_pointer(&autosave));
    } else if (given == ANSWER_OTHER) {
        ls_autosave_discard(autosave);
    } else {
        if (given == ANSWER_YES) {
            inform(s, "The changes could not be recovered", error.message);
        }
        return;
    }
    offer_recovery(s);
}

void offer_recovery(studio *s) {
    ls_autosave *autosave = ls_autosave_claim(s->workshop->state_folder, s->store.path);
    if (autosave == NULL) {
        return;
    }
    const char *origin = ls_autosave_origin(autosave);
    g_autofree char *name =
        origin != NULL ? g_filename_display_name(origin) : g_strdup("a stage that was never saved");
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(ls_autosave_time(autosave));
    g_autofree char *when = g_date_time_format(time, "%H:%M on %F");
    g_autofree char *detail = g_strdup_printf(
        "Loopsmith stopped with unsaved changes to %s. It has them as they were at %s.", name, when);
    ask(s, &(question){"Recover unsaved changes?",
                       detail,
                       {"_Discard", "_Not now", "_Recover"},
                       answer_recovery,
                       autosave});
}
