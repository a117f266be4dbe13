// Drawn shapes that move: as ground, as walls, at random, and in the picture.
#include <string.h>

#include "engine/world/movers.h"
#include "support/random.h"
#include "support/scenario.h"
#include "support/view.h"

#define MOVER "'objects': [{'type': 'mover', 'x': 400, 'y': 400, 'shapes': ['s'], %s}]"

/// A shape that moves over the flat floor.
static ls_stage *over_floor(const char *shape, const char *motion) {
    return make_stage(
        "'shapes': [{'path': 'M0 600 H8192 V700 H0 Z'}, {'path': 'M1000 300 h100 v300 h-100 Z'}, "
        "{'id': 's', %s}], " MOVER,
        shape, motion);
}

TEST(a_run_round_a_moving_loop_is_the_run_round_a_still_one) {
    static const char *const motions[] = {"'path': 'M0 0 l900 -300', 'speed': 400",
                                          "'motion': 'circle', 'period': 40", "'motion': 'swing'"};
    const char *ring = "'start': [1000, 1076], 'shapes': [{'id': 's', 'path': 'M850 850 h300 v300 h-300 Z', "
                       "'cut': ['M904 1000 a96 96 0 0 0 192 0 a96 96 0 0 0 -192 0']}]";
    g_autoptr(ls_stage) still = make_stage("%s", ring);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(motions); i++) {
        g_autoptr(ls_stage) moving = make_stage("%s, " MOVER, ring, motions[i / 2]);
        g_autoptr(ls_world) expected = start_world(still, "modern", "gsp=12");
        g_autoptr(ls_world) world = start_world(moving, "modern", "gsp=12");
        bool was_overhead = false;
        for (int frame = 0; frame < 100 && !ls_world_player(expected)->air; frame++) {
            const ls_player *a = play(expected, i % 2 == 0 ? "R" : "D");
            const ls_player *b = play(world, i % 2 == 0 ? "R" : "D");
            const ls_point offset = ls_mover_offset(world, 0, frame + 1);
            CHECK_EQUAL(b->x - offset.x, a->x);
            CHECK_EQUAL(b->y - offset.y, a->y);
            CHECK(b->gsp == a->gsp && b->angle == a->angle && b->air == a->air);
            was_overhead |= ls_mode(b->angle) == LS_UP;
        }
        CHECK(was_overhead);
    }
}

TEST(a_moving_wall_stops_and_pushes_and_crushes_against_a_still_one) {
    g_autoptr(ls_stage) stage =
        over_floor("'path': 'M300 500 h100 v100 h-100 Z'", "'path': 'M0 0 h700', 'speed': 120");
    CHECK_RUN(stage, ALL_RULES, "x=450 | .*20 | px=450 | .*30 | px=510 y=580 air=0 | L*10 | px=530");
    // Between the faces there is room for the body until frame 289.
    CHECK_RUN(stage, ALL_RULES, "x=450 | .*289 | state=normal px=988 | .*6 | state=dead");
}

TEST(a_creature_stands_on_a_movers_shape_however_far_the_player_is) {
    g_autoptr(ls_stage) stage = make_stage(
        "'shapes': [{'path': 'M0 600 H8192 V700 H0 Z'}, {'id': 's', 'path': 'M440 480 h120 v20 h-120 Z'}], "
        "'objects': [{'type': 'mover', 'x': 0, 'y': 0, 'motion': 'still', 'shapes': ['s']}, "
        "{'type': 'enemy', 'x': 500, 'y': 460}]");
    g_autoptr(ls_world) world = start_world(stage, "modern", "x=96");
    play(world, ".*400");
    g_autoptr(GArray) enemies = objects_of(world, "enemy");
    const ls_fixed y = g_array_index(enemies, ls_object_state, 0).y;
    CHECK(y > LS_PX(460) && y < LS_PX(480));
}

TEST(a_moving_ramp_slides_under_the_player_and_then_carries) {
    g_autoptr(ls_stage) stage = over_floor("'path': 'M100 500 L400 600 H100 Z'", "'path': 'M0 0 h500'");
    CHECK_RUN(stage, "s1", "x=450 | .*100 | air=0 state=normal px=500..515");
}

