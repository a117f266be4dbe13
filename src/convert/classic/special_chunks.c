// Sonic 1 chooses the side of a loop, and forces a roll, by the chunk that the player is in. Here lines do
// it, laid wherever the game's answer changes.
#include "convert/classic/reading.h"
#include "convert/common/stage_json.h"

enum {
    CHUNK = LS_S1_CHUNK,
    CELLS = CHUNK / LS_TILE_SIZE,
    FRONT_BEFORE = 44,
    BEHIND_FROM = 224,
    FRONT_IN_THE_AIR = 0xB4,
    TRACK_WIDTH = 64, ///< From a cell to past the centre of a player who runs on it.
    NARROWEST_MOUTH = 24,
    WIDEST_MOUTH = 64,
};

typedef struct line {
    bool level;
    int across, from, to; ///< Pixels from the chunk's corner.
    const char *forward, *backward;
    bool ground_only;
} line;

typedef struct place {
    const ls_classic_terrain *terrain;
    json_t *stage;
    int column, row; ///< Of a chunk.
} place;

static ls_point point_on(place p, bool level, int across, int along) {
    return (ls_point){p.column * CHUNK + (level ? along : across), p.row * CHUNK + (level ? across : along)};
}

static void add_line(place p, const char *type, line l) {
    const ls_point at = point_on(p, l.level, l.across, (l.from + l.to) / 2);
    json_object_update_new(ls_append_object(p.stage, type, (ls_vector){at.x, at.y}),
                           json_pack("{ss si ss ss so*}", "orientation", l.level ? "level" : "upright",
                                     "length", l.to - l.from, "forward", l.forward, "backward", l.backward,
                                     "ground_only", l.ground_only ? json_true() : NULL));
}

static void add_switch(place p, line l) {
    add_line(p, "layer_switch", l);
}

static uint16_t cell_of(place p, ls_layer layer, int column, int row) {
    return ls_grid_cell(&p.terrain->grid, layer, p.column * CELLS + column, p.row * CELLS + row);
}

/// The first of the chunk's columns from `column` whose cell has an angle in a range; or CELLS.
static int find_angle(place p, ls_layer layer, int column, int row, int least, int most) {
    for (; column < CELLS; column++) {
        const uint16_t cell = cell_of(p, layer, column, row);
        const ls_angle angle = ls_flipped_tile(&p.terrain->tiles[cell & LS_CELL_TILE], cell).angle;
        if (cell != 0 && angle >= least && angle <= most) {
            break;
        }
    }
    return column;
}

/// The game changes sides where the ceiling's angle passes 128, which is between its two slopes.
static void add_apex_switch(place p) {
    for (int row = 0; row < CELLS; row++) {
        const int left = find_angle(p, LS_LAYER_B, 0, row, 96, 127);
        const int right = find_angle(p, LS_LAYER_A, left, row, 129, 160);
        if (right < CELLS) {
            const int top = row * LS_TILE_SIZE;
            add_switch(p, (line){false, right * LS_TILE_SIZE, top, top + TRACK_WIDTH, "a", "b", true});
            return;
        }
    }
}

/// Whoever leaves by the top or the bottom is in front. Whoever comes in at the right, or along a wall on the
/// left, is behind.
static void add_edge_switches(place p, bool at_top, bool ground_only) {
    const int y = at_top ? 0 : CHUNK;
    const char *down = at_top ? "b" : "keep";
    const char *up = at_top ? "keep" : "b";
    add_switch(p, (line){true, y, FRONT_BEFORE, CHUNK, at_top ? "keep" : "a", at_top ? "a" : "keep", false});
    add_switch(p, (line){true, y, BEHIND_FROM, CHUNK, down, up, ground_only});
    const int row = at_top ? 0 : CELLS - 1;
    for (int column = 0; column < CELLS / 2; column++) {
        if (cell_of(p, LS_LAYER_B, column, row) & LS_CELL_SIDES &&
            cell_of(p, LS_LAYER_B, column + 1, row) == 0) {
            add_switch(p, (line){true, y, column * LS_TILE_SIZE, column * LS_TILE_SIZE + TRACK_WIDTH, down,
                                 up, true});
        }
    }
}

