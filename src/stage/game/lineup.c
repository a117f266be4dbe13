#include "stage/game/lineup.h"

#include <string.h>

#include "stage/game/records.h"
#include "stage/game/stage_list.h"

static void clear_stage(gpointer data) {
    game_stage *entry = data;
    ls_stage_destroy(entry->stage);
    g_free(entry->name);
    g_free(entry->author);
    g_free(entry->fingerprint);
}

void ls_lineup_clear(ls_lineup *l) {
    g_clear_pointer(&l->stages, g_array_unref);
    g_free(l->author);
    g_free(l->title);
    g_free(l->list_name);
}

static char *title_of(const char *name, const char *path) {
    return name != NULL ? g_strdup(name) : g_filename_display_basename(path);
}

/// For the game's lettering, which is ASCII: accents are dropped, and so is a file's ending.
static char *lettered(const char *text) {
    char *ascii = g_str_to_ascii(text, "C");
    if (g_str_has_suffix(ascii, ".stage.json") || g_str_has_suffix(ascii, ".game.json")) {
        *strrchr(ascii, '.') = '\0';
        *strrchr(ascii, '.') = '\0';
    }
    return ascii;
}

bool ls_lineup_add(ls_lineup *l, const ls_document *document, ls_report *report) {
    ls_stage *stage = ls_bake_watched(document, l->watcher, report);
    if (stage == NULL) {
        return false;
    }
    ls_check_stage(document, stage, report);
    if (l->stages == NULL) {
        l->stages = g_array_new(FALSE, FALSE, sizeof(game_stage));
        g_array_set_clear_func(l->stages, clear_stage);
    }
    g_autofree char *title = title_of(document->name, report->file);
    const game_stage entry = {stage, lettered(title),
                              document->author == NULL ? NULL : lettered(document->author),
                              ls_stage_fingerprint(document)};
    g_array_append_val(l->stages, entry);
    if (l->title == NULL) {
        l->title = g_steal_pointer(&title);
        l->author = g_strdup(document->author);
    }
    return true;
}

static bool add_file(ls_lineup *l, const char *path, const ls_report *like) {
    ls_report report = {.file = path, .warnings = like->warnings, .error = like->error};
    g_autoptr(ls_document) document = ls_document_load(&report);
    return document != NULL && ls_lineup_add(l, document, &report);
}

bool ls_lineup_load(ls_lineup *l, ls_report *report) {
    if (!ls_is_stage_list(report->file)) {
        return add_file(l, report->file, report);
    }
    g_autoptr(ls_stage_list) list = ls_stage_list_load(report);
    bool loaded = list != NULL;
    if (loaded) {
        l->title = title_of(list->name, report->file);
        l->list_name = lettered(l->title);
    }
    for (guint i = 0; loaded && i < list->paths->len; i++) {
        loaded = add_file(l, list->paths->pdata[i], report);
    }
    return loaded;
}
