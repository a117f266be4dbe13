// A world's changing state in as few bytes as it takes, for keeping many. They never leave memory.
#ifndef LS_SNAPSHOT_H
#define LS_SNAPSHOT_H

#include "loopsmith/world.h"

size_t ls_snapshot_size(const ls_world *world);
void ls_take_snapshot(const ls_world *world, void *bytes);

/// `world` has the stage, the rules and the character of the one that it was taken of. It gets no events.
void ls_restore_snapshot(ls_world *world, const void *bytes);

#endif
