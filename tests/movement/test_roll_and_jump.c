// M13 and M14.
#include "support/tile_stage.h"

#define ROLLING "rolling=1 y=1009 "

TEST(m13_a_slope_pulls_a_roll_fully_downhill_and_a_quarter_uphill) {
    // The pull is 56 at angle 32 and -57 at 224; friction is 6. In mid-air any angle will do for a frame.
    static const struct {
        int angle, before, after;
    } rolls[] = {{0, 1024, 1018},     {32, 1024, 1074}, {32, -1024, -1004}, {224, 1024, 1003},
                 {224, -1024, -1075}, {96, 1024, 1018}, {159, 1024, 1018}};
    for (size_t i = 0; i < G_N_ELEMENTS(rolls); i++) {
        CHECK_IN_ROOM(0, ALL_RULES, "rolling=1 y=768 angle=%d gsp=%du | . | gsp=%du", rolls[i].angle,
                      rolls[i].before, rolls[i].after);
    }
}

TEST(m13_input_turns_or_brakes_a_roll_but_never_speeds_it) {
    CHECK_IN_ROOM(0, ALL_RULES, ROLLING "gsp=2 facing=left | R | gsp=506u facing=right");
    CHECK_IN_ROOM(0, ALL_RULES, ROLLING "gsp=2 | L | gsp=474u facing=right");
    CHECK_IN_ROOM(0, ALL_RULES, ROLLING "gsp=2 lock=5 | L | gsp=506u");
}

TEST(m13_the_rolling_brake_follows_the_pace_only_in_s1) {
    CHECK_IN_ROOM(0, "s1", ROLLING "gsp=-2 water=0 | R | gsp=-493u");
    CHECK_IN_ROOM(0, "s2 s3k modern", ROLLING "gsp=-2 water=0 | R | gsp=-477u");
}

TEST(m13_a_roll_ends_below_the_unroll_speed) {
    CHECK_IN_ROOM(0, EARLY_RULES, ROLLING "gsp=7u | . | gsp=1u rolling=1 | . | rolling=0");
    CHECK_IN_ROOM(0, LATE_RULES, ROLLING "gsp=134u | . | gsp=128u rolling=1");
    CHECK_IN_ROOM(0, LATE_RULES, ROLLING "gsp=133u | . | gsp=127u rolling=0");
}

TEST(m13_a_forced_roll_neither_stops_nor_jumps) {
    CHECK_IN_ROOM(0, ALL_RULES, ROLLING "forced_roll=1 gsp=6u facing=left | J | gsp=-4 rolling=1 air=0");
}

TEST(m13_a_roll_travels_at_most_16_pixels_sideways) {
    CHECK_IN_ROOM(0, ALL_RULES, ROLLING "gsp=20 | . | gsp=5114u xsp=16 x=784");
    CHECK_IN_ROOM(0, ALL_RULES, ROLLING "gsp=-20 | . | gsp=-5114u xsp=-16 x=752");
}

TEST(m14_a_jump_adds_its_force_square_to_the_ground_without_moving) {
    CHECK_IN_ROOM(0, ALL_RULES, "gsp=2 xsp=2 | J | x=768 y=1009 xsp=2 ysp=-6.5 air=1 jumping=1 ball=1");
    // 181 * 1664 / 256 is 1176.5, and both round down.
    CHECK_IN_ROOM(32, ALL_RULES, "angle=32 xsp=256u ysp=256u | J | xsp=1432u ysp=-921u");
    CHECK_IN_ROOM(192, ALL_RULES, "x=1004 y=768 angle=192 | J | xsp=-6.5 ysp=0");
}

TEST(m14_a_jump_needs_6_pixels_of_headroom) {
    g_autoptr(ls_stage) tunnel = make_tile_stage("704 1024 128 32 0; 704 944 128 32 128");
    CHECK_RUN(tunnel, ALL_RULES, "y=1001 | J | jumping=1");
    CHECK_RUN(tunnel, ALL_RULES, "y=1000 | J | jumping=0 air=0");
}

TEST(m14_a_jump_through_floor_blocks_only_a_downward_jump) {
    g_autoptr(ls_stage) shelf = make_tile_stage("704 960 128 16 0 top");
    CHECK_RUN(shelf, ALL_RULES, "y=1000 | J | jumping=1");
    CHECK_RUN(shelf, ALL_RULES, "y=936 angle=128 | J | jumping=0");
}

TEST(m14_a_jump_out_of_a_roll_is_locked_and_tall_except_in_modern) {
    CHECK_IN_ROOM(0, CLASSIC_RULES, ROLLING "gsp=2 | J | y=1009 rolling=1 roll_jump=1 ball=0");
    CHECK_IN_ROOM(0, "modern", ROLLING "gsp=2 | J | y=1009 rolling=1 roll_jump=0 ball=1");
}
