#include "solver/footprints.h"

#include "engine/world/world_internal.h"

// The low nine bits are ways out, by row and column.
enum { STOOD = 1 << 9, FINISHED = 1 << 10 };
enum { PICKUP_REACH = 96, MOST_ENTRIES = 1 << 20, WELL_TRIED = 24, PATCH_GAP = 3 };

ls_footprints ls_footprints_new(const ls_stage *stage, ls_lattice lattice) {
    return (ls_footprints){lattice, g_new0(guint, ls_cell_count(lattice)),
                           g_new0(gint, ls_cell_count(lattice)), g_new0(gint, stage->placement_count + 1)};
}

void ls_footprints_clear(ls_footprints *prints) {
    g_clear_pointer(&prints->marks, g_free);
    g_clear_pointer(&prints->entries, g_free);
    g_clear_pointer(&prints->taken, g_free);
}

static void mark(const ls_footprints *prints, int32_t cell, guint bit) {
    if (!((guint)g_atomic_int_get(&prints->marks[cell]) & bit)) {
        g_atomic_int_or(&prints->marks[cell], bit);
    }
}

static guint way_out(int32_t right, int32_t down) {
    return 1U << (guint)(3 * down + right + 4);
}

typedef struct pickup {
    const ls_footprints *prints;
    const ls_world *world;
} pickup;

static void note_if_taken(void *context, uint32_t id) {
    const pickup *p = context;
    if ((ls_flags(p->world, id) & LS_SPENT) && !g_atomic_int_get(&p->prints->taken[id])) {
        g_atomic_int_set(&p->prints->taken[id], true);
    }
}

void ls_leave_footprint(void *footprints, int worker G_GNUC_UNUSED, ls_point before, const ls_world *world) {
    const ls_footprints *prints = footprints;
    const ls_player *player = &world->player;
    const int32_t columns = prints->lattice.columns;
    const int32_t to = ls_cell_at(prints->lattice, ls_px(player->x), ls_px(player->y));
    for (int32_t cell = ls_cell_at(prints->lattice, ls_px(before.x), ls_px(before.y)); cell != to;) {
        const int32_t right = ls_sign(to % columns - cell % columns);
        const int32_t down = ls_sign(to / columns - cell / columns);
        mark(prints, cell, way_out(right, down));
        cell += down * columns + right;
        if (g_atomic_int_get(&prints->entries[cell]) < MOST_ENTRIES) {
            g_atomic_int_inc(&prints->entries[cell]);
        }
    }
    if (player->state == LS_PLAYER_FINISHED || (!player->air && ls_abs((int8_t)player->angle) <= 32)) {
        mark(prints, to, player->state == LS_PLAYER_FINISHED ? FINISHED : STOOD);
    }
    if (world->events.count > 0) {
        ls_box_index_visit(&world->stage->placement_index,
                           ls_rect_around(ls_centre(player), PICKUP_REACH, PICKUP_REACH), note_if_taken,
                           &(pickup){prints, world});
    }
}

/// The cell that way, or -1 off the lattice.
static int32_t beside(ls_lattice lattice, int32_t cell, int32_t right, int32_t down) {
    const bool on = ls_within(cell % lattice.columns + right, 0, lattice.columns - 1) &&
                    ls_within(cell / lattice.columns + down, 0, lattice.rows - 1);
    return on ? cell + down * lattice.columns + right : -1;
}

static void add_once(GArray *cells, bool *seen, int32_t cell) {
    if (!seen[cell]) {
        seen[cell] = true;
        g_array_append_val(cells, cell);
    }
}

/// A flag for each cell from which the ways out lead to a finish or the start. Free them with g_free().
static bool *find_free_cells(const ls_footprints *prints, ls_point start) {
    bool *is_free = g_new0(bool, ls_cell_count(prints->lattice));
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(int32_t));
    add_once(cells, is_free, ls_cell_at(prints->lattice, ls_px(start.x), ls_px(start.y)));
    for (int32_t cell = 0; cell < (int32_t)ls_cell_count(prints->lattice); cell++) {
        if (prints->marks[cell] & FINISHED) {
            add_once(cells, is_free, cell);
        }
    }
    for (guint i = 0; i < cells->len; i++) {
        for (int32_t way = 0; way < 9; way++) {
            const int32_t from =
                beside(prints->lattice, g_array_index(cells, int32_t, i), 1 - way % 3, 1 - way / 3);
            if (from >= 0 && (prints->marks[from] & way_out(way % 3 - 1, way / 3 - 1))) {
                add_once(cells, is_free, from);
            }
        }
    }
    return is_free;
}

static void add_patch(const ls_footprints *prints, bool *done, int32_t first, GArray *pits) {
    enum { SIDE = 2 * PATCH_GAP + 1 };
    const int32_t half = prints->lattice.size / 2;
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(int32_t));
    add_once(cells, done, first);
    ls_rect box = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    gint most_entries = 0;
    for (guint i = 0; i < cells->len; i++) {
        const int32_t cell = g_array_index(cells, int32_t, i);
        const ls_point at = ls_cell_centre(prints->lattice, cell);
        box = ls_rect_union(box, (ls_rect){at.x - half, at.y - half, at.x + half, at.y + half});
        most_entries = MAX(most_entries, prints->entries[cell]);
        for (int32_t n = 0; n < SIDE * SIDE; n++) {
            const int32_t near = beside(prints->lattice, cell, n % SIDE - PATCH_GAP, n / SIDE - PATCH_GAP);
            if (near >= 0 && (prints->marks[near] & STOOD)) {
                add_once(cells, done, near);
            }
        }
    }
    if (most_entries >= WELL_TRIED) {
        g_array_append_val(pits, box);
    }
}

void ls_find_pits(const ls_footprints *prints, ls_point start, GArray *pits) {
    g_autofree bool *done = find_free_cells(prints, start);
    for (int32_t column = 0; column < prints->lattice.columns; column++) {
        for (int32_t cell = column; cell < (int32_t)ls_cell_count(prints->lattice);
             cell += prints->lattice.columns) {
            if (!done[cell] && (prints->marks[cell] & STOOD)) {
                add_patch(prints, done, cell, pits);
            }
        }
    }
}
