// A place in a sound, be it a tune or a recording.
#ifndef LS_PLAYBACK_H
#define LS_PLAYBACK_H

#include "engine/sound/recording.h"
#include "engine/sound/voice.h"

enum { LS_VOICES = 32 };

/// One of the two, or neither for silence.
typedef struct ls_sound {
    const ls_tune *tune;
    const ls_recording *recording;
    float volume;
    bool loops;
} ls_sound;

typedef struct ls_playback {
    const ls_sound *sound; ///< NULL once it has ended.
    float semitones;
    double place; ///< In a tune's steps, or a recording's frames.
    int32_t next_note;
    ls_voice voices[LS_VOICES]; ///< A note that finds none free is left out.
} ls_playback;

/// To its end, or to where it first loops.
double ls_sound_seconds(const ls_sound *sound);

/// Adds a block to `dry`, and what is to echo to `send`, both without the sound's volume. At a `speed` above
/// 1 a tune keeps its pitch and a recording rises.
void ls_playback_render(ls_playback *playback, float speed, ls_block *dry, ls_block *send);

#endif
