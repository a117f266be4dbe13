// The stage's bank of sounds, and the mixer's samples as Web Audio takes them.
#include <stdlib.h>
#include <string.h>

#include "web/module/player.h"

static void free_bank(ls_sound_bank *bank) {
    for (size_t i = 0; bank != NULL && i < LS_SOUND_COUNT; i++) {
        free((void *)ls_bank_sound(bank, i)->tune);
        free((void *)ls_bank_sound(bank, i)->recording);
    }
    free(bank);
}

/// A copy, because a parcel's bytes are not aligned. NULL, which is silence, for another kind of file.
static void *copy_of(const ls_carried_file *file, ls_file_kind kind) {
    void *copy = file->kind == kind ? malloc(file->size) : NULL;
    return copy == NULL ? NULL : memcpy(copy, file->bytes, file->size);
}

size_t audio_begin(player *p) {
    page_audio *audio = &p->audio;
    const ls_dressing *dressing = wanted_dressing(p);
    free_bank(audio->coming);
    audio->coming = dressing == audio->dressing ? NULL : calloc(1, sizeof *audio->coming);
    audio->coming_dressing = dressing;
    for (size_t i = 0; audio->coming != NULL && i < LS_SOUND_COUNT; i++) {
        const ls_carried_sound *carried = &dressing->sounds[i];
        const ls_carried_file *file = &p->contents.files[carried->file];
        *ls_bank_sound(audio->coming, i) = (ls_sound){
            copy_of(file, LS_FILE_TUNE), copy_of(file, LS_FILE_RECORDING), carried->volume, carried->loops};
    }
    return audio->coming == NULL ? 0 : LS_SOUND_COUNT;
}

size_t audio_ogg(const player *p, size_t sound) {
    const size_t file = p->audio.coming_dressing->sounds[sound].file;
    return file_kind(p, file) == LS_FILE_OGG ? file : 0;
}

int16_t *audio_reserve(player *p, size_t sound, int32_t rate, int32_t channels, int32_t length) {
    ls_recording *recording =
        length < LS_BLOCK ? NULL
                          : malloc(sizeof *recording + (size_t)length * (size_t)channels * sizeof(int16_t));
    if (recording == NULL) {
        return NULL;
    }
    const double loop_start = round(p->audio.coming_dressing->sounds[sound].loop_start * rate);
    *recording = (ls_recording){rate, channels, length, (int32_t)fmin(loop_start, length - LS_BLOCK)};
    ls_bank_sound(p->audio.coming, sound)->recording = recording;
    return recording->samples;
}

void audio_finish(player *p) {
    page_audio *audio = &p->audio;
    for (size_t i = 0; audio->coming != NULL && i < LS_SOUND_COUNT; i++) {
        const ls_sound *sound = ls_bank_sound(audio->coming, i);
        if (audio_ogg(p, i) != 0 && sound->recording != NULL) {
            (sound->loops ? ls_recording_join_loop
                          : ls_recording_soften_ends)((ls_recording *)sound->recording);
        }
    }
    if (audio->coming != NULL) {
        ls_mixer_set_bank(&audio->mixer, audio->coming);
        free_bank(audio->bank);
        audio->bank = audio->coming;
        audio->coming = NULL;
    }
    audio->dressing = audio->coming_dressing;
}

void audio_follow(player *p) {
    page_audio *audio = &p->audio;
    if (audio->heard != p->game.flow.attempt.stage) {
        audio->heard = p->game.flow.attempt.stage;
        ls_mixer_set_bank(&audio->mixer, audio->bank); // So that its music starts from the top.
    }
    game_sound(&p->game, &audio->mixer);
}

const float *audio_render(player *p, size_t count) {
    page_audio *audio = &p->audio;
    count = count < MOST_SAMPLES ? count : MOST_SAMPLES;
    ls_mixer_render(&audio->mixer, audio->mixed, count);
    for (size_t i = 0; i < count * LS_SIDES; i++) {
        audio->sides[i % LS_SIDES * count + i / LS_SIDES] = (float)audio->mixed[i] / 32768;
    }
    return audio->sides;
}
