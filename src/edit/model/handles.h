// The handles of a generator, or of an object.
//
// An object needs no table of them: each whole number that changes the size of its body, or failing that of
// its reach, gets one on the side that it moves.
#ifndef LS_HANDLES_H
#define LS_HANDLES_H

#include "edit/model/item.h"

size_t ls_item_handles(const ls_item *item, ls_generator_handle handles[LS_MOST_HANDLES]);

/// Sets the property that brings a handle nearest to a place.
void ls_item_drag_handle(ls_item *item, size_t handle, ls_vector to);

#endif
