#include "engine/draw/chunk_cache.h"

#include <stdlib.h>
#include <string.h>

#include "engine/draw/terrain_paint.h"

enum { CHUNK_PIXELS = LS_CHUNK_SIZE * LS_CHUNK_SIZE, SPARE_CHUNKS = 4 };

bool ls_chunk_cache_init(ls_chunk_cache *cache, const ls_terrain *terrain, const ls_art *art, int32_t width,
                         int32_t height) {
    *cache = (ls_chunk_cache){
        .terrain = terrain,
        .art = art,
        .columns = width / LS_CHUNK_SIZE + SPARE_CHUNKS,
        .rows = height / LS_CHUNK_SIZE + SPARE_CHUNKS,
        .planes = 1,
    };
    for (size_t i = 0; i < terrain->outline_count; i++) {
        if (terrain->outlines[i].depth == LS_DEPTH_FRONT) {
            cache->planes = 2;
        }
    }
    const size_t count = (size_t)cache->columns * (size_t)cache->rows * (size_t)cache->planes;
    cache->chunks = calloc(count, sizeof *cache->chunks);
    cache->pixels = malloc(count * CHUNK_PIXELS * sizeof *cache->pixels);
    cache->relief = malloc(sizeof *cache->relief);
    return cache->chunks != NULL && cache->pixels != NULL && cache->relief != NULL;
}

void ls_chunk_cache_free(ls_chunk_cache *cache) {
    free(cache->chunks);
    free(cache->pixels);
    free(cache->relief);
}

static void paint(ls_chunk_cache *cache, ls_chunk *chunk, ls_terrain_plane plane) {
    cache->relief->scale = cache->art->scale;
    cache->relief->left = chunk->column * LS_CHUNK_SIZE;
    cache->relief->top = chunk->row * LS_CHUNK_SIZE;
    memset(chunk->pixels, 0, CHUNK_PIXELS * sizeof *chunk->pixels);
    if (plane == LS_TERRAIN_BACK) {
        ls_paint_terrain(chunk->pixels, cache->relief, cache->terrain, cache->art, LS_DEPTH_BEHIND);
    }
    ls_paint_terrain(chunk->pixels, cache->relief, cache->terrain, cache->art,
                     plane == LS_TERRAIN_BACK ? LS_DEPTH_MIDDLE : LS_DEPTH_FRONT);
    ls_colour any = 0;
    ls_colour all = LS_WHITE;
    for (int32_t i = 0; i < CHUNK_PIXELS; i++) {
        any |= chunk->pixels[i];
        all &= chunk->pixels[i];
    }
    chunk->clear = any == 0;
    chunk->opaque = all >> 24U == 255;
    cache->paint_count++;
}

static const ls_chunk *chunk_at(ls_chunk_cache *cache, ls_terrain_plane plane, int32_t column, int32_t row) {
    const ptrdiff_t slot = ((ptrdiff_t)plane * cache->rows + ls_wrap(row, cache->rows)) * cache->columns +
                           ls_wrap(column, cache->columns);
    ls_chunk *chunk = &cache->chunks[slot];
    if (!chunk->painted || chunk->column != column || chunk->row != row) {
        *chunk = (ls_chunk){
            .painted = true, .column = column, .row = row, .pixels = cache->pixels + slot * CHUNK_PIXELS};
        paint(cache, chunk, plane);
    }
    return chunk;
}

/// Blue laid over brown earth makes grey, so under water the earth's own red is turned toward blue instead.
static void submerge_row(ls_colour *restrict to, const ls_colour *restrict from) {
    for (int32_t x = 0; x < LS_CHUNK_SIZE; x++) {
        const uint32_t alpha = from[x] >> 24U;
        const uint32_t red = from[x] >> 16U & 255U;
        const uint32_t green = (red * 4 + (from[x] >> 8U & 255U) * 12) / 16;
        const uint32_t blue = (red * 7 + (from[x] & 255U) * 7 + alpha * 2) / 16;
        to[x] = alpha << 24U | red * 7 / 16 << 16U | green << 8U | blue;
    }
}

static void draw_chunk(const ls_chunk *chunk, const ls_canvas *canvas, int32_t left, int32_t top,
                       ls_rect rect) {
    const int32_t count = rect.right - rect.left + 1;
    for (int32_t y = rect.top; y <= rect.bottom && !chunk->clear; y++) {
        const ls_colour *from = chunk->pixels + (ptrdiff_t)(y - top) * LS_CHUNK_SIZE;
        ls_colour submerged[LS_CHUNK_SIZE];
        if (y >= canvas->water_row) {
            submerge_row(submerged, from);
            from = submerged;
        }
        ls_colour *to = ls_image_row(&canvas->image, y) + rect.left;
        if (chunk->opaque) {
            memcpy(to, from + (rect.left - left), (size_t)count * sizeof *from);
        } else {
            ls_blend_row(to, from + (rect.left - left), count);
        }
    }
}

void ls_draw_terrain(ls_chunk_cache *cache, const ls_canvas *canvas, ls_terrain_plane plane,
                     ls_backdrop_painter *backdrop, const void *context) {
    if ((int32_t)plane >= cache->planes) {
        return;
    }
    const ls_image *image = &canvas->image;
    for (int32_t top = -ls_wrap(canvas->top, LS_CHUNK_SIZE); top < image->height; top += LS_CHUNK_SIZE) {
        for (int32_t left = -ls_wrap(canvas->left, LS_CHUNK_SIZE); left < image->width;
             left += LS_CHUNK_SIZE) {
            const ls_chunk *chunk = chunk_at(cache, plane, (canvas->left + left) / LS_CHUNK_SIZE,
                                             (canvas->top + top) / LS_CHUNK_SIZE);
            const ls_rect rect =
                ls_clip(image, (ls_rect){left, top, left + LS_CHUNK_SIZE - 1, top + LS_CHUNK_SIZE - 1});
            if (backdrop != NULL && !chunk->opaque) {
                backdrop(context, canvas, rect);
            }
            draw_chunk(chunk, canvas, left, top, rect);
        }
    }
}
