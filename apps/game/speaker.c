#include "game/speaker.h"

enum { DEVICE_SAMPLES = 512, LEAD_FRAMES = 2, MOST_QUEUED_FRAMES = 8 };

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

speaker speaker_open(bool muted) {
    speaker s = {.alsa = quieten_alsa(), .muted = muted};
    const SDL_AudioSpec wanted = {
        .freq = LS_SAMPLE_RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = DEVICE_SAMPLES};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        s.device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    if (s.device != 0) {
        SDL_PauseAudioDevice(s.device, 0);
    }
    return s;
}

void speaker_close(speaker *s) {
    if (s->device != 0) {
        SDL_CloseAudioDevice(s->device);
    }
    SDL_UnloadObject(s->alsa);
}

void speaker_play(speaker *s, const ls_world *world) {
    ls_mixer_hear(&s->mixer, world);
    speaker_play_music(s, ls_music_for(world));
}

void speaker_play_music(speaker *s, ls_music music) {
    if (s->device == 0 || s->muted) {
        s->mixer = (ls_mixer){0};
        return;
    }
    int16_t samples[LS_SAMPLES_PER_FRAME] = {0};
    const Uint32 queued = SDL_GetQueuedAudioSize(s->device);
    // A little silence ahead absorbs uneven frames, and a cap keeps the sound from falling behind the
    // picture.
    for (int i = 0; queued == 0 && i < LEAD_FRAMES; i++) {
        SDL_QueueAudio(s->device, samples, sizeof samples);
    }
    ls_mixer_render(&s->mixer, music, samples);
    if (queued < MOST_QUEUED_FRAMES * sizeof samples) {
        SDL_QueueAudio(s->device, samples, sizeof samples);
    }
}
