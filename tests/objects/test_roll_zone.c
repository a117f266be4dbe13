#include "support/scenario.h"

#define ZONE FLAT_FLOOR ", 'objects': [{'type': 'roll_zone', 'x': 400, 'y': 560}, %s]"
#define FAR_END "{'type': 'roll_zone', 'x': 1400, 'y': 560, 'forward': 'free', 'backward': 'roll'}"

TEST(crossing_a_roll_zone_curls_the_player_on_the_floor) {
    g_autoptr(ls_stage) stage = make_stage(ZONE, FAR_END);
    CHECK_RUN(stage, ALL_RULES,
              "x=395 gsp=4 | . | rolling=0 forced_roll=0 y=580 | . | rolling=1 forced_roll=1 y=585 rolled=1");
    CHECK_RUN(stage, ALL_RULES, "x=1402 gsp=-4 | . | rolling=1 forced_roll=1 y=585");
    CHECK_RUN(stage, ALL_RULES, "x=398 y=585 gsp=4 rolling=1 | . | forced_roll=1 y=585 rolled=0");
}

TEST(between_two_zones_the_player_cannot_jump_and_never_stops) {
    g_autoptr(ls_stage) stage = make_stage(ZONE, FAR_END);
    for (size_t i = 0; ls_rules_at(i) != NULL; i++) {
        // Friction alone would end this roll within 100 pixels.
        g_autoptr(ls_world) world = start_world(stage, ls_rules_at(i)->name, "x=399 gsp=2");
        const ls_player *player = play(world, ".");
        for (int frame = 0; player->x < LS_PX(1400); frame++) {
            CHECK(player->rolling && !player->air && player->gsp > 0 && frame < 900);
            play(world, frame % 2 == 0 ? "J" : ".");
        }
        CHECK_PLAY(world, ". | forced_roll=0 rolling=1 | J | air=1");
    }
}

TEST(going_back_out_frees_the_player_unless_the_zone_keeps_the_roll) {
    const char *start = "x=402 y=585 gsp=-4 rolling=1 forced_roll=1";
    g_autoptr(ls_stage) stage = make_stage(ZONE, FAR_END);
    CHECK_RUN(stage, ALL_RULES, "%s | . | forced_roll=0 rolling=1 | .*200 | rolling=0", start);
    g_autoptr(ls_stage) keeping = make_stage(
        FLAT_FLOOR
        ", 'objects': [{'type': 'roll_zone', 'x': 400, 'y': 560, 'forward': 'keep', 'backward': 'keep'}]");
    CHECK_RUN(keeping, ALL_RULES, "%s | . | forced_roll=1", start);
    CHECK_RUN(keeping, ALL_RULES, "x=398 gsp=4 | . | forced_roll=0 rolling=0");
}

TEST(a_player_who_enters_in_the_air_lands_as_a_ball) {
    g_autoptr(ls_stage) stage = make_stage(ZONE, FAR_END);
    static const char *const flights[] = {"", "rolling=1 jumping=1", "rolling=1 jumping=1 roll_jump=1"};
    for (size_t i = 0; i < G_N_ELEMENTS(flights); i++) {
        CHECK_RUN(stage, ALL_RULES, "air=1 x=398 y=540 xsp=4 %s | . until landed | rolling=1 ball=1 py=585",
                  flights[i]);
    }
}

TEST(a_hurt_player_is_not_curled_and_a_spring_frees_one_who_is) {
    g_autoptr(ls_stage) stage = make_stage(ZONE, "{'type': 'spring', 'x': 500, 'y': 592}");
    CHECK_RUN(stage, ALL_RULES, "state=hurt air=1 x=399 y=540 xsp=2 | . | px=401 rolling=0 forced_roll=0");
    CHECK_RUN(stage, ALL_RULES, "air=1 x=500 y=540 rolling=1 forced_roll=1 | . until sprung | forced_roll=0");
}
