// V1 and V2: how a solid was made does not show in a run.
#include <string.h>

#include "loopsmith/trace.h"
#include "support/random.h"

enum {
    COLUMNS = 64,
    ROWS = 28,
    FLOOR_ROW = 24,
    FULL_TILE = 1 | LS_CELL_TOP | LS_CELL_SIDES,
    GAP = 3,
    FRAMES = 1500,
    KICK_EVERY = 60
};

static const char *const classic_rules[] = {"s1", "s2", "s3k"};

typedef struct boxes {
    bool solid[ROWS][COLUMNS];
    GString *shapes;
} boxes;

static void add_box(boxes *b, int column, int row, int wide, int tall) {
    for (int y = row; y < row + tall; y++) {
        memset(&b->solid[y][column], true, (size_t)wide);
    }
    g_string_append_printf(b->shapes, "%s{'path': 'M%d %d h%d v%d h-%d Z'}", b->shapes->len == 0 ? "" : ", ",
                           column * 16, row * 16, wide * 16, tall * 16, wide * 16);
}

static bool is_free(const boxes *b, int column, int row, int wide, int tall) {
    for (int y = MAX(row - GAP, 0); y < MIN(row + tall + GAP, ROWS); y++) {
        for (int x = MAX(column - GAP, 0); x < MIN(column + wide + GAP, COLUMNS); x++) {
            if (b->solid[y][x]) {
                return false;
            }
        }
    }
    return true;
}

/// Steps of any height on a floor between two walls, and floating boxes 48 pixels or more from all else.
static void lay_boxes(boxes *b, GRand *random) {
    add_box(b, 0, FLOOR_ROW, COLUMNS, ROWS - FLOOR_ROW);
    add_box(b, 0, 0, 2, FLOOR_ROW);
    add_box(b, COLUMNS - 2, 0, 2, FLOOR_ROW);
    for (int column = 12, wide; column < COLUMNS - 16; column += wide) {
        wide = random_int(random, GAP, 10);
        const int tall = random_int(random, -2, 4);
        if (tall > 0) {
            add_box(b, column, FLOOR_ROW - tall, wide, tall + 1);
        }
    }
    for (int i = 0; i < 40; i++) {
        const int wide = random_int(random, 2, 6);
        const int tall = random_int(random, 2, 4);
        const int column = random_int(random, 0, COLUMNS - wide);
        const int row = random_int(random, 8, FLOOR_ROW - tall);
        if (is_free(b, column, row, wide, tall)) {
            add_box(b, column, row, wide, tall);
        }
    }
}

static ls_stage *tile_stage(const boxes *b) {
    g_autoptr(GString) strips = g_string_new(NULL);
    for (int row = 0; row < ROWS; row++) {
        g_string_append_printf(strips, "%s[0, %d", row == 0 ? "" : ", ", row);
        for (int column = 0; column < COLUMNS; column++) {
            g_string_append_printf(strips, ", %d", b->solid[row][column] ? FULL_TILE : 0);
        }
        g_string_append_c(strips, ']');
    }
    const char *none = "[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]";
    const char *full = "[16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16]";
    return make_stage("'start': [96, 364], 'tiles': {'set': [{'heights': %s, 'widths': %s, 'angle': 0}, "
                      "{'heights': %s, 'widths': %s, 'angle': 255}], 'a': [%s]}",
                      none, none, full, full, strips->str);
}

/// Gives both players the same new speed, as a spring would.
static void kick(ls_world *one, ls_world *other, GRand *random) {
    const ls_fixed speed = random_int(random, -LS_PX(15), LS_PX(15));
    ls_world *const worlds[] = {one, other};
    for (int i = 0; i < 2; i++) {
        ls_player player = *ls_world_player(worlds[i]);
        *(player.air ? &player.xsp : &player.gsp) = speed;
        ls_world_set_player(worlds[i], &player);
    }
}

static bool crosses_box(const boxes *b, const ls_player *from, ls_point to) {
    for (int i = 1; i <= 8192; i++) {
        const int x = (from->x + (to.x - from->x) * i / 8192) >> 12;
        const int y = (from->y + (to.y - from->y) * i / 8192) >> 12;
        if (y >= 0 && y < ROWS && x >= 0 && x < COLUMNS && b->solid[y][x]) {
            return true;
        }
    }
    return false;
}

/// On tiles a flying centre can cut through a corner or sink into a floor. V8 forbids that on shapes, and
/// wins.
static bool breaks_v8(const boxes *b, const ls_player *before, const ls_player *after) {
    return b != NULL && before->air &&
           (crosses_box(b, before, (ls_point){after->x, after->y}) ||
            crosses_box(b, before, (ls_point){before->x, before->y + before->ysp}));
}

