// A sensor on shapes and on tiles, and the same ray in each peer.
#include <math.h>
#include <stdio.h>

#include "bench.h"
#include "hills.h"
#include "rays.h"
#include "stage/bake/bake.h"
#include "stage/script/script.h"

enum { QUERIES = 200000, TALL = 19, AHEAD = 15, TEETH = 1000, DIAGONALS = 500, DIAGONAL_LENGTH = 16000 };
enum { BOX2D, CHIPMUNK, HASH, SCAN, PEER_COUNT, SHAPES = PEER_COUNT, TILES, CONTESTANTS };

static const ray_peer *const kinds[PEER_COUNT] = {&box2d_peer, &chipmunk_peer, &hashed_chipmunk_peer,
                                                  &scan_peer};

typedef struct contest {
    scoreboard *board;
    ray_field field;
    const ls_stage *tiles; ///< NULL in an awkward case: tiles cannot hold it, and a hash is not advised.
    void *peers[PEER_COUNT];
} contest;

static contest contest_on(scoreboard *board, const ls_stage *shapes, const ls_stage *tiles) {
    contest c = {board, ray_field_of(shapes), .tiles = tiles};
    for (int i = 0; i < PEER_COUNT; i++) {
        if (i != HASH || tiles != NULL) {
            c.peers[i] = kinds[i]->create((const void *)c.field.outlines->data, c.field.outlines->len);
        }
    }
    return c;
}

