// The space that a tune is played in: an echo that goes from side to side, and a room. Start from {0}.
#ifndef LS_SPACE_H
#define LS_SPACE_H

#include "engine/sound/block.h"
#include "engine/sound/tune.h"

enum { LS_ECHO_SAMPLES = 32768, LS_ROOM_PATHS = 8, LS_ROOM_SAMPLES = 4096 }; ///< Powers of two.

typedef struct ls_space {
    uint32_t now;
    float echoes[LS_SIDES][LS_ECHO_SAMPLES], dull_echo;
    float paths[LS_ROOM_PATHS][LS_ROOM_SAMPLES], dull_paths[LS_ROOM_PATHS];
} ls_space;

/// Takes in `send`, and adds what comes back to `sum`.
void ls_space_render(ls_space *space, const ls_tune *tune, const ls_block *send, ls_block *sum);

#endif
