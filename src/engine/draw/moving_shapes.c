#include "engine/draw/moving_shapes.h"

#include <stdlib.h>

#include "engine/draw/terrain_paint.h"
#include "engine/world/movers.h"

enum { CHUNK_PIXELS = LS_CHUNK_SIZE * LS_CHUNK_SIZE, VIEWS = 2, SPARE_CHUNKS = 64, LONG_AGO = 15 };

typedef struct drawing {
    ls_moving_shapes *shapes;
    const ls_canvas *canvas;
    const ls_world *world;
    ls_depth depth;
} drawing;

bool ls_moving_shapes_init(ls_moving_shapes *shapes, const ls_stage *stage, int32_t width, int32_t height) {
    *shapes = (ls_moving_shapes){0};
    if (stage->mover_count == 0) {
        return true;
    }
    shapes->count =
        VIEWS * (size_t)(width / LS_CHUNK_SIZE + 2) * (size_t)(height / LS_CHUNK_SIZE + 2) + SPARE_CHUNKS;
    shapes->chunks = calloc(shapes->count, sizeof *shapes->chunks);
    shapes->pixels = calloc(shapes->count * CHUNK_PIXELS, sizeof *shapes->pixels);
    shapes->relief = calloc(1, sizeof *shapes->relief);
    for (size_t i = 0; shapes->chunks != NULL && shapes->pixels != NULL && i < shapes->count; i++) {
        shapes->chunks[i].chunk.pixels = shapes->pixels + i * CHUNK_PIXELS;
    }
    return shapes->chunks != NULL && shapes->pixels != NULL && shapes->relief != NULL;
}

void ls_moving_shapes_free(ls_moving_shapes *shapes) {
    free(shapes->chunks);
    free(shapes->pixels);
    free(shapes->relief);
}

static void paint(const drawing *d, ls_moving_chunk *slot) {
    ls_ground ground = ls_ground_of(ls_shapes_of(d->world->stage, slot->mover));
    ground.moves = true;
    ls_relief *relief = d->shapes->relief;
    relief->scale = d->canvas->art->scale;
    relief->left = slot->chunk.column * LS_CHUNK_SIZE;
    relief->top = slot->chunk.row * LS_CHUNK_SIZE;
    relief->width = LS_CHUNK_SIZE;
    relief->height = LS_CHUNK_SIZE;
    if (ls_paint_terrain(slot->chunk.pixels, relief, &ground, d->canvas->art, slot->depth)) {
        ls_chunk_survey(&slot->chunk);
    }
    d->shapes->paint_count++;
}

/// In pictures. All that were used long ago count the same, so that the first few slots serve again and the
/// memory of the others is never touched.
static uint64_t age_of(const drawing *d, const ls_moving_chunk *slot) {
    const uint64_t age = d->shapes->picture - slot->last_used;
    return age < LONG_AGO ? age : LONG_AGO;
}

/// Of chunks last used in the same picture the first is given up, so too many for the pool spoil only one.
static const ls_chunk *chunk_at(const drawing *d, uint32_t mover, int32_t column, int32_t row) {
    ls_moving_chunk *oldest = d->shapes->chunks;
    for (size_t i = 0; i < d->shapes->count; i++) {
        ls_moving_chunk *slot = &d->shapes->chunks[i];
        if (ls_chunk_is_at(&slot->chunk, column, row) && slot->mover == mover && slot->depth == d->depth) {
            slot->last_used = d->shapes->picture;
            return &slot->chunk;
        }
        oldest = age_of(d, slot) > age_of(d, oldest) ? slot : oldest;
    }
    if (oldest->last_used == d->shapes->picture) {
        ls_draw_list_flush(d->canvas->list);
    }
    *oldest = (ls_moving_chunk){oldest->chunk, mover, d->depth, d->shapes->picture};
    ls_chunk_place(&oldest->chunk, column, row);
    paint(d, oldest);
    return &oldest->chunk;
}

typedef struct search {
    const ls_terrain *terrain;
    ls_depth depth;
    bool found;
} search;

static void note_outline(void *context, uint32_t index) {
    search *s = context;
    s->found |= s->terrain->outlines[index].depth == s->depth && !s->terrain->outlines[index].hidden;
}

/// Whether any of a mover's shapes can show in these pixels, before it has moved.
static bool shows_in(const drawing *d, uint32_t mover, ls_rect pixels) {
    search s = {ls_shapes_of(d->world->stage, mover), d->depth, false};
    ls_box_index_visit(&s.terrain->outline_index, ls_relief_area(d->canvas->art->scale, pixels), note_outline,
                       &s);
    return s.found;
}

ls_canvas ls_mover_canvas(const ls_canvas *canvas, const ls_world *world, uint32_t mover) {
    const ls_point offset = ls_mover_offset(world, mover, world->progress.act.clock);
    ls_canvas back = *canvas;
    back.left -= ls_scaled(back.art, offset.x);
    back.top -= ls_scaled(back.art, offset.y);
    return back;
}

static void draw_mover(void *context, uint32_t index) {
    const drawing *d = context;
    const uint32_t mover = d->world->stage->movers[index];
    const ls_canvas back = ls_mover_canvas(d->canvas, d->world, mover);
    const ls_rect view = ls_canvas_pixels(&back);
    if (!shows_in(d, mover, view)) {
        return;
    }
    for (int32_t top = view.top - ls_wrap(view.top, LS_CHUNK_SIZE); top <= view.bottom;
         top += LS_CHUNK_SIZE) {
        for (int32_t left = view.left - ls_wrap(view.left, LS_CHUNK_SIZE); left <= view.right;
             left += LS_CHUNK_SIZE) {
            if (shows_in(d, mover, (ls_rect){left, top, left + LS_CHUNK_SIZE - 1, top + LS_CHUNK_SIZE - 1})) {
                ls_chunk_draw(chunk_at(d, mover, left / LS_CHUNK_SIZE, top / LS_CHUNK_SIZE), &back);
            }
        }
    }
}

void ls_draw_moving_shapes(ls_moving_shapes *shapes, const ls_canvas *canvas, const ls_world *world,
                           ls_depth depth) {
    if (shapes->count > 0) {
        ls_box_index_visit(&world->stage->mover_index,
                           ls_relief_area(canvas->art->scale, ls_canvas_pixels(canvas)), draw_mover,
                           &(drawing){shapes, canvas, world, depth});
    }
}
