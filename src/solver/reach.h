// Where the player can get to, by the solver's search with no goal in mind. What it reached can be reached;
// what it did not may only be hard.
#ifndef LS_REACH_H
#define LS_REACH_H

#include "engine/draw/pixels.h"
#include "solver/solve.h"

enum { LS_REACH_MEMORY = 512 << 20 }; ///< The same everywhere, since the map depends on it.

typedef struct ls_missed_item {
    uint32_t id;
    const ls_object_type *type;
    ls_point at;
} ls_missed_item;

/// Counted, and never changed.
typedef struct ls_reach {
    ls_lattice lattice;
    uint8_t *heat;  ///< By cell: 0 if it was never reached, and up to 255 the more often it was.
    GArray *missed; ///< Of ls_missed_item: rings, monitors, checkpoints and goals, from left to right.
    GArray *pits;   ///< Of ls_rect: ground from which neither a goal nor the start was reached.
    ls_solution solution;
    bool complete; ///< Until then, nothing is called missed or a pit.
} ls_reach;

/// Gets a map of the work so far, every million steps or so, and must release it.
typedef void ls_reach_listener(void *context, ls_reach *so_far);

/// Ends by itself, after the same steps on any machine, unless `def->goes_on` ends it sooner. `listen` may be
/// NULL, and gets `def->context`. NULL after an error.
ls_reach *ls_map_reach(const ls_stage *stage, const ls_solve_def *def, ls_reach_listener *listen,
                       ls_error *error);

/// The verdict, and counts of what was missed, a line for each. Free it with g_free().
char *ls_summarise_reach(const ls_reach *reach);

void ls_reach_unref(ls_reach *reach);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_reach, ls_reach_unref)

// reach_picture.c

/// Lays it over a picture whose corner is (`left`, `top`) of the whole stage drawn at `scale`.
void ls_paint_reach(const ls_reach *reach, ls_image image, double scale, int32_t left, int32_t top);

#endif
