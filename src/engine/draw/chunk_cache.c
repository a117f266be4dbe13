#include "engine/draw/chunk_cache.h"

#include <stdlib.h>
#include <string.h>

#include "engine/draw/terrain_paint.h"

enum {
    CHUNK_PIXELS = LS_CHUNK_SIZE * LS_CHUNK_SIZE,
    SPARE_CHUNKS = 4,
    LEAST_SPARE_CHUNKS = 2,
    DYE_DEPTH = 48,
    DRY_START = 12
};

static const ls_rect whole_chunk = {0, 0, LS_CHUNK_SIZE - 1, LS_CHUNK_SIZE - 1};

bool ls_chunk_cache_init(ls_chunk_cache *cache, ls_ground ground, const ls_art *art, int32_t width,
                         int32_t height) {
    *cache = (ls_chunk_cache){
        .ground = ground,
        .art = art,
        .columns = width / LS_CHUNK_SIZE + SPARE_CHUNKS,
        .rows = height / LS_CHUNK_SIZE + SPARE_CHUNKS,
        .planes = ground.has_front ? 2 : 1,
    };
    const size_t count = (size_t)cache->columns * (size_t)cache->rows * (size_t)cache->planes;
    cache->chunks = calloc(count, sizeof *cache->chunks);
    cache->pixels = calloc(count * CHUNK_PIXELS, sizeof *cache->pixels);
    cache->relief = malloc(sizeof *cache->relief);
    for (size_t i = 0; cache->chunks != NULL && cache->pixels != NULL && i < count; i++) {
        cache->chunks[i].pixels = cache->pixels + i * CHUNK_PIXELS;
    }
    return cache->chunks != NULL && cache->pixels != NULL && cache->relief != NULL;
}

void ls_chunk_cache_free(ls_chunk_cache *cache) {
    free(cache->chunks);
    free(cache->pixels);
    free(cache->relief);
}

bool ls_chunk_cache_fits(const ls_chunk_cache *cache, int32_t width, int32_t height) {
    return cache->columns >= width / LS_CHUNK_SIZE + LEAST_SPARE_CHUNKS &&
           cache->rows >= height / LS_CHUNK_SIZE + LEAST_SPARE_CHUNKS;
}

ls_chunk *ls_chunk_slot(const ls_chunk_cache *cache, ls_terrain_plane plane, int32_t column, int32_t row) {
    return &cache->chunks[((ptrdiff_t)plane * cache->rows + ls_wrap(row, cache->rows)) * cache->columns +
                          ls_wrap(column, cache->columns)];
}

/// Leaves alone a chunk that is clear already, so that empty sky takes no memory.
static void wipe(const ls_chunk *chunk, ls_rect part) {
    for (int32_t y = part.top; chunk->marked && y <= part.bottom; y++) {
        ls_fill_row(chunk->pixels + (ptrdiff_t)y * LS_CHUNK_SIZE + part.left, 0, part.right - part.left + 1);
    }
}

void ls_chunk_place(ls_chunk *chunk, int32_t column, int32_t row) {
    wipe(chunk, whole_chunk);
    *chunk = (ls_chunk){.placed = true, .column = column, .row = row, .pixels = chunk->pixels};
}

void ls_chunk_classify(ls_chunk *chunk) {
    ls_colour any = 0;
    ls_colour all = LS_WHITE;
    for (int32_t i = 0; i < CHUNK_PIXELS; i++) {
        any |= chunk->pixels[i];
        all &= chunk->pixels[i];
    }
    chunk->marked = any != 0;
    chunk->opaque = all >> 24U == 255;
}

