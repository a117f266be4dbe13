// Effects over music, in stereo. A mixer is plain data, reads no clock and allocates nothing. It is large:
// keep it off the stack.
//
// Front ends use this header, but it is not yet public: its shape may change from release to release.
#ifndef LS_MIXER_H
#define LS_MIXER_H

#include "engine/sound/deck.h"
#include "engine/sound/limiter.h"
#include "engine/sound/volume.h"

enum { LS_CHANNELS = 16, LS_TAIL_BLOCKS = 32 };

typedef struct ls_channel {
    ls_playback playback;
    float gain, pan;
    bool yielding; ///< Fades out, because its effect has been started again.
} ls_channel;

typedef struct ls_mixer {
    ls_volume volume; ///< The owner may set it at any time.
    const ls_sound_bank *bank;
    ls_deck deck;
    ls_channel channels[LS_CHANNELS];
    float music_gain, effects_gain;
    ls_block tail[LS_TAIL_BLOCKS]; ///< The last of an earlier bank's sound.
    int32_t tail_left;
    ls_limiter limiter;
} ls_mixer;

/// It is silent until it has a bank.
void ls_mixer_init(ls_mixer *mixer, ls_volume volume);

/// Fades out all that is sounding, and borrows `bank`. The one before may be freed at once.
void ls_mixer_set_bank(ls_mixer *mixer, const ls_sound_bank *bank);

/// Starts an effect, `semitones` higher than it was made and at a pan from -1 to 1.
void ls_mixer_start(ls_mixer *mixer, int32_t effect, float semitones, float pan);

/// The next `count` pairs of left and right samples, where `count` is a multiple of LS_BLOCK.
void ls_mixer_render(ls_mixer *mixer, int16_t *samples, size_t count);

#endif
