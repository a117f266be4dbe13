// How far each place is from a goal, round the walls. It knows nothing of momentum or doors, so it only says
// what to try first.
#ifndef LS_GUIDE_H
#define LS_GUIDE_H

#include <glib.h>

#include "loopsmith/stage.h"
#include "solver/lattice.h"

typedef struct ls_guide {
    ls_lattice lattice;
    int32_t *distances; ///< By cell, in pixels; climbing and crossing high above the ground count for more.
    bool has_open_way;  ///< From the start, through no wall.
} ls_guide;

ls_guide ls_guide_new(const ls_stage *stage, const ls_character *character);
void ls_guide_clear(ls_guide *guide);

int32_t ls_guide_distance(const ls_guide *guide, ls_point at);

/// Cells to the right and down that the first few steps toward the goal go.
ls_point ls_guide_way(const ls_guide *guide, ls_point at);

#endif
