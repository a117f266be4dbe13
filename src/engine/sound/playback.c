#include "engine/sound/playback.h"

double ls_sound_seconds(const ls_sound *sound) {
    if (sound->tune != NULL) {
        return sound->tune->length * ls_tune_step_seconds(sound->tune);
    }
    return sound->recording != NULL ? (double)sound->recording->length / sound->recording->rate : 0;
}

static void start_due_notes(ls_playback *playback, const ls_tune *tune) {
    ls_voice *voice = playback->voices;
    for (; playback->next_note < tune->note_count; playback->next_note++) {
        const ls_note *note = &tune->notes[playback->next_note];
        if (note->start + (note->start % 2) * (double)tune->swing > playback->place) {
            return;
        }
        while (voice < playback->voices + LS_VOICES && voice->instrument != NULL) {
            voice++;
        }
        if (voice < playback->voices + LS_VOICES) {
            *voice = ls_voice_start(&tune->instruments[note->instrument], note);
        }
    }
}

/// Notes ring on across the join, so it cannot be heard.
static void go_round(ls_playback *playback, const ls_tune *tune) {
    playback->place -= tune->length - tune->loop_start;
    while (playback->next_note > 0 && tune->notes[playback->next_note - 1].start >= tune->loop_start) {
        playback->next_note--;
    }
}

static bool render_tune(ls_playback *playback, float speed, ls_block *dry, ls_block *send) {
    const ls_tune *tune = playback->sound->tune;
    const double steps = (double)speed * LS_BLOCK / LS_SAMPLE_RATE / ls_tune_step_seconds(tune);
    if (playback->sound->loops && playback->place >= tune->length) {
        go_round(playback, tune);
    }
    start_due_notes(playback, tune);
    playback->place += steps;
    bool sounding = playback->sound->loops || playback->place < tune->length;
    for (ls_voice *voice = playback->voices; voice < playback->voices + LS_VOICES; voice++) {
        if (voice->instrument != NULL) {
            ls_voice_render(voice, (float)steps, playback->semitones, dry, send);
            sounding = true;
        }
    }
    return sounding;
}

void ls_playback_render(ls_playback *playback, float speed, ls_block *dry, ls_block *send) {
    const ls_sound *sound = playback->sound;
    bool sounding = false;
    if (sound != NULL && sound->tune != NULL) {
        sounding = render_tune(playback, speed, dry, send);
    } else if (sound != NULL && sound->recording != NULL) {
        sounding = ls_recording_render(sound->recording, sound->loops,
                                       speed * exp2f(playback->semitones / 12), &playback->place, dry);
    }
    playback->sound = sounding ? sound : NULL;
}
