// V10: the grid answers as a scan of every pixel would, and holds only what is near.
#include <math.h>

#include "engine/world/stage_internal.h"
#include "support/random.h"

enum { SIDE = 700, CORNERS = 9 };

typedef struct drawing {
    ls_vector corners[CORNERS];
    ls_stage *stage;
} drawing;

/// A scribble that crosses itself and the stage's borders. Its odd sixteenths keep corners off pixel centres.
static drawing random_drawing(guint seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) path = g_string_new("M");
    drawing d;
    for (int i = 0; i < CORNERS; i++) {
        d.corners[i] = (ls_vector){random_int(random, -60, SIDE + 60) + 0.0625,
                                   random_int(random, -60, SIDE + 60) + 0.3125};
        g_string_append_printf(path, " %f %f", d.corners[i].x, d.corners[i].y);
    }
    d.stage = make_stage("'size': [%d, %d], 'shapes': [{'path': '%s'}]", SIDE, SIDE, path->str);
    return d;
}

/// 1 where the pixel's centre has a winding number other than 0, else 0; or -1 if an edge is too near to say.
static int covers(const drawing *d, int x, int y) {
    int winding = 0;
    for (int i = 0; i < CORNERS; i++) {
        const ls_vector a = {d->corners[i].x - x - 0.5, d->corners[i].y - y - 0.5};
        const ls_vector b = {d->corners[(i + 1) % CORNERS].x - x - 0.5,
                             d->corners[(i + 1) % CORNERS].y - y - 0.5};
        const double cross = a.x * b.y - a.y * b.x;
        if (cross * cross < 1e-4 * ((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y))) {
            return -1;
        }
        if ((a.y < 0) != (b.y < 0) && (cross > 0) == (a.y < 0)) {
            winding += a.y < 0 ? 1 : -1;
        }
    }
    return winding != 0;
}

TEST(v10_solid_pixels_are_those_whose_centre_the_non_zero_rule_covers) {
    for (guint seed = 0; seed < seed_count(6); seed++) {
        const drawing d = random_drawing(seed);
        for (int y = 0; y < SIDE; y++) {
            uint8_t row[SIDE];
            ls_stage_solid_row(d.stage, LS_LAYER_A, y, row);
            for (int x = 0; x < SIDE; x++) {
                if (covers(&d, x, y) == (row[x] == 0)) {
                    FAIL("seed %u: pixel (%d, %d) is %d", seed, x, y, row[x]);
                }
            }
        }
        ls_stage_destroy(d.stage);
    }
}

/// Returns whether the scan could say.
static bool check_sensor(const drawing *d, const ls_sensor *sensor) {
    const int step_x = (sensor->direction == LS_RIGHT) - (sensor->direction == LS_LEFT);
    const int step_y = (sensor->direction == LS_DOWN) - (sensor->direction == LS_UP);
    const int buried = covers(d, sensor->x - step_x * sensor->behind, sensor->y - step_y * sensor->behind);
    int at = -sensor->behind;
    int cover = buried;
    while (cover == buried && at > -32 - 1 && at <= sensor->ahead) {
        at += buried ? -1 : 1;
        cover = covers(d, sensor->x + step_x * at, sensor->y + step_y * at);
    }
    const ls_reading reading = ls_stage_sense(d->stage, sensor);
    const int distance = buried ? MAX(at, -32) : at - (cover == 1);
    // A sliver between two pixel centres covers neither, but is still found.
    const bool sliver = reading.face != LS_FACE_MISSING &&
                        (buried ? reading.distance > distance : reading.distance < distance);
    if (buried < 0 || cover < 0 || sliver) {
        return false;
    }
    CHECK_EQUAL(reading.buried, buried);
    CHECK_EQUAL(reading.distance, distance);
    CHECK_EQUAL(reading.face == LS_FACE_MISSING, !buried && cover == 0);
    return true;
}

TEST(v10_a_sensor_reads_what_a_scan_of_its_pixels_finds) {
    const guint seeds = seed_count(10);
    double checked = 0;
    for (guint seed = 0; seed < seeds; seed++) {
        const drawing d = random_drawing(seed);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        for (int i = 0; i < 10000; i++) {
            const ls_sensor sensor = {random_int(random, -100, SIDE + 100),
                                      random_int(random, -100, SIDE + 100),
                                      (ls_direction)(i % 4 * 64),
                                      (ls_layer)(i / 4 % 2),
                                      LS_SEEK_SIDES,
                                      19,
                                      32};
            checked += check_sensor(&d, &sensor);
        }
        ls_stage_destroy(d.stage);
    }
    CHECK_RANGE(checked / (seeds * 10000.0), 0.97, 1);
}

static uint32_t spans_at(const ls_stage *stage, int x, int y) {
    return ls_edge_grid_cell(&stage->terrain.grid, x, y)->ends[LS_ROWS];
}

TEST(v10_a_cell_lists_only_the_edges_that_cross_it_however_large_the_stage) {
    g_autoptr(ls_stage) stage =
        make_stage("'size': [262144, 262144], 'shapes': [{'path': 'M0 0 L262144 262144 H0 Z'}]");
    for (int at = 64; at < 262100; at += 4999) {
        CHECK_RANGE(spans_at(stage, at, at), 1, 4);
        CHECK_EQUAL(spans_at(stage, at + 64, at), 0);
        CHECK_EQUAL(spans_at(stage, at - 32, at + 32), 0);
        CHECK_EQUAL(ls_stage_sense(stage, &(ls_sensor){at, at - 10, LS_DOWN, LS_LAYER_A, LS_SEEK_TOP, 19, 32})
                        .distance,
                    9);
    }
}

