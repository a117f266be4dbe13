// Keeps a preview in step with a model. Hidden items are left out of it.
#ifndef LS_LIVE_TERRAIN_H
#define LS_LIVE_TERRAIN_H

#include "edit/model/model.h"
#include "edit/preview/preview.h"

/// Counted, since a new stage size needs a new preview while lenses still borrow the old.
typedef struct ls_live_terrain {
    ls_preview *preview;
    int32_t width, height;
    bool has_tiles;
    GHashTable *shown; ///< By id: the items as the preview has them.
} ls_live_terrain;

/// Brings `*terrain`, which may be NULL, up to date, or replaces it. A model can have only one.
void ls_live_terrain_update(ls_live_terrain **terrain, ls_model *model);

/// One that follows no model.
ls_live_terrain *ls_terrain_of_document(const ls_document *document);

ls_live_terrain *ls_live_terrain_ref(ls_live_terrain *terrain);
void ls_live_terrain_unref(ls_live_terrain *terrain);

#endif
