#include "hills.h"

#include <math.h>

enum {
    EDGE_WIDTH = 8,
    HILL_WIDTH = 512,
    HILL_EDGES = HILL_WIDTH / EDGE_WIDTH,
    HILL_KINDS = 24,
    STOREY_HEIGHT = 256,
    LEVEL = 128,
    UNDERSIDE = 240,
    END_ROOM = 64,
    JUMP_PERIOD = 240,
    JUMP_FRAMES = 4,
};

static ls_outline_def make_storey(int32_t width, int32_t storey, GRand *random) {
    const int32_t edges = width / EDGE_WIDTH;
    ls_point *points = g_new(ls_point, (size_t)edges + 3);
    for (int32_t i = 0, kind = 0; i <= edges; i++) {
        kind = i % HILL_EDGES == 0 ? g_rand_int_range(random, 0, HILL_KINDS) : kind;
        const double turn = 2 * G_PI * (i % HILL_EDGES) / HILL_EDGES;
        const double height = (kind - 11.5) * 2.5 * (1 - cos(turn)) + (kind % 3) * 4 * (1 - cos(3 * turn));
        // Odd, so that the engine has no corner to move off a pixel's centre line.
        points[i] = (ls_point){LS_PX(i * EDGE_WIDTH),
                               (LS_PX(storey * STOREY_HEIGHT + LEVEL) - (ls_fixed)(height * 256)) | 1};
    }
    points[edges + 1] = (ls_point){LS_PX(width), LS_PX(storey * STOREY_HEIGHT + UNDERSIDE)};
    points[edges + 2] = (ls_point){0, points[edges + 1].y};
    return (ls_outline_def){.points = points, .point_count = (size_t)edges + 3, .layers = LS_ON_A | LS_ON_B};
}

double hills_surface(const hills *h, int32_t storey, int32_t x) {
    const ls_point *edge = g_array_index(h->outlines, ls_outline_def, (guint)storey).points + x / EDGE_WIDTH;
    return (edge[0].y + (edge[1].y - edge[0].y) * (x % EDGE_WIDTH + 0.5) / EDGE_WIDTH) / 256;
}

/// Only heights are filled in, since only downward sensors are timed.
static uint16_t cell_at(const hills *h, int32_t column, int32_t row, GHashTable *known, GArray *set) {
    const int32_t top = row * LS_TILE_SIZE;
    ls_tile tile = {0};
    for (int32_t i = 0; i < LS_TILE_SIZE && top % STOREY_HEIGHT < UNDERSIDE; i++) {
        const double first_solid =
            ceil(hills_surface(h, top / STOREY_HEIGHT, column * LS_TILE_SIZE + i) - 0.5);
        tile.heights[i] = (int8_t)fmin(fmax(top + LS_TILE_SIZE - first_solid, 0), LS_TILE_SIZE);
    }
    g_autoptr(GBytes) key = g_bytes_new(tile.heights, sizeof tile.heights);
    if (!g_hash_table_contains(known, key)) {
        g_hash_table_insert(known, g_bytes_ref(key), g_memdup2(&set->len, sizeof set->len));
        g_array_append_val(set, tile);
    }
    return (uint16_t)(*(guint *)g_hash_table_lookup(known, key) | LS_CELL_TOP | LS_CELL_SIDES);
}

static ls_stage *create(const ls_stage_def *def) {
    ls_error error;
    ls_stage *stage = ls_stage_create(def, &error);
    if (stage == NULL) {
        g_error("%s", error.message);
    }
    return stage;
}

ls_stage *stage_of_outlines(const GArray *outlines, int32_t width, int32_t height) {
    ls_stage_def def = ls_default_stage_def();
    def.width = width;
    def.height = height;
    def.time_limit = 0;
    def.outlines = (const void *)outlines->data;
    def.outline_count = outlines->len;
    return create(&def);
}

static ls_stage *make_tiles(const hills *h, ls_stage_def def) {
    const size_t columns = (size_t)def.width / LS_TILE_SIZE;
    const size_t rows = (size_t)def.height / LS_TILE_SIZE;
    g_autoptr(GHashTable) known =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free);
    g_autoptr(GArray) set = g_array_new(FALSE, FALSE, sizeof(ls_tile));
    g_autofree uint16_t *cells = g_new(uint16_t, columns * rows);
    g_autofree ls_tile_strip *strips = g_new(ls_tile_strip, rows);
    for (size_t row = 0; row < rows; row++) {
        for (size_t column = 0; column < columns; column++) {
            cells[row * columns + column] = cell_at(h, (int32_t)column, (int32_t)row, known, set);
        }
        strips[row] = (ls_tile_strip){0, (int32_t)row, cells + row * columns, columns, LS_ON_A | LS_ON_B};
    }
    def.tiles = (const void *)set->data;
    def.tile_count = set->len;
    def.strips = strips;
    def.strip_count = rows;
    return create(&def);
}

hills hills_make(size_t edges) {
    const double hill_count = (double)edges / HILL_EDGES;
    const int32_t across = (int32_t)ceil(sqrt(hill_count));
    hills h = {.width = across * HILL_WIDTH, .storeys = (int32_t)ceil(hill_count / across)};
    h.outlines = g_array_new(FALSE, FALSE, sizeof(ls_outline_def));
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int32_t storey = 0; storey < h.storeys; storey++) {
        const ls_outline_def outline = make_storey(h.width, storey, random);
        g_array_append_val(h.outlines, outline);
    }
    ls_stage_def def = ls_default_stage_def();
    def.width = h.width;
    def.height = h.storeys * STOREY_HEIGHT;
    h.tiles = make_tiles(&h, def);
    h.shapes = stage_of_outlines(h.outlines, def.width, def.height);
    return h;
}

ls_world *hills_start_run(const hills *h, int32_t storey) {
    const ls_world_def def = ls_default_world_def(h->shapes);
    ls_world *world = ls_world_create(h->shapes, &def, NULL);
    ls_player player = *ls_world_player(world);
    player.x = LS_PX(END_ROOM);
    player.y = LS_PX((int32_t)hills_surface(h, storey, END_ROOM) - def.character.standing_tall - 8);
    player.air = true;
    ls_world_set_player(world, &player);
    return world;
}

bool hills_run_on(const hills *h, ls_world *world) {
    const int64_t frame = ls_world_act(world)->frame;
    ls_world_step(world, LS_BUTTON_RIGHT | (frame % JUMP_PERIOD < JUMP_FRAMES ? LS_BUTTON_JUMP : 0));
    if (frame > h->width) {
        g_error("The run has stuck");
    }
    return ls_world_player(world)->x < LS_PX(h->width - END_ROOM);
}

void hills_free(hills *h) {
    for (guint i = 0; i < h->outlines->len; i++) {
        g_free((gpointer)g_array_index(h->outlines, ls_outline_def, i).points);
    }
    g_array_unref(h->outlines);
    ls_stage_destroy(h->shapes);
    ls_stage_destroy(h->tiles);
}
