// Being moved by something else, a pixel at a time: carried, pushed aside, or crushed.
//
// Measure the fit, move the thing by one pixel, then shove. The player takes the first of a few small moves
// that leaves no sensor deeper in terrain than it was.
#ifndef LS_SHOVE_H
#define LS_SHOVE_H

#include "engine/player/body.h"

enum { LS_FIT_PROBES = 13 };

/// What sensors all round the body read.
typedef struct ls_fit {
    ls_reading readings[LS_FIT_PROBES];
} ls_fit;

typedef enum ls_shove_kind {
    LS_PUSHED,  ///< Goes along only if it must.
    LS_CARRIED, ///< Goes along if it can.
    LS_LIFTED,  ///< Must go along, since what moves it is not terrain that the sensors see.
} ls_shove_kind;

ls_fit ls_measure_fit(const ls_body *body);

/// @return false if the player is crushed.
bool ls_shove(const ls_body *body, const ls_fit *before, ls_direction way, ls_shove_kind kind);

/// Whether terrain presses on the body, from `way` and from behind, further than it can bear.
bool ls_is_squashed(const ls_body *body, ls_direction way);

/// Whether the centre is inside a solid shape.
static inline bool ls_is_buried(const ls_body *body) {
    return ls_body_sense(body, LS_DOWN, 0, 0, LS_SEEK_SIDES).buried;
}

#endif
