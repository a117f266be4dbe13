// How loud the player wants it.
#ifndef LS_VOLUME_H
#define LS_VOLUME_H

#include "engine/base/arithmetic.h"

enum { LS_FULL_VOLUME = 100, LS_VOLUME_STEP = 10 };

typedef struct ls_volume {
    int32_t music, effects; ///< Per cent.
    bool muted;
} ls_volume;

static inline ls_volume ls_default_volume(void) {
    return (ls_volume){LS_FULL_VOLUME, LS_FULL_VOLUME, false};
}

/// Turns each by a number of steps. Whoever does that wants to hear the result, so it also ends a mute.
static inline ls_volume ls_volume_turned(ls_volume volume, int32_t music, int32_t effects) {
    return (ls_volume){ls_clamp(volume.music + music * LS_VOLUME_STEP, 0, LS_FULL_VOLUME),
                       ls_clamp(volume.effects + effects * LS_VOLUME_STEP, 0, LS_FULL_VOLUME), false};
}

#endif
