#ifndef LS_PREVIEW_INTERNAL_H
#define LS_PREVIEW_INTERNAL_H

#include "curves/box_set.h"
#include "edit/preview/preview.h"
#include "edit/preview/sector.h"

struct ls_preview {
    int32_t width, height;
    ls_tile_map tiles;
    GHashTable *shapes; ///< Of ls_flat_shape, by key.
    ls_box_set *rings;  ///< Of their ls_flat_ring.
    ls_sector root;
    GArray *watches;
    size_t bake_count;
};

#endif
