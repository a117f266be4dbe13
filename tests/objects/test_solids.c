// Solid contact, spikes and monitors. As with terrain, a player rests with its wall sensor or its feet on the
// last free pixel.
#include "support/scenario.h"

// Solid from x = 386 to 413, and from y = 568 down.
#define MONITOR(item) FLAT_FLOOR ", 'objects': [{'type': 'monitor', 'x': 400, 'y': 584, 'item': '" item "'}]"
#define HIGH_MONITOR "'objects': [{'type': 'monitor', 'x': 400, 'y': 400}]"
#define ROLLING_AT_IT "x=360 y=585 rolling=1 gsp=4 "

TEST(a_solid_stops_the_player_10_pixels_from_its_side_at_any_speed) {
    g_autoptr(ls_stage) stage = make_stage(MONITOR("rings"));
    CHECK_RUN(stage, ALL_RULES, "x=340 | R*60 | px=375 xsp=0 gsp=0 air=0 | R | px=375 gsp=0 | L | gsp=-12u");
    CHECK_RUN(stage, ALL_RULES, "x=460 | L*60 | px=424 xsp=0 gsp=0 monitor=1 rings=0");
    CHECK_RUN(stage, ALL_RULES, "x=370 gsp=64 | . | px=375 gsp=0");
    CHECK_RUN(stage, ALL_RULES, "x=380 gsp=-2 | . | px=375 gsp=-500u"); // Moving out of it costs no speed.
}

TEST(a_solid_stops_a_rise_from_below_even_in_an_attack) {
    g_autoptr(ls_stage) stage = make_stage(HIGH_MONITOR);
    CHECK_RUN(stage, ALL_RULES, "air=1 x=400 y=438 ysp=-6 | . | y=435 ysp=0 air=1");
    CHECK_RUN(stage, ALL_RULES, "air=1 x=400 y=433 ysp=-6 rolling=1 | . | y=430 ysp=0 rings=0");
}

TEST(a_solids_top_is_flat_ground_to_land_on_jump_from_and_walk_off) {
    g_autoptr(ls_stage) stage = make_stage(HIGH_MONITOR);
    const char *landing = "air=1 x=400 y=362 xsp=0.5 ysp=4 angle=40 | . | air=0 y=364 angle=0 ysp=0 gsp=0.5";
    CHECK_RUN(stage, ALL_RULES, "%s | .*60 | air=0 y=364 gsp=0 | J | ysp=-6.5 air=1", landing);
    CHECK_RUN(stage, ALL_RULES, "%s | R*10 | air=0 y=364 | R*25 | air=1 ysp=1..6", landing);
    CHECK_RUN(stage, CLASSIC_RULES, "air=1 x=400 y=360 ysp=80 | . | air=0 y=364");
}

TEST(spikes_are_solid_all_round_and_hurt_on_the_pointed_side_only) {
    static const struct {
        const char *side, *approach, *stopped;
    } sides[] = {
        {"up", "x=400 y=362 ysp=6", "py=364 air=0"},
        {"down", "x=400 y=438 ysp=-6", "py=435 ysp=0"},
        {"left", "x=370 y=400 xsp=6", "px=373 xsp=0"},
        {"right", "x=430 y=400 xsp=-6", "px=426 xsp=0"},
    };
    for (size_t pointed = 0; pointed < G_N_ELEMENTS(sides); pointed++) {
        g_autoptr(ls_stage) stage = make_stage(
            "'objects': [{'type': 'spikes', 'x': 400, 'y': 400, 'direction': '%s'}]", sides[pointed].side);
        for (size_t met = 0; met < G_N_ELEMENTS(sides); met++) {
            CHECK_RUN(stage, ALL_RULES, "air=1 rings=1 %s | . | hurt=%d %s", sides[met].approach,
                      met == pointed, met == pointed ? "rings=0" : sides[met].stopped);
        }
    }
}

TEST(a_row_of_spikes_grows_across_the_way_they_point) {
    g_autoptr(ls_stage) stage =
        make_stage("'objects': [{'type': 'spikes', 'x': 400, 'y': 400, 'count': 3},"
                   "{'type': 'spikes', 'x': 800, 'y': 400, 'count': 3, 'direction': 'left'}]");
    CHECK_RUN(stage, ALL_RULES, "air=1 x=352 y=362 ysp=6 | . | state=dead");
    CHECK_RUN(stage, ALL_RULES, "air=1 x=447 y=362 ysp=6 | . | state=dead");
    CHECK_RUN(stage, ALL_RULES, "air=1 x=338 y=400 xsp=6 | . | state=normal px=341");
    CHECK_RUN(stage, ALL_RULES, "air=1 x=770 y=447 xsp=6 | . | state=dead");
    CHECK_RUN(stage, ALL_RULES, "air=1 x=800 y=330 ysp=6 | . | state=normal py=332");
}

