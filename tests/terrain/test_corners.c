// V4 to V7. Each case runs both ways, on foot and rolling, under every rule set and at many speeds.
#include <math.h>

#include "support/play.h"

enum { CORNER_X = 2000, CORNER_Y = 1000, VARIANTS = 4 * 2 };

typedef struct trial {
    int side; ///< 1 for rightward.
    const char *rules;
    int rolling;
    double speed;
    char name[96];
} trial;

/// Ground from the left to (2000, 1000) and on along a relative path; mirrored about that point if `side` is
/// -1.
static ls_stage *ground_through(int side, const ls_vector *steps, size_t count) {
    g_autoptr(GString) path = g_string_new(NULL);
    g_string_printf(path, "M%d 2000 V%d H%d", CORNER_X - side * 1900, CORNER_Y, CORNER_X);
    for (size_t i = 0; i < count; i++) {
        g_string_append_printf(path, " l%f %f", side * steps[i].x, steps[i].y);
    }
    return make_stage("'shapes': [{'path': '%s H%d V2000 Z'}]", path->str, CORNER_X + side * 1900);
}

static ls_vector heading(double degrees_up, double length) {
    return (ls_vector){length * cos(degrees_up * G_PI / 180), -length * sin(degrees_up * G_PI / 180)};
}

static int angle_of(double degrees_up, int side) {
    return (int)lround(-degrees_up * side * 128 / 180) & 255;
}

typedef void trial_check(const trial *t, ls_world *world, double parameter);

static void try_all(const ls_vector *steps, size_t count, const double speeds[2], trial_check *check,
                    double parameter) {
    for (int side = -1; side <= 1; side += 2) {
        g_autoptr(ls_stage) stage = ground_through(side, steps, count);
        for (int n = 0; speeds[0] + n * 0.75 <= speeds[1]; n++) {
            for (int variant = 0; variant < VARIANTS; variant++) {
                trial t = {side, ls_rules_at((size_t)variant % 4)->name, variant / 4, speeds[0] + n * 0.75,
                           ""};
                g_snprintf(t.name, sizeof t.name, "%g: %s, side %d, rolling %d, speed %g", parameter, t.rules,
                           side, t.rolling, t.speed);
                g_autoptr(ls_world) world =
                    make_world(stage, "'rules': '%s', 'start': {'x': %d, 'y': %d, 'gsp': %g, 'rolling': %d}",
                               t.rules, CORNER_X - side * (24 + variant * 2 + n % 5), t.rolling ? 985 : 980,
                               t.speed * side, t.rolling);
                check(&t, world, parameter);
            }
        }
    }
}

/// Steps without slowing: friction is put back, and so is the slope's pull.
static const ls_player *cruise(const trial *t, ls_world *world) {
    ls_player player = *ls_world_player(world);
    player.gsp = (ls_fixed)(t->speed * 256) * t->side;
    ls_world_set_player(world, &player);
    ls_world_step(world, 0);
    return ls_world_player(world);
}

static double past_corner(const trial *t, const ls_player *player) {
    return (player->x / 256.0 - CORNER_X) * t->side;
}

#define EXPECT(t, player, condition)                                                                         \
    ((condition) ? (void)0                                                                                   \
                 : FAIL("%s: %s is false at (%g, %g), angle %d, gsp %g, air %d", (t)->name, #condition,      \
                        (player)->x / 256.0, (player)->y / 256.0, (player)->angle, (player)->gsp / 256.0,    \
                        (player)->air))

static void check_followed(const trial *t, ls_world *world, double last_degrees) {
    const ls_player *player = ls_world_player(world);
    for (int frame = 0; frame < 300 / t->speed; frame++) {
        cruise(t, world);
        EXPECT(t, player, !player->air && player->gsp * t->side > (t->speed - 0.5) * 256);
    }
    EXPECT(t, player, player->angle == angle_of(last_degrees, t->side));
}

