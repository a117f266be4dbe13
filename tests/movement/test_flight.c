#include "support/tile_stage.h"

#define JUMPING "character=flyer x=768 y=700 air=1 rolling=1 jumping=1"

TEST(a_second_press_flies_with_a_gravity_of_a_32nd_in_air_and_water) {
    g_autoptr(ls_stage) stage = make_stage("'name': 'Sky'");
    for (int water = 100; water <= 2000; water += 1900) {
        CHECK_RUN(stage, ALL_RULES,
                  JUMPING " water=%d | J | move=fly flew=1 rolling=0 ysp=0.03125 | .*31 | ysp=1", water);
    }
    CHECK_RUN(stage, ALL_RULES, JUMPING " | J | xsp=0 | R*8 | xsp=0.75");
}

TEST(only_a_jump_that_has_slowed_can_fly) {
    g_autoptr(ls_stage) stage = make_stage("'name': 'Sky'");
    CHECK_RUN(stage, ALL_RULES, JUMPING " ysp=-5 | J | move=none");
    CHECK_RUN(stage, ALL_RULES, "character=flyer air=1 rolling=1 | J | move=none");
}

TEST(a_press_lifts_by_an_eighth_until_ysp_is_below_minus_1) {
    g_autoptr(ls_stage) stage = make_stage("'name': 'Sky'");
    CHECK_RUN(stage, ALL_RULES,
              JUMPING " | J .*3 | ysp=0.125 | J | ysp=0 flew=1 | .*9 | ysp=-1.125 | J | ysp=-1.09375 flew=0");
}

TEST(a_lift_lasts_30_frames_at_most) {
    g_autoptr(ls_stage) stage = make_stage("'name': 'Sky'");
    CHECK_RUN(stage, ALL_RULES, JUMPING " ysp=5 | J .*3 | ysp=5.125 | J .*29 | ysp=1.375 | . | ysp=1.40625");
}

TEST(after_480_frames_the_flyer_only_sinks) {
    g_autoptr(ls_stage) stage = make_stage("'size': [2000, 9000]");
    CHECK_RUN(stage, CLASSIC_RULES,
              JUMPING " | J .*479 | move=fly ysp=15 | . | move=tired | J | ysp=15.0625 flew=0");
}

TEST(landing_or_a_spring_ends_flight) {
    CHECK_IN_ROOM(0, ALL_RULES, JUMPING " | J | move=fly | . until landed | move=none py=1008");
    g_autoptr(ls_stage) stage = make_stage("'objects': [{'type': 'spring', 'x': 768, 'y': 760}]");
    CHECK_RUN(stage, ALL_RULES, JUMPING " | J | move=fly | . until sprung | move=none | . | ysp=-2504u");
}

TEST(a_flight_is_not_buried_by_a_slope_that_rises_faster) {
    g_autoptr(ls_stage) stage = make_stage("'shapes': [{'path': 'M700 760 L1500 460 V900 H700 Z'}]");
    CHECK_RUN(stage, ALL_RULES, JUMPING " xsp=6 ysp=-1 | RJ | move=fly | R*20 | air=0");
}
