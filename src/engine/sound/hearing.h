// What a world sounds like: the effects of its events, and the music that fits its state.
#ifndef LS_HEARING_H
#define LS_HEARING_H

#include "engine/sound/mixer.h"
#include "loopsmith/world.h"

ls_song ls_song_for(const ls_world *world);

/// Call it after each step.
void ls_mixer_hear(ls_mixer *mixer, const ls_world *world);

#endif