TEST(v4_a_corner_of_45_degrees_or_less_is_followed) {
    for (int degrees = -45; degrees <= 45; degrees += 5) {
        // Outward, M16's limit of 14 pixels still throws a faster player off.
        try_all((ls_vector[]){heading(degrees, 600)}, 1, (double[]){3, degrees < 0 ? 13.5 : 16},
                check_followed, degrees);
    }
}

TEST(v4_corners_are_followed_into_the_wall_modes) {
    static const double corners[][2] = {{45, 90}, {30, 70},   {40, 85},  {20, 60},
                                        {35, 50}, {-20, -55}, {-30, -60}};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        const ls_vector steps[] = {heading(corners[i][0], 100), heading(corners[i][1], 600)};
        try_all(steps, 2, (double[]){3, corners[i][0] < 0 ? 9 : 16}, check_followed, corners[i][1]);
    }
}

static void check_launch(const trial *t, ls_world *world, double degrees) {
    const ls_player *player = ls_world_player(world);
    for (int frame = 0; frame < 100 && !player->air; frame++) {
        cruise(t, world);
    }
    EXPECT(t, player, player->air && past_corner(t, player) > heading(degrees, 120).x - 10);
    EXPECT(t, player, fabs(atan2(-player->ysp, player->xsp * t->side) * 180 / G_PI - degrees) < 1.5);
}

TEST(v4_a_ramp_launches_the_player_at_its_own_angle) {
    for (int degrees = 10; degrees <= 45; degrees += 5) {
        const ls_vector ramp = heading(degrees, 120);
        try_all((ls_vector[]){ramp, {0, -ramp.y}}, 2, (double[]){4, 16}, check_launch, degrees);
    }
}

static void check_wall(const trial *t, ls_world *world, double degrees) {
    (void)degrees;
    const ls_player *player = ls_world_player(world);
    for (int frame = 0; frame < 120; frame++) {
        ls_world_step(world, t->side > 0 ? LS_BUTTON_RIGHT : LS_BUTTON_LEFT);
        EXPECT(t, player, !player->air && player->angle == 0 && past_corner(t, player) < -5);
        EXPECT(t, player, player->y >> 8 == (player->rolling ? 985 : 980));
    }
    EXPECT(t, player, abs(player->gsp) < 128 && past_corner(t, player) > -24);
    play(world, t->side > 0 ? "L*40" : "R*40");
    EXPECT(t, player, past_corner(t, player) < -30);
}

TEST(v5_a_sharper_inward_corner_is_a_wall) {
    static const double faces[] = {47, 50, 60, 75, 85, 90, 100, 120};
    for (size_t i = 0; i < G_N_ELEMENTS(faces); i++) {
        try_all((ls_vector[]){heading(faces[i], 200)}, 1, (double[]){1.5, 24}, check_wall, faces[i]);
    }
}

static void check_ledge(const trial *t, ls_world *world, double degrees) {
    (void)degrees;
    const ls_player *player = ls_world_player(world);
    while (!player->air) {
        cruise(t, world);
        EXPECT(t, player, player->angle == 0 && player->y >> 8 == (t->rolling ? 985 : 980));
        EXPECT(t, player, player->air || past_corner(t, player) <= 10);
    }
    EXPECT(t, player, past_corner(t, player) >= 6 && player->ysp == 0);
}

TEST(v6_a_sharper_outward_corner_is_a_ledge) {
    static const double faces[] = {-47, -50, -60, -75, -90, -120};
    for (size_t i = 0; i < G_N_ELEMENTS(faces); i++) {
        try_all((ls_vector[]){heading(faces[i], 200)}, 1, (double[]){1, 16}, check_ledge, faces[i]);
    }
}

static void check_unfelt(const trial *t, ls_world *world, double which) {
    (void)which;
    const ls_player *player = ls_world_player(world);
    const ls_fixed friction = t->rolling ? 6 : 12;
    while (past_corner(t, player) < 90) {
        cruise(t, world);
        EXPECT(t, player,
               !player->air && player->angle == 0 && player->gsp * t->side == t->speed * 256 - friction);
    }
}

