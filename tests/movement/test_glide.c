#include <math.h>

#include "support/random.h"
#include "support/tile_stage.h"

#define JUMPING "character=glider air=1 rolling=1 jumping=1"
#define IN_THE_SKY JUMPING " x=4000 y=300"

TEST(a_glide_starts_at_4_with_2_added_to_ysp_and_radii_of_10) {
    g_autoptr(ls_stage) stage = make_stage("'name': 'Sky'");
    CHECK_RUN(stage, ALL_RULES, IN_THE_SKY " ysp=1 | J | move=glide glided=1 xsp=4 ysp=3 | J*4 | ysp=2.5");
    CHECK_RUN(stage, ALL_RULES,
              IN_THE_SKY " ysp=-3 facing=left | J | xsp=-4 ysp=0 | J*2 | ysp=0.25 | J*9 | ysp=0.5");
    g_autoptr(ls_world) world = start_world(stage, "s3k", IN_THE_SKY);
    const ls_player *player = play(world, "J");
    ls_sensor sensors[LS_PLAYER_SENSOR_COUNT];
    ls_world_player_sensors(world, sensors);
    CHECK_EQUAL(sensors[1].x - (player->x >> 8), 10);
    CHECK_EQUAL(sensors[1].y - (player->y >> 8), 10);
}

TEST(the_glide_speed_grows_by_a_64th_up_to_24_and_twice_as_fast_below_4) {
    g_autoptr(ls_stage) stage = make_stage("'size': [30000, 2048]");
    CHECK_RUN(stage, ALL_RULES, IN_THE_SKY " | J*65 | xsp=5 | J*1216 | xsp=24 | J*9 | xsp=24");
    CHECK_RUN(stage, ALL_RULES, IN_THE_SKY " water=301 | J | underwater=1 xsp=2 | J*32 | xsp=3");
}

TEST(a_turn_takes_64_frames_at_a_steady_speed_and_finishes_once_begun) {
    g_autoptr(ls_stage) stage = make_stage("'name': 'Sky'");
    CHECK_RUN(stage, ALL_RULES,
              IN_THE_SKY " | J LJ | heading=2 glide_speed=1028u | J*15 | xsp=2.83..2.85 | J*16 | xsp=0"
                         "| J*32 | xsp=-1028u facing=left | J | xsp=-1032u | RJ*64 | xsp=1036u facing=right");
    CHECK_RUN(stage, ALL_RULES, IN_THE_SKY " | J LJ*20 RJ*20 | heading=0 xsp=1028u");
}

TEST(letting_go_quarters_xsp_and_falls_for_good) {
    g_autoptr(ls_stage) stage = make_stage("'name': 'Sky'");
    CHECK_RUN(stage, ALL_RULES, IN_THE_SKY " | J . | move=fall xsp=1 ysp=568u | J | move=fall");
}

TEST(letting_go_just_above_tiles_does_not_fall_through_them) {
    CHECK_IN_ROOM(0, ALL_RULES, JUMPING " x=700 y=1009 | J*2 | move=glide | .*9 | air=0 py=1004");
}

TEST(on_a_floor_it_slides_losing_an_eighth) {
    CHECK_IN_ROOM(0, ALL_RULES,
                  JUMPING " x=700 y=1008 ysp=4 | J | move=slide air=0 gsp=4 py=1004 | J*8 | gsp=3"
                          "| J*23 | move=slide | J | move=none gsp=0");
    CHECK_IN_ROOM(0, ALL_RULES, JUMPING " x=700 y=1008 ysp=4 | J . | move=none gsp=1");
}

TEST(gliding_breaks_a_monitor_but_cannot_hold_on_to_an_object) {
    g_autoptr(ls_stage) stage = make_stage("'objects': [{'type': 'monitor', 'x': 4060, 'y': 320},"
                                           "{'type': 'spring', 'x': 3940, 'y': 320}]");
    CHECK_RUN(stage, ALL_RULES, IN_THE_SKY " | J until broken | move=glide rings=10");
    CHECK_RUN(stage, ALL_RULES, IN_THE_SKY " facing=left | J*12 | move=fall xsp=0");
}

