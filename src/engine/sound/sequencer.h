// Plays a tune round and round. A sequencer is plain data; start from {0}.
#ifndef LS_SEQUENCER_H
#define LS_SEQUENCER_H

#include "engine/sound/tunes.h"
#include "engine/sound/wave.h"

typedef struct ls_track {
    ls_oscillator oscillator;
    ls_wave wave;
    float hertz, glide; ///< `glide` multiplies `hertz` each sample, as `decay` does `level`.
    float level, decay;
    float heard_level; ///< Follows `level` smoothly, so that notes do not click.
} ls_track;

typedef struct ls_sequencer {
    const ls_tune *tune;
    int32_t frame;
    ls_track tracks[LS_PART_COUNT];
} ls_sequencer;

/// Adds a frame of `music` to `samples`. Another tune starts from its top; LS_MUSIC_NONE holds the place.
void ls_sequencer_render(ls_sequencer *sequencer, ls_music music, float samples[LS_SAMPLES_PER_FRAME]);

/// The music that fits the act: its own, but none once the player is out of play.
ls_music ls_music_for(const ls_world *world);

#endif
