// R1 to R10: a hit, and the rings that it scatters.
#include <math.h>

#include "support/scenario.h"

#define SPIKES "'objects': [{'type': 'spikes', 'x': 400, 'y': 584}]"
#define FLOOR_SHAPE "{'path': 'M0 600 H8192 V700 H0 Z'}"

// Lands on the spikes, with the centre at y = 548, in the first frame.
#define FALLING "air=1 y=546 ysp=4 "

static const char *const rule_sets[] = {"s1", "s2", "s3k", "modern"};

static ls_world *hurt_world(const ls_stage *stage, const char *rules, const char *start) {
    ls_world *world = start_world(stage, rules, FALLING "x=400 %s", start);
    CHECK_PLAY(world, ". | hurt=1");
    return world;
}

static ls_object_state first_ring(const ls_world *world) {
    g_autoptr(GArray) rings = objects_of(world, "scattered_ring");
    CHECK(rings->len > 0);
    return g_array_index(rings, ls_object_state, 0);
}

/// The first lost ring after some frames, on a stage of the given shapes.
static ls_object_state ring_after(const char *shapes, const char *rules, const char *start, int frames) {
    g_autoptr(ls_stage) stage = make_stage("'shapes': [%s], " SPIKES, shapes);
    g_autoptr(ls_world) world = hurt_world(stage, rules, start);
    CHECK_PLAY(world, ".*%d | scattered_ring=1", frames);
    return first_ring(world);
}

TEST(r1_a_hit_takes_the_shield_or_else_the_rings_or_else_the_life) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", " SPIKES);
    CHECK_RUN(stage, ALL_RULES,
              FALLING "x=400 shield=1 rings=5 | . | state=hurt shield=0 rings=5 scattered_ring=0");
    CHECK_RUN(stage, ALL_RULES, FALLING "x=400 shield=1 | . | state=hurt shield=0");
    CHECK_RUN(stage, ALL_RULES, FALLING "x=400 rings=5 | . | state=hurt rings=0 scattered_ring=5");
    CHECK_RUN(stage, ALL_RULES, FALLING "x=400 | . | state=dead");
}

TEST(r1_a_hit_does_nothing_to_an_invulnerable_or_invincible_player) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", " SPIKES);
    CHECK_RUN(stage, ALL_RULES,
              FALLING "x=400 invulnerable=50 | .*48 | state=normal y=548 | .*3 | state=dead");
    CHECK_RUN(stage, ALL_RULES,
              FALLING "x=400 invincible=50 shield=1 | .*48 | shield=1 y=548 | .*3 | shield=0");
}

TEST(r2_a_hurt_player_uncurls_and_is_thrown_from_the_hazard_without_control) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", " SPIKES);
    CHECK_RUN(stage, ALL_RULES,
              FALLING "x=399 rings=1 gsp=3 | . | xsp=-2 ysp=-4 gsp=0 air=1 | RJ*10 | xsp=-2");
    CHECK_RUN(stage, ALL_RULES, FALLING "x=400 rings=1 | . | xsp=2 ysp=-4");
    CHECK_RUN(stage, ALL_RULES, FALLING "x=401 rings=1 water=0 | . | xsp=1 ysp=-2");
    CHECK_RUN(stage, ALL_RULES, FALLING "x=400 rings=1 rolling=1 | . until hurt | rolling=0 ball=0 py=548");
}

TEST(r3_invulnerability_lasts_the_flight_and_120_frames_from_landing) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", " SPIKES);
    CHECK_RUN(stage, ALL_RULES,
              FALLING
              "x=400 rings=1 | . | invulnerable=120 | .*40 | air=1 invulnerable=120 |"
              ". until landed | state=normal invulnerable=120 | .*119 | invulnerable=1 | . | invulnerable=0");
}

TEST(r4_at_most_32_rings_scatter) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", " SPIKES);
    CHECK_RUN(stage, ALL_RULES, FALLING "x=400 rings=31 | . | scattered_ring=31");
    CHECK_RUN(stage, ALL_RULES, FALLING "x=400 rings=33 | . | scattered_ring=32 rings=0");
}

TEST(r5_rings_leave_the_centre_in_two_circles_of_mirrored_pairs) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", " SPIKES);
    g_autoptr(ls_world) world = hurt_world(stage, "modern", "rings=32");
    g_autoptr(GArray) rings = objects_of(world, "scattered_ring");
    for (int t = 0; t < 32; t++) {
        const ls_object_state ring = g_array_index(rings, ls_object_state, t);
        const int pair = t % 16 / 2;
        const double from_upright = (11.25 + 22.5 * pair) * G_PI / 180;
        const int speed = t < 16 ? 4 : 2;
        CHECK_PIXELS(ring.x, 400);
        CHECK_PIXELS(ring.y, 548);
        CHECK_EQUAL(ring.xsp, trunc(256 * sin(from_upright)) * (t % 2 == 0 ? -speed : speed));
        CHECK_EQUAL(ring.ysp, trunc(256 * cos(from_upright)) * -speed);
    }
}