static void check_climbs_cliff(const ls_stage *stage) {
    static const char cling[] = JUMPING " x=980 y=900 | J until clung | move=climb px=1013 py=913 xsp=0";
    CHECK_RUN(stage, ALL_RULES, "%s | .*30 | py=913 | U*20 | py=893 | D*5 | py=898", cling);
    CHECK_RUN(stage, ALL_RULES, "%s | . J | xsp=-4 ysp=-4 facing=left rolling=1 | . J | move=glide", cling);
    CHECK_RUN(stage, ALL_RULES, "%s | D until landed | py=1004 move=none", cling);
    CHECK_RUN(stage, ALL_RULES, "%s | U until landed | py=780 px=1025..1033 move=none", cling);
}

TEST(it_clings_to_a_wall_climbs_at_1_leaps_off_and_gets_over_the_top) {
    g_autoptr(ls_stage) tiles = make_tile_stage("512 1024 1024 32 0; 1024 800 128 224 %d", FLAGGED);
    g_autoptr(ls_stage) shapes =
        make_stage("'shapes': [{'path': 'M512 1024 H1024 V800 H1152 V1056 H512 Z'}]");
    check_climbs_cliff(tiles);
    check_climbs_cliff(shapes);
}

TEST(a_drawn_wall_of_any_lean_is_climbed_to_its_top_and_its_foot) {
    for (int degrees = 48; degrees <= 132; degrees += 3) {
        const double lean = 300 / tan(degrees * G_PI / 180);
        for (int side = -1; side <= 1; side += 2) {
            g_autoptr(ls_stage) stage = make_stage(
                "'shapes': [{'path': 'M0 900 H4000 v50 H0 Z'}, {'path': 'M%.2f 900 L%.2f 600 H%d V900 Z'}]",
                2000 - side * lean / 2, 2000 + side * lean / 2, 2000 + side * 500);
            g_autofree char *cling =
                g_strdup_printf(JUMPING " x=%d y=730 facing=%s | J until clung | move=climb",
                                2000 - side * 90, side < 0 ? "left" : "right");
            CHECK_RUN(stage, "s1 modern", "%s | U*220 | air=0 py=580", cling);
            CHECK_RUN(stage, "s1 modern", "%s | D*300 | air=0 py=870..885", cling);
        }
    }
}

TEST(a_roof_stops_the_climb_and_the_end_of_a_wall_drops_it) {
    g_autoptr(ls_stage) stage = make_stage("'shapes': [{'path': 'M900 800 H1100 V950 H1024 V850 H900 Z'}]");
    CHECK_RUN(stage, ALL_RULES,
              JUMPING
              " x=980 y=900 | J until clung | move=climb | U*99 | move=climb py=860 | D*92 | move=fall");
}

/// Blocks of 32 pixels strewn about a closed room, so that there are gaps lower than a standing player.
static ls_stage *random_tile_room(GRand *random) {
    g_autoptr(GString) blocks =
        g_string_new("448 448 640 64 0; 448 1024 640 64 0; 448 512 64 512 0; 1024 512 64 512 0");
    for (int cell = 0; cell < 16 * 12; cell++) {
        if (random_int(random, 0, 5) == 0) {
            g_string_append_printf(blocks, "; %d %d 32 32 %d", 512 + cell % 16 * 32, 640 + cell / 16 * 32,
                                   FLAGGED);
        }
    }
    return make_tile_stage("%s", blocks->str);
}

TEST(gliding_and_climbing_never_put_the_centre_in_a_tile) {
    int climbing_frames = 0;
    for (guint seed = 0; seed < seed_count(100); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ls_stage) stage = random_tile_room(random);
        g_autoptr(ls_world) world = start_world(stage, "modern", JUMPING " x=768 y=590");
        const ls_player *player = ls_world_player(world);
        masher m = {.random = random};
        for (int frame = 0; frame < 3000; frame++) {
            const bool was_in_move = player->move != LS_MOVE_NONE;
            ls_world_step(world, mash(&m) | (frame % 90 > 8 && frame % 90 != 14 ? LS_BUTTON_JUMP : 0));
            const ls_sensor centre = {
                player->x >> 8, player->y >> 8, LS_DOWN, LS_LAYER_A, LS_SEEK_SIDES, 0, 0};
            climbing_frames += player->move == LS_MOVE_CLIMB;
            if (ls_stage_sense(stage, &centre).distance >= 0) {
                continue;
            }
            if (was_in_move) {
                FAIL("seed %u, frame %d: in a tile at (%d, %d), move %d", seed, frame, centre.x, centre.y,
                     player->move);
            }
            break; // The classic rules can do that by themselves in so low a gap.
        }
    }
    CHECK(climbing_frames > 1000);
}
