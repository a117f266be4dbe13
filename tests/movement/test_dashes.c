// The dasher's shield moves and drop dash.
#include "support/tile_stage.h"

#define JUMPING "x=768 y=700 air=1 rolling=1 jumping=1"

TEST(the_early_rules_have_no_shield_moves) {
    CHECK_IN_ROOM(0, EARLY_RULES, JUMPING " shield=fire | J | xsp=0 shield_move=0");
}

TEST(the_flash_lasts_14_frames_once_and_not_with_a_plain_shield) {
    CHECK_IN_ROOM(0, LATE_RULES,
                  JUMPING " | J | shield_move=1 | .*13 | move=flash | . | move=spent | J | move=spent");
    CHECK_IN_ROOM(0, LATE_RULES, JUMPING " shield=plain | J | shield_move=0 move=spent ysp=56u");
}

TEST(the_flash_reaches_24_pixels) {
    for (int gap = 24; gap <= 25; gap++) {
        g_autoptr(ls_stage) stage =
            make_stage("'objects': [{'type': 'monitor', 'x': %d, 'y': 700}]", 768 + gap + 14);
        CHECK_RUN(stage, LATE_RULES, JUMPING " | J | broken=%d", gap == 24);
    }
}

TEST(nothing_hurts_in_the_flash) {
    g_autoptr(ls_stage) stage =
        make_stage("'objects': [{'type': 'spikes', 'x': 768, 'y': 666, 'direction': 'down'}]");
    CHECK_RUN(stage, LATE_RULES, JUMPING " ysp=-4 | J*14 | state=normal");
    CHECK_RUN(stage, LATE_RULES, JUMPING " ysp=-4 | .*14 | state=dead");
}

TEST(the_fire_shield_dashes_at_8_the_way_it_faces) {
    CHECK_IN_ROOM(0, LATE_RULES, JUMPING " shield=fire ysp=3 | J | xsp=8 gsp=8 y=700 ysp=56u");
    CHECK_IN_ROOM(0, LATE_RULES, JUMPING " shield=fire xsp=12 facing=left | J | xsp=-8 gsp=-8");
}

TEST(the_lightning_shield_jumps_at_5_and_a_half_which_letting_go_does_not_cut) {
    CHECK_IN_ROOM(0, LATE_RULES,
                  JUMPING " shield=lightning | J | y=694.5 jumping=0 | . | ysp=-1296u | J | ysp=-1240u");
}

TEST(the_bubble_shield_plunges_at_8_and_bounces_at_7_and_a_half_or_4) {
    CHECK_IN_ROOM(0, LATE_RULES,
                  JUMPING
                  " shield=bubble xsp=5 | J | xsp=0 y=708 | J until landed | ysp=-7.5 air=1 rolling=1 py=1009"
                  "| J*20 . J | move=bounce");
    CHECK_IN_ROOM(0, LATE_RULES, JUMPING " shield=bubble water=100 | J until landed | ysp=-4");
}

TEST(the_bubble_bounces_away_from_a_slope_and_off_an_object) {
    CHECK_IN_ROOM(8, LATE_RULES, JUMPING " shield=bubble | J until landed | xsp=1.4..1.5 ysp=-7.4..-7.3");
    g_autoptr(ls_stage) stage =
        make_stage("'objects': [{'type': 'spikes', 'x': 768, 'y': 800, 'direction': 'down'}]");
    CHECK_RUN(stage, LATE_RULES,
              JUMPING " shield=bubble | J until landed | rolling=1 | J | air=1 ysp=-1864u");
}

TEST(a_drop_dash_needs_20_frames_held_until_landing) {
    CHECK_IN_ROOM(
        0, "modern",
        JUMPING
        " | J*19 | drop_charged=0 | J | drop_charged=1 | J until landed | gsp=8 rolling=1 dashed=1 py=1009");
    CHECK_IN_ROOM(0, "modern", JUMPING " | J*25 . | air=1 | J until landed | gsp=0 rolling=0");
    CHECK_IN_ROOM(0, "modern", "y=990 air=1 rolling=1 jumping=1 | J until landed | gsp=0 rolling=0");
    CHECK_IN_ROOM(0, CLASSIC_RULES, JUMPING " | J until landed | gsp=0 rolling=0");
    CHECK_IN_ROOM(0, "modern", JUMPING " shield=lightning | J until landed | gsp=0 rolling=0");
}

TEST(a_drop_dash_keeps_a_quarter_of_the_speed_up_to_12) {
    g_autoptr(ls_stage) stage = make_stage("'shapes': [{'path': 'M0 900 H8192 v50 H0 Z'}]");
    CHECK_RUN(stage, "modern", JUMPING " xsp=6 | J until landed | gsp=9.5");
    CHECK_RUN(stage, "modern", JUMPING " xsp=-6 facing=left shield=plain | J until landed | gsp=-9.5");
    CHECK_RUN(stage, "modern", JUMPING " xsp=20 | J until landed | gsp=12");
}

TEST(a_drop_dash_landing_backward_loses_half_of_the_speed_only_on_a_slope) {
    CHECK_IN_ROOM(0, "modern", JUMPING " xsp=-2 | J until landed | gsp=8");
    CHECK_IN_ROOM(8, "modern", JUMPING " xsp=-2 | J until landed | gsp=7");
}

TEST(being_carried_ends_a_move) {
    g_autoptr(ls_stage) stage = make_room(0);
    g_autoptr(ls_world) world = start_world(stage, "modern", JUMPING);
    CHECK_PLAY(world, "J | move=flash");
    change_player(world, "carried=1");
    CHECK_PLAY(world, "J . J | move=none y=700");
}
