#ifndef LS_TIDY_H
#define LS_TIDY_H

#include "loopsmith/stage.h"
#include "stage/path/vector.h"

/// An empty array of ls_outline_def, which own their points.
GArray *ls_outline_defs_new(void);

/// Adds a copy of `like` with a ring's points in the engine's unit, from the leftmost on. It leaves out what
/// joining pieces leaves in a ring (V2): points along a straight line, and cracks and whiskers that only
/// rounding opens. A ring that is nothing else is not added.
void ls_add_outline(GArray *outlines, ls_outline_def like, const ls_vector *ring, size_t count);

/// What is left of a crack or a whisker can depend on where the ring starts. False if it does, or may.
bool ls_tidies_alike_from_any_start(const ls_vector *ring, size_t count);

/// Empties one such array on to the end of another.
void ls_move_outlines(GArray *outlines, GArray *more);

#endif
