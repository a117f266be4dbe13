#include "cli/lineup.h"

#include <string.h>

#include "cli/command.h"
#include "stage/game/records.h"
#include "stage/game/stage_list.h"

static void clear_stage(gpointer data) {
    game_stage *entry = data;
    ls_stage_destroy(entry->stage);
    g_free(entry->name);
    g_free(entry->author);
    g_free(entry->fingerprint);
}

void lineup_clear(lineup *l) {
    g_array_unref(l->stages);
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

static bool add_stage(lineup *l, const char *path, ls_error *error) {
    g_autoptr(ls_document) document = NULL;
    ls_stage *stage = load_checked_stage(path, &document, error);
    if (stage == NULL) {
        return false;
    }
    g_autofree char *title = title_of(document->name, path);
    const game_stage entry = {stage, lettered(title),
                              document->author == NULL ? NULL : lettered(document->author),
                              ls_stage_fingerprint(document)};
    g_array_append_val(l->stages, entry);
    l->title = l->title != NULL ? l->title : g_steal_pointer(&title);
    return true;
}

bool lineup_load(lineup *l, const char *path, ls_error *error) {
    *l = (lineup){.stages = g_array_new(FALSE, FALSE, sizeof(game_stage))};
    g_array_set_clear_func(l->stages, clear_stage);
    if (!ls_is_stage_list(path)) {
        return add_stage(l, path, error);
    }
    ls_report report = report_on(path, error);
    g_autoptr(ls_stage_list) list = ls_stage_list_load(&report);
    bool loaded = list != NULL;
    if (loaded) {
        l->title = title_of(list->name, path);
        l->list_name = lettered(l->title);
    }
    for (guint i = 0; loaded && i < list->paths->len; i++) {
        loaded = add_stage(l, list->paths->pdata[i], error);
    }
    return loaded;
}
