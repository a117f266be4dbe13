#include "engine/sound/sequencer.h"

#include <math.h>

typedef struct instrument {
    ls_wave wave;
    float level;
    float half_life; ///< Seconds.
} instrument;

// Together they stay well under a ring or a jump, which the player has to hear.
static const instrument instruments[] = {
    [LS_PART_LEAD] = {LS_WAVE_SQUARE, 0.030F, 0.30F},
    [LS_PART_CHORD] = {LS_WAVE_SINE, 0.022F, 0.14F},
    [LS_PART_BASS] = {LS_WAVE_TRIANGLE, 0.050F, 0.22F},
};

static const float smoothing = 0.01F;
static const float inaudible = 1e-6F;

static void strike(ls_track *track, instrument sound, float hertz, float glide) {
    track->wave = sound.wave;
    track->level = sound.level;
    track->decay = exp2f(-1 / (sound.half_life * LS_SAMPLE_RATE));
    track->hertz = hertz;
    track->glide = glide;
}

static float hertz_of(const char *note) {
    static const int8_t semitones_from_a[] = {0, 2, -9, -7, -5, -4, -2};
    const int sharp = note[1] == '#';
    const int semitones = semitones_from_a[note[0] - 'A'] + sharp + 12 * (note[1 + sharp] - '4');
    return 440 * exp2f((float)semitones / 12);
}

static void read_cell(ls_track *track, ls_tune_part part, const char *cell) {
    if (*cell == '.') {
        track->level = 0;
    } else if (*cell == 'k') {
        strike(track, (instrument){LS_WAVE_SINE, 0.060F, 0.035F}, 150, 0.9997F);
    } else if (*cell == 's') {
        strike(track, (instrument){LS_WAVE_NOISE, 0.035F, 0.030F}, 5000, 1);
    } else if (*cell == 'h') {
        strike(track, (instrument){LS_WAVE_NOISE, 0.018F, 0.010F}, 16000, 1);
    } else if (*cell != '-' && part != LS_PART_DRUMS) {
        strike(track, instruments[part], hertz_of(cell), 1);
    }
}

static void advance(ls_sequencer *sequencer, const ls_tune *tune) {
    if (tune != sequencer->tune) {
        sequencer->tune = tune;
        sequencer->frame = 0;
    }
    const int32_t step = sequencer->frame / tune->step_frames;
    const int32_t column = step % LS_BAR_STEPS * LS_CELL_WIDTH;
    for (ls_tune_part part = 0; sequencer->frame % tune->step_frames == 0 && part < LS_PART_COUNT; part++) {
        read_cell(&sequencer->tracks[part], part, tune->bars[step / LS_BAR_STEPS].parts[part] + column);
    }
    sequencer->frame = (sequencer->frame + 1) % (tune->bar_count * LS_BAR_STEPS * tune->step_frames);
}

void ls_sequencer_render(ls_sequencer *sequencer, ls_music music, float samples[LS_SAMPLES_PER_FRAME]) {
    const ls_tune *tune = ls_tune_for(music);
    if (tune != NULL) {
        advance(sequencer, tune);
    }
    for (ls_track *track = sequencer->tracks; track < sequencer->tracks + LS_PART_COUNT; track++) {
        track->level = tune != NULL ? track->level : 0;
        for (int32_t i = 0; i < LS_SAMPLES_PER_FRAME && track->level + track->heard_level > inaudible; i++) {
            track->level *= track->decay;
            track->hertz *= track->glide;
            track->heard_level += (track->level - track->heard_level) * smoothing;
            samples[i] += ls_oscillate(&track->oscillator, track->wave, track->hertz) * track->heard_level;
        }
    }
}

ls_music ls_music_for(const ls_world *world) {
    const ls_player *player = ls_world_player(world);
    const bool out = player->state == LS_PLAYER_FINISHED || player->state == LS_PLAYER_DEAD ||
                     player->state == LS_PLAYER_DROWNED;
    return out ? LS_MUSIC_NONE : (ls_music)ls_world_act(world)->music;
}
