// From the ids in `targets` to the objects and shapes that have them.
#ifndef LS_WIRES_H
#define LS_WIRES_H

#include "stage/document/document.h"

typedef struct ls_wire {
    guint from; ///< Among the objects.
    guint to;   ///< Among the objects, or the shapes.
    bool to_shape;
} ls_wire;

/// Of ls_wire, in the order of the file. NULL after an error that names both ends.
GArray *ls_find_wires(const ls_document *document, ls_report *report);

/// Whether its wires go to shapes, which it moves, and not to objects.
bool ls_moves_shapes(const ls_object_type *type);

#endif
