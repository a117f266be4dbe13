#include "engine/sound/voice.h"

#include <string.h>

static const float inaudible = 0.001F;

ls_voice ls_voice_start(const ls_instrument *instrument, const ls_note *note) {
    // No two strokes of a drum have the same noise, which would sound like a machine gun.
    const uint32_t seed = (uint32_t)(note->start * LS_MOST_INSTRUMENTS + note->instrument) * 2654435761U;
    return (ls_voice){instrument, note, .oscillators = {{.noise = seed}, {.noise = ~seed * 40503U}}};
}

/// What is left after `seconds` of something that falls to a twentieth in `time`.
static float remainder_after(float seconds, float time) {
    return expf(fmaxf(-3 * seconds / time, -20));
}

static float next_level(const ls_voice *voice) {
    const ls_instrument *in = voice->instrument;
    if (voice->steps > (float)voice->note->length * in->gate && voice->level > 0) {
        return voice->level * remainder_after(LS_BLOCK_SECONDS, in->release);
    }
    if (voice->seconds < in->attack) {
        return voice->seconds / in->attack;
    }
    return in->sustain + (1 - in->sustain) * remainder_after(voice->seconds - in->attack, in->decay);
}

static float key_now(const ls_voice *voice) {
    const ls_instrument *in = voice->instrument;
    const ls_note *note = voice->note;
    const float glide = (float)(note->last_key - note->key) * fminf(voice->steps / (float)note->length, 1);
    const float swell = voice->seconds < in->vibrato_delay ? voice->seconds / in->vibrato_delay : 1;
    return (float)note->key + glide + in->bend * remainder_after(voice->seconds, in->bend_time) +
           in->vibrato * swell * swell * sinf(6.2831853F * in->vibrato_hertz * voice->seconds);
}

static void make_side(ls_voice *voice, int side, float key, float samples[LS_BLOCK]) {
    const ls_instrument *in = voice->instrument;
    float depths[2];
    for (int i = 0; i < 2; i++) {
        const ls_modulator *m = &in->modulators[i];
        depths[i] = m->depth * (m->sustain + (1 - m->sustain) * remainder_after(voice->seconds, m->decay));
    }
    const float hertz = 440 * exp2f((key - 69) / 12);
    ls_oscillate(&voice->oscillators[side], in, hertz, depths, samples);
    if (in->lowpass > 0) {
        // Noise has no pitch but its filter's, which therefore follows the note.
        const float octaves = in->sweep * remainder_after(voice->seconds, in->sweep_time) +
                              (in->wave == LS_WAVE_NOISE ? (key - (float)in->key) / 12 : 0);
        ls_filter_run(&voice->filters[side][LS_LOW_PASS], LS_LOW_PASS, in->lowpass * exp2f(octaves),
                      in->resonance, samples);
    }
    if (in->highpass > 0) {
        ls_filter_run(&voice->filters[side][LS_HIGH_PASS], LS_HIGH_PASS, in->highpass, 0, samples);
    }
}

/// A detuned pair lean to either side, which makes the sound wide.
static void make_block(ls_voice *voice, float key, ls_block *block) {
    const ls_instrument *in = voice->instrument;
    float copies[LS_SIDES][LS_BLOCK];
    make_side(voice, 0, key - in->detune / 200, copies[0]);
    if (in->detune > 0) {
        make_side(voice, 1, key + in->detune / 200, copies[1]);
    } else {
        memcpy(copies[1], copies[0], sizeof copies[1]);
    }
    for (int side = 0; side < LS_SIDES; side++) {
        const float gain = in->volume * voice->note->strength * ls_pan_gain(in->pan, side);
        for (int i = 0; i < LS_BLOCK; i++) {
            block->at[side][i] = (0.75F * copies[side][i] + 0.25F * copies[1 - side][i]) * gain;
        }
    }
}

void ls_voice_render(ls_voice *voice, float steps, float semitones, ls_block *dry, ls_block *send) {
    const ls_instrument *in = voice->instrument;
    ls_block block;
    make_block(voice, key_now(voice) + semitones, &block);
    voice->seconds += LS_BLOCK_SECONDS;
    voice->steps += steps;
    const float from = voice->level;
    voice->level = next_level(voice);
    if (voice->level < inaudible && voice->level <= from) {
        voice->level = 0;
        voice->instrument = NULL;
    }
    ls_block_add(dry, &block, from, voice->level);
    if (in->send > 0) {
        ls_block_add(send, &block, from * in->send, voice->level * in->send);
    }
}
