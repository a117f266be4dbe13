#include "support/scenario.h"

#define ON_FLOOR(...) make_stage(FLAT_FLOOR ", 'objects': [" __VA_ARGS__)
#define GAP "'shapes': [{'path': 'M0 600 H400 V700 H0 Z M592 600 H2000 V700 H592 Z'}], 'objects': ["

TEST(a_bumper_sends_the_player_straight_away_from_its_centre_at_7) {
    g_autoptr(ls_stage) stage = make_stage("'objects': [{'type': 'bumper', 'x': 400, 'y': 400}]");
    CHECK_RUN(stage, ALL_RULES, "air=1 x=400 y=375 | . | bumped=1 xsp=0 ysp=-7");
    CHECK_RUN(stage, ALL_RULES, "air=1 x=412 y=416 | . | xsp=4.19..4.21 ysp=5.59..5.61 air=1");
    CHECK_RUN(stage, ALL_RULES, "air=1 x=422 y=428 | . | bumped=0");
    g_autoptr(ls_stage) low = ON_FLOOR("{'type': 'bumper', 'x': 400, 'y': 580}]");
    CHECK_RUN(low, ALL_RULES, "x=350 gsp=3 | R until bumped | xsp=-7 air=1");
}

TEST(a_booster_sets_gsp_to_16_or_its_own_speed_and_locks_control_for_15_frames) {
    g_autoptr(ls_stage) stage = ON_FLOOR("{'type': 'booster', 'x': 400, 'y': 592}]");
    CHECK_RUN(stage, ALL_RULES, "x=450 facing=left gsp=-3 | L until boosted | gsp=16 lock=15 facing=right");
    CHECK_RUN(stage, ALL_RULES, "x=400 y=570 air=1 ysp=-2 | . | boosted=0 xsp=0");
    g_autoptr(ls_stage) slow =
        ON_FLOOR("{'type': 'booster', 'x': 400, 'y': 592, 'direction': 'left', 'speed': 9}]");
    CHECK_RUN(slow, ALL_RULES, "x=400 | . | gsp=-9");
}

TEST(a_fan_lifts_in_its_column_to_hover_under_its_reach_unless_it_is_stopped) {
    g_autoptr(ls_stage) stage = ON_FLOOR("{'type': 'fan', 'x': 400, 'y': 592, 'reach': 200}]");
    CHECK_RUN(stage, ALL_RULES, "x=400 | .*400 | air=1 py=384..440 ysp=-0.5..0.5");
    CHECK_RUN(stage, ALL_RULES, "x=426 | .*60 | air=0");
    g_autoptr(ls_stage) wired =
        ON_FLOOR("{'type': 'fan', 'x': 400, 'y': 592, 'running': false, 'id': 'f'},"
                 "{'type': 'trigger', 'x': 0, 'y': 0, 'when': 'time', 'time': 60, 'targets': ['f']}]");
    CHECK_RUN(wired, ALL_RULES, "x=400 | .*60 | air=0 | .*30 | py=400..560");
}

TEST(a_conveyor_carries_who_stands_on_it_but_not_into_a_wall) {
    g_autoptr(ls_stage) stage =
        make_stage("'shapes': [{'path': 'M460 300 H500 V492 H460 Z'}],"
                   "'objects': [{'type': 'conveyor', 'x': 400, 'y': 500, 'width': 200}]");
    CHECK_RUN(stage, ALL_RULES,
              "x=340 y=472 air=1 | . | air=0 px=342 | .*30 | px=402 gsp=0 | .*60 | px=449 air=0");
}

TEST(a_current_pushes_up_to_its_speed_and_only_under_water) {
    g_autoptr(ls_stage) stage = ON_FLOOR("{'type': 'current', 'x': 600, 'y': 560, 'width': 800}]");
    CHECK_RUN(stage, ALL_RULES, "x=300 water=100 | .*60 | gsp=4");
    CHECK_RUN(stage, ALL_RULES, "x=300 | .*60 | gsp=0 px=300");
    g_autoptr(ls_stage) rising =
        ON_FLOOR("{'type': 'current', 'x': 300, 'y': 400, 'height': 400, 'direction': 'up', 'speed': 2}]");
    CHECK_RUN(rising, ALL_RULES, "x=300 water=100 | .*60 | air=1 ysp=-2");
}

#define TUBE(keys)                                                                                           \
    make_stage("'shapes': [{'path': 'M0 600 H450 V300 H2000 V700 H0 Z'}], 'objects': [{'type': 'tube', "     \
               "'x': 400, 'y': 582, 'path': 'M0 0 H300 V-360'" keys "}]")