TEST(a_monitor_breaks_under_any_attack_from_the_side_and_is_then_not_solid) {
    g_autoptr(ls_stage) stage = make_stage(MONITOR("rings"));
    // Nothing but friction slows the roll.
    CHECK_RUN(stage, ALL_RULES,
              ROLLING_AT_IT "| .*30 | rings=10 gsp=844u px=440..480 | L*200 | px=16..370 rings=10");
    CHECK_RUN(stage, ALL_RULES, "x=370 gsp=4 invincible=99 | R*3 | rings=10");
    CHECK_RUN(stage, "s2 s3k modern", "x=378 spin_dash=0 | D | rings=10");
}

TEST(breaking_a_monitor_negates_only_a_downward_ysp) {
    g_autoptr(ls_stage) stage = make_stage(HIGH_MONITOR);
    CHECK_RUN(stage, ALL_RULES,
              "air=1 rolling=1 x=400 y=367 ysp=4 | . | broken=1 ysp=-1080u air=1 rolling=1");
    CHECK_RUN(stage, ALL_RULES, "air=1 rolling=1 x=373 y=410 xsp=6 ysp=-5 | . | broken=1 ysp=-1224u xsp=6");
}

TEST(each_monitor_gives_its_own_item) {
    static const char *const items[] = {"rings", "shoes", "shield", "invincible", "life"};
    for (size_t i = 0; i < G_N_ELEMENTS(items); i++) {
        g_autoptr(ls_stage) stage = make_stage(MONITOR("%s"), items[i]);
        CHECK_RUN(stage, ALL_RULES,
                  ROLLING_AT_IT "| . until broken | rings=%d shoes=%d shield=%d invincible=%d lives=%d",
                  i == 0 ? 10 : 0, i == 1 ? 1200 : 0, i == 2, i == 3 ? 1200 : 0, i == 4 ? 4 : 3);
    }
}

TEST(shoes_and_invincibility_last_1200_frames) {
    g_autoptr(ls_stage) shoes = make_stage(MONITOR("shoes"));
    CHECK_RUN(shoes, ALL_RULES,
              ROLLING_AT_IT "| . until broken | shoes=1200 | .*1199 | gsp=0 | R | gsp=24u | R | gsp=36u");
    g_autoptr(ls_stage) stars = make_stage(MONITOR("invincible"));
    CHECK_RUN(stars, ALL_RULES,
              ROLLING_AT_IT "| . until broken | invincible=1200 | .*1199 | invincible=1 | . | invincible=0");
}

TEST(r11_a_ring_monitor_that_passes_100_gives_the_life) {
    g_autoptr(ls_stage) stage = make_stage(MONITOR("rings"));
    CHECK_RUN(stage, ALL_RULES, ROLLING_AT_IT "rings=95 | . until broken | rings=105 lives=4");
}

// The gap under the row is 32 pixels: a ball fits and a standing player does not.
TEST(unrolling_between_a_solid_and_the_floor_is_death) {
    g_autoptr(ls_stage) stage =
        make_stage(FLAT_FLOOR ", 'objects': [{'type': 'spikes', 'x': 400, 'y': 552, 'count': 5}]");
    CHECK_RUN(stage, ALL_RULES, "x=400 y=585 rolling=1 gsp=6u invulnerable=99 | . | py=575..585 state=dead");
}

TEST(walking_up_a_slope_under_a_solid_stops_the_player) {
    g_autoptr(ls_stage) stage =
        make_stage("'shapes': [{'path': 'M0 600 H200 l400 -60 V700 H0 Z'}],"
                   "'objects': [{'type': 'spikes', 'x': 400, 'y': 524, 'count': 12}]");
    CHECK_RUN(stage, ALL_RULES, "x=96 | R*200 | px=310..340 air=0 state=normal | L*120 | px=16..200");
}

TEST(unrolling_under_one_small_solid_pushes_the_player_out) {
    g_autoptr(ls_stage) stage =
        make_stage(FLAT_FLOOR ", 'objects': [{'type': 'spring', 'x': 400, 'y': 560}]");
    CHECK_RUN(stage, ALL_RULES, "x=399 y=585 rolling=1 gsp=6u | . | px=373 py=580 state=normal");
    CHECK_RUN(stage, ALL_RULES, "x=400 y=585 rolling=1 gsp=6u | . | px=426 py=580 state=normal");
}
