// M15 to M17, and the stage's borders.
#include "support/tile_stage.h"

// With this start and a side held, neither input nor friction changes gsp.
#define COASTING "lock=9 "

TEST(m15_a_wall_shortens_the_move_and_stops_the_run) {
    CHECK_IN_ROOM(FLAGGED, ALL_RULES, COASTING "x=1009 gsp=4 | R | x=1013 gsp=4");
    CHECK_IN_ROOM(FLAGGED, ALL_RULES, COASTING "x=1011 gsp=4 | R | x=1013 xsp=2 gsp=0");
    CHECK_IN_ROOM(FLAGGED, ALL_RULES, COASTING "x=524 gsp=-4 | R | x=522 xsp=-2 gsp=0");
    CHECK_IN_ROOM(FLAGGED, ALL_RULES, "x=520 | . | x=520"); // Standing still, a wall is not felt.
}

TEST(m15_the_wall_sensor_is_8_lower_on_level_ground) {
    g_autoptr(ls_stage) kerb = make_tile_stage("960 1024 128 32 0; 1024 1008 64 16 0");
    CHECK_RUN(kerb, ALL_RULES, COASTING "x=1011 angle=7 gsp=4 | R | gsp=0");
    CHECK_RUN(kerb, ALL_RULES, COASTING "x=1011 angle=8 gsp=4 | R | gsp=1030u");
}

TEST(m15_a_ceiling_met_from_a_wall_shortens_the_move_but_keeps_gsp) {
    CHECK_IN_ROOM(FLAGGED, ALL_RULES, COASTING "x=1004 y=524 angle=192 gsp=4 | R | ysp=-480u gsp=992u");
}

TEST(m15_the_late_rules_push_at_any_square_angle) {
    CHECK_IN_ROOM(FLAGGED, EARLY_RULES, COASTING "x=524 y=531 angle=128 gsp=4 | R | x=520 gsp=4");
    CHECK_IN_ROOM(FLAGGED, LATE_RULES, COASTING "x=524 y=531 angle=128 gsp=4 | R | x=522 gsp=0");
    CHECK_IN_ROOM(FLAGGED, ALL_RULES, COASTING "x=524 y=531 angle=130 gsp=4 | R | gsp=4");
    CHECK_IN_ROOM(FLAGGED, EARLY_RULES, COASTING "x=531 y=524 angle=64 gsp=-4 | R | ysp=-992u");
    CHECK_IN_ROOM(FLAGGED, LATE_RULES, COASTING "x=531 y=524 angle=64 gsp=-4 | R | ysp=-480u");
}

TEST(m16_a_flagged_or_missing_angle_snaps_to_a_quarter) {
    CHECK_IN_ROOM(FLAGGED, ALL_RULES, "angle=20 gsp=4 | . | angle=0 air=0");
    CHECK_IN_ROOM(FLAGGED, ALL_RULES, "x=1004 y=768 angle=200 gsp=4 | . | angle=192 air=0");
    CHECK_IN_ROOM(20, ALL_RULES, "y=768 angle=20 gsp=4 | . | angle=0 air=1");
}

TEST(m16_a_turn_of_32_or_more_is_rejected_except_in_s1) {
    for (int side = -1; side <= 1; side += 2) {
        CHECK_IN_ROOM(30 * side & 255, ALL_RULES, "angle=0 gsp=4 | . | angle=%d", 30 * side & 255);
        CHECK_IN_ROOM(32 * side & 255, "s1", "angle=0 gsp=4 | . | angle=%d", 32 * side & 255);
        CHECK_IN_ROOM(32 * side & 255, "s2 s3k modern", "angle=0 gsp=4 | . | angle=0");
    }
}

