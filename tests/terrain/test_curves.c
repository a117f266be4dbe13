// V3, and loops.
#include <math.h>

#include "engine/world/stage_internal.h"
#include "support/random.h"

enum { SAMPLES = 4000 };

static ls_vector cubic_at(const ls_vector p[4], double t) {
    const double w[] = {(1 - t) * (1 - t) * (1 - t), 3 * t * (1 - t) * (1 - t), 3 * t * t * (1 - t),
                        t * t * t};
    return (ls_vector){w[0] * p[0].x + w[1] * p[1].x + w[2] * p[2].x + w[3] * p[3].x,
                       w[0] * p[0].y + w[1] * p[1].y + w[2] * p[2].y + w[3] * p[3].y};
}

static double edge_length(const ls_outline *outline, uint32_t i) {
    return hypot(outline->points[i + 1].x - outline->points[i].x,
                 outline->points[i + 1].y - outline->points[i].y) /
           256;
}

static double distance_to_outline(const ls_outline *outline, ls_vector point) {
    double least = INFINITY;
    for (uint32_t i = 0; i < outline->edge_count; i++) {
        const ls_vector a = {outline->points[i].x / 256.0 - point.x, outline->points[i].y / 256.0 - point.y};
        const ls_vector d = {(outline->points[i + 1].x - outline->points[i].x) / 256.0,
                             (outline->points[i + 1].y - outline->points[i].y) / 256.0};
        const double t = fmin(fmax(-(a.x * d.x + a.y * d.y) / (d.x * d.x + d.y * d.y), 0), 1);
        least = fmin(least, hypot(a.x + t * d.x, a.y + t * d.y));
    }
    return least;
}

/// Checks the corners above `floor`, which are all on the curve.
static void check_turns(const ls_outline *outline, ls_fixed floor) {
    for (uint32_t i = 0; i < outline->edge_count; i++) {
        const uint32_t next = (i + 1) % outline->edge_count;
        if (outline->points[next].y < floor &&
            fmax(edge_length(outline, i), edge_length(outline, next)) > 4) {
            CHECK_RANGE((int8_t)(outline->edges[next].angle - outline->edges[i].angle), -2, 2);
        }
    }
}

TEST(v3_edges_keep_within_an_eighth_of_a_pixel_of_a_cubic) {
    for (guint seed = 0; seed < seed_count(20); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const int wide = random_int(random, 20, 4000);
        const ls_vector p[] = {{100, 1000},
                               {100 + random_int(random, 0, wide), random_int(random, 0, 990)},
                               {100 + random_int(random, 0, wide), random_int(random, 0, 990)},
                               {100 + wide, 1000}};
        g_autoptr(ls_stage) stage =
            make_stage("'shapes': [{'path': 'M100 1000 C%g %g %g %g %g 1000 v99 H100 Z'}]", p[1].x, p[1].y,
                       p[2].x, p[2].y, p[3].x);
        CHECK_EQUAL(stage->terrain.outline_count, 1);
        for (int i = 0; i <= SAMPLES; i++) {
            CHECK_RANGE(distance_to_outline(stage->terrain.outlines, cubic_at(p, (double)i / SAMPLES)), 0,
                        0.125);
        }
        check_turns(stage->terrain.outlines, LS_PX(1000));
    }
}

TEST(v3_edges_keep_within_an_eighth_of_a_pixel_of_a_turned_ellipse) {
    static const double radii[][2] = {{3, 3}, {20, 20}, {64, 64}, {900, 900}, {700, 40}, {15, 300}};
    const double turn = 30 * G_PI / 180;
    for (size_t i = 0; i < G_N_ELEMENTS(radii); i++) {
        const double a = radii[i][0];
        const double b = radii[i][1];
        const ls_vector end = {a * cos(turn), a * sin(turn)};
        g_autoptr(ls_stage) stage = make_stage(
            "'shapes': [{'path': 'M%.17g %.17g a%g %g 30 0 1 %.17g %.17g a%g %g 30 0 1 %.17g %.17g'}]",
            1000 + end.x, 1000 + end.y, a, b, -2 * end.x, -2 * end.y, a, b, 2 * end.x, 2 * end.y);
        for (int n = 0; n < SAMPLES; n++) {
            const ls_vector own = {a * cos(2 * G_PI * n / SAMPLES), b * sin(2 * G_PI * n / SAMPLES)};
            const ls_vector point = {1000 + own.x * cos(turn) - own.y * sin(turn),
                                     1000 + own.x * sin(turn) + own.y * cos(turn)};
            CHECK_RANGE(distance_to_outline(stage->terrain.outlines, point), 0, 0.125);
        }
        check_turns(stage->terrain.outlines, INT32_MAX);
    }
}

TEST(v3_an_edge_may_have_any_of_the_256_angles) {
    for (int angle = 0; angle < 256; angle++) {
        const double x = cos(angle * G_PI / 128);
        const double y = sin(angle * G_PI / 128);
        g_autoptr(ls_stage) stage =
            make_stage("'shapes': [{'path': 'M%f %f l%f %f l%f %f Z'}]", 500 - 200 * x, 500 - 200 * y,
                       400 * x, 400 * y, -200 * (x + y), 200 * (x - y));
        const ls_sensor sensor = {500, 500, (ls_direction)((angle + 32) & 192), LS_LAYER_A, LS_SEEK_TOP,
                                  19,  32};
        const ls_reading reading = ls_stage_sense(stage, &sensor);
        CHECK_EQUAL(reading.face, LS_FACE_EXACT);
        CHECK_EQUAL(reading.angle, angle);
    }
}

