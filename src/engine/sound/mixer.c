#include "engine/sound/mixer.h"

#include <string.h>

static const float yield_seconds = 0.012F;
static const float volume_seconds = 0.05F;

/// Squared, so that each step of the volume sounds about as large as the last.
static float gain_of(ls_volume volume, int32_t per_cent) {
    return volume.muted ? 0 : (float)(per_cent * per_cent) / (LS_FULL_VOLUME * LS_FULL_VOLUME);
}

void ls_mixer_init(ls_mixer *mixer, ls_volume volume) {
    memset(mixer, 0, sizeof *mixer);
    mixer->volume = volume;
    mixer->music_gain = gain_of(volume, volume.music);
    mixer->effects_gain = gain_of(volume, volume.effects);
}

void ls_mixer_start(ls_mixer *mixer, int32_t effect, float semitones, float pan) {
    if (mixer->bank == NULL) {
        return;
    }
    const ls_sound *sound = &mixer->bank->effects[effect];
    ls_channel *chosen = NULL;
    for (ls_channel *channel = mixer->channels; channel < mixer->channels + LS_CHANNELS; channel++) {
        const bool same = channel->playback.sound == sound;
        if (same && channel->playback.place == 0) {
            return; // Two at the same moment are heard as one.
        }
        channel->yielding |= same;
        chosen = channel->playback.sound == NULL ? channel : chosen;
    }
    if (chosen != NULL) {
        *chosen = (ls_channel){{.sound = sound, .semitones = semitones}, .gain = 1, .pan = pan};
    }
}

static void add_channel(ls_channel *channel, ls_block *sum) {
    const float volume = channel->playback.sound->volume;
    ls_block dry = {0};
    ls_block unused_send = {0};
    ls_playback_render(&channel->playback, 1, &dry, &unused_send);
    for (int side = 0; side < LS_SIDES; side++) {
        const float gain = volume * ls_pan_gain(channel->pan, side);
        for (int i = 0; i < LS_BLOCK; i++) {
            dry.at[side][i] *= gain;
        }
    }
    const float from = channel->gain;
    channel->gain = ls_ramp_to(from, channel->yielding ? 0 : 1, yield_seconds);
    ls_block_add(sum, &dry, from, channel->gain);
    if (channel->gain == 0) {
        channel->playback.sound = NULL;
    }
}

static void add_at_volume(ls_block *sum, const ls_block *block, float *gain, float wanted) {
    const float from = *gain;
    *gain = ls_ramp_to(from, wanted, volume_seconds);
    ls_block_add(sum, block, from, *gain);
}

static ls_block mix(ls_mixer *mixer) {
    ls_block sum = {0};
    if (mixer->tail_left > 0) {
        const float from = (float)mixer->tail_left / LS_TAIL_BLOCKS;
        ls_block_add(&sum, &mixer->tail[LS_TAIL_BLOCKS - mixer->tail_left], from,
                     from - 1.0F / LS_TAIL_BLOCKS);
        mixer->tail_left--;
    }
    if (mixer->bank == NULL) {
        return sum;
    }
    const ls_block music = ls_deck_render(&mixer->deck, mixer->bank);
    ls_block effects = {0};
    for (ls_channel *channel = mixer->channels; channel < mixer->channels + LS_CHANNELS; channel++) {
        if (channel->playback.sound != NULL) {
            add_channel(channel, &effects);
        }
    }
    add_at_volume(&sum, &music, &mixer->music_gain, gain_of(mixer->volume, mixer->volume.music));
    add_at_volume(&sum, &effects, &mixer->effects_gain, gain_of(mixer->volume, mixer->volume.effects));
    return sum;
}

void ls_mixer_set_bank(ls_mixer *mixer, const ls_sound_bank *bank) {
    for (int i = 0; i < LS_TAIL_BLOCKS; i++) {
        mixer->tail[i] = mix(mixer); // Which reads an earlier tail at this place or further on.
    }
    mixer->tail_left = LS_TAIL_BLOCKS;
    mixer->bank = bank;
    memset(&mixer->deck, 0, sizeof mixer->deck);
    memset(mixer->channels, 0, sizeof mixer->channels);
}

void ls_mixer_render(ls_mixer *mixer, int16_t *samples, size_t count) {
    for (size_t done = 0; done + LS_BLOCK <= count; done += LS_BLOCK) {
        ls_limiter_run(&mixer->limiter, mix(mixer), samples + done * LS_SIDES);
    }
}
