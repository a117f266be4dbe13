// An object's extras, from the file's text into what the engine takes.
#ifndef LS_BAKE_EXTRAS_H
#define LS_BAKE_EXTRAS_H

#include "stage/creatures/assets.h"
#include "stage/document/document.h"

/// Counted. It owns all that `extras` points to.
typedef struct ls_baked_extras {
    ls_extras extras;
    GArray *targets;  ///< Of uint32_t. These two are for the caller to fill, and to point `extras` at.
    GArray *outlines; ///< Of ls_outline_def, or NULL.
} ls_baked_extras;

/// Of an object whose type has extras; all but its wires. NULL after an error at `place`.
/// A picture depends on the object's settings, so bake again when those change.
ls_baked_extras *ls_bake_extras(const ls_placed *object, ls_assets *assets, ls_report *report,
                                const ls_place *place);

ls_baked_extras *ls_baked_extras_ref(const ls_baked_extras *baked);

/// Accepts NULL.
void ls_baked_extras_unref(gpointer baked);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_baked_extras, ls_baked_extras_unref)

#endif
