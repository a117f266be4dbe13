// Terrain painted once into square chunks, so that a frame is mostly copies.
//
// The cache is a grid a little larger than the view, which wraps round: a chunk has one slot, and gives it up
// only to a chunk a whole view away. The spare slots hold chunks that are painted before they come into view.
#ifndef LS_CHUNK_CACHE_H
#define LS_CHUNK_CACHE_H

#include "engine/draw/chunk.h"

typedef enum ls_terrain_plane { LS_TERRAIN_BACK, LS_TERRAIN_FRONT } ls_terrain_plane;

/// A part of a chunk to paint afresh, in both planes.
typedef struct ls_chunk_order {
    int32_t column, row;
    ls_rect part; ///< In its own pixels, and of whole nodes.
    float wait;   ///< Frames until it may be seen; 0 if it is needed now.
} ls_chunk_order;

typedef struct ls_chunk_cache {
    ls_ground ground;
    const ls_art *art;
    int32_t columns, rows;
    int32_t planes;
    ls_chunk *chunks;
    ls_colour *pixels;
    ls_chunk_order *orders; ///< Room for one for each slot of a plane.
    ls_workers workers;
    ls_relief *reliefs; ///< One for each worker.
    struct ls_wardrobe *wardrobe;
    size_t paint_count;
} ls_chunk_cache;

/// For views of up to this size. Release with ls_chunk_cache_free(), after a failure too.
/// @return false when out of memory.
bool ls_chunk_cache_init(ls_chunk_cache *cache, ls_ground ground, const ls_art *art, int32_t width,
                         int32_t height);
void ls_chunk_cache_free(ls_chunk_cache *cache);

/// Has these paint its chunks, if there is memory for them.
void ls_chunk_cache_employ(ls_chunk_cache *cache, ls_workers workers);

/// Whether the cache is large enough for a view of this size.
bool ls_chunk_cache_fits(const ls_chunk_cache *cache, int32_t width, int32_t height);

/// The one slot for such a chunk, whatever it holds now.
ls_chunk *ls_chunk_slot(const ls_chunk_cache *cache, ls_terrain_plane plane, int32_t column, int32_t row);

/// The column or row of the chunks that hold a pixel.
static inline int32_t ls_chunk_holding(int32_t pixel) {
    return (pixel - ls_wrap(pixel, LS_CHUNK_SIZE)) / LS_CHUNK_SIZE;
}

/// Carries out the first `count` of the cache's orders. No two may be for the same slot.
void ls_paint_chunks(ls_chunk_cache *cache, int32_t count);

/// Draws one plane of terrain, whose chunks must have been placed.
void ls_draw_terrain(const ls_chunk_cache *cache, const ls_canvas *canvas, ls_terrain_plane plane);

#endif