void ls_chunk_paint(ls_chunk_cache *cache, ls_chunk *chunk, ls_terrain_plane plane, ls_rect part) {
    ls_relief *relief = cache->relief;
    relief->scale = cache->art->scale;
    relief->left = chunk->column * LS_CHUNK_SIZE + part.left;
    relief->top = chunk->row * LS_CHUNK_SIZE + part.top;
    relief->width = part.right - part.left + 1;
    relief->height = part.bottom - part.top + 1;
    wipe(chunk, part);
    ls_colour *corner = chunk->pixels + (ptrdiff_t)part.top * LS_CHUNK_SIZE + part.left;
    bool changed = chunk->marked;
    if (plane == LS_TERRAIN_BACK) {
        changed |= ls_paint_terrain(corner, relief, &cache->ground, cache->art, LS_DEPTH_BEHIND);
    }
    changed |= ls_paint_terrain(corner, relief, &cache->ground, cache->art,
                                plane == LS_TERRAIN_BACK ? LS_DEPTH_MIDDLE : LS_DEPTH_FRONT);
    if (changed) {
        ls_chunk_classify(chunk);
    }
    const ls_soft_mask dry = ls_soft_mask_of(relief->inside[0], DRY_START, LS_RELIEF_REACH);
    for (int32_t row = 0; row * LS_NODE_SPACING <= relief->height; row++) {
        memcpy(&chunk->dry.nodes[part.top / LS_NODE_SPACING + row][part.left / LS_NODE_SPACING],
               dry.nodes[row], (size_t)relief->width / LS_NODE_SPACING + 1);
    }
    cache->paint_count++;
}

static const ls_chunk *chunk_at(ls_chunk_cache *cache, ls_terrain_plane plane, int32_t column, int32_t row) {
    ls_chunk *chunk = ls_chunk_slot(cache, plane, column, row);
    if (!ls_chunk_is_at(chunk, column, row)) {
        ls_chunk_place(chunk, column, row);
        ls_chunk_paint(cache, chunk, plane, whole_chunk);
    }
    return chunk;
}

/// The grades of a row: for ground that water touches, and for ground that is deep inside.
typedef struct row_grades {
    uint32_t share;
    ls_grade wet, dry;
} row_grades;

/// Water dyes terrain little by little, so that its line is not ruled across the land.
static void follow_depth(row_grades *grades, const ls_canvas *canvas, int32_t y) {
    const ls_water_look *water = &canvas->art->look->water;
    const uint32_t share =
        y < canvas->water_row
            ? 0
            : ls_share((float)((y - canvas->water_row) / (DYE_DEPTH * canvas->art->scale))) & ~3U;
    if (share != grades->share) {
        *grades = (row_grades){
            share, ls_dye_of(canvas->light, ls_fade(water->dye, share)),
            ls_dye_of(canvas->light, ls_fade(water->dye, (uint32_t)(water->soak * (float)share)))};
    }
}

static void put_row(ls_colour *to, const ls_colour *from, int32_t count, const ls_grade *grade, bool opaque) {
    if (!opaque) {
        ls_blend_graded_row(to, from, count, grade);
    } else if (grade->changes) {
        ls_grade_row(to, from, count, grade);
    } else {
        memcpy(to, from, (size_t)count * sizeof *from);
    }
}

void ls_chunk_draw(const ls_chunk *chunk, const ls_canvas *canvas) {
    const int32_t left = chunk->column * LS_CHUNK_SIZE - canvas->left;
    const int32_t top = chunk->row * LS_CHUNK_SIZE - canvas->top;
    const ls_rect rect = ls_clip(&canvas->image, ls_rect_moved(whole_chunk, left, top));
    const int32_t count = rect.right - rect.left + 1;
    const ls_soft_span dryness =
        rect.bottom < canvas->water_row ? (ls_soft_span){0, 0} : ls_soft_range(&chunk->dry);
    row_grades grades = {0, ls_grade_of(canvas->light, 0), ls_grade_of(canvas->light, 0)};
    for (int32_t y = rect.top; y <= rect.bottom && chunk->marked; y++) {
        follow_depth(&grades, canvas, y);
        const ls_colour *from = chunk->pixels + (ptrdiff_t)(y - top) * LS_CHUNK_SIZE + (rect.left - left);
        ls_colour *to = ls_image_row(&canvas->image, y) + rect.left;
        if (grades.share == 0 || dryness.most == 0 || dryness.least == 255) {
            put_row(to, from, count, dryness.least == 255 ? &grades.dry : &grades.wet, chunk->opaque);
            continue;
        }
        ls_colour wet[LS_CHUNK_SIZE];
        ls_colour dry[LS_CHUNK_SIZE];
        uint8_t shares[LS_CHUNK_SIZE];
        ls_grade_row(wet, from, count, &grades.wet);
        ls_grade_row(dry, from, count, &grades.dry);
        ls_soft_row(&chunk->dry, y - top, shares);
        ls_mix_row(wet, dry, shares + (rect.left - left), count);
        ls_blend_row(to, wet, count);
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
            ls_chunk_draw(chunk, canvas);
        }
    }
}
