#include "solver/open_space.h"

#include <string.h>

#include "engine/world/stage_internal.h"

enum { SKY = 0, MOST_MEGAPIXELS = 1024, MOST_RUNS = 2000000 };

typedef struct run {
    int32_t left, right;
    guint leader;
    bool entered;
} run;

static run *run_at(const ls_open_space *space, guint index) {
    return &g_array_index(space->runs, run, index);
}

static run *piece_of(const ls_open_space *space, guint index) {
    while (run_at(space, index)->leader != index) {
        index = run_at(space, index)->leader = run_at(space, run_at(space, index)->leader)->leader;
    }
    return run_at(space, index);
}

static void join(const ls_open_space *space, guint a, guint b) {
    piece_of(space, b)->leader = piece_of(space, a)->leader;
}

static void add_row(ls_open_space *space, const uint8_t *walls, int32_t leak) {
    const guint first = space->runs->len;
    for (const uint8_t *at = walls, *end = walls + space->width;
         (at = memchr(at, 0, (size_t)(end - at))) != NULL;) {
        const uint8_t *wall = memchr(at, 255, (size_t)(end - at));
        const run open = {(int32_t)(at - walls), (int32_t)((wall != NULL ? wall : end) - walls) - 1,
                          space->runs->len, false};
        if (space->runs->len > first && open.left - run_at(space, space->runs->len - 1)->right <= leak + 1) {
            run_at(space, space->runs->len - 1)->right = open.right;
        } else {
            g_array_append_val(space->runs, open);
        }
        at = walls + open.right + 1;
    }
}

static void join_rows(const ls_open_space *space, int32_t upper, int32_t lower, int32_t leak) {
    guint a = upper < 0 ? SKY : space->starts[upper];
    const guint end = upper < 0 ? SKY + 1 : space->starts[upper + 1];
    for (guint b = space->starts[lower]; b < space->starts[lower + 1]; b++) {
        while (a < end && run_at(space, a)->right + leak + 1 < run_at(space, b)->left) {
            a++;
        }
        for (guint near = a; near < end && run_at(space, near)->left - leak - 1 <= run_at(space, b)->right;
             near++) {
            join(space, near, b);
        }
    }
}

bool ls_open_space_find(ls_open_space *space, const ls_stage *stage, bool both_layers, int32_t leak) {
    const ls_terrain *terrain = &stage->terrain;
    if (terrain->grid.pages == NULL || (int64_t)terrain->width * terrain->height >> 20U > MOST_MEGAPIXELS) {
        return false;
    }
    *space = (ls_open_space){terrain->width, terrain->height, g_array_new(FALSE, FALSE, sizeof(run)),
                             g_new(guint, (size_t)terrain->height + 1)};
    g_array_append_vals(space->runs, &(run){0, space->width - 1, SKY, false}, 1);
    const size_t width = (size_t)space->width;
    g_autofree uint8_t *walls = g_malloc(2 * width);
    space->starts[0] = space->runs->len;
    for (int32_t y = 0; y < space->height && space->runs->len < MOST_RUNS; y++) {
        memset(walls, 0, 2 * width);
        for (unsigned layer = 0; layer <= both_layers; layer++) {
            ls_edge_grid_mark_row(&terrain->grid, (ls_layer)layer, LS_SEEK_SIDES, y, space->width,
                                  walls + layer * width);
        }
        for (size_t x = 0; both_layers && x < width; x++) {
            walls[x] &= walls[width + x];
        }
        add_row(space, walls, leak);
        space->starts[y + 1] = space->runs->len;
        for (int32_t upper = MAX(y - leak - 1, -1); upper < y; upper++) {
            join_rows(space, upper, y, leak);
        }
    }
    return space->runs->len < MOST_RUNS;
}

void ls_open_space_clear(ls_open_space *space) {
    g_clear_pointer(&space->runs, g_array_unref);
    g_clear_pointer(&space->starts, g_free);
}

/// Whether any piece in the area is `entered` or not, as asked; and makes them all so if it `enters`.
static bool find_in(ls_open_space *space, ls_rect area, bool entered, bool enters) {
    bool found = false;
    const guint first = area.top < 0 ? SKY : space->starts[MIN(area.top, space->height)];
    const guint end = space->starts[CLAMP(area.bottom + 1, 0, space->height)];
    for (guint i = first; i < end; i++) {
        if (run_at(space, i)->left <= area.right && run_at(space, i)->right >= area.left) {
            run *piece = piece_of(space, i);
            found |= piece->entered == entered;
            piece->entered |= enters;
        }
    }
    return found;
}

bool ls_open_space_enter(ls_open_space *space, ls_rect area) {
    return find_in(space, area, false, true);
}

bool ls_open_space_reaches(ls_open_space *space, ls_rect area) {
    return find_in(space, area, true, false);
}
