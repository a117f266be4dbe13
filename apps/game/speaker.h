// The sound device. Where there is none, everything here does nothing.
#ifndef GAME_SPEAKER_H
#define GAME_SPEAKER_H

#include <SDL.h>

#include "engine/sound/mixer.h"

typedef struct speaker {
    SDL_AudioDeviceID device; ///< 0 for none.
    void *alsa;
    bool muted;
    ls_mixer mixer;
} speaker;

speaker speaker_open(bool muted);
void speaker_close(speaker *s);

/// Plays one frame of sound, with the last step's events and the act's music.
void speaker_play(speaker *s, const ls_world *world);

/// Plays one frame while no world moves. Effects that have begun ring on.
void speaker_play_music(speaker *s, ls_music music);

#endif
