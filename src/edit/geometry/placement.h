// Objects as things on a canvas. All of it follows from their types' tables, so a new type needs nothing
// here.
#ifndef LS_PLACEMENT_H
#define LS_PLACEMENT_H

#include "curves/matrix.h"
#include "stage/document/document.h"

/// The nearest whole pixel at which a stage file can hold an object.
ls_vector ls_placeable_pixel(ls_vector point);

/// With every property at its initial value.
ls_placed ls_placed_new(const ls_object_type *type, ls_vector centre);

ls_object_def ls_placed_def(const ls_placed *object);

/// Round what is seen of it; for an unseen object, round its line or area.
ls_bounds ls_placed_body(const ls_placed *object);

/// Round all the places in which it meets the player.
ls_bounds ls_placed_reach(const ls_placed *object);

/// Whether the game draws nothing for it.
bool ls_is_unseen(const ls_object_type *type);

/// Moves its centre, and turns what in it has a direction to the nearest way that it can face. The centre
/// ends on a whole pixel that a stage file can hold.
void ls_placed_transform(ls_placed *object, ls_matrix m);

/// Stands it on a surface, turned to it if it can turn. `normal` is the unit vector out of the ground.
/// @return false, with nothing changed, if it floats, or cannot stand on a face so steep.
bool ls_placed_settle(ls_placed *object, ls_vector foot, ls_vector normal);

#endif
