// Which chunks to paint for a frame. A whole row can scroll into view at once, so each frame also paints a
// few of those that will be seen soonest.
#ifndef LS_FORESIGHT_H
#define LS_FORESIGHT_H

#include "engine/draw/chunk_cache.h"

/// Paints what is missing from a view, which is in pixels of the whole stage at the art's scale.
void ls_paint_view(ls_chunk_cache *cache, ls_rect view);

/// The same, and a frame's share of what lies round a view that has just moved by `speed`.
void ls_paint_ahead(ls_chunk_cache *cache, ls_rect view, ls_point speed);

#endif