TEST(m16_the_snap_distance_follows_speed_except_in_s1) {
    static const struct {
        const char *rules;
        int gsp, limit;
    } snaps[] = {{"s1", 0, 14},
                 {"s2 s3k modern", 0, 4},
                 {"s2 s3k modern", 767, 6},
                 {"s2 s3k modern", -513, 7},
                 {ALL_RULES, 3072, 14}};
    for (size_t i = 0; i < G_N_ELEMENTS(snaps); i++) {
        const int y = 1004 - snaps[i].limit;
        CHECK_IN_ROOM(0, snaps[i].rules, COASTING "gsp=%du y=%d | R | y=1004 air=0", snaps[i].gsp, y);
        CHECK_IN_ROOM(0, snaps[i].rules, COASTING "gsp=%du y=%d | R | y=%d air=1", snaps[i].gsp, y - 1,
                      y - 1);
    }
    // On a wall it is ysp that counts.
    CHECK_IN_ROOM(192, "s2 s3k modern", COASTING "x=997 y=768 angle=192 gsp=3 | R | x=1004 air=0");
    CHECK_IN_ROOM(192, "s2 s3k modern", COASTING "x=996 y=768 angle=192 gsp=3 | R | x=996 air=1");
}

TEST(m16_ground_deeper_than_14_is_left_alone) {
    CHECK_IN_ROOM(0, ALL_RULES, "y=1018 | . | y=1004");
    CHECK_IN_ROOM(0, ALL_RULES, "y=1019 | . | y=1019 air=0");
}

/// One frame at gsp 256 on ground of `angle`, which a slip finds at 244 plus the slope's pull.
static void check_slip(const char *rules, int angle, const char *expected) {
    const char *place = angle <= 32 || angle >= 224 ? "y=1004" : angle < 128 ? "x=531 y=768" : "x=1004 y=768";
    CHECK_IN_ROOM(angle, rules, "%s angle=%d gsp=1 | . | %s", place, angle, expected);
}

TEST(m17_the_early_rules_drop_a_slow_player_off_a_steep_slope) {
    check_slip(EARLY_RULES, 30, "lock=0 air=0 gsp=265u");
    check_slip(EARLY_RULES, 32, "lock=30 air=1 gsp=0");
    check_slip(EARLY_RULES, 222, "lock=30 air=1 gsp=0");
    check_slip(EARLY_RULES, 224, "lock=0 air=0 gsp=221u");
}

TEST(m17_the_late_rules_slide_before_falling) {
    static const struct {
        int angle;
        const char *expected;
    } slips[] = {
        {22, "lock=0 air=0 gsp=260u"},  {24, "lock=30 air=0 gsp=389u"},  {46, "lock=30 air=0 gsp=400u"},
        {48, "lock=30 air=1 gsp=273u"}, {206, "lock=30 air=1 gsp=213u"}, {208, "lock=30 air=0 gsp=86u"},
        {230, "lock=30 air=0 gsp=97u"}, {232, "lock=0 air=0 gsp=226u"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(slips); i++) {
        check_slip(LATE_RULES, slips[i].angle, slips[i].expected);
    }
}

TEST(m17_a_slip_needs_a_speed_under_640_and_no_lock_but_not_the_ground) {
    CHECK_IN_ROOM(128, ALL_RULES, "y=531 angle=128 gsp=652u | . | gsp=640u air=0");
    CHECK_IN_ROOM(128, ALL_RULES, "y=531 angle=128 gsp=-651u | . | air=1 lock=30");
    CHECK_IN_ROOM(128, ALL_RULES, "y=531 angle=128 lock=2 | .*2 | lock=0 air=0 | . | lock=30 air=1");
    CHECK_IN_ROOM(0, ALL_RULES, "y=768 angle=64 gsp=1 | . | air=1 lock=30");
}

TEST(borders_stop_the_player_16_from_the_left_and_24_from_the_right) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    CHECK_RUN(stage, ALL_RULES, "x=18.5 gsp=-4 | . | x=16 xsp=0 gsp=0");
    CHECK_RUN(stage, ALL_RULES, "x=8166.5 gsp=4 | . | x=8168 xsp=0 gsp=0");
    CHECK_RUN(stage, ALL_RULES, "x=18 y=100 air=1 xsp=-4 gsp=-4 | . | x=16 xsp=0 gsp=0");
}

TEST(borders_are_open_at_the_top_and_deadly_at_the_bottom) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    CHECK_RUN(stage, ALL_RULES, "y=2 air=1 ysp=-8 | . | y=-6 ysp=-1992u state=normal");
    CHECK_RUN(stage, ALL_RULES, "y=2046 air=1 ysp=2 | . | y=2048 state=normal | . | state=dead");
}