static bool is_loop(place p, int down, const GArray *listed) {
    const unsigned byte = ls_chunk_at(p.terrain, p.column, p.row + down);
    bool known = listed->len == 0;
    for (guint i = 0; i < listed->len; i++) {
        known |= ((unsigned)g_array_index(listed, int, i) | LS_S1_LOOP_BIT) == byte;
    }
    return known && byte & LS_S1_LOOP_BIT;
}

static void add_loop(place p, const GArray *listed) {
    const bool ground_only = ls_chunk_at(p.terrain, p.column, p.row) == FRONT_IN_THE_AIR;
    add_switch(p, (line){false, FRONT_BEFORE, 0, CHUNK, "a", "a", false});
    add_apex_switch(p);
    add_switch(p, (line){false, BEHIND_FROM, 0, CHUNK, "b", "keep", ground_only});
    add_switch(p, (line){false, CHUNK, 0, CHUNK, "a", ground_only ? "keep" : "b", false});
    if (ground_only) {
        add_switch(p, (line){false, CHUNK, 0, CHUNK, "keep", "b", true});
    }
    for (int down = -1; down <= 1; down += 2) {
        if (!is_loop(p, down, listed)) {
            add_edge_switches(p, down < 0, ground_only);
        }
    }
}

bool ls_add_loop_switches(const ls_project *project, const ls_classic_terrain *terrain, json_t *stage) {
    g_autoptr(GArray) listed = ls_project_numbers(project, "loopchunks", 16, 0, UINT8_MAX);
    if (listed != NULL && listed->len > UINT8_MAX) {
        return LS_REFUSE(project->report, LS_AT_KEY(NULL, "loopchunks"),
                         "there are more of them than chunks");
    }
    for (int i = 0; listed != NULL && i < terrain->columns * terrain->rows; i++) {
        const place p = {terrain, stage, i / terrain->rows, i % terrain->rows};
        if (is_loop(p, 0, listed)) {
            add_loop(p, listed);
        }
    }
    return listed != NULL;
}

static bool is_tunnel(const ls_classic_terrain *terrain, int column, int row) {
    const unsigned byte = ls_chunk_at(terrain, column, row);
    return byte == LS_S1_FIRST_TUNNEL || byte == LS_S1_FIRST_TUNNEL + 1;
}

/// A mouth is a gap with a wall at each end. Wider ones are the hollows behind the walls.
static void add_mouths(place p, bool level, bool at_far_edge) {
    const int across = at_far_edge ? CHUNK : 0;
    int last_wall = -WIDEST_MOUTH - 2;
    for (int along = 0; along < CHUNK; along++) {
        const ls_point before = point_on(p, level, across - 1, along);
        const ls_point after = point_on(p, level, across, along);
        if (!ls_is_wall_at(p.terrain, before.x, before.y) && !ls_is_wall_at(p.terrain, after.x, after.y)) {
            continue;
        }
        const int gap = along - last_wall - 1;
        if (gap >= NARROWEST_MOUTH && gap <= WIDEST_MOUTH) {
            add_line(p, "roll_zone",
                     (line){level, across, last_wall + 1, along, at_far_edge ? "free" : "roll",
                            at_far_edge ? "roll" : "free", false});
        }
        last_wall = along;
    }
}

void ls_add_tunnel_zones(const ls_project *project, const ls_classic_terrain *terrain, json_t *stage) {
    if (!ls_is_known_act(project, LS_GAME_S1, "green hill")) {
        return;
    }
    static const ls_point sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (int i = 0; i < terrain->columns * terrain->rows; i++) {
        const place p = {terrain, stage, i / terrain->rows, i % terrain->rows};
        for (size_t s = 0; s < G_N_ELEMENTS(sides) && is_tunnel(terrain, p.column, p.row); s++) {
            if (!is_tunnel(terrain, p.column + sides[s].x, p.row + sides[s].y)) {
                add_mouths(p, sides[s].y != 0, sides[s].x + sides[s].y > 0);
            }
        }
    }
}
