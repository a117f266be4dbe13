#include "engine/draw/chunk_cache.h"

#include <stdlib.h>
#include <string.h>

#include "engine/base/arithmetic.h"
#include "engine/draw/terrain_paint.h"
#include "engine/draw/wardrobe.h"

enum {
    CHUNK_PIXELS = LS_CHUNK_SIZE * LS_CHUNK_SIZE,
    SPARE_CHUNKS = 4,
    LEAST_SPARE_CHUNKS = 2,
    DRY_START = 12
};

bool ls_chunk_cache_init(ls_chunk_cache *cache, ls_ground ground, const ls_art *art, int32_t width,
                         int32_t height) {
    *cache = (ls_chunk_cache){
        .ground = ground,
        .art = art,
        .columns = width / LS_CHUNK_SIZE + SPARE_CHUNKS,
        .rows = height / LS_CHUNK_SIZE + SPARE_CHUNKS,
        .planes = ground.has_front ? 2 : 1,
    };
    const size_t slots = (size_t)cache->columns * (size_t)cache->rows;
    const size_t count = slots * (size_t)cache->planes;
    cache->chunks = calloc(count, sizeof *cache->chunks);
    cache->pixels = calloc(count * CHUNK_PIXELS, sizeof *cache->pixels);
    cache->orders = calloc(slots, sizeof *cache->orders);
    cache->reliefs = calloc(1, sizeof *cache->reliefs);
    cache->wardrobe = malloc(sizeof *cache->wardrobe);
    for (size_t i = 0; cache->chunks != NULL && cache->pixels != NULL && i < count; i++) {
        cache->chunks[i].pixels = cache->pixels + i * CHUNK_PIXELS;
    }
    return cache->chunks != NULL && cache->pixels != NULL && cache->orders != NULL &&
           cache->reliefs != NULL && cache->wardrobe != NULL;
}

void ls_chunk_cache_free(ls_chunk_cache *cache) {
    free(cache->chunks);
    free(cache->pixels);
    free(cache->orders);
    free(cache->reliefs);
    free(cache->wardrobe);
}

void ls_chunk_cache_employ(ls_chunk_cache *cache, ls_workers workers) {
    ls_relief *reliefs = calloc((size_t)ls_worker_count(&workers), sizeof *reliefs);
    if (reliefs != NULL) {
        free(cache->reliefs);
        cache->reliefs = reliefs;
        cache->workers = workers;
    }
}

bool ls_chunk_cache_fits(const ls_chunk_cache *cache, int32_t width, int32_t height) {
    return cache->columns >= width / LS_CHUNK_SIZE + LEAST_SPARE_CHUNKS &&
           cache->rows >= height / LS_CHUNK_SIZE + LEAST_SPARE_CHUNKS;
}

ls_chunk *ls_chunk_slot(const ls_chunk_cache *cache, ls_terrain_plane plane, int32_t column, int32_t row) {
    return &cache->chunks[((ptrdiff_t)plane * cache->rows + ls_wrap(row, cache->rows)) * cache->columns +
                          ls_wrap(column, cache->columns)];
}

static ls_rect pixels_of(const ls_chunk_order *order) {
    return ls_rect_moved(order->part, order->column * LS_CHUNK_SIZE, order->row * LS_CHUNK_SIZE);
}

static void paint(const ls_chunk_cache *cache, ls_relief *relief, const ls_chunk_order *order,
                  ls_terrain_plane plane) {
    const ls_art *art = &cache->wardrobe->art;
    const ls_rect part = order->part;
    ls_chunk *chunk = ls_chunk_slot(cache, plane, order->column, order->row);
    if (!ls_chunk_is_at(chunk, order->column, order->row)) {
        ls_chunk_place(chunk, order->column, order->row);
    }
    relief->scale = art->scale;
    relief->left = pixels_of(order).left;
    relief->top = pixels_of(order).top;
    relief->width = part.right - part.left + 1;
    relief->height = part.bottom - part.top + 1;
    ls_chunk_wipe(chunk, part);
    ls_colour *corner = chunk->pixels + (ptrdiff_t)part.top * LS_CHUNK_SIZE + part.left;
    bool changed = chunk->marked;
    if (plane == LS_TERRAIN_BACK) {
        changed |= ls_paint_terrain(corner, relief, &cache->ground, art, LS_DEPTH_BEHIND);
    }
    changed |= ls_paint_terrain(corner, relief, &cache->ground, art,
                                plane == LS_TERRAIN_BACK ? LS_DEPTH_MIDDLE : LS_DEPTH_FRONT);
    if (!changed) {
        return;
    }
    ls_chunk_survey(chunk);
    const ls_soft_mask dry = ls_soft_mask_of(relief->inside[0], DRY_START, LS_RELIEF_REACH);
    for (int32_t row = 0; row * LS_NODE_SPACING <= relief->height; row++) {
        memcpy(&chunk->dry.nodes[part.top / LS_NODE_SPACING + row][part.left / LS_NODE_SPACING],
               dry.nodes[row], (size_t)relief->width / LS_NODE_SPACING + 1);
    }
}

static void carry_out(void *context, int worker, int job) {
    const ls_chunk_cache *cache = context;
    for (int32_t plane = 0; plane < cache->planes; plane++) {
        paint(cache, &cache->reliefs[worker], &cache->orders[job], (ls_terrain_plane)plane);
    }
}

void ls_paint_chunks(ls_chunk_cache *cache, int32_t count) {
    if (count == 0) {
        return;
    }
    ls_rect all = pixels_of(cache->orders);
    for (int32_t i = 1; i < count; i++) {
        all = ls_rect_union(all, pixels_of(&cache->orders[i]));
    }
    ls_wardrobe_fill(cache->wardrobe, cache->art, &cache->ground, ls_relief_area(cache->art->scale, all));
    ls_run_jobs(&cache->workers, carry_out, cache, count);
    cache->paint_count += (size_t)(count * cache->planes);
}

void ls_draw_terrain(const ls_chunk_cache *cache, const ls_canvas *canvas, ls_terrain_plane plane) {
    const ls_rect view = ls_canvas_pixels(canvas);
    for (int32_t row = ls_chunk_holding(view.top);
         (int32_t)plane < cache->planes && row <= ls_chunk_holding(view.bottom); row++) {
        for (int32_t column = ls_chunk_holding(view.left); column <= ls_chunk_holding(view.right); column++) {
            ls_chunk_draw(ls_chunk_slot(cache, plane, column, row), canvas);
        }
    }
}
