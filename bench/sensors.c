// A foot sensor on shapes, on tiles, and as a ray in Box2D.
#include <math.h>
#include <stdio.h>

#include "bench.h"
#include "box2d_peer.h"
#include "hills.h"

enum { QUERIES = 200000, RUNNING_SPEED = 6, FOOT = 9, TALL = 19, AHEAD = 32, TARGET = 10 };
enum { SHAPES, TILES, BOX2D, CONTESTANTS };

typedef struct contest {
    const hills *hills;
    const box2d_peer *box2d;
    ls_sensor *sensors;
    double *answers[CONTESTANTS]; ///< Free pixels under each sensor.
} contest;

/// Within 10 pixels of the ground, where tiles can answer too: each foot in turn along a run, or anywhere.
static void place_sensors(const contest *c, bool scattered) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    const int32_t track = c->hills->width - 2 * FOOT;
    for (int32_t i = 0; i < QUERIES; i++) {
        const int32_t way =
            scattered ? g_rand_int_range(random, 0, track * c->hills->storeys) : i / 2 * RUNNING_SPEED;
        const int32_t x = way % track + i % 2 * 2 * FOOT;
        const double ground = hills_surface(c->hills, way / track % c->hills->storeys, x);
        const int32_t y = (int32_t)ground + (scattered ? g_rand_int_range(random, -10, 11) : -1);
        c->sensors[i] = (ls_sensor){x, y, LS_DOWN, LS_LAYER_A, LS_SEEK_TOP, TALL, AHEAD};
    }
}

static double time_one(const contest *c, int contestant) {
    const ls_stage *stage = contestant == SHAPES ? c->hills->shapes : c->hills->tiles;
    double *answers = c->answers[contestant];
    const double start = nanoseconds_now();
    for (int32_t i = 0; contestant == BOX2D && i < QUERIES; i++) {
        answers[i] = box2d_peer_cast(c->box2d, &c->sensors[i]) - c->sensors[i].y - 1;
    }
    for (int32_t i = 0; contestant != BOX2D && i < QUERIES; i++) {
        answers[i] = ls_stage_sense(stage, &c->sensors[i]).distance;
    }
    return (nanoseconds_now() - start) / QUERIES;
}

/// Box2D gives the exact crossing in floats; ours is that to the nearest pixel.
static bool answers_agree(const contest *c) {
    for (int32_t i = 0; i < QUERIES; i++) {
        if (c->answers[SHAPES][i] != c->answers[TILES][i] ||
            fabs(c->answers[SHAPES][i] - c->answers[BOX2D][i]) > 0.52) {
            fprintf(stderr, "At (%d, %d) shapes answer %g, tiles %g and Box2D %g\n", c->sensors[i].x,
                    c->sensors[i].y, c->answers[SHAPES][i], c->answers[TILES][i], c->answers[BOX2D][i]);
            return false;
        }
    }
    return true;
}

static bool hold_contest(const contest *c, bool scattered) {
    place_sensors(c, scattered);
    double times[CONTESTANTS][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        for (int contestant = 0; contestant < CONTESTANTS; contestant++) {
            times[contestant][round] = time_one(c, contestant);
        }
    }
    const double shapes = quantile(times[SHAPES], ROUNDS, 0.5);
    const double tiles = quantile(times[TILES], ROUNDS, 0.5);
    const double box2d = quantile(times[BOX2D], ROUNDS, 0.5);
    printf("| %zu | %s | %.1f | %.1f | %.0f | %.1f | %.1f | %s |\n",
           ls_stage_describe(c->hills->shapes).edge_count, scattered ? "scattered" : "along a run", shapes,
           tiles, box2d, shapes / tiles, box2d / shapes, box2d / shapes >= TARGET ? "met" : "MISSED");
    return answers_agree(c);
}

bool bench_sensors(scoreboard *board) {
    (void)board;
    static const size_t sizes[] = {10000, 1000000};
    printf("| edges | sensors | shapes, ns | tiles, ns | Box2D, ns | shapes / tiles | Box2D / shapes | "
           "target: %d |\n"
           "| --- | --- | --- | --- | --- | --- | --- | --- |\n",
           TARGET);
    g_autofree ls_sensor *sensors = g_new(ls_sensor, QUERIES);
    g_autofree double *answers = g_new(double, (size_t)CONTESTANTS *QUERIES);
    bool agree = true;
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        hills h = hills_make(sizes[i]);
        box2d_peer *box2d = box2d_peer_create((const void *)h.outlines->data, h.outlines->len);
        const contest c = {&h, box2d, sensors, {answers, answers + QUERIES, answers + (size_t)2 * QUERIES}};
        agree = hold_contest(&c, false) && hold_contest(&c, true) && agree;
        box2d_peer_destroy(box2d);
        hills_free(&h);
    }
    return agree;
}
