#include "engine/draw/foresight.h"

#include <math.h>
#include <stdlib.h>

#include "engine/base/arithmetic.h"

static const double sudden_speed = 4; // Stage pixels a frame that a view may gain at any moment.

/// One axis of a view.
typedef struct course {
    int32_t first, last; ///< Its pixels.
    float back, forth;   ///< The speeds to allow for each way.
    int32_t from, to;    ///< The chunks to keep.
} course;

/// The spare slots are shared out by speed.
static course course_of(int32_t first, int32_t last, int32_t speed, int32_t slots, double scale) {
    const float sudden = (float)(sudden_speed * scale);
    course c = {first, last, sudden + (float)ls_max(-speed, 0), sudden + (float)ls_max(speed, 0), 0, 0};
    const int32_t spare = ls_max(slots - (ls_chunk_holding(last) - ls_chunk_holding(first) + 1), 0);
    c.from = ls_chunk_holding(first) - (int32_t)((float)spare * c.back / (c.back + c.forth) + 0.5F);
    c.to = c.from + slots - 1;
    return c;
}

static float frames_until(const course *c, int32_t chunk) {
    const int32_t before = c->first - (chunk * LS_CHUNK_SIZE + LS_CHUNK_SIZE - 1);
    const int32_t after = chunk * LS_CHUNK_SIZE - c->last;
    return before > 0 ? (float)before / c->back : (float)ls_max(after, 0) / c->forth;
}

static int compare_waits(const void *first, const void *second) {
    const float a = ((const ls_chunk_order *)first)->wait;
    const float b = ((const ls_chunk_order *)second)->wait;
    return (a > b) - (a < b);
}

/// Orders the chunks that are missing and may be seen within `frames`, soonest first.
static int32_t order(ls_chunk_cache *cache, ls_rect view, ls_point speed, float frames) {
    const course across = course_of(view.left, view.right, speed.x, cache->columns, cache->art->scale);
    const course down = course_of(view.top, view.bottom, speed.y, cache->rows, cache->art->scale);
    int32_t count = 0;
    for (int32_t row = down.from; row <= down.to; row++) {
        for (int32_t column = across.from; column <= across.to; column++) {
            const float wait = (float)ls_greater(frames_until(&across, column), frames_until(&down, row));
            if (wait <= frames &&
                !ls_chunk_is_at(ls_chunk_slot(cache, LS_TERRAIN_BACK, column, row), column, row)) {
                cache->orders[count++] =
                    (ls_chunk_order){column, row, {0, 0, LS_CHUNK_SIZE - 1, LS_CHUNK_SIZE - 1}, wait};
            }
        }
    }
    qsort(cache->orders, (size_t)count, sizeof *cache->orders, compare_waits);
    return count;
}

/// The fewest orders that, done in this frame and in each one after it, leave none late.
static int32_t steady_pace(const ls_chunk_order *orders, int32_t count) {
    int32_t pace = 0;
    for (int32_t i = 0; i < count; i++) {
        pace = ls_max(pace, (int32_t)ceilf((float)(i + 1) / (1 + orders[i].wait)));
    }
    return pace;
}

void ls_paint_view(ls_chunk_cache *cache, ls_rect view) {
    ls_paint_chunks(cache, order(cache, view, (ls_point){0, 0}, 0));
}

void ls_paint_ahead(ls_chunk_cache *cache, ls_rect view, ls_point speed) {
    ls_paint_chunks(cache, steady_pace(cache->orders, order(cache, view, speed, INFINITY)));
}
