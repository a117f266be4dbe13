// W1 to W12: how water changes movement.
#include "support/scenario.h"

/// One frame from the same start, dry and under water.
static void check_both(const char *start, const char *input, const char *field, double dry, double wet) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    CHECK_RUN(stage, ALL_RULES, "%s | %s | %s=%.8f", start, input, field, dry);
    CHECK_RUN(stage, ALL_RULES, "water=0 %s | %s | %s=%.8f", start, input, field, wet);
}

TEST(w1_water_halves_acceleration) {
    check_both("", "R", "gsp", 0.046875, 0.0234375);
}

TEST(w2_water_halves_braking) {
    check_both("gsp=2", "L", "gsp", 2 - 0.5, 2 - 0.25);
}

TEST(w3_water_halves_the_rolling_brake_only_in_s1) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    CHECK_RUN(stage, ALL_RULES, "rolling=1 y=585 gsp=2 | L | gsp=%.8f", 2 - 0.125 - 0.0234375);
    CHECK_RUN(stage, "s1", "water=0 rolling=1 y=585 gsp=2 | L | gsp=%.8f", 2 - 0.0625 - 0.01171875);
    CHECK_RUN(stage, "s2 s3k modern", "water=0 rolling=1 y=585 gsp=2 | L | gsp=%.8f", 2 - 0.125 - 0.01171875);
}

TEST(w4_water_halves_friction) {
    check_both("gsp=2", ".", "gsp", 2 - 0.046875, 2 - 0.0234375);
}

TEST(w5_water_halves_rolling_friction) {
    check_both("rolling=1 y=585 gsp=2", ".", "gsp", 2 - 0.0234375, 2 - 0.01171875);
}

TEST(w6_water_halves_the_top_speed) {
    check_both("", "R*200", "gsp", 6, 3);
}

TEST(w7_water_halves_air_acceleration) {
    check_both("air=1 y=300", "R", "xsp", 0.09375, 0.046875);
}

TEST(w8_water_weakens_gravity) {
    check_both("air=1 y=300", ".", "ysp", 0.21875, 0.0625);
}

TEST(w9_water_weakens_each_characters_jump) {
    check_both("character=dasher", "J", "ysp", -6.5, -3.5);
    check_both("character=flyer", "J", "ysp", -6.5, -3.5);
    check_both("character=glider", "J", "ysp", -6, -3);
}

TEST(w10_water_halves_the_speed_on_releasing_jump) {
    check_both("", "J .", "ysp", -4 + 0.21875, -2 + 0.0625);
}

TEST(w11_crossing_the_surface_scales_the_speeds_after_gravity_and_splashes) {
    g_autoptr(ls_stage) stage = make_stage("'water': 300");
    CHECK_RUN(stage, ALL_RULES, "air=1 y=299 xsp=3 ysp=4 | . | xsp=1.5 ysp=%.8f splashed=1 | . | splashed=0",
              (4 + 0.21875) / 4);
    // Drag takes 1/32 of xsp, and the crossing nothing.
    CHECK_RUN(stage, ALL_RULES, "air=1 y=301 xsp=2 ysp=-3 | . | xsp=1.9375 ysp=%.8f splashed=1",
              (-3 + 0.0625) * 2);
}

TEST(w12_shoes_do_nothing_after_a_dive_but_their_timer_runs_on) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'water': 570");
    CHECK_RUN(stage, ALL_RULES,
              "air=1 y=570 ysp=4 shoes=1000 | .*20 | underwater=1 air=0 |"
              "R | gsp=0.0234375 | R*199 | gsp=3 shoes=780");
}

TEST(w12_shoes_picked_up_under_water_work_only_in_the_classic_rules) {
    g_autoptr(ls_stage) stage = make_stage(
        FLAT_FLOOR ", 'water': 0, 'objects': [{'type': 'monitor', 'x': 130, 'y': 584, 'item': 'shoes'}]");
    CHECK_RUN(stage, CLASSIC_RULES, "invincible=99 | R until broken | shoes=1200 | R*200 | gsp=12");
    CHECK_RUN(stage, "modern", "invincible=99 | R until broken | shoes=1200 | R*200 | gsp=3");
}
