#include "sounds/stage_sounds.h"

#include "sounds/sound_file.h"
#include "stage/io/files.h"

/// `outcome` ends the warning, if there is one.
static bool try_file(const char *file, ls_sound_request request, const char *outcome,
                     const ls_warning_sink *warnings, ls_sound *sound) {
    ls_error error;
    if (ls_sound_read(&(ls_report){.file = file, .error = &error}, request, sound)) {
        return true;
    }
    if (warnings != NULL && warnings->warn != NULL) {
        g_autofree char *message = g_strdup_printf("%s; %s", error.message, outcome);
        warnings->warn(warnings->context, message);
    }
    return false;
}

static ls_sound load(const ls_stage *stage, const char *name, ls_sound_request request,
                     const ls_warning_sink *warnings) {
    (void)stage;
    ls_sound sound = {0};
    const char *folder = g_str_equal(name, "music/stage") ? "themes/coast" : "sound";
    g_autofree char *path = g_strdup_printf("%s/%s/%s.tune", ls_data_folder(), folder, name);
    request.path = path;
    request.volume = 1;
    try_file(path, request, "it will be silent", warnings, &sound);
    return sound;
}

ls_sound_bank *ls_sounds_load(const ls_stage *stage, const ls_warning_sink *warnings) {
    ls_sound_bank *bank = g_new0(ls_sound_bank, 1);
    for (ls_song song = LS_SONG_STAGE; song < LS_SONG_COUNT; song++) {
        g_autofree char *name = g_strconcat("music/", ls_songs[song].name, NULL);
        bank->songs[song] = load(stage, name, (ls_sound_request){.loops = ls_songs[song].loops}, warnings);
    }
    for (size_t i = 0; i < LS_EFFECT_COUNT; i++) {
        g_autofree char *name = g_strconcat("sounds/", ls_effect_names[i], NULL);
        bank->effects[i] = load(stage, name, (ls_sound_request){.is_effect = true}, warnings);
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