TEST(a_falling_block_crushes_but_not_with_its_corner) {
    g_autoptr(ls_stage) stage = over_floor("'path': 'M300 400 h100 v100 h-100 Z'", "'path': 'M0 0 v100'");
    CHECK_RUN(stage, ALL_RULES, "x=350 | .*61 | state=normal | .*8 | state=dead");
    CHECK_RUN(stage, ALL_RULES, "x=398 | .*100 | state=normal px=410 y=580");
    CHECK_RUN(stage, ALL_RULES, "x=350 | J*12 | ysp=0..2 py=520..560 state=normal");
}

TEST(moving_shapes_keep_their_solidity_and_layers) {
    const char *sweep = "'path': 'M0 0 h300', 'speed': 240";
    g_autoptr(ls_stage) layered = over_floor("'path': 'M300 500 h100 v100 h-100 Z', 'layers': 'b'", sweep);
    CHECK_RUN(layered, ALL_RULES, "x=450 | .*50 | px=450");
    CHECK_RUN(layered, ALL_RULES, "x=450 layer=b | .*50 | px=610");
    g_autoptr(ls_stage) scenery = over_floor("'path': 'M300 500 h100 v100 h-100 Z', 'solid': 'none'", sweep);
    CHECK_RUN(scenery, ALL_RULES, "x=450 | .*50 | px=450");
    g_autoptr(ls_stage) ledge =
        over_floor("'path': 'M300 560 h100 v4 h-100 Z', 'solid': 'top'", "'path': 'M0 0 v-300', 'speed': 30");
    CHECK_RUN(ledge, ALL_RULES, "x=350 | J until landed | air=0 py=500..530 | .*100 | air=0 py=450..480");
    g_autoptr(ls_stage) lift = over_floor("'path': 'M300 640 h100 v4 h-100 Z', 'solid': 'top'",
                                          "'path': 'M0 0 v-300', 'speed': 960");
    CHECK_RUN(lift, ALL_RULES, "x=350 | .*10 | air=0 y=460");
}

TEST(a_glider_on_a_moving_wall_goes_with_it) {
    g_autoptr(ls_stage) stage =
        over_floor("'path': 'M400 200 h50 v300 h-50 Z'", "'path': 'M0 0 l400 -300', 'speed': 300");
    g_autoptr(ls_world) world = start_world(stage, "modern", "character=glider x=389 y=400 air=1");
    change_player(world, "move=climb");
    CHECK_PLAY(world, ".*50 | move=climb px=589 py=250");
}

TEST(a_ride_across_a_layer_switch_or_the_goal_counts) {
    g_autoptr(ls_stage) stage = make_stage("'start': [400, 380], 'shapes': [{'id': 's', 'path': 'M368 400 "
                                           "h64 v16 h-64 Z'}], 'objects': [{'type': 'mover', 'x': 0, "
                                           "'y': 0, 'shapes': ['s']}, {'type': 'layer_switch', 'x': 420, "
                                           "'y': 380}, {'type': 'goal', 'x': 460, 'y': 376}]");
    CHECK_RUN(stage, ALL_RULES, "layer=a | .*30 | layer=b state=normal | .*40 | state=finished");
}

static void add_random_shape(GString *text, GRand *random, int id) {
    const int x = random_int(random, 100, 500);
    const int y = random_int(random, 330, 600);
    g_string_append_printf(text, ", {'id': 's%d', 'solid': '%s', 'path': 'M%d %d", id,
                           random_int(random, 0, 5) == 0 ? "top" : "all", x, y);
    if (g_rand_boolean(random)) {
        const int width = random_int(random, 2, 150);
        g_string_append_printf(text, " h%d v%d h-%d", width, random_int(random, 2, 90), width);
    } else {
        g_string_append_printf(text, " q%d %d %d %d", random_int(random, 0, 150), random_int(random, -90, 30),
                               random_int(random, 60, 200), random_int(random, -50, 30));
        g_string_append_printf(text, " L%d %d", x + random_int(random, 20, 90),
                               y + random_int(random, 50, 120));
    }
    g_string_append(text, " Z'}");
}

