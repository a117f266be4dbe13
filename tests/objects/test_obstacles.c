// Solid objects against each other, and the player between them. The floor is at y = 600.
#include "support/scenario.h"

#define STAGE(objects) make_stage(FLAT_FLOOR ", 'objects': [" objects "]")
#define ROOFED(objects)                                                                                      \
    make_stage("'shapes': [{'path': 'M0 600 H3000 V700 H0 Z'}, {'path': 'M0 300 h500 v204 H50 V600 H0 Z'}]," \
               "'objects': [{'type': 'timer', 'x': 0, 'y': 0, 'running': true, 'frames': 200, 'targets': "   \
               "['d']}," objects "]")
#define LIFT "{'type': 'platform', 'x': 400, 'y': 560, 'motion': 'path', 'path': 'M0 0 V-300'}"

static ls_object_state first_of(const ls_world *world, const char *type) {
    g_autoptr(GArray) objects = objects_of(world, type);
    assert_int_not_equal(objects->len, 0);
    return g_array_index(objects, ls_object_state, 0);
}

TEST(a_lift_crushes_the_player_against_any_wide_solid_and_never_takes_them_through) {
    static const char *const solids[] = {"'door', 'width': 200, 'height': 32",
                                         "'breakable', 'width': 200, 'height': 32",
                                         "'spikes', 'direction': 'down', 'count': 6", "'conveyor', 'y': 428"};
    for (size_t i = 0; i < G_N_ELEMENTS(solids); i++) {
        g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'objects': [" LIFT ", {'x': 400, 'type': %s%s}]",
                                               solids[i], i < 3 ? ", 'y': 420" : "");
        CHECK_RUN(stage, "modern", "x=400 y=520 air=1 rings=5 | . until died | py=445..460");
    }
}

TEST(a_lift_pushes_the_player_out_from_under_a_monitor) {
    g_autoptr(ls_stage) stage = STAGE(LIFT ", {'type': 'monitor', 'x': 404, 'y': 420}");
    CHECK_RUN(stage, "modern", "x=400 y=520 air=1 | .*110 | state=normal px=370..380");
}

TEST(a_closing_door_crushes_against_a_wall_or_a_ceiling) {
    g_autoptr(ls_stage) across = ROOFED("{'type': 'door', 'x': 150, 'y': 552, 'open': true, 'id': 'd', "
                                        "'width': 200, 'slides': 'right', 'frames': 60}");
    CHECK_RUN(across, ALL_RULES, "x=100 | . until died | px=50..60");
    g_autoptr(ls_stage) rising = ROOFED(
        "{'type': 'door', 'x': 100, 'y': 552, 'open': true, 'id': 'd', 'slides': 'down', 'frames': 60}");
    CHECK_RUN(rising, ALL_RULES, "x=100 | . until died | py=510..524");
}

TEST(a_moving_wall_crushes_against_a_door) {
    g_autoptr(ls_stage) stage = make_stage(
        "'shapes': [{'path': 'M0 600 H3000 V700 H0 Z'}, {'id': 'w', 'path': 'M200 500 h40 v100 h-40 Z'}],"
        "'objects': [{'type': 'mover', 'x': 220, 'y': 550, 'shapes': ['w'], 'path': 'M0 0 H400'},"
        "{'type': 'door', 'x': 412, 'y': 552}]");
    CHECK_RUN(stage, ALL_RULES, "x=300 | . until died | px=385..389");
}

TEST(a_conveyor_stops_its_rider_at_a_door) {
    g_autoptr(ls_stage) stage =
        STAGE("{'type': 'door', 'x': 412, 'y': 536}, {'type': 'conveyor', 'x': 350, 'y': 592, 'speed': 480}");
    CHECK_RUN(stage, ALL_RULES, "x=300 y=550 air=1 | .*60 | px=389");
}

TEST(a_pushed_block_stops_at_a_solid_and_crosses_a_bridge) {
    g_autoptr(ls_stage) shut =
        STAGE("{'type': 'pushable', 'x': 200, 'y': 584}, {'type': 'door', 'x': 262, 'y': 552}");
    g_autoptr(ls_world) pushing = start_world(shut, "modern", "x=160");
    play(pushing, "R*400");
    assert_int_equal(first_of(pushing, "pushable").x, LS_PX(250 - 16));

    g_autoptr(ls_stage) gap = make_stage(
        "'shapes': [{'path': 'M0 600 H240 V700 H0 Z M368 600 H900 V700 H368 Z'}], 'objects': ["
        "{'type': 'pushable', 'x': 200, 'y': 584}, {'type': 'bridge', 'x': 304, 'y': 608, 'logs': 8}]");
    g_autoptr(ls_world) crossing = start_world(gap, "modern", "x=160");
    play(crossing, "R*700");
    CHECK(first_of(crossing, "pushable").x > LS_PX(384));
    assert_int_equal(first_of(crossing, "pushable").y, LS_PX(584));
}

TEST(a_walker_keeps_to_a_bridge) {
    g_autoptr(ls_stage) stage = STAGE(
        "{'type': 'bridge', 'x': 300, 'y': 408}, {'type': 'enemy', 'file': 'crab', 'x': 300, 'y': 380}");
    g_autoptr(ls_world) world = start_world(stage, "modern", "x=100");
    play(world, ".*900");
    CHECK(first_of(world, "enemy").y < LS_PX(400));
}

TEST(a_fan_does_not_blow_through_a_floor) {
    g_autoptr(ls_stage) stage = make_stage("'shapes': [{'path': 'M0 600 H900 V640 H0 Z'}], 'objects': ["
                                           "{'type': 'fan', 'x': 100, 'y': 720, 'reach': 300}]");
    CHECK_RUN(stage, ALL_RULES, "x=100 | .*30 | py=580 air=0");
}

TEST(nothing_hurts_in_a_tube) {
    g_autoptr(ls_stage) stage = STAGE("{'type': 'tube', 'x': 200, 'y': 580, 'path': 'M0 0 H400'},"
                                      "{'type': 'hazard', 'x': 400, 'y': 580}");
    CHECK_RUN(stage, ALL_RULES, "x=170 gsp=4 rings=3 | R*45 | rings=3 state=normal px=600..800");
}

#define ARENA                                                                                                \
    "{'type': 'arena', 'x': 600, 'y': 480}, {'type': 'enemy', 'file': 'puffcap', 'x': 790, 'y': 380}"

TEST(a_locked_arena_is_not_left_by_a_tube_or_a_hole_and_is_not_flown_over) {
    g_autoptr(ls_stage) tube = STAGE(ARENA ", {'type': 'tube', 'x': 450, 'y': 580, 'path': 'M0 0 H-300'}");
    CHECK_RUN(tube, "modern", "x=520 rings=9 | L*90 | px=388..450");
    g_autoptr(ls_stage) hole = make_stage(
        "'shapes': [{'path': 'M0 600 H500 V640 H0 Z M0 900 H2000 V940 H0 Z'}], 'objects': [" ARENA "]");
    CHECK_RUN(hole, "modern", "x=480 rings=9 | R until died | py=660..680");
    g_autoptr(ls_stage) open = STAGE(ARENA);
    g_autoptr(ls_world) flying =
        start_world(open, "modern", "character=flyer x=380 y=200 air=1 jumping=1 rolling=1 xsp=2");
    play(flying, "RJ");
    play_until(flying, LS_BUTTON_RIGHT, LS_EVENT_ARENA_LOCKED, 30);
}
