#include "engine/sound/deck.h"

#include <string.h>

static const float fade_out_seconds = 0.06F;
static const float start_seconds = 0.004F;
static const float resume_seconds = 0.3F;
static const float dive_seconds = 0.25F;
static const float muffled_hertz = 1300;
static const float hurried_speed = 1.2F;

void ls_deck_play(ls_deck *deck, ls_song song) {
    if (song != deck->wanted && !ls_songs[song].resumes) {
        ls_deck_rewind(deck, song);
    }
    deck->wanted = song;
    deck->paused = false;
}

void ls_deck_rewind(ls_deck *deck, ls_song song) {
    deck->begun[song] = false;
}

bool ls_deck_has_finished(const ls_deck *deck, ls_song song) {
    return deck->begun[song] && deck->places[song].sound == NULL;
}

static bool is_on_cue(const ls_deck *deck) {
    return deck->playing == deck->wanted && deck->begun[deck->playing];
}

static void change_over(ls_deck *deck, const ls_sound_bank *bank) {
    const ls_song song = deck->wanted;
    deck->playing = song;
    deck->fade_in_seconds = deck->begun[song] ? resume_seconds : start_seconds;
    if (!deck->begun[song]) {
        deck->places[song] = (ls_playback){.sound = &bank->songs[song]};
        deck->begun[song] = true;
    }
    memset(&deck->space, 0, sizeof deck->space);
}

static void muffle(ls_deck *deck, ls_block *block) {
    const float from = deck->depth;
    deck->depth = ls_ramp_to(from, deck->muffled ? 1 : 0, dive_seconds);
    ls_block wet = *block;
    ls_block mixed = {0};
    for (int side = 0; side < LS_SIDES; side++) {
        ls_filter_run(&deck->water[side], LS_LOW_PASS, muffled_hertz, 0.2F, wet.at[side]);
    }
    ls_block_add(&mixed, block, 1 - from, 1 - deck->depth);
    ls_block_add(&mixed, &wet, from, deck->depth);
    *block = mixed;
}

ls_block ls_deck_render(ls_deck *deck, const ls_sound_bank *bank) {
    if (deck->gain == 0 && !deck->paused && !is_on_cue(deck)) {
        change_over(deck, bank);
    }
    const float from = deck->gain;
    const bool heard = is_on_cue(deck) && !deck->paused;
    deck->gain = heard ? ls_ramp_to(from, 1, deck->fade_in_seconds) : ls_ramp_to(from, 0, fade_out_seconds);
    ls_block out = {0};
    if (from > 0 || heard) {
        const ls_sound *sound = &bank->songs[deck->playing];
        ls_block dry = {0};
        ls_block send = {0};
        // Jingles and the countdown keep their time.
        ls_playback_render(&deck->places[deck->playing], deck->hurried && sound->loops ? hurried_speed : 1,
                           &dry, &send);
        if (sound->tune != NULL) {
            ls_space_render(&deck->space, sound->tune, &send, &dry);
        }
        ls_block_add(&out, &dry, from * sound->volume, deck->gain * sound->volume);
    }
    muffle(deck, &out);
    return out;
}
