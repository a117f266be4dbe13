#include "sounds/stage_sounds.h"

#include "sounds/sound_file.h"
#include "stage/io/files.h"
#include "stage/theme/theme.h"

enum { MOST_UNPLAYED = 10 };

typedef struct loader {
    const ls_theme *theme;
    const ls_warning_sink *warnings;
    GHashTable *paths;                                ///< May be NULL.
    char *names[LS_SONG_COUNT + LS_EFFECT_COUNT + 1]; ///< Of the sounds asked for so far, and then NULL.
    size_t name_count;
} loader;

static void warn(const loader *l, const char *cause, const char *outcome) {
    if (l->warnings != NULL && l->warnings->warn != NULL) {
        g_autofree char *message = g_strdup_printf("%s; %s", cause, outcome);
        l->warnings->warn(l->warnings->context, message);
    }
}

static bool read_themes_own(const loader *l, const char *name, ls_sound_request request, ls_sound *sound) {
    const char *failed = NULL;
    for (const ls_theme_sound_file *file = ls_theme_sound(l->theme, name); file != NULL;
         file = file->replaced) {
        // A file is there twice if theme.json names it and its place in the folder does too.
        if (g_strcmp0(file->path, failed) == 0) {
            continue;
        }
        request.path = file->path;
        request.loop_start = file->loop_start;
        request.volume = file->volume;
        ls_error error;
        if (ls_sound_read(&(ls_report){.file = file->file, .error = &error}, request, sound)) {
            if (l->paths != NULL && sound->recording != NULL) {
                g_hash_table_insert(l->paths, (gpointer)sound->recording, g_strdup(file->path));
            }
            return true;
        }
        warn(l, error.message, "the usual sound is played");
        failed = file->path;
    }
    return false;
}

static ls_sound load(loader *l, const char *folder, const char *short_name, ls_sound_request request) {
    char *name = g_strdup_printf("%s/%s", folder, short_name);
    l->names[l->name_count++] = name;
    ls_sound sound = {0};
    if (read_themes_own(l, name, request, &sound)) {
        return sound;
    }
    const char *home = g_str_equal(name, "music/stage") ? "themes/" LS_USUAL_THEME : "sound";
    g_autofree char *path = g_strdup_printf("%s/%s/%s.tune", ls_data_folder(), home, name);
    request.path = path;
    request.volume = 1;
    ls_error error;
    if (!ls_sound_read(&(ls_report){.file = path, .error = &error}, request, &sound)) {
        warn(l, error.message, "it will be silent");
    }
    return sound;
}

/// Whether the theme plays this file under one of the names that the game asks for.
static bool is_played(const loader *l, const ls_theme_sound_file *file) {
    for (size_t i = 0; i < l->name_count; i++) {
        const ls_theme_sound_file *played = ls_theme_sound(l->theme, l->names[i]);
        if (played != NULL && g_str_equal(played->path, file->path)) {
            return true;
        }
    }
    return false;
}

/// A misspelt name would otherwise do nothing, and say nothing.
static void warn_of_unplayed(const loader *l) {
    g_autoptr(GList) keys = g_list_sort(g_hash_table_get_keys(l->theme->sounds), (GCompareFunc)strcmp);
    size_t count = 0;
    for (const GList *key = keys; key != NULL && count < MOST_UNPLAYED; key = key->next) {
        const ls_theme_sound_file *file = ls_theme_sound(l->theme, key->data);
        const bool known = g_strv_contains((const char *const *)l->names, key->data);
        if (!known && !is_played(l, file)) {
            const char *nearest = ls_nearest_name(key->data, (const char *const *)l->names);
            g_autofree char *quoted = ls_quote(key->data);
            g_autofree char *cause =
                g_strdup_printf("%s: nothing plays a sound called %s", file->file, quoted);
            g_autofree char *advice =
                nearest != NULL ? g_strdup_printf("did you mean \"%s\"?", nearest)
                                : g_strdup("the names are like \"music/stage\" and \"sounds/jumped\"");
            warn(l, cause, advice);
            count++;
        }
    }
}

ls_sound_bank *ls_sounds_load(const ls_stage *stage, const ls_warning_sink *warnings) {
    return ls_sounds_load_noting(stage, warnings, NULL);
}

ls_sound_bank *ls_sounds_load_noting(const ls_stage *stage, const ls_warning_sink *warnings,
                                     GHashTable *paths) {
    g_autoptr(ls_theme) theme = ls_theme_of(stage);
    loader l = {.theme = theme, .warnings = warnings, .paths = paths};
    ls_sound_bank *bank = g_new0(ls_sound_bank, 1);
    for (ls_song song = LS_SONG_STAGE; song < LS_SONG_COUNT; song++) {
        bank->songs[song] =
            load(&l, "music", ls_songs[song].name, (ls_sound_request){.loops = ls_songs[song].loops});
    }
    for (size_t i = 0; i < LS_EFFECT_COUNT; i++) {
        bank->effects[i] = load(&l, "sounds", ls_effect_names[i], (ls_sound_request){.is_effect = true});
    }
    warn_of_unplayed(&l);
    for (size_t i = 0; i < l.name_count; i++) {
        g_free(l.names[i]);
    }
    return bank;
}

void ls_sounds_free(ls_sound_bank *bank) {
    for (size_t i = 0; bank != NULL && i < LS_SONG_COUNT; i++) {
        ls_sound_clear(&bank->songs[i]);
    }
    for (size_t i = 0; bank != NULL && i < LS_EFFECT_COUNT; i++) {
        ls_sound_clear(&bank->effects[i]);
    }
    g_free(bank);
}