static void add_random_motion(GString *text, GRand *random) {
    static const char *const kinds[] = {"path", "path", "swing", "circle"};
    int numbers[6];
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        numbers[i] = random_int(random, 16, 300);
    }
    g_string_append_printf(
        text, "'motion': '%s', 'path': 'M0 0 l%d %d', 'speed': %d, 'period': %d, 'radius': %d, 'phase': %d}",
        kinds[random_int(random, 0, 3)], 2 * numbers[0] - 316, 2 * numbers[1] - 316,
        numbers[2] * numbers[2] / 94, numbers[3], numbers[4], numbers[5]);
}

static ls_stage *random_stage(GRand *random) {
    enum { MOVERS = 4, STILL = 2 };
    g_autoptr(GString) text =
        g_string_new("'size': [700, 800], 'start': [40, 580], 'shapes': [{'path': 'M0 600 H700 V700 H0 Z'}");
    for (int i = 0; i < MOVERS + STILL; i++) {
        add_random_shape(text, random, i);
    }
    g_string_append(text, "], 'objects': [{'type': 'platform', 'x': 300, 'y': 560, ");
    add_random_motion(text, random);
    for (int i = 0; i < MOVERS; i++) {
        g_string_append_printf(text, ", {'type': 'mover', 'x': 0, 'y': 0, 'shapes': ['s%d'], ", i);
        add_random_motion(text, random);
    }
    return make_stage("%s]", text->str);
}

/// By counting the edges to the left of the pixel's centre, which shares nothing with the sensors. A point
/// within a hair of an edge counts as outside.
static bool is_inside(const ls_terrain *terrain, ls_fixed x, ls_fixed y) {
    int verdicts = 0;
    for (int corner = 0; corner < 4; corner++) {
        const double px = (x & ~255) + (corner % 2 == 0 ? 124.5 : 131.5);
        const double py = (y & ~255) + (corner < 2 ? 124.5 : 131.5);
        bool inside = false;
        for (const ls_outline *o = terrain->outlines; o < terrain->outlines + terrain->outline_count; o++) {
            for (uint32_t i = 0; i < o->edge_count && o->solidity == LS_SOLID_ALL; i++) {
                const ls_point a = o->points[i];
                const ls_point b = o->points[i + 1];
                inside ^= (a.y < py) != (b.y < py) && a.x + (py - a.y) * (b.x - a.x) / (b.y - a.y) < px;
            }
        }
        verdicts += inside;
    }
    return verdicts == 4;
}

static bool is_inside_anything(const ls_world *world) {
    const ls_player *player = &world->player;
    bool inside = is_inside(&world->stage->terrain, player->x, player->y);
    for (size_t i = 0; i < world->stage->mover_count; i++) {
        const uint32_t id = world->stage->movers[i];
        const ls_point offset = ls_mover_offset(world, id, world->progress.act.clock);
        inside |= is_inside(ls_shapes_of(world->stage, id), player->x - offset.x, player->y - offset.y);
    }
    return inside;
}

TEST(among_random_movers_the_centre_never_ends_a_frame_alive_inside_a_solid) {
    static const char *const rules[] = {"modern", "s1", "s2", "s3k"};
    static const char *const characters[] = {"dasher", "flyer", "glider"};
    guint frames_alive = 0;
    for (guint seed = 0; seed < seed_count(200); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ls_stage) stage = random_stage(random);
        g_autoptr(ls_world) world = start_world(stage, rules[seed % 4], "character=%s x=%d y=60 air=1",
                                                characters[seed % 3], random_int(random, 100, 600));
        masher m = {.random = random};
        for (int frame = 0; frame < 1200 && ls_is_in_play(&world->player); frame++, frames_alive++) {
            ls_world_step(world, mash(&m));
            if (ls_is_in_play(&world->player) && is_inside_anything(world)) {
                FAIL("seed %u: inside a solid after frame %d", seed, frame);
            }
        }
    }
    // Killing at every touch would pass the rest.
    CHECK_RANGE((double)frames_alive / seed_count(200), 400, 1200);
}

