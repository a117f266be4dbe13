#include "engine/sound/mixer.h"

#include <math.h>

#include "engine/draw/tally.h"

enum {
    SAMPLES_PER_MILLISECOND = LS_SAMPLE_RATE / 1000,
    ATTACK_SAMPLES = 96,
    FIRST_ALARM = 12,
    TICK_FRAMES = 4
};

static float pitch_of(const ls_event *event) {
    switch (event->kind) {
    case LS_EVENT_CHARGED:
        return 1 + (float)event->value / 10;
    case LS_EVENT_BREATH_ALARM:
        return 1 + (float)(FIRST_ALARM - event->value) / FIRST_ALARM;
    case LS_EVENT_SHIELD_MOVE:
        return 0.5F + (float)event->value / 4;
    case LS_EVENT_TRANSFORMED:
        return event->value != 0 ? 1 : 0.5F;
    default:
        return 1;
    }
}

/// Takes the voice that has this effect already, or else a silent one, if there is one.
static void start(ls_mixer *mixer, const ls_effect *effect, float pitch) {
    ls_voice *chosen = NULL;
    for (ls_voice *voice = mixer->voices; voice < mixer->voices + LS_VOICES; voice++) {
        if (voice->effect == effect || (voice->effect == NULL && chosen == NULL)) {
            chosen = voice;
        }
    }
    if (chosen != NULL) {
        *chosen = (ls_voice){.effect = effect, .pitch = pitch};
    }
}

void ls_mixer_cue(ls_mixer *mixer, ls_cue cue) {
    start(mixer, ls_effect_for_cue(cue), 1);
}

void ls_mixer_hear(ls_mixer *mixer, const ls_world *world) {
    size_t count;
    const ls_event *events = ls_world_events(world, &count);
    for (size_t i = 0; i < count; i++) {
        if (ls_effect_for(events[i].kind) != NULL) {
            start(mixer, ls_effect_for(events[i].kind), pitch_of(&events[i]));
        }
    }
    const int32_t counted = ls_tally_frame(world);
    if (counted == LS_TALLY_FRAMES) {
        ls_mixer_cue(mixer, LS_CUE_TOTAL);
    } else if (counted > 0 && counted % TICK_FRAMES == 0 && ls_tally_uncounted(world) > 0) {
        ls_mixer_cue(mixer, LS_CUE_TICK);
    }
}

static float next_sample(ls_voice *voice) {
    const ls_effect *effect = voice->effect;
    const ls_note *note = &effect->notes[voice->note];
    const int32_t length = note->milliseconds * SAMPLES_PER_MILLISECOND;
    const float progress = (float)voice->sample / (float)length;
    const float envelope = fminf((float)voice->sample / ATTACK_SAMPLES, 1) * (1 - progress);
    const float hertz = (note->from + (note->to - note->from) * progress) * voice->pitch;
    if (++voice->sample == length) {
        voice->sample = 0;
        if (++voice->note == LS_EFFECT_NOTES || effect->notes[voice->note].milliseconds == 0) {
            voice->effect = NULL;
        }
    }
    return ls_oscillate(&voice->oscillator, effect->wave, hertz) * envelope * effect->volume;
}

void ls_mixer_render(ls_mixer *mixer, ls_music music, int16_t samples[LS_SAMPLES_PER_FRAME]) {
    float sums[LS_SAMPLES_PER_FRAME] = {0};
    ls_sequencer_render(&mixer->sequencer, music, sums);
    for (int32_t i = 0; i < LS_SAMPLES_PER_FRAME; i++) {
        for (ls_voice *voice = mixer->voices; voice < mixer->voices + LS_VOICES; voice++) {
            sums[i] += voice->effect != NULL ? next_sample(voice) : 0;
        }
        samples[i] = (int16_t)(tanhf(sums[i]) * INT16_MAX);
    }
}
