// M18 to M24. Speeds after a frame include its gravity of 56.
#include "support/tile_stage.h"

#define FLYING "air=1 y=768 "

TEST(m18_releasing_jump_cuts_a_fast_rise) {
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "jumping=1 held=J ysp=-6 | J | ysp=-1480u | . | y=758 ysp=-968u");
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "jumping=1 ysp=-3 | . | ysp=-712u");
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "ysp=-6 | . | ysp=-1480u");
}

TEST(m18_a_rise_is_capped_outside_a_jump_or_a_forced_roll) {
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "ysp=-20 | . | ysp=-3976u");
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "ysp=-20 jumping=1 held=J | J | ysp=-5064u");
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "ysp=-20 rolling=1 forced_roll=1 | . | ysp=-5064u");
}

TEST(m18_steering_is_twice_the_acceleration_and_ignores_the_control_lock) {
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "xsp=1 lock=9 | L | xsp=232u facing=left | R | xsp=1 facing=right");
}

TEST(m18_input_cuts_air_speed_in_the_early_rules) {
    CHECK_IN_ROOM(0, EARLY_RULES, FLYING "xsp=8 | R | xsp=6");
    CHECK_IN_ROOM(0, LATE_RULES, FLYING "xsp=8 | R | xsp=8");
}

TEST(m18_steering_in_a_jump_out_of_a_roll_depends_on_the_rules) {
    const char *roll = "rolling=1 y=1009 gsp=2";
    CHECK_IN_ROOM(0, EARLY_RULES, "%s | J JR | xsp=0 | . JR | xsp=0", roll);
    CHECK_IN_ROOM(0, "s3k", "%s | J JR | xsp=0 | . JR | xsp=24u", roll);
    CHECK_IN_ROOM(0, "modern", "%s | J JR | xsp=24u", roll);
    // A press during the fast part of the rise does not count.
    CHECK_IN_ROOM(0, "s3k", FLYING "rolling=1 jumping=1 roll_jump=1 ysp=-6 | JR | xsp=0 roll_jump=1");
}

TEST(m18_drag_acts_only_in_a_slow_rise) {
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "xsp=4 ysp=-1025u | . | xsp=4");
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "xsp=4 ysp=-1024u | . | xsp=992u");
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "xsp=-33u ysp=-1u | . | xsp=-31u");
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "xsp=4 ysp=0 | . | xsp=4");
}

TEST(m18_the_angle_decays_the_short_way) {
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "angle=3 | . | angle=1 | . | angle=0");
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "angle=128 | . | angle=130");
}

TEST(m19_the_move_comes_before_gravity) {
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "xsp=1 ysp=2 | . | x=769 y=770 ysp=568u");
}

TEST(m19_only_modern_limits_the_fall_speed) {
    CHECK_IN_ROOM(0, CLASSIC_RULES, FLYING "ysp=4090u | . | ysp=4146u");
    CHECK_IN_ROOM(0, "modern", FLYING "ysp=4090u | . | ysp=4096u");
}

TEST(m20_heading_up_or_down_hits_either_wall) {
    for (int ysp = -8; ysp <= 8; ysp += 16) {
        CHECK_IN_ROOM(0, ALL_RULES, FLYING "x=1013 xsp=2 ysp=%d gsp=1 | . | x=1013 xsp=0 gsp=1", ysp);
        CHECK_IN_ROOM(0, ALL_RULES, FLYING "x=515 xsp=2 ysp=%d gsp=1 | . | x=522 xsp=0 gsp=1", ysp);
    }
}

TEST(m20_the_heading_turns_from_right_to_down_at_the_diagonal) {
    // Only a player heading right ignores the wall on the left.
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "x=515 xsp=4 ysp=900u | . | x=519 xsp=4");
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "x=515 xsp=4 ysp=968u | . | x=522 xsp=0");
}

TEST(m21_the_floors_angle_decides_the_landing_speeds) {
    static const struct {
        int angle, xsp, ysp, gsp;
    } landings[] = {{14, 1, 0, 1},  {16, 1, 2, 2},   {30, 1, 2, 2},   {32, 0, 4, 4},
                    {240, 1, 0, 1}, {238, 1, 2, -2}, {224, 1, 2, -2}, {222, 0, 4, -4}};
    for (size_t i = 0; i < G_N_ELEMENTS(landings); i++) {
        CHECK_IN_ROOM(landings[i].angle, ALL_RULES,
                      "air=1 y=1002 xsp=1 ysp=968u | . | air=0 py=1004 angle=%d xsp=%d ysp=%d gsp=%d",
                      landings[i].angle, landings[i].xsp, landings[i].ysp, landings[i].gsp);
    }
    CHECK_IN_ROOM(32, ALL_RULES, "air=1 y=990 ysp=16 | . | ysp=4032u gsp=4032u");
}

TEST(m21_a_floor_is_missed_when_only_touched_or_when_both_feet_are_too_deep) {
    g_autoptr(ls_stage) ledge = make_tile_stage("512 1024 256 32 0");
    CHECK_RUN(ledge, ALL_RULES, "air=1 x=700 y=1000 ysp=4 | . | y=1004 air=1");
    CHECK_RUN(ledge, ALL_RULES, "air=1 x=700 y=1012 ysp=1 | . | y=1004 air=0");
    CHECK_RUN(ledge, ALL_RULES, "air=1 x=700 y=1013 ysp=1 | . | y=1014 air=1");
    CHECK_RUN(ledge, ALL_RULES, "air=1 x=768 y=1013 ysp=1 | . | y=1004 air=0");
}