TEST(v10_a_cell_holds_any_number_of_edges) {
    g_autoptr(GString) path = g_string_new(NULL);
    for (int i = 0; i < 1500; i++) {
        g_string_append_printf(path, "M32 %f h32 v0.012 h-32 Z", 32.1 + i * 0.02);
    }
    g_autoptr(ls_stage) stage = make_stage("'shapes': [{'path': '%s', 'solid': 'top'}]", path->str);
    CHECK_RANGE(spans_at(stage, 40, 40), 2000, 4000);
    CHECK_EQUAL(
        ls_stage_sense(stage, &(ls_sensor){40, 20, LS_DOWN, LS_LAYER_A, LS_SEEK_TOP, 19, 32}).distance, 11);
}

TEST(where_a_stage_has_tiles_and_shapes_the_nearer_answers) {
    g_autoptr(ls_stage) stage = make_stage(
        "'shapes': [{'path': 'M0 580 L32 620 V700 H0 Z'}], 'tiles': {'a': [[0, 37, 49153, 49153]], 'set': ["
        "{'heights': [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0], 'widths': [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0], "
        "'angle': 0},"
        "{'heights': [8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8], 'widths': [0,0,0,0,0,0,0,0,16,16,16,16,16,16,16,16], "
        "'angle': 2}]}");
    const ls_reading shape =
        ls_stage_sense(stage, &(ls_sensor){7, 585, LS_DOWN, LS_LAYER_B, LS_SEEK_TOP, 19, 32});
    const ls_reading tile =
        ls_stage_sense(stage, &(ls_sensor){24, 585, LS_DOWN, LS_LAYER_B, LS_SEEK_TOP, 19, 32});
    CHECK(shape.face == LS_FACE_EXACT && shape.distance == 3);
    CHECK(tile.face == LS_FACE_ROUGH && tile.distance == 14 && tile.angle == 2);
}

/// Solid and jump-through scribbles, and pebbles small enough to be detail.
static ls_stage *busy_stage(guint seed, const char *layers) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) shapes = g_string_new(NULL);
    for (int shape = 0; shape < 40; shape++) {
        const int size = shape < 8 ? 300 : 6;
        const int x = random_int(random, 0, SIDE - size);
        const int y = random_int(random, 0, SIDE - size);
        g_string_append_printf(shapes, "%s{'solid': '%s', 'layers': '%s', 'path': 'M", shape == 0 ? "" : ",",
                               shape % 2 == 0 ? "all" : "top", layers);
        for (int i = 0; i < 4; i++) {
            g_string_append_printf(shapes, " %d", x + random_int(random, 0, size));
            g_string_append_printf(shapes, " %d", y + random_int(random, 0, size));
        }
        g_string_append(shapes, "'}");
    }
    return make_stage("'size': [%d, %d], 'shapes': [%s]", SIDE, SIDE, shapes->str);
}

// Shapes on one layer alone have no glances, so their sensors search the spans.
TEST(a_glance_gives_what_a_search_of_the_spans_does) {
    int ledges = 0;
    for (guint seed = 0; seed < seed_count(6); seed++) {
        g_autoptr(ls_stage) glanced = busy_stage(seed, "ab");
        g_autoptr(ls_stage) searched = busy_stage(seed, "a");
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        for (int i = 0; i < 100000; i++) {
            ls_sensor sensor = {.direction = (ls_direction)(i % 4 * 64), .seek = (ls_seek)(i / 4 % 2)};
            sensor.x = random_int(random, -40, SIDE + 40);
            sensor.y = random_int(random, -40, SIDE + 40);
            sensor.behind = random_int(random, 0, 40);
            sensor.ahead = random_int(random, -1, 70);
            const ls_reading quick = ls_stage_sense(glanced, &sensor);
            const ls_reading slow = ls_stage_sense(searched, &sensor);
            if (memcmp(&quick, &slow, sizeof quick) != 0) {
                FAIL("seed %u, sensor %d: %d against %d", seed, i, quick.distance, slow.distance);
            }
            ledges += slow.ledge;
        }
    }
    CHECK(ledges > 1000);
}

TEST(a_box_that_is_wide_open_has_no_face_between_its_pixels) {
    g_autoptr(ls_stage) stage = busy_stage(1, "b");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int open = 0;
    for (int i = 0; i < 20000; i++) {
        ls_rect box = {.left = random_int(random, -40, SIDE)};
        box.top = random_int(random, -40, SIDE);
        box.right = box.left + random_int(random, 0, 20);
        box.bottom = box.top + random_int(random, 0, 20);
        if (!ls_edge_grid_is_wide_open(&stage->terrain.grid, box)) {
            continue;
        }
        open++;
        ls_sensor corner = {box.left, box.top, LS_DOWN, LS_LAYER_B, LS_SEEK_SIDES, 0, -1};
        const bool solid = ls_stage_sense(stage, &corner).buried;
        for (corner.y = box.top; corner.y <= box.bottom; corner.y++) {
            for (corner.x = box.left; corner.x <= box.right; corner.x++) {
                CHECK_EQUAL(ls_stage_sense(stage, &corner).buried, solid);
            }
        }
    }
    CHECK_RANGE(open, 10000, 19500);
}
