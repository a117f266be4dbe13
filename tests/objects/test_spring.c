#include "support/scenario.h"

#define SPRING(y) "'objects': [{'type': 'spring', 'x': 400, 'y': " #y ", 'direction': '%s', 'power': '%s'}]"

TEST(a_spring_throws_each_way_at_10_or_16_pixels_a_frame) {
    static const struct {
        const char *name;
        int x, y;
    } aims[] = {{"up", 0, -1},       {"down", 0, 1},      {"left", -1, 0},      {"right", 1, 0},
                {"up_left", -1, -1}, {"up_right", 1, -1}, {"down_left", -1, 1}, {"down_right", 1, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(aims); i++) {
        const int x = aims[i].x;
        const int y = aims[i].y;
        for (int speed = 10; speed <= 16; speed += 6) {
            g_autoptr(ls_stage) stage = make_stage(SPRING(400), aims[i].name, speed == 10 ? "yellow" : "red");
            g_autofree char *ysp = y == 0 ? g_strdup("") : g_strdup_printf("ysp=%d", y * speed);
            CHECK_RUN(stage, ALL_RULES, "air=1 x=%d y=%d xsp=%d ysp=%d | . until sprung | xsp=%d %s",
                      400 + 40 * x, 400 + 40 * y, -6 * x, -6 * y, x * speed, ysp);
        }
    }
}

TEST(an_upright_spring_keeps_xsp_and_ends_the_jump) {
    const char *jumping = "air=1 x=400 xsp=1 rolling=1 jumping=1 held=J";
    g_autoptr(ls_stage) up = make_stage(SPRING(400), "up", "yellow");
    CHECK_RUN(up, ALL_RULES,
              "%s y=375 ysp=6 | J | sprung=1 xsp=1 air=1 rolling=0 ball=0 jumping=0 py=372 |"
              ". | ysp=-9.78125",
              jumping);
    g_autoptr(ls_stage) down = make_stage(SPRING(400), "down", "yellow");
    CHECK_RUN(down, ALL_RULES, "%s y=425 ysp=-6 | J | sprung=1 xsp=1 air=1 rolling=0 ball=0 jumping=0",
              jumping);
}

TEST(a_sideways_spring_sets_gsp_and_the_facing_and_locks_control_for_16_frames) {
    g_autoptr(ls_stage) left = make_stage(FLAT_FLOOR ", " SPRING(584), "left", "yellow");
    CHECK_RUN(left, ALL_RULES,
              "x=350 | R until sprung | px=381 xsp=-10 gsp=-10 facing=left lock=16 air=0 |"
              "R*16 | gsp=-10 | R | gsp=-9.5");
    g_autoptr(ls_stage) right = make_stage(FLAT_FLOOR ", " SPRING(584), "right", "red");
    CHECK_RUN(right, ALL_RULES, "x=450 | L until sprung | px=418 xsp=16 gsp=16 facing=right lock=16");
}

TEST(a_spring_is_a_plain_solid_away_from_its_face) {
    g_autoptr(ls_stage) up = make_stage(FLAT_FLOOR ", " SPRING(592), "up", "red");
    CHECK_RUN(up, ALL_RULES, "x=340 | R*60 | px=373 y=580 gsp=0");
    g_autoptr(ls_stage) left = make_stage(FLAT_FLOOR ", " SPRING(584), "left", "red");
    CHECK_RUN(left, ALL_RULES, "x=450 | L*60 | px=418 gsp=0");
    CHECK_RUN(left, ALL_RULES, "air=1 x=400 y=500 | .*60 | x=400 py=548 air=0");
}

TEST(landing_on_a_spring_while_a_pixel_inside_a_wall_is_an_ordinary_bounce) {
    g_autoptr(ls_stage) stage =
        make_stage("'shapes': [{'path': 'M0 600 H416 V0 H500 V700 H0 Z'}], " SPRING(592), "up", "yellow");
    // Ten frames from y = 564 rise 100 pixels, less 45 of gravity's 56/256.
    CHECK_RUN(stage, ALL_RULES, "air=1 x=406 y=562 ysp=4 | . | ysp=-10 y=564 | R*10 | y=473.84375 px=405");
}

TEST(a_diagonal_spring_throws_from_a_slope_as_from_flat_ground) {
    static const struct {
        int rise;
        const char *angle;
    } grounds[] = {{0, "0"}, {100, "236..238"}, {-100, "18..20"}};
    for (size_t i = 0; i < G_N_ELEMENTS(grounds); i++) {
        const int rise = grounds[i].rise;
        g_autoptr(ls_stage) stage =
            make_stage("'shapes': [{'path': 'M0 %d H200 L600 %d V900 H0 Z'}], " SPRING(584), 600 + rise,
                       600 - rise, "up_left", "yellow");
        CHECK_RUN(stage, ALL_RULES,
                  "x=180 y=%d gsp=6 | R*20 | air=0 angle=%s |"
                  "R until sprung | air=1 angle=0 xsp=-10 ysp=-10 | .*5 | air=1 xsp=-10 ysp=-8.90625",
                  580 + rise, grounds[i].angle);
    }
}
