// A document's objects as the engine takes them: with their extras, their wires, and the shapes that they
// move.
#ifndef LS_CAST_H
#define LS_CAST_H

#include "stage/creatures/assets.h"
#include "stage/document/document.h"

typedef struct ls_cast {
    ls_object_def *objects;
    GPtrArray *extras;   ///< By object: an ls_baked_extras, or NULL.
    ls_document unmoved; ///< Borrows from the document; a shape that moves is blank in it.
} ls_cast;

/// Start from `{0}`, and release with ls_cast_clear() after a failure too.
bool ls_bake_cast(const ls_document *document, ls_assets *assets, ls_report *report, ls_cast *cast);
void ls_cast_clear(ls_cast *cast);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_cast, ls_cast_clear)

#endif
