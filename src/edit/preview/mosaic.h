// The engine's chunks at one scale, with a note of which cells of each are out of date, so that they can be
// painted a little at a time.
#ifndef LS_MOSAIC_H
#define LS_MOSAIC_H

#include "edit/preview/preview.h"
#include "engine/draw/chunk_cache.h"

/// Starts as all zeros.
typedef struct ls_mosaic {
    ls_chunk_cache chunks;
    double scale;                 ///< 0 while it holds nothing.
    struct ls_stale_cells *stale; ///< By slot, for both planes.
} ls_mosaic;

/// Forgets all that was painted, and makes room for views of this size. The art is borrowed, and must be at
/// the present scale whenever the mosaic is painted.
void ls_mosaic_reset(ls_mosaic *mosaic, ls_ground ground, const ls_art *art, ls_workers workers,
                     int32_t width, int32_t height);
void ls_mosaic_clear(ls_mosaic *mosaic);

/// Notes that the terrain has changed in an area of the stage.
void ls_mosaic_spoil(ls_mosaic *mosaic, ls_bounds area);

/// Gives a slot to each chunk in `view`, which is in pixels of the whole stage at the mosaic's scale. Those
/// that are new show what `stand_in` does, unless that is NULL.
void ls_mosaic_place(ls_mosaic *mosaic, ls_rect view, const ls_mosaic *stand_in);

/// Bakes and paints what is out of date in a view that has been placed: a little, and more until `deadline`.
/// @return whether that was all.
bool ls_mosaic_paint(ls_mosaic *mosaic, ls_preview *preview, ls_rect view, gint64 deadline);

// stand_in.c

/// Fills a chunk that is clear with the nearest pixels of another mosaic.
void ls_resample_chunk(ls_chunk *chunk, ls_terrain_plane plane, double scale, const ls_mosaic *from);

#endif
