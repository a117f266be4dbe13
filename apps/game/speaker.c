#include "game/speaker.h"

#include <SDL.h>

#include "sounds/stage_sounds.h"
#include "stage/theme/theme.h"

enum { DEVICE_SAMPLES = 16 * LS_BLOCK };

struct speaker {
    SDL_AudioDeviceID device; ///< 0 for none.
    void *alsa;
    ls_sound_bank *bank;
    char *signature; ///< Of the bank's theme.
    ls_mixer mixer;  ///< Touched only under the device's lock.
};

typedef void alsa_handler(const char *file, int line, const char *function, int error, const char *format,
                          ...);

static void ignore_alsa_error(const char *file, int line, const char *function, int error, const char *format,
                              ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/// With no sound card ALSA prints a page of errors, though nothing is wrong. Returns the library, or NULL.
static void *quieten_alsa(void) {
    void *alsa = SDL_LoadObject("libasound.so.2");
    const void *address = alsa == NULL ? NULL : SDL_LoadFunction(alsa, "snd_lib_error_set_handler");
    if (address != NULL) {
        int (*set_handler)(alsa_handler *);
        SDL_memcpy((void *)&set_handler, (const void *)&address, sizeof set_handler);
        set_handler(ignore_alsa_error);
    }
    return alsa;
}

static void fill(void *mixer, Uint8 *bytes, int size) {
    ls_mixer_render(mixer, (void *)bytes, (size_t)size / LS_SIDES / sizeof(int16_t));
}

speaker *speaker_open(void) {
    speaker *s = g_new0(speaker, 1);
    s->alsa = quieten_alsa();
    ls_mixer_init(&s->mixer, (ls_volume){.muted = true});
    const SDL_AudioSpec wanted = {.freq = LS_SAMPLE_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = LS_SIDES,
                                  .samples = DEVICE_SAMPLES,
                                  .callback = fill,
                                  .userdata = &s->mixer};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        s->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    if (s->device != 0) {
        SDL_PauseAudioDevice(s->device, 0);
    }
    return s;
}

void speaker_close(speaker *s) {
    if (s->device != 0) {
        SDL_CloseAudioDevice(s->device);
    }
    SDL_UnloadObject(s->alsa);
    ls_sounds_free(s->bank);
    g_free(s->signature);
    g_free(s);
}

void speaker_set_stage(speaker *s, const ls_stage *stage, const ls_warning_sink *warnings) {
    g_autoptr(ls_theme) theme = ls_theme_of(stage);
    ls_sound_bank *old = NULL;
    if (g_strcmp0(s->signature, theme->signature) != 0) {
        old = s->bank;
        s->bank = ls_sounds_load(stage, warnings);
        g_free(s->signature);
        s->signature = g_strdup(theme->signature);
    }
    SDL_LockAudioDevice(s->device);
    ls_mixer_set_bank(&s->mixer, s->bank);
    SDL_UnlockAudioDevice(s->device);
    ls_sounds_free(old);
}

void speaker_set_volume(speaker *s, ls_volume volume) {
    SDL_LockAudioDevice(s->device);
    s->mixer.volume = volume;
    SDL_UnlockAudioDevice(s->device);
}

void speaker_hear(speaker *s, const ls_world *world) {
    SDL_LockAudioDevice(s->device);
    ls_mixer_hear(&s->mixer, world);
    SDL_UnlockAudioDevice(s->device);
}

void speaker_set_paused(speaker *s, bool paused) {
    SDL_LockAudioDevice(s->device);
    s->mixer.deck.paused = paused;
    SDL_UnlockAudioDevice(s->device);
}

ls_mixer *speaker_lock(speaker *s) {
    SDL_LockAudioDevice(s->device);
    return &s->mixer;
}

void speaker_unlock(speaker *s) {
    SDL_UnlockAudioDevice(s->device);
}
