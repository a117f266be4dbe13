// Finds which of many changing boxes touch an area, at a cost that does not grow with those elsewhere.
//
// Each box is listed once: at its top left corner, in the hashed grid whose cells are just wide and tall
// enough for it.
#ifndef LS_BOX_SET_H
#define LS_BOX_SET_H

#include "stage/path/vector.h"

typedef struct ls_box_set ls_box_set;

ls_box_set *ls_box_set_new(void);
void ls_box_set_free(ls_box_set *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_box_set, ls_box_set_free)

/// An item may have several boxes, but has each only once. An empty box is never found.
void ls_box_set_add(ls_box_set *set, ls_bounds box, gpointer item);

/// Does nothing unless the item was added with this very box.
void ls_box_set_remove(ls_box_set *set, ls_bounds box, gpointer item);

/// Appends the item of each box that touches `area`, in no particular order.
void ls_box_set_find(const ls_box_set *set, ls_bounds area, GPtrArray *found);

#endif