// The first ring leaves at (-196, -1004) in 1/256 pixel, and gains 24 a frame.
static int free_ring_y(int frames) {
    return LS_PX(548) - 1004 * frames + 24 * frames * (frames - 1) / 2;
}

TEST(r6_a_ring_moves_and_then_falls_faster_in_water_too) {
    for (int wet = 0; wet <= 1; wet++) {
        const ls_object_state ring =
            ring_after(FLOOR_SHAPE, "modern", wet ? "rings=1 water=0" : "rings=1", 60);
        CHECK_EQUAL(ring.x, LS_PX(400) - 196 * 60);
        CHECK_EQUAL(ring.y, free_ring_y(60));
        CHECK_EQUAL(ring.ysp, -1004 + 24 * 60);
    }
}

TEST(r7_a_ring_bounces_off_any_floor_of_the_players_layer_in_the_frame_it_meets_it) {
    static const struct {
        const char *keys, *start;
        bool bounces;
    } floors[] = {{"'solid': 'all'", "rings=1", true},
                  {"'solid': 'top'", "rings=1", true},
                  {"'layers': 'b'", "rings=1 layer=b", true},
                  {"'layers': 'b'", "rings=1", false}};
    // Four heights, so that the floor is met in four frames in a row.
    for (int top = 600; top < 620; top += 5) {
        int frames = 1;
        while ((free_ring_y(frames) >> 8) + 8 < top) {
            frames++;
        }
        const int ysp = -1004 + 24 * frames;
        for (size_t i = 0; i < G_N_ELEMENTS(floors) * G_N_ELEMENTS(rule_sets); i++) {
            const size_t f = i / G_N_ELEMENTS(rule_sets);
            g_autofree char *shape =
                g_strdup_printf("{'path': 'M0 %d H900 V700 H0 Z', %s}", top, floors[f].keys);
            const ls_object_state ring =
                ring_after(shape, rule_sets[i % G_N_ELEMENTS(rule_sets)], floors[f].start, frames);
            CHECK_EQUAL(ring.y >> 8, floors[f].bounces ? top - 9 : free_ring_y(frames) >> 8);
            CHECK_EQUAL(ring.ysp, floors[f].bounces ? ysp * -0.75 : ysp);
            CHECK_EQUAL(ring.xsp, -196);
        }
    }
}

TEST(r8_rings_hit_walls_and_ceilings_only_in_modern) {
    for (size_t i = 0; i < G_N_ELEMENTS(rule_sets); i++) {
        const bool hits = g_str_equal(rule_sets[i], "modern");
        // The ring's side reaches the wall in frame 42.
        const ls_object_state by_wall =
            ring_after("{'path': 'M340 0 H360 V600 H340 Z'}", rule_sets[i], "rings=1", 80);
        CHECK_EQUAL(by_wall.xsp, hits ? 49 : -196);
        CHECK(hits ? by_wall.x >= LS_PX(368) : by_wall.x == LS_PX(400) - 196 * 80);
        // Its top reaches the ceiling, at y = 499.125, in frame 12.
        const ls_object_state by_ceiling =
            ring_after("{'path': 'M0 480 H900 V500 H0 Z'}", rule_sets[i], "rings=1", 30);
        CHECK_EQUAL(by_ceiling.ysp, hits ? 24 * (30 - 12) : -1004 + 24 * 30);
        CHECK(hits ? by_ceiling.y >= LS_PX(508) : by_ceiling.y == free_ring_y(30));
    }
}

TEST(r9_a_ring_lasts_256_frames_off_screen_and_through_a_second_hit) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", " SPIKES);
    g_autoptr(ls_world) world = hurt_world(stage, "modern", "rings=3");
    play(world, ".*49");
    change_player(world, FALLING "x=400 xsp=0 state=normal invulnerable=0 rings=2");
    CHECK_PLAY(world, ". | scattered_ring=5");
    change_player(world, "x=6000");
    CHECK_PLAY(
        world,
        ".*205 | scattered_ring=5 | . | scattered_ring=2 | .*49 | scattered_ring=2 | . | scattered_ring=0");
}

TEST(r10_lost_rings_cannot_be_collected_for_64_frames) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", " SPIKES);
    g_autoptr(ls_world) world = hurt_world(stage, "modern", "rings=1");
    // The frame of the hit is the first of the 64.
    for (int frame = 2; frame <= 65; frame++) {
        const ls_object_state ring = first_ring(world);
        change_player(world, "x=%du y=%du xsp=0 ysp=0 state=normal", ring.x, ring.y);
        CHECK_PLAY(world, ". | rings=%d", frame > 64);
    }
}