TEST(v7_steps_and_pebbles_of_up_to_4_pixels_are_not_felt) {
    static const ls_vector bumps[][4] = {
        {{0, -4}}, // A step up,
        {{0, 4}},  // and down.
        {{4, -4}}, // Bevelled.
        {{7, -4}},
        {{0, -4}, {6, 0}, {0, 4}},  // A brick.
        {{0, -3}, {30, 0}, {0, 3}}, // A slab.
        {{16, -4}},                 // Gentle.
        {{40, 4}},
        {{30, -4}, {30, 4}},
        {{2, -4}, {2, 4}},                  // A thorn.
        {{8, -4}, {8, 4}},                  // A mound.
        {{-2, -4}, {9, 0}, {-2, 4}},        // Overhanging.
        {{1, -3}, {3, -1}, {3, 1}, {1, 3}}, // Round.
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bumps); i++) {
        try_all(bumps[i], 4, (double[]){1.25, 16}, check_unfelt, (double)i);
    }
}

TEST(v7_stairs_of_4_pixel_steps_are_run_up_at_any_speed) {
    for (int tread = 4; tread <= 8; tread++) {
        ls_vector stairs[30];
        for (size_t i = 0; i < G_N_ELEMENTS(stairs); i++) {
            stairs[i] = i % 2 == 0 ? (ls_vector){0, -4} : (ls_vector){tread, 0};
        }
        try_all(stairs, G_N_ELEMENTS(stairs), (double[]){1.25, 16}, check_unfelt, tread);
    }
}

TEST(v7_a_low_lens_is_not_felt) {
    g_autoptr(ls_stage) stage = make_stage(
        "'shapes': [{'path': 'M0 600 H200 a16 4 0 0 1 32 0 H300 a99 99 0 0 1 50 0 H900 V700 H0 Z'}]");
    g_autoptr(ls_world) world = make_world(stage, "%s", "");
    for (int frame = 1; frame <= 128; frame++) {
        CHECK_EQUAL(play(world, "R")->gsp, 12 * frame);
    }
}

TEST(a_player_in_a_slot_narrower_than_itself_can_jump_out) {
    for (int run = 0; run < 4 * 8; run++) {
        const int width = 14 + run / 4;
        g_autoptr(ls_stage) stage =
            make_stage("'shapes': [{'path': 'M0 560 H500 v40 h%d v-40 H900 V700 H0 Z'}]", width);
        g_autoptr(ls_world) world =
            make_world(stage, "'rules': '%s', 'start': {'x': %d, 'y': 500, 'air': 1, 'rolling': 1}",
                       ls_rules_at((size_t)run % 4)->name, 500 + width / 2);
        CHECK_RANGE(play(world, ".*60 J*20 RJ*40 R*20")->x >> 8, 540, 900);
    }
}

TEST(a_player_who_slides_down_a_cliff_into_a_border_comes_to_rest_and_can_jump) {
    for (int run = 0; run < 4 * 8; run++) {
        g_autoptr(ls_stage) stage =
            make_stage("'size': [1000, 2000], 'shapes': [{'path': 'M0 400 H960 l%f 500 H0 Z'}]",
                       500 / tan((50 + 5 * (run >> 2)) * G_PI / 180));
        g_autoptr(ls_world) world = make_world(stage, "'rules': '%s', 'start': {'x': 900, 'y': 380}",
                                               ls_rules_at((size_t)run % 4)->name);
        const ls_player rest = *play(world, "R*100 .*200");
        CHECK(!rest.air && rest.angle == 0);
        CHECK_RANGE((rest.y - play(world, "J*20")->y) >> 8, 60, 100);
    }
}

