#include "engine/sound/mixer.h"

#include <math.h>

#include "engine/sound/effects.h"

enum { SAMPLES_PER_MILLISECOND = LS_SAMPLE_RATE / 1000, ATTACK_SAMPLES = 96, FIRST_ALARM = 12 };

/// A spin dash rises with its charge, and the alarm as the air runs out.
static float pitch_of(const ls_event *event) {
    if (event->kind == LS_EVENT_CHARGED) {
        return 1 + (float)event->value / 10;
    }
    return event->kind == LS_EVENT_BREATH_ALARM ? 1 + (float)(FIRST_ALARM - event->value) / FIRST_ALARM : 1;
}

/// The voice that has this effect already, or else a silent one, or else NULL.
static ls_voice *voice_for(ls_mixer *mixer, ls_event_kind kind) {
    ls_voice *silent = NULL;
    for (ls_voice *voice = mixer->voices; voice < mixer->voices + LS_VOICES; voice++) {
        if (!voice->sounding) {
            silent = voice;
        } else if (voice->effect == kind) {
            return voice;
        }
    }
    return silent;
}

void ls_mixer_hear(ls_mixer *mixer, const ls_world *world) {
    size_t count;
    const ls_event *events = ls_world_events(world, &count);
    for (size_t i = 0; i < count; i++) {
        ls_voice *voice = ls_effect_for(events[i].kind) != NULL ? voice_for(mixer, events[i].kind) : NULL;
        if (voice != NULL) {
            *voice = (ls_voice){.sounding = true, .effect = events[i].kind, .pitch = pitch_of(&events[i])};
        }
    }
}

static float wave_at(ls_wave wave, const ls_voice *voice) {
    const float sine = sinf(voice->phase * 6.2831853F);
    switch (wave) {
    case LS_WAVE_SINE:
        return sine;
    case LS_WAVE_TRIANGLE:
        return 1 - 4 * fabsf(voice->phase - 0.5F);
    case LS_WAVE_SQUARE:
        return tanhf(4 * sine); // Rounded, which keeps it from aliasing.
    default:
        return voice->held_noise;
    }
}

static float next_sample(ls_mixer *mixer, ls_voice *voice) {
    const ls_effect *effect = ls_effect_for(voice->effect);
    const ls_note *note = &effect->notes[voice->note];
    const int32_t length = note->milliseconds * SAMPLES_PER_MILLISECOND;
    const float progress = (float)voice->sample / (float)length;
    const float envelope = fminf((float)voice->sample / ATTACK_SAMPLES, 1) * (1 - progress);
    voice->phase += (note->from + (note->to - note->from) * progress) * voice->pitch / LS_SAMPLE_RATE;
    if (voice->phase >= 1) {
        voice->phase -= 1;
        mixer->noise = mixer->noise * 1664525U + 1013904223U;
        voice->held_noise = (float)(mixer->noise >> 16U) / 32768 - 1;
    }
    if (++voice->sample == length) {
        voice->sample = 0;
        voice->sounding = ++voice->note < LS_EFFECT_NOTES && effect->notes[voice->note].milliseconds != 0;
    }
    return wave_at(effect->wave, voice) * envelope * effect->volume;
}

void ls_mixer_render(ls_mixer *mixer, int16_t samples[LS_SAMPLES_PER_FRAME]) {
    for (int32_t i = 0; i < LS_SAMPLES_PER_FRAME; i++) {
        float sum = 0;
        for (ls_voice *voice = mixer->voices; voice < mixer->voices + LS_VOICES; voice++) {
            sum += voice->sounding ? next_sample(mixer, voice) : 0;
        }
        samples[i] = (int16_t)(tanhf(sum) * INT16_MAX);
    }
}
