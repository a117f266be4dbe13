// Terrain painted once into square chunks, so that a frame is mostly copies.
//
// The cache is a grid a little larger than the view, which wraps round: a chunk has one slot, and gives it up
// only to a chunk a whole view away.
#ifndef LS_CHUNK_CACHE_H
#define LS_CHUNK_CACHE_H

#include "engine/draw/canvas.h"
#include "engine/draw/soft_mask.h"

typedef enum ls_terrain_plane { LS_TERRAIN_BACK, LS_TERRAIN_FRONT } ls_terrain_plane;

typedef struct ls_chunk {
    bool placed;         ///< Whether it has a column and a row yet.
    bool marked, opaque; ///< Whether any pixel is not clear, and whether all are opaque.
    int32_t column, row;
    ls_colour *pixels;
    ls_soft_mask dry; ///< Deep in the ground, where water does not reach.
} ls_chunk;

typedef struct ls_chunk_cache {
    ls_ground ground;
    const ls_art *art;
    int32_t columns, rows;
    int32_t planes;
    ls_chunk *chunks;
    ls_colour *pixels;
    ls_relief *relief;
    size_t paint_count;
} ls_chunk_cache;

/// For views of up to this size. Release with ls_chunk_cache_free(), after a failure too.
/// @return false when out of memory.
bool ls_chunk_cache_init(ls_chunk_cache *cache, ls_ground ground, const ls_art *art, int32_t width,
                         int32_t height);
void ls_chunk_cache_free(ls_chunk_cache *cache);

/// Whether the cache is large enough for a view of this size.
bool ls_chunk_cache_fits(const ls_chunk_cache *cache, int32_t width, int32_t height);

/// The one slot for such a chunk, whatever it holds now.
ls_chunk *ls_chunk_slot(const ls_chunk_cache *cache, ls_terrain_plane plane, int32_t column, int32_t row);

static inline bool ls_chunk_is_at(const ls_chunk *chunk, int32_t column, int32_t row) {
    return chunk->placed && chunk->column == column && chunk->row == row;
}

/// Gives a slot to a chunk, all clear. It is then drawn as it stands, and painting it is up to the caller.
void ls_chunk_place(ls_chunk *chunk, int32_t column, int32_t row);

/// Paints afresh `part` of a chunk, in its own pixels.
void ls_chunk_paint(ls_chunk_cache *cache, ls_chunk *chunk, ls_terrain_plane plane, ls_rect part);

/// Sets `marked` and `opaque` from the pixels.
void ls_chunk_classify(ls_chunk *chunk);

/// Draws what the canvas shows of a chunk, which is at least a pixel.
void ls_chunk_draw(const ls_chunk *chunk, const ls_canvas *canvas);

/// Fills a part of the canvas that terrain does not hide.
typedef void ls_backdrop_painter(const void *context, const ls_canvas *canvas, ls_rect rect);

/// Draws one plane of terrain, over `backdrop` unless that is NULL.
void ls_draw_terrain(ls_chunk_cache *cache, const ls_canvas *canvas, ls_terrain_plane plane,
                     ls_backdrop_painter *backdrop, const void *context);

#endif
