// Where the player starts, in a drawing or a map that does not say, or says only roughly.
#ifndef LS_START_H
#define LS_START_H

#include "loopsmith/stage.h"
#include "stage/path/vector.h"

/// The leftmost place to stand from which there is somewhere to walk, so not on a cloud or a sun.
/// @return false, with a place in the air, if there is no ground.
bool ls_find_start(const ls_stage *stage, ls_vector *start);

/// Raises a mark that was put on or just in the ground to where the player's centre must be.
void ls_lift_start(const ls_stage *stage, ls_vector *start);

#endif
