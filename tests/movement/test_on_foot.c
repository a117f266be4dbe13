// M8 to M12. Runs that look only at one frame's speed start in mid-air (y=768), where any angle will do.
#include "support/tile_stage.h"

TEST(m8_a_jump_needs_a_fresh_press) {
    CHECK_IN_ROOM(0, ALL_RULES, "held=J | J*3 | air=0 | . J | air=1");
}

TEST(m8_a_hurt_player_only_falls) {
    const char *hurt = "state=hurt air=1 y=800 xsp=2 angle=40";
    CHECK_IN_ROOM(0, ALL_RULES, "%s ysp=-2 | L | x=770 y=798 xsp=2 ysp=-464u angle=40", hurt);
    CHECK_IN_ROOM(0, ALL_RULES, "%s ysp=-2 water=0 | L | xsp=2 ysp=-496u", hurt);
    CHECK_IN_ROOM(0, ALL_RULES, "%s ysp=4 water=800 | . | y=804 underwater=0 xsp=2", hurt);
}

TEST(m8_landing_ends_the_hurt_at_a_standstill) {
    CHECK_IN_ROOM(16, ALL_RULES,
                  "state=hurt air=1 y=1002 xsp=2 ysp=4 gsp=3 forced_roll=1 spin_dash=1 | . |"
                  "state=normal air=0 xsp=0 ysp=0 gsp=0 forced_roll=0 charging=0");
}

TEST(m8_shoes_run_out_after_the_move) {
    CHECK_IN_ROOM(0, ALL_RULES, "shoes=2 | R*2 | gsp=48u shoes=0 | R | gsp=60u");
    CHECK_IN_ROOM(0, CLASSIC_RULES, "shoes=1 water=0 | R | gsp=24u | R | gsp=36u");
    CHECK_IN_ROOM(0, "modern", "shoes=1 water=0 | R | gsp=6u | R | gsp=12u");
}

TEST(m9_a_slope_pulls_except_on_a_ceiling) {
    // 1024, less 12 of friction, plus sin * 32 >> 8.
    static const int speeds[][2] = {{16, 1024}, {64, 1044}, {95, 1035}, {96, 1012}, {159, 1012}, {160, 989}};
    for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++) {
        CHECK_IN_ROOM(0, ALL_RULES, "y=768 gsp=4 angle=%d | . | gsp=%du", speeds[i][0], speeds[i][1]);
    }
}

TEST(m9_a_pull_of_13_moves_a_standing_player_in_the_late_rules) {
    CHECK_IN_ROOM(16, ALL_RULES, "angle=16 | R | gsp=12u");
    CHECK_IN_ROOM(18, EARLY_RULES, "angle=18 | . | gsp=0");
    CHECK_IN_ROOM(18, LATE_RULES, "angle=18 | . | gsp=1u");
    CHECK_IN_ROOM(240, LATE_RULES, "angle=240 | . | gsp=-1u"); // The mirror of 16 rounds down to -13.
}

TEST(m9_ground_speed_is_projected_and_travelled) {
    // 512 + 12 + 12 = 536; cos 236 and sin 97.
    CHECK_IN_ROOM(16, ALL_RULES, "angle=16 gsp=2 | R | xsp=494u ysp=203u x=%du y=%du", LS_PX(768) + 494,
                  LS_PX(1004) + 203);
}

TEST(m9_a_lock_stops_input_but_a_held_side_still_stops_friction) {
    CHECK_IN_ROOM(0, ALL_RULES, "lock=3 gsp=2 | L | gsp=2 | . | gsp=500u | R | gsp=500u | R | gsp=2");
}

TEST(m9_left_runs_before_right) {
    CHECK_IN_ROOM(0, ALL_RULES, "| LR | gsp=128u");
}

TEST(m9_down_rolls_from_the_roll_speed_and_otherwise_may_duck) {
    // Friction takes 12 first.
    CHECK_IN_ROOM(0, EARLY_RULES, "gsp=140u | D | rolling=1");
    CHECK_IN_ROOM(0, EARLY_RULES, "gsp=139u | D | rolling=0 ducking=0");
    CHECK_IN_ROOM(0, LATE_RULES, "gsp=-268u | D | rolling=1");
    CHECK_IN_ROOM(0, LATE_RULES, "gsp=267u | D | rolling=0 ducking=1 | . | ducking=0");
    CHECK_IN_ROOM(0, ALL_RULES, "gsp=4 | DR | rolling=0 ducking=0");
}