TEST(a_player_who_slides_down_a_cliff_stands_up_at_its_foot) {
    for (int degrees = 50; degrees <= 85; degrees += 5) {
        g_autoptr(ls_stage) stage = ground_through(1, (ls_vector[]){heading(degrees, 400)}, 1);
        for (size_t rules = 0; rules < 4; rules++) {
            g_autoptr(ls_world) world =
                make_world(stage, "'rules': '%s', 'start': {'x': %d, 'y': 500, 'air': 1}",
                           ls_rules_at(rules)->name, CORNER_X + 20);
            const ls_player *player = play(world, ".*200");
            CHECK(!player->air && player->angle == 0 && player->y >> 8 == 980);
            CHECK_RANGE(play(world, "L*60")->x >> 8, 0, CORNER_X - 60);
        }
    }
}

TEST(a_player_in_a_sharp_pit_comes_to_rest_and_can_jump) {
    for (int degrees = 50; degrees <= 85; degrees += 5) {
        const ls_vector side = heading(-degrees, 300);
        g_autoptr(ls_stage) stage = ground_through(1, (ls_vector[]){side, {side.x, -side.y}}, 2);
        for (int run = 0; run < 20; run++) {
            g_autoptr(ls_world) world =
                make_world(stage, "'rules': '%s', 'start': {'x': %g, 'y': 950, 'air': 1}",
                           ls_rules_at((size_t)run % 4)->name, CORNER_X + side.x + run - 10);
            const ls_player rest = *play(world, ".*400");
            const ls_player *player = play(world, ".*10");
            if (player->air || player->y != rest.y || play(world, "J*10")->y > rest.y - LS_PX(30)) {
                FAIL("%d degrees, run %d: not at rest, or no jump", degrees, run);
            }
        }
    }
}

TEST(a_player_stops_in_a_wedge_under_a_ceiling_and_can_walk_out) {
    for (int rise = 20; rise <= 200; rise += 30) {
        g_autoptr(ls_stage) stage = make_stage(
            "'shapes': [{'path': 'M0 600 H300 l400 -%d V700 H0 Z'}, {'path': 'M250 400 H700 V%d H250 Z'}]",
            rise, 600 - MIN(rise, 80));
        for (size_t rules = 0; rise > 40 && rules < 4; rules++) {
            g_autoptr(ls_world) world =
                make_world(stage, "'rules': '%s', 'start': {'gsp': 12}", ls_rules_at(rules)->name);
            const ls_player *player = play(world, "R*200");
            CHECK(!player->air);
            CHECK_RANGE(player->x >> 8, 310, 690);
            CHECK_RANGE(play(world, "L*160")->x >> 8, 0, 250);
        }
    }
}

TEST(a_player_at_the_foot_of_a_steep_slope_can_jump_though_a_wall_is_ahead) {
    for (int degrees = 30; degrees <= 70; degrees += 5) {
        g_autoptr(ls_stage) stage = ground_through(1, (ls_vector[]){heading(-degrees, 99), {0, -400}}, 2);
        for (size_t rules = 0; rules < 4; rules++) {
            g_autoptr(ls_world) world =
                make_world(stage, "'rules': '%s', 'start': {'x': 1990, 'y': 980}", ls_rules_at(rules)->name);
            const ls_fixed bottom = play(world, "R*200")->y;
            CHECK_RANGE((bottom - play(world, "J . J . J*12")->y) >> 8, 24, 100);
        }
    }
}

TEST(a_player_stays_put_on_a_very_gentle_slope) {
    g_autoptr(ls_stage) stage = make_stage("'shapes': [{'path': 'M0 600 L2000 660 V800 H0 Z'}]");
    for (size_t rules = 0; rules < 4; rules++) {
        g_autoptr(ls_world) world = make_world(stage, "'rules': '%s'", ls_rules_at(rules)->name);
        const ls_player start = *ls_world_player(world);
        const ls_player *player = play(world, ".*300");
        CHECK(player->x == start.x && player->y == start.y && !player->air);
    }
}
