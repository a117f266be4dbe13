#include "editor/files.h"

#include "edit/files/luggage.h"

/// A save may take several questions, so whether a close waits on it is kept with the window.
static void set_closing(studio *s, bool closing) {
    g_object_set_data(G_OBJECT(s->window), "closing", closing ? s : NULL);
}

static void choose_where(studio *s);

static void answer_failure(studio *s, answer given, void *data G_GNUC_UNUSED) {
    if (given == ANSWER_YES) {
        choose_where(s);
    }
}

static void write_over(studio *s, const char *path) {
    ls_error error;
    if (!ls_store_save_over(&s->store, s->editor, path, &error)) {
        g_autofree char *detail = g_strdup_printf(
            "%s\n\nThe file is as it was, and your changes are still in this window.", error.message);
        ask(s, &(question){
                   "The stage was not saved", detail, {NULL, "_Cancel", "Save _as…"}, answer_failure, NULL});
        return;
    }
    ls_autosave_discard(s->autosave);
    ls_note_recent_file(s->workshop->state_folder, s->store.path);
    if (g_object_get_data(G_OBJECT(s->window), "closing") != NULL) {
        gtk_window_destroy(s->window);
    }
}

static void answer_clashes(studio *s, answer given, void *data) {
    g_autofree char *path = data;
    if (given == ANSWER_OTHER) {
        write_over(s, path);
    } else if (given == ANSWER_YES) {
        choose_where(s);
    }
}

static void write_to(studio *s, const char *path) {
    g_autofree char *clashes = ls_luggage_clashes(s->editor, path);
    if (clashes == NULL) {
        write_over(s, path);
        return;
    }
    g_autofree char *detail = g_strdup_printf("The files that the stage uses are copied to beside it, and "
                                              "that folder has different ones of these names: %s.",
                                              clashes);
    ask(s, &(question){"Overwrite other files?",
                       detail,
                       {"_Overwrite", "_Cancel", "Save _as…"},
                       answer_clashes,
                       g_strdup(path)});
}

static void answer_overwrite(studio *s, answer given, void *data) {
    g_autofree char *path = data;
    if (given == ANSWER_OTHER) {
        write_to(s, path);
    } else if (given == ANSWER_YES) {
        choose_where(s);
    }
}

static void ask_overwrite(studio *s, const char *text, const char *path, const char *why) {
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *detail = g_strdup_printf("%s %s", name, why);
    ask(s,
        &(question){text, detail, {"_Overwrite", "_Cancel", "Save _as…"}, answer_overwrite, g_strdup(path)});
}

/// The chooser has asked about replacing the name that was typed, but not that name with an ending added.
static void save_where_chosen(studio *s, const char *typed, void *data G_GNUC_UNUSED) {
    g_autofree char *lower = g_ascii_strdown(typed, -1);
    const char *ending = g_str_has_suffix(lower, ".stage") ? ".json" : LS_STAGE_ENDING;
    g_autofree char *path =
        g_strconcat(typed, g_str_has_suffix(lower, ".json") || ls_is_zip_name(typed) ? "" : ending, NULL);
    if (!g_str_equal(path, typed) && g_file_test(path, G_FILE_TEST_EXISTS)) {
        ask_overwrite(s, "Overwrite the file?", path, "is there already.");
    } else {
        write_to(s, path);
    }
}

/// With no ending of two parts: the chooser would select only part of one, and the rest would be typed over.
char *suggested_name(const studio *s) {
    char *name = studio_name(s);
    if (g_str_has_suffix(name, LS_STAGE_ENDING)) {
        name[strlen(name) - strlen(LS_STAGE_ENDING)] = '\0';
    }
    return g_strdelimit(name, "/\\", '-');
}

static void choose_where(studio *s) {
    g_autofree char *name = suggested_name(s);
    choose_file(s, &(file_request){s->window, FILE_STAGE, name, .chosen = save_where_chosen});
}

static void save_in_place(studio *s) {
    if (s->store.path == NULL) {
        choose_where(s);
    } else if (ls_store_changed_on_disk(&s->store)) {
        ask_overwrite(
            s, "The file has changed on disk", s->store.path,
            "was written by something else after this window read it. Overwriting it loses those changes.");
    } else {
        write_to(s, s->store.path);
    }
}

void save(studio *s) {
    set_closing(s, false);
    save_in_place(s);
}

void save_as(studio *s) {
    set_closing(s, false);
    choose_where(s);
}

static void pack_to(studio *s, const char *path) {
    ls_error error;
    if (g_strcmp0(path, s->store.path) == 0) {
        save(s); // Packing it afresh would drop its other entries.
    } else if (ls_export_pack(s->editor, path, &error)) {
        g_autofree char *name = g_filename_display_basename(path);
        ls_notify(s->editor, "Packed the stage and its files in %s.", name);
    } else {
        inform(s, "The stage was not packed", error.message);
    }
}

static void answer_pack(studio *s, answer given, void *data) {
    g_autofree char *path = data;
    if (given == ANSWER_OTHER) {
        pack_to(s, path);
    } else if (given == ANSWER_YES) {
        pack_stage(s);
    }
}

static char *with_zip_ending(const char *name) {
    return g_strconcat(name, ls_is_zip_name(name) ? "" : ".zip", NULL);
}

static void pack_where_chosen(studio *s, const char *typed, void *data G_GNUC_UNUSED) {
    g_autofree char *path = with_zip_ending(typed);
    if (g_str_equal(path, typed) || !g_file_test(path, G_FILE_TEST_EXISTS)) {
        pack_to(s, path);
        return;
    }
    g_autofree char *detail = g_strdup_printf("%s is there already.", path);
    ask(s, &(question){"Overwrite the file?",
                       detail,
                       {"_Overwrite", "_Cancel", "Another _name…"},
                       answer_pack,
                       g_strdup(path)});
}

void pack_stage(studio *s) {
    g_autofree char *stem = suggested_name(s);
    g_autofree char *name = with_zip_ending(stem);
    choose_file(s, &(file_request){s->window, FILE_PACK, name, .chosen = pack_where_chosen});
}

static void answer_close(studio *s, answer given, void *data G_GNUC_UNUSED) {
    if (given == ANSWER_OTHER) {
        gtk_window_destroy(s->window);
    } else if (given == ANSWER_YES) {
        set_closing(s, true);
        save_in_place(s);
    }
}

gboolean keeps_window_open(studio *s) {
    studio_focus_canvas(s);
    ls_cancel_gesture(s->editor);
    if (!ls_store_is_modified(&s->store, s->editor)) {
        return FALSE;
    }
    g_autofree char *name = studio_name(s);
    g_autofree char *detail =
        g_strdup_printf("%s has changes that will be lost if they are not saved.", name);
    ask(s, &(question){"Save before closing?", detail, {"_Discard", "_Cancel", "_Save"}, answer_close, NULL});
    return TRUE;
}