TEST(m21_a_ceiling_stops_a_rise_unless_it_is_steep_enough_to_land_on) {
    static const struct {
        int angle;
        const char *expected;
    } ceilings[] = {{94, "air=0 gsp=-968u angle=94"},
                    {95, "air=1 ysp=0"},
                    {96, "air=1 ysp=0"},
                    {158, "air=1 ysp=0"},
                    {160, "air=0 gsp=968u angle=160"}};
    for (size_t i = 0; i < G_N_ELEMENTS(ceilings); i++) {
        CHECK_IN_ROOM(ceilings[i].angle, ALL_RULES, "air=1 y=533 ysp=-4 | . | y=531 %s",
                      ceilings[i].expected);
    }
}

TEST(m22_a_wall_hit_sideways_puts_ysp_in_gsp) {
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "x=1012 xsp=4 ysp=1 | . | x=1013 xsp=0 gsp=312u");
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "x=523 xsp=-4 ysp=1 | . | x=522 xsp=0 gsp=312u");
}

TEST(m22_a_wall_ends_the_checks_in_the_early_rules) {
    CHECK_IN_ROOM(0, EARLY_RULES, "air=1 x=1012 xsp=4 ysp=1 | . | x=1013 y=1005 air=1");
    CHECK_IN_ROOM(0, LATE_RULES, "air=1 x=1012 xsp=4 ysp=1 | . | x=1013 y=1004 air=0");
}

TEST(m22_heading_sideways_never_lands_on_a_ceiling_and_takes_xsp_to_any_floor) {
    CHECK_IN_ROOM(160, ALL_RULES, "air=1 y=531 xsp=4 ysp=-1 | . | y=531 ysp=0 air=1");
    CHECK_IN_ROOM(160, ALL_RULES, "air=1 y=528 xsp=4 ysp=1 | . | y=531 ysp=312u air=1");
    CHECK_IN_ROOM(32, ALL_RULES, "air=1 y=1004 xsp=4 ysp=1 | . | y=1004 angle=32 ysp=0 gsp=4 air=0");
    CHECK_IN_ROOM(32, ALL_RULES, "air=1 y=1008 xsp=4 ysp=-1 | . | y=1007 air=1");
}

TEST(m22_s3k_takes_a_deep_ceiling_for_a_wall_when_heading_left) {
    // Flying away from the block, with the rear head sensor 20 or 19 pixels into it.
    g_autoptr(ls_stage) block = make_tile_stage("768 448 256 64 128");
    CHECK_RUN(block, "s3k", "air=1 x=764 y=511 xsp=-4 | . | x=757 y=511 xsp=0");
    CHECK_RUN(block, "s1 s2 modern", "air=1 x=764 y=511 xsp=-4 | . | x=760 y=531 xsp=-4");
    CHECK_RUN(block, ALL_RULES, "air=1 x=764 y=512 xsp=-4 | . | x=760 y=531");
    CHECK_RUN(block, ALL_RULES, "air=1 x=1027 y=511 xsp=4 | . | x=1031 y=531");
}

TEST(m23_landing_clears_the_jump_and_uncurls_unless_the_roll_is_forced) {
    const char *ball = "air=1 y=1007 ysp=4 angle=40 rolling=1 jumping=1";
    CHECK_IN_ROOM(FLAGGED, ALL_RULES, "%s ducking=1 | . | y=1004 angle=0 air=0 jumping=0 ducking=0 rolling=0",
                  ball);
    CHECK_IN_ROOM(FLAGGED, ALL_RULES, "%s forced_roll=1 | . | y=1009 air=0 rolling=1 forced_roll=1", ball);
}

TEST(m23_unrolling_by_hitbox_keeps_the_feet_on_the_surface) {
    static const struct {
        int angle;
        const char *start, *early, *late;
    } landings[] = {
        {0, "y=1002 ysp=4 rolling=1 roll_jump=1", "y=999 roll_jump=0", "y=1004 roll_jump=0"},
        {160, "y=528 ysp=-4 rolling=1", "y=521", "y=531"},
        {0, "y=1007 ysp=4 hitbox=ball", "ball=1", "ball=0"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(landings); i++) {
        CHECK_IN_ROOM(landings[i].angle, EARLY_RULES, "air=1 %s | . | air=0 %s", landings[i].start,
                      landings[i].early);
        CHECK_IN_ROOM(landings[i].angle, LATE_RULES, "air=1 %s | . | air=0 %s", landings[i].start,
                      landings[i].late);
    }
}

TEST(m24_the_water_begins_a_whole_pixel_below_its_line) {
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "water=768 ysp=255u | . | underwater=0");
    CHECK_IN_ROOM(0, ALL_RULES,
                  FLYING "water=768 xsp=-3u ysp=1 gsp=5 | . | underwater=1 xsp=-2u ysp=78u gsp=5 |"
                         "R | xsp=10u");
}

TEST(m24_leaving_the_water_doubles_ysp_but_not_a_fast_exit_in_s3k) {
    // The water's gravity of 16 comes first.
    CHECK_IN_ROOM(0, ALL_RULES, FLYING "water=767 ysp=-1040u | . | underwater=0 ysp=-2048u");
    CHECK_IN_ROOM(0, "s3k", FLYING "water=767 ysp=-1041u | . | ysp=-1025u");
    CHECK_IN_ROOM(0, "s1 s2 modern", FLYING "water=767 ysp=-1041u | . | ysp=-2050u");
    CHECK_IN_ROOM(0, "s1 s2 modern", FLYING "water=767 ysp=-12 | . | ysp=-16");
}

TEST(m24_speed_shoes_return_after_water_only_in_modern) {
    CHECK_IN_ROOM(0, CLASSIC_RULES, FLYING "water=767 ysp=-3 shoes=99 | . R | xsp=24u");
    CHECK_IN_ROOM(0, "modern", FLYING "water=767 ysp=-3 shoes=99 | . R | xsp=48u");
}