TEST(a_tube_carries_through_rock_at_its_speed_and_throws_the_player_out) {
    g_autoptr(ls_stage) stage = TUBE("");
    CHECK_RUN(stage, ALL_RULES,
              "x=340 | R until tube_entered | rolling=1 | LJ*10 | x=520 y=582 | .*45 | x=700 y=222 ysp=-12 | "
              ".*10 | py=100..140 px=700");
    CHECK_RUN(stage, ALL_RULES,
              "x=700 y=100 air=1 | . until tube_entered | air=1 | .*57 | px=380..400 xsp=-12");
    g_autoptr(ls_stage) one_way = TUBE(", 'two_way': false");
    CHECK_RUN(one_way, ALL_RULES, "x=700 y=100 air=1 | .*90 | py=280 air=0");
}

TEST(a_bridge_sags_most_in_the_middle_and_is_crossed_at_any_speed_without_leaving_it) {
    g_autoptr(ls_stage) stage = make_stage(GAP "{'type': 'bridge', 'x': 496, 'y': 608}]");
    CHECK_RUN(stage, ALL_RULES, "x=496 y=570 air=1 | .*60 | py=592 air=0");
    CHECK_RUN(stage, ALL_RULES, "x=432 y=570 air=1 | .*60 | py=586 air=0");
    CHECK_RUN(stage, ALL_RULES, "x=496 y=650 air=1 ysp=-7 | .*90 | py=592 air=0");
    for (int speed = 2; speed <= 16; speed++) {
        g_autoptr(ls_world) world = start_world(stage, "modern", "x=370 y=585 gsp=%d rolling=1", speed + 2);
        while (ls_world_player(world)->x < LS_PX(640)) {
            CHECK_PLAY(world, ". | air=0 rolling=1");
        }
        CHECK_PLAY(world, ". | py=585");
    }
}

TEST(a_collapsing_ledge_holds_for_30_frames_and_may_come_back) {
    g_autoptr(ls_stage) stage = ON_FLOOR("{'type': 'collapsing', 'x': 400, 'y': 558, 'returns': 100}]");
    CHECK_RUN(stage, ALL_RULES,
              "x=400 y=530 air=1 | . | air=0 | .*29 | air=0 | . | crumbled=1 air=1 | .*98 | py=580 air=0 |"
              ".*5 J*55 | py=530 air=0");
}

TEST(a_breakable_wall_gives_way_to_a_roll_at_4_5_and_not_to_less_or_to_a_run) {
    g_autoptr(ls_stage) stage = ON_FLOOR("{'type': 'breakable', 'x': 400, 'y': 568}]");
    CHECK_RUN(stage, ALL_RULES, "x=372 y=585 rolling=1 gsp=1158u | . | smashed=1 gsp=4.5 breakable=0");
    CHECK_RUN(stage, ALL_RULES, "x=372 y=585 rolling=1 gsp=1157u | . | smashed=0 gsp=0");
    CHECK_RUN(stage, ALL_RULES, "x=372 gsp=10 | . | gsp=0 breakable=1");
    CHECK_RUN(stage, ALL_RULES, "x=400 y=518 air=1 rolling=1 ysp=5 | . | smashed=1 ysp=-3");
}

static ls_point block_of(const ls_world *world) {
    g_autoptr(GArray) blocks = objects_of(world, "pushable");
    return (ls_point){g_array_index(blocks, ls_object_state, 0).x,
                      g_array_index(blocks, ls_object_state, 0).y};
}

TEST(a_block_is_pushed_a_pixel_every_3_frames_falls_off_a_ledge_and_stops_at_a_wall) {
    g_autoptr(ls_stage) stage =
        make_stage("'shapes': [{'path': 'M0 600 H450 V620 H560 V500 H600 V700 H0 Z'}],"
                   "'objects': [{'type': 'pushable', 'x': 400, 'y': 584}]");
    g_autoptr(ls_world) world = start_world(stage, "modern", "x=373.99");
    play(world, "R*90");
    CHECK_PIXELS(block_of(world).x, 430);
    play(world, "R*900");
    CHECK_PIXELS(block_of(world).x, 544);
    CHECK_PIXELS(block_of(world).y, 604);
}

TEST(a_block_holds_a_switch_down_even_while_both_sleep) {
    g_autoptr(ls_stage) stage =
        ON_FLOOR("{'type': 'pushable', 'x': 400, 'y': 584}, {'type': 'door', 'x': 3000, 'y': 552, 'id': 'd'},"
                 "{'type': 'switch', 'x': 440, 'y': 594, 'mode': 'hold', 'targets': ['d']}]");
    g_autoptr(ls_world) world = start_world(stage, "modern", "x=373.99");
    play(world, "R*60");
    change_player(world, "x=500");
    CHECK_PLAY(world, "R*600 | px=3100..5000");
    CHECK_PIXELS(block_of(world).x, 420);
}
