// Draws with Cairo what is in a draw list: every layer in turn, on image surfaces at whole pixels.
//
// Cairo is given for nothing what it cannot do or could keep: terrain painted and dyed, pictures tinted and
// mirrored, and the masks of the waves.
#ifndef BENCH_CAIRO_PEER_H
#define BENCH_CAIRO_PEER_H

#include "engine/draw/draw_list.h"

typedef struct cairo_times {
    double all, water; ///< Nanoseconds; the second is a part of the first.
} cairo_times;

/// Draws on `image`, which is of the list's size, a few times over.
/// @return the quickest.
cairo_times draw_with_cairo(const ls_draw_list *list, ls_image image);

#endif