TEST(m10_running_faces_that_way_and_stops_ducking) {
    CHECK_IN_ROOM(0, ALL_RULES, "ducking=1 | DL | gsp=-12u facing=left ducking=0");
    CHECK_IN_ROOM(0, ALL_RULES, "gsp=2 | L | gsp=384u facing=right");
    CHECK_IN_ROOM(0, ALL_RULES, "gsp=3050u shoes=99 | R | gsp=12 | L | gsp=11.5");
}

TEST(m10_input_cuts_a_fast_run_only_in_s1) {
    CHECK_IN_ROOM(0, "s1", "gsp=8 | R | gsp=6");
    CHECK_IN_ROOM(0, "s2 s3k modern", "gsp=8 | R | gsp=8");
}

TEST(m10_braking_from_4_pixels_a_frame_on_a_floor_is_a_skid) {
    CHECK_IN_ROOM(0, ALL_RULES, "gsp=1152u facing=left ducking=1 | L | skidded=1 facing=right ducking=0");
    CHECK_IN_ROOM(0, ALL_RULES, "gsp=1151u facing=left | L | skidded=0 facing=left");
    // px() rounds down, so leftward anything past 3 is enough.
    CHECK_IN_ROOM(0, ALL_RULES, "gsp=-897u | R | skidded=1 facing=left");
    CHECK_IN_ROOM(0, ALL_RULES, "gsp=-896u | R | skidded=0 facing=right");
    CHECK_IN_ROOM(64, ALL_RULES, "x=531 y=768 angle=64 gsp=8 facing=left | L | skidded=0 facing=left");
}

TEST(m11_a_player_past_a_ledge_balances_and_cannot_duck) {
    g_autoptr(ls_stage) ledge = make_tile_stage("512 1024 256 32 0");
    CHECK_RUN(ledge, ALL_RULES, "x=767 | D | balancing=0 ducking=1 | . | ducking=0");
    CHECK_RUN(ledge, EARLY_RULES, "x=768 | D | balancing=1 ducking=0");
    // Where the player ducks while moving, step 7 of M9 ducks it after all.
    CHECK_RUN(ledge, LATE_RULES, "x=768 | . | balancing=1 | D | ducking=1");
}

TEST(m11_s2_turns_to_face_a_ledge_6_pixels_later) {
    g_autoptr(ls_stage) ledge = make_tile_stage("512 1024 256 32 0");
    CHECK_RUN(ledge, "s1 s3k modern", "x=768 facing=left | . | facing=right");
    CHECK_RUN(ledge, "s1 s3k modern", "x=511 | . | facing=left");
    CHECK_RUN(ledge, "s2", "x=773 facing=left | . | facing=left");
    CHECK_RUN(ledge, "s2", "x=774 facing=left | . | facing=right");
    CHECK_RUN(ledge, "s2", "x=506 | . | facing=right");
    CHECK_RUN(ledge, "s2", "x=505 | . | facing=left");
}

TEST(m11_up_prevents_ducking_in_the_early_rules) {
    CHECK_IN_ROOM(0, EARLY_RULES, "| UD | ducking=0");
    CHECK_IN_ROOM(0, LATE_RULES, "| UD | ducking=1");
}

TEST(m12_a_press_while_ducking_starts_a_spin_dash_except_in_s1) {
    CHECK_IN_ROOM(0, "s1", "| D DJ | charging=0 air=1");
    CHECK_IN_ROOM(0, "s2 s3k modern", "| D DJ | charging=1 charge=0 ducking=0 air=0 | . | gsp=8");
}

TEST(m12_the_charge_leaks_and_sets_the_release_speed) {
    CHECK_IN_ROOM(0, "s2 s3k modern",
                  "spin_dash=0 | DJ | charge=512u | DR | charge=496u gsp=0 |"
                  ". | gsp=2176u charging=0 rolling=1 x=768 y=1009");
    CHECK_IN_ROOM(0, "s2 s3k modern", "spin_dash=8 facing=left | DJ | charge=8 | . | gsp=-12");
}
