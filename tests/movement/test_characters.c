// What sets the characters' bodies apart.
#include "support/scenario.h"

static const struct {
    const char *name;
    int tall;
    double jump;
} characters[] = {{"dasher", 19, 6.5}, {"flyer", 15, 6.5}, {"glider", 19, 6}};

TEST(every_character_starts_jumps_and_lands_with_its_feet_on_the_floor) {
    g_autoptr(ls_stage) floor = make_stage(FLAT_FLOOR);
    g_autoptr(ls_stage) empty = make_stage("'name': 'No floor to snap to'");
    for (size_t i = 0; i < G_N_ELEMENTS(characters); i++) {
        const int y = 599 - characters[i].tall;
        CHECK_RUN(empty, ALL_RULES, "character=%s | . | y=%d", characters[i].name, y);
        CHECK_RUN(floor, ALL_RULES,
                  "character=%s | . | y=%d air=0 | J | y=585 ysp=%g | J until landed | py=%d",
                  characters[i].name, y, -characters[i].jump, y);
    }
}

TEST(every_character_has_its_own_standing_radii_and_the_same_ball) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    for (size_t i = 0; i < G_N_ELEMENTS(characters); i++) {
        for (int ball = 0; ball <= 1; ball++) {
            g_autoptr(ls_world) world = start_world(
                stage, "modern", "character=%s x=100 y=300 air=1 rolling=%d", characters[i].name, ball);
            ls_sensor sensors[LS_PLAYER_SENSOR_COUNT];
            ls_world_player_sensors(world, sensors);
            for (int foot_or_head = 0; foot_or_head < 4; foot_or_head++) {
                CHECK_EQUAL(ABS(sensors[foot_or_head].x - 100), ball ? 7 : 9);
                CHECK_EQUAL(ABS(sensors[foot_or_head].y - 300), ball ? 14 : characters[i].tall);
            }
        }
    }
}
