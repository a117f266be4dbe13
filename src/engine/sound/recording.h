// A recorded sound, at its own sample rate.
#ifndef LS_RECORDING_H
#define LS_RECORDING_H

#include "engine/sound/block.h"

typedef struct ls_recording {
    int32_t rate, channels;     ///< One channel or two.
    int32_t length, loop_start; ///< In frames.
    int16_t samples[];          ///< Interleaved.
} ls_recording;

/// Takes the click out of the join from its end to its loop start, if there is one there.
void ls_recording_join_loop(ls_recording *recording);

/// Fades its first and last moments, for one that is played once.
void ls_recording_soften_ends(ls_recording *recording);

/// Adds a block from `*place`, in frames, and moves that on. Returns false once it is past the end.
bool ls_recording_render(const ls_recording *recording, bool loops, double speed, double *place,
                         ls_block *sum);

#endif
