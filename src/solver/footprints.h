// What all the tries of a search have passed through. Threads add to it at once, and their order changes
// nothing.
#ifndef LS_FOOTPRINTS_H
#define LS_FOOTPRINTS_H

#include <glib.h>

#include "loopsmith/world.h"
#include "solver/lattice.h"

typedef struct ls_footprints {
    ls_lattice lattice;
    guint *marks;  ///< By cell: the ways by which it was left, and what happened in it.
    gint *entries; ///< By cell.
    gint *taken;   ///< By object: whether it was ever collected, broken or passed.
} ls_footprints;

ls_footprints ls_footprints_new(const ls_stage *stage, ls_lattice lattice);
void ls_footprints_clear(ls_footprints *prints);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_footprints, ls_footprints_clear)

/// An ls_step_watcher.
void ls_leave_footprint(void *footprints, int worker, ls_point before, const ls_world *world);

/// Appends an ls_rect for each patch that was stood in, and well tried, and leads neither to a finish nor to
/// `start`.
void ls_find_pits(const ls_footprints *prints, ls_point start, GArray *pits);

#endif