/// Returns false if the runs part where the first, on `tiles`, breaks V8. Any other difference fails the
/// test.
static bool compare_runs(const ls_stage *first, const ls_stage *second, const char *rules, guint seed,
                         const boxes *tiles) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(ls_world) one = make_world(first, "'rules': '%s'", rules);
    g_autoptr(ls_world) other = make_world(second, "'rules': '%s'", rules);
    masher m = {.random = random};
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame % KICK_EVERY == 0) {
            kick(one, other, random);
        }
        const ls_player before = *ls_world_player(one);
        const ls_buttons held = mash(&m);
        ls_world_step(one, held);
        ls_world_step(other, held);
        char rows[2][LS_TRACE_TEXT_SIZE];
        ls_trace_row(one, rows[0]);
        ls_trace_row(other, rows[1]);
        if (strcmp(rows[0], rows[1]) != 0) {
            if (breaks_v8(tiles, &before, ls_world_player(one))) {
                return false;
            }
            FAIL("seed %u, %s, from (%g, %g) at (%g, %g):\n%s\n%s", seed, rules, before.x / 256.0,
                 before.y / 256.0, before.xsp / 256.0, before.ysp / 256.0, rows[0], rows[1]);
        }
    }
    return true;
}

TEST(v1_boxes_play_exactly_as_full_tiles_do) {
    const guint seeds = seed_count(600);
    guint parted = 0;
    for (guint seed = 0; seed < seeds; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GString) shapes = g_string_new(NULL);
        boxes b = {.shapes = shapes};
        lay_boxes(&b, random);
        g_autoptr(ls_stage) tiles = tile_stage(&b);
        g_autoptr(ls_stage) drawn = make_stage("'start': [96, 364], 'shapes': [%s]", shapes->str);
        for (size_t i = 0; i < G_N_ELEMENTS(classic_rules); i++) {
            parted += !compare_runs(tiles, drawn, classic_rules[i], seed, &b);
        }
    }
    CHECK_RANGE(parted / (3.0 * seeds), 0, 0.005);
}

static void check_same_runs(const char *whole, const char *pieces, guint seeds) {
    g_autoptr(ls_stage) one = make_stage("'shapes': [%s]", whole);
    g_autoptr(ls_stage) other = make_stage("'shapes': [%s]", pieces);
    CHECK_EQUAL(ls_stage_describe(other).edge_count, ls_stage_describe(one).edge_count);
    for (guint seed = 0; seed < seeds; seed++) {
        compare_runs(one, other, ls_rules_at(seed % 4)->name, seed, NULL);
    }
}

TEST(v2_pieces_of_a_curved_outline_give_its_trace) {
    check_same_runs(
        "{'path': 'M0 600 H300 C400 600 400 520 500 520 H600 A100 100 0 0 0 700 420 H900 V800 H0 Z'}",
        "{'path': 'M0 600 H170.1 V800 H0 Z'}, {'path': 'M170 600 h0.1 h129.9 V700 H170 Z'},"
        "{'path': 'M600 800 V520 H500 C400 520 400 600 300 600 L100 700 V800 Z'},"
        "{'path': 'M550 520 H600 V420 H900 V800 H550 Z',"
        " 'cut': ['M500 420 a100 100 0 0 0 200 0 a100 100 0 0 0 -200 0']}",
        12);
}

TEST(v2_pieces_that_miss_by_less_than_the_engines_unit_are_one) {
    check_same_runs("{'path': 'M0 600 H900 V800 H0 Z'}",
                    "{'path': 'M0 600 H299.999 V800 H0 Z'}, {'path': 'M300 600 H900 V800 H300 Z'}", 4);
}

TEST(v2_a_hole_filled_by_its_own_shape_is_no_hole) {
    check_same_runs("{'path': 'M0 600 H900 V800 H0 Z'}",
                    "{'path': 'M0 600 H900 V800 H0 Z', 'cut': ['M200 600 a77 77 0 0 0 154 0 Z']},"
                    "{'path': 'M354 600 a77 77 0 0 1 -77 77 a77 77 0 0 1 -77 -77 Z'}",
                    4);
}

TEST(v2_random_slopes_split_anywhere_give_the_same_trace) {
    for (guint seed = 0; seed < seed_count(40); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GString) whole = g_string_new("{'path': 'M0 900 V600 H200");
        g_autoptr(GString) pieces = g_string_new("{'path': 'M0 900 V600 H200 V900 Z'}");
        int x = 200;
        for (int y = 600; x < 1400;) {
            const int run = random_int(random, 20, 200);
            const int rise = CLAMP(random_int(random, -run, run) / 2, 400 - y, 800 - y);
            const double split = g_rand_double_range(random, 0.2, 0.8);
            const double overlap = g_rand_boolean(random) ? 0 : 0.1;
            g_string_append_printf(whole, " l%d %d", run, rise);
            g_string_append_printf(pieces, ", {'path': 'M%d 900 V%d L%.3f %.3f V900 Z'}", x, y,
                                   x + run * (split + overlap), y + rise * (split + overlap));
            g_string_append_printf(pieces, ", {'path': 'M%d 900 V%d L%.3f %.3f V900 Z'}", x + run, y + rise,
                                   x + run * split, y + rise * split);
            x += run;
            y += rise;
        }
        check_same_runs(g_string_append(whole, " V900 Z'}")->str, pieces->str, 4);
    }
}