static void go_round(const ls_stage *stage, const char *rules, int radius, int side, int rolling) {
    g_autoptr(ls_world) world =
        make_world(stage, "'rules': '%s', 'start': {'x': 500, 'y': %d, 'gsp': %d, 'rolling': %d}", rules,
                   500 + radius - (rolling ? 15 : 20), 14 * side, rolling);
    const ls_player *player = ls_world_player(world);
    for (int turned = 0, frame = 0; abs(turned) < 256; frame++) {
        const ls_angle before = player->angle;
        ls_world_step(world, 0);
        turned += (int8_t)(player->angle - before);
        if (player->air || player->gsp * side < LS_PX(5) || frame > 200) {
            FAIL("%s, radius %d, side %d, rolling %d: stopped at frame %d", rules, radius, side, rolling,
                 frame);
        }
    }
}

TEST(v3_the_player_goes_round_inside_any_circle_from_64_to_190) {
    for (int radius = 64; radius <= 190; radius++) {
        g_autoptr(ls_stage) stage =
            make_stage("'shapes': [{'path': 'M200 200 H800 V800 H200 Z', 'cut': ['M%d 500 a%d %d 0 0 0 %d 0 "
                       "a%d %d 0 0 0 -%d 0']}]",
                       500 - radius, radius, radius, 2 * radius, radius, radius, 2 * radius);
        for (int run = 0; run < 16; run++) {
            go_round(stage, ls_rules_at((size_t)run % 4)->name, radius, run & 4 ? -1 : 1, run / 8);
        }
    }
}

static ls_stage *loop_stage(void) {
    return make_stage(
        "'shapes': [{'path': 'M0 600 H2000 V700 H0 Z'},"
        "{'path': 'M1000 380 H1120 V600 H1000 A96 96 0 0 0 1000 408 Z', 'layers': 'a'},"
        "{'path': 'M1000 380 H880 V600 H1000 A96 96 0 0 1 1000 408 Z', 'layers': 'b'}], 'objects': ["
        "{'type': 'layer_switch', 'x': 850, 'y': 500, 'length': 256, 'forward': 'a', 'backward': 'a'},"
        "{'type': 'layer_switch', 'x': 1000, 'y': 430, 'length': 64, 'forward': 'a', 'backward': 'b', "
        "'ground_only': true},"
        "{'type': 'layer_switch', 'x': 1150, 'y': 500, 'length': 256, 'forward': 'b', 'backward': 'b'}]");
}

TEST(a_loop_of_two_shapes_and_three_switches_works_from_either_side) {
    g_autoptr(ls_stage) stage = loop_stage();
    for (int run = 0; run < 8 * 20; run++) {
        const int side = run & 4 ? -1 : 1;
        g_autoptr(ls_world) world = make_world(stage, "'rules': '%s', 'start': {'x': %d, 'gsp': %d}",
                                               ls_rules_at((size_t)run % 4)->name,
                                               1000 - (200 + run / 8) * side, (11 + run / 32) * side);
        const ls_player *player = ls_world_player(world);
        bool upside_down = false;
        for (int frame = 0; frame < 110; frame++) {
            ls_world_step(world, 0);
            CHECK(!player->air);
            upside_down |= abs(player->angle - 128) < 8;
        }
        CHECK(upside_down);
        CHECK_RANGE((player->x / 256.0 - 1000) * side, 150, 1000);
    }
}

TEST(a_spin_dash_into_a_tight_curve_neither_stops_nor_pushes) {
    for (int radius = 24; radius <= 96; radius += 4) {
        g_autoptr(ls_stage) stage =
            make_stage("'shapes': [{'path': 'M0 600 H400 a%d %d 0 0 0 %d -%d V0 H900 V700 H0 Z'}]", radius,
                       radius, radius, radius);
        for (int run = 0; run < 64; run++) {
            g_autoptr(ls_world) world =
                make_world(stage, "'rules': '%s', 'start': {'x': %d, 'y': 585, 'gsp': %d, 'rolling': 1}",
                           ls_rules_at((size_t)run % 4)->name, 300 + run / 4, run % 8 < 4 ? 12 : 16);
            const ls_player *player = ls_world_player(world);
            for (int frame = 0; frame < 30; frame++) {
                ls_world_step(world, 0);
                if (player->air || player->pushing || player->gsp < LS_PX(8)) {
                    FAIL("radius %d, run %d: stopped at frame %d", radius, run, frame);
                }
            }
            CHECK_EQUAL(player->angle, 192);
        }
    }
}

TEST(a_fall_from_a_great_height_lands_on_a_slope_or_a_quarter_pipe_and_follows_it) {
    static const char *const grounds[] = {"M0 1600 L4000 2000", "M0 1500 L800 1900 H4000",
                                          "M0 1500 L400 1900 H4000",
                                          "M0 1700 H90 A200 200 0 0 0 290 1900 H4000"};
    for (size_t i = 0; i < G_N_ELEMENTS(grounds); i++) {
        g_autoptr(ls_stage) stage = make_stage("'shapes': [{'path': '%s V2040 H0 Z'}]", grounds[i]);
        for (int run = 0; run < 160; run++) {
            g_autoptr(ls_world) world =
                make_world(stage, "'rules': '%s', 'start': {'x': %d, 'y': %d, 'air': 1, 'rolling': %d}",
                           ls_rules_at((size_t)run % 4)->name, 104 + run, run * 3, run / 4 % 2);
            play_until(world, 0, LS_EVENT_LANDED, 200);
            for (int frame = 0; frame < 30; frame++) {
                if (play(world, ".")->air) {
                    FAIL("%s, run %d: in the air %d frames after landing", grounds[i], run, frame + 1);
                }
            }
        }
    }
}