static void contest_clear(contest *c) {
    for (int i = 0; i < PEER_COUNT; i++) {
        g_clear_pointer(&c->peers[i], kinds[i]->destroy);
    }
    ray_field_clear(&c->field);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(contest, contest_clear)

/// Tiles are sure to answer only within a tile of the sensor.
static bool tiles_agree(const contest *c, const GArray *sensors) {
    for (guint i = 0; c->tiles != NULL && i < sensors->len; i++) {
        const ls_sensor *sensor = &g_array_index(sensors, ls_sensor, i);
        const int32_t ours = ls_stage_sense(c->field.stage, sensor).distance;
        const int32_t tiles = ls_stage_sense(c->tiles, sensor).distance;
        if (sensor->direction == LS_DOWN && abs(ours) < LS_TILE_SIZE && ours != tiles) {
            fprintf(stderr, "At (%d, %d) shapes answer %d and tiles %d\n", sensor->x, sensor->y, ours, tiles);
            return false;
        }
    }
    return true;
}

/// 0 for one that takes no part.
static double time_one(const contest *c, int contestant, const GArray *sensors) {
    if (contestant < PEER_COUNT) {
        void *peer = c->peers[contestant];
        return peer == NULL ? 0 : time_rays(kinds[contestant], peer, &c->field, sensors);
    }
    const ls_stage *stage = contestant == SHAPES ? c->field.stage : c->tiles;
    return stage == NULL ? 0 : time_sensors(stage, sensors);
}

static void score(const contest *c, const double *times) {
    const char *work = c->tiles != NULL ? "a sensor" : "a sensor, in an awkward case";
    verdict(c->board, (target){work, "the faster of Box2D and Chipmunk / ours", AT_LEAST, 25},
            fmin(times[BOX2D], times[CHIPMUNK]) / times[SHAPES]);
    if (c->tiles != NULL) {
        verdict(c->board, (target){work, "Chipmunk with a tuned hash / ours", AT_LEAST, 25},
                times[HASH] / times[SHAPES]);
        verdict(c->board, (target){work, "times our tile sensor", AT_MOST, 3}, times[SHAPES] / times[TILES]);
    }
}

/// Frees `sensors`.
static bool hold_contest(const contest *c, const char *name, GArray *sensors) {
    double rounds[CONTESTANTS][ROUNDS];
    bool agree = tiles_agree(c, sensors);
    for (int round = 0; round < ROUNDS; round++) {
        for (int contestant = 0; contestant < CONTESTANTS; contestant++) {
            rounds[contestant][round] = time_one(c, contestant, sensors);
            agree &= !isnan(rounds[contestant][round]);
        }
    }
    g_array_unref(sensors);
    static const int columns[] = {SHAPES, TILES, BOX2D, CHIPMUNK, HASH, SCAN};
    double times[CONTESTANTS];
    printf("| %zu | %s |", ls_stage_describe(c->field.stage).edge_count, name);
    for (int i = 0; i < CONTESTANTS; i++) {
        const double time = times[columns[i]] = quantile(rounds[columns[i]], ROUNDS, 0.5);
        printf(time == 0 ? " |" : " %.*f |", time < 100, time);
    }
    printf(" %.0f |\n", fmin(times[BOX2D], times[CHIPMUNK]) / times[SHAPES]);
    score(c, times);
    return agree;
}

/// The feet of a player who runs and jumps along one storey after another.
static GArray *sensors_of_runs(const contest *c, const hills *h) {
    GArray *sensors = g_array_new(FALSE, FALSE, sizeof(ls_sensor));
    for (int32_t storey = 0; sensors->len < QUERIES; storey++) {
        g_autoptr(ls_world) world = hills_start_run(h, storey % h->storeys);
        while (hills_run_on(h, world)) {
            add_feet(sensors, &c->field, world);
        }
    }
    return sensors;
}

static GArray *scattered_feet(const contest *c, const hills *h) {
    GArray *sensors = g_array_new(FALSE, FALSE, sizeof(ls_sensor));
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    while (sensors->len < QUERIES) {
        const int32_t x = g_rand_int_range(random, 0, h->width);
        const double ground = hills_surface(h, g_rand_int_range(random, 0, h->storeys), x);
        const int32_t y = (int32_t)ground + g_rand_int_range(random, -10, 11);
        add_sensor(sensors, &c->field, (ls_sensor){x, y, LS_DOWN, LS_LAYER_A, LS_SEEK_TOP, TALL, AHEAD});
    }
    return sensors;
}

static bool bench_hills(scoreboard *board, size_t edges) {
    g_auto(hills) h = hills_make(edges);
    g_auto(contest) c = contest_on(board, h.shapes, h.tiles);
    return hold_contest(&c, "along runs", sensors_of_runs(&c, &h)) &&
           hold_contest(&c, "scattered", scattered_feet(&c, &h));
}

/// Sensors that look all four ways, anywhere in `area`, at outlines of `corners` points each.
static bool bench_awkward(scoreboard *board, const char *name, const GArray *points, guint corners,
                          ls_rect area) {
    g_autoptr(GArray) outlines = g_array_new(FALSE, FALSE, sizeof(ls_outline_def));
    for (guint i = 0; i < points->len; i += corners) {
        const ls_outline_def outline = {&g_array_index(points, ls_point, i), corners, .layers = LS_ON_A};
        g_array_append_val(outlines, outline);
    }
    g_autoptr(ls_stage) stage = stage_of_outlines(outlines, 2 * area.right + 1000, area.bottom + 1000);
    g_auto(contest) c = contest_on(board, stage, NULL);
    GArray *sensors = g_array_new(FALSE, FALSE, sizeof(ls_sensor));
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    while (sensors->len < QUERIES / 10) {
        const int32_t x = g_rand_int_range(random, area.left, area.right);
        const int32_t y = g_rand_int_range(random, area.top, area.bottom);
        const ls_direction way = (ls_direction)(64 * g_rand_int_range(random, 0, 4));
        add_sensor(sensors, &c.field, (ls_sensor){x, y, way, LS_LAYER_A, LS_SEEK_TOP, TALL, AHEAD});
    }
    return hold_contest(&c, name, sensors);
}

static void add_point(GArray *points, double x, double y) {
    // Odd, to keep off the lines that rays run along.
    const ls_point point = {(ls_fixed)(x * 256) | 1, (ls_fixed)(y * 256) | 1};
    g_array_append_val(points, point);
}

static bool bench_star(scoreboard *board) {
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(ls_point));
    for (int i = 0; i < 2 * TEETH; i++) {
        const double radius = i % 2 == 0 ? 15 : 10;
        add_point(points, 48 + radius * cos(G_PI * i / TEETH), 48 + radius * sin(G_PI * i / TEETH));
    }
    return bench_awkward(board, "a star in one cell", points, 2 * TEETH, (ls_rect){32, 32, 64, 64});
}

static bool bench_diagonals(scoreboard *board) {
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(ls_point));
    for (int i = 0; i < DIAGONALS; i++) {
        add_point(points, 64 * i, 0);
        add_point(points, 64 * i + 16, 0);
        add_point(points, 64 * i + 16 + DIAGONAL_LENGTH * 0.9, DIAGONAL_LENGTH);
        add_point(points, 64 * i + DIAGONAL_LENGTH * 0.9, DIAGONAL_LENGTH);
    }
    return bench_awkward(board, "long diagonals", points, 4,
                         (ls_rect){DIAGONAL_LENGTH, 0, 64 * DIAGONALS, DIAGONAL_LENGTH});
}

bool bench_sensors(scoreboard *board) {
    chipmunk_peer.destroy(chipmunk_peer.create(NULL, 0)); // Its first space prints a greeting.
    puts(
        "\n| edges | sensors | shapes, ns | tiles | Box2D | Chipmunk | its hash | a scan | the faster peer / "
        "shapes |\n| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    return bench_hills(board, 10000) && bench_hills(board, 100000) && bench_hills(board, 1000000) &&
           bench_star(board) && bench_diagonals(board);
}
