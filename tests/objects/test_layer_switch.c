#include "support/scenario.h"

#define SWITCH FLAT_FLOOR ", 'objects': [{'type': 'layer_switch', 'x': 400, 'y': 560, %s}]"

TEST(an_upright_switch_sets_a_layer_and_a_depth_for_each_way) {
    g_autoptr(ls_stage) stage = make_stage(
        SWITCH, "'forward': 'a', 'backward': 'b', 'forward_depth': 'front', 'backward_depth': 'behind'");
    CHECK_RUN(stage, ALL_RULES,
              "x=395 gsp=4 layer=b | . | layer=b in_front=0 | . | layer=a in_front=1 |"
              "L*60 | px=16..398 layer=b in_front=0");
}

TEST(a_level_switch_is_crossed_downward_and_upward_at_any_speed) {
    g_autoptr(ls_stage) stage = make_stage(SWITCH, "'orientation': 'level'");
    CHECK_RUN(stage, ALL_RULES, "x=400 layer=b | J*10 | layer=a | J until landed | layer=b");
    CHECK_RUN(stage, ALL_RULES, "air=1 x=400 y=500 ysp=70 | . | layer=b");
    CHECK_RUN(stage, ALL_RULES, "x=500 layer=b | J*10 | layer=b");
}

TEST(a_switch_acts_only_along_its_length) {
    g_autoptr(ls_stage) stage = make_stage(SWITCH, "'length': 400");
    CHECK_RUN(stage, ALL_RULES, "air=1 x=370 y=361 xsp=64 | . | layer=b");
    CHECK_RUN(stage, ALL_RULES, "air=1 x=370 y=359 xsp=64 | . | layer=a");
}

TEST(a_switch_can_ignore_a_player_in_the_air_or_one_way_of_crossing) {
    g_autoptr(ls_stage) grounded = make_stage(SWITCH, "'ground_only': true");
    CHECK_RUN(grounded, ALL_RULES, "x=398 gsp=4 | . | layer=b");
    CHECK_RUN(grounded, ALL_RULES, "air=1 x=398 y=560 xsp=4 | .*30 | air=0 layer=a");
    g_autoptr(ls_stage) one_way = make_stage(SWITCH, "'backward': 'keep'");
    CHECK_RUN(one_way, ALL_RULES, "x=398 gsp=4 | . | layer=b | L*60 | px=16..398 layer=b");
}

TEST(turning_round_on_a_switch_leaves_the_layer_of_the_side_ended_on) {
    g_autoptr(ls_stage) stage = make_stage(SWITCH, "'length': 128");
    // From these speeds the turn comes short of the line, on its very pixel, and past it.
    int crossings = 0;
    for (int gsp = 128; gsp <= 768; gsp += 16) {
        g_autoptr(ls_world) world = start_world(stage, "modern", "x=398.5 gsp=%du", gsp);
        for (int frame = 0; frame < 60; frame++) {
            const int before = ls_world_player(world)->layer;
            const ls_player *player = play(world, frame < 30 ? "L" : "R");
            CHECK_EQUAL(player->layer, player->x >= LS_PX(400) ? LS_LAYER_B : LS_LAYER_A);
            crossings += player->layer != before;
        }
    }
    CHECK(crossings > 41); // More than one a run, so some runs did cross and turn back.
}