TEST(a_lone_mover_with_nothing_to_crush_against_never_kills) {
    for (guint seed = 0; seed < seed_count(300); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        // Either far above the floor, or sliding level along it and through it.
        const bool aloft = seed % 2 == 0;
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_printf(text, "'shapes': [{'path': 'M0 %d H8192 v90 H0 Z'}", aloft ? 1500 : 560);
        add_random_shape(text, random, 0);
        g_string_append(text, "], 'objects': [{'type': 'mover', 'x': 0, 'y': 0, 'shapes': ['s0'], ");
        if (aloft) {
            add_random_motion(text, random);
        } else {
            g_string_append_printf(text, "'path': 'M0 0 h400', 'speed': %d}", random_int(random, 20, 960));
        }
        g_autoptr(ls_stage) stage = make_stage("'start': [30, 500], %s]", text->str);
        const ls_rect box = stage->placements[0].extras->outline_box;
        g_autoptr(ls_world) world =
            start_world(stage, "modern", "x=%d y=%d air=1", box.left + random_int(random, 0, 200),
                        MIN(box.top, 560) - 30);
        masher m = {.random = random};
        const bool starts_free = !is_inside_anything(world);
        for (int frame = 0; frame < 400 && starts_free && world->player.x > LS_PX(40); frame++) {
            ls_world_step(world, mash(&m));
            if (!ls_is_in_play(&world->player)) {
                FAIL("seed %u: dead after frame %d", seed, frame);
            }
        }
    }
}

enum { SIDE = 600 };

/// The caller frees the pixels.
static ls_colour *picture_of(ls_renderer *renderer, const ls_world *world, int32_t left) {
    const ls_image image = {g_new(ls_colour, (size_t)SIDE * SIDE), SIDE, SIDE, SIDE};
    const ls_scene scene = ls_scene_start(world);
    ls_draw_map(renderer, world, &scene, image, left, 500);
    return image.pixels;
}

TEST(a_moving_shape_looks_as_a_still_one_takes_its_pattern_along_and_is_painted_once) {
    static const char *const depths[] = {"behind", "middle", "front"};
    ls_error error;
    g_autoptr(ls_art) art = ls_art_load(2, &error);
    for (size_t i = 0; i < G_N_ELEMENTS(depths); i++) {
        g_autofree char *shapes = g_strdup_printf(
            "'scatter': 0, 'shapes': [{'path': 'M0 600 H200 V700 H0 Z'}, {'id': 's', 'depth': '%s', "
            "'path': 'M1030 400 q100 -150 200 0 v90 h-200 Z', "
            "'cut': ['M1100 420 h40 v40 Z']}]",
            depths[i]);
        g_autoptr(ls_stage) still = make_stage("%s", shapes);
        g_autoptr(ls_stage) moving = make_stage("%s, " MOVER, shapes, "'speed': 60");
        g_autoptr(ls_world) at_rest = make_world(still, "'rules': 'modern'");
        g_autoptr(ls_world) world = make_world(moving, "'rules': 'modern'");
        g_autoptr(ls_renderer) plain = ls_renderer_create(still, art, SIDE, SIDE, &error);
        g_autoptr(ls_renderer) renderer = ls_renderer_create(moving, art, SIDE, SIDE, &error);
        g_autofree ls_colour *expected = picture_of(plain, at_rest, 2000);
        play(world, ".*37");
        g_autofree ls_colour *moved = picture_of(renderer, world, 2000 + 2 * 37);
        CHECK(memcmp(moved, expected, sizeof *moved * SIDE * SIDE) == 0);
        const size_t painted = ls_renderer_paint_count(renderer);
        play(world, ".*5");
        g_autofree ls_colour *later = picture_of(renderer, world, 2000 + 2 * 37);
        CHECK(memcmp(moved, later, sizeof *moved * SIDE * SIDE) != 0);
        CHECK_EQUAL(ls_renderer_paint_count(renderer), painted);
    }
}
