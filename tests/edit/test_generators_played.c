// Each generator's piece, played through the real step.
#include "support/generated.h"
#include "support/random.h"
#include "support/scenario.h"

enum { RULE_SETS = 4, MOST_FRAMES = 1500, TOP_SPEED = 6, STANDING = 20 };

static const char *const directions[] = {"right", "left"};

static ls_stage *on_floor(const ls_generator *generator) {
    g_autofree char *ground = floor_through_origin(generator->rotation);
    return generated_stage(generator, ground);
}

/// Where the player is from the origin.
static ls_vector place_of(const ls_player *player) {
    return (ls_vector){player->x / 256.0 - ORIGIN_X, player->y / 256.0 - ORIGIN_Y};
}

/// A player on foot at `foot` from the origin, on ground that is `degrees` from level.
static ls_world *runner(const ls_stage *stage, int rules, ls_vector foot, double degrees, int speed) {
    const ls_vector at = ls_plus(foot, ls_times(ls_heading(degrees - 90), STANDING));
    return start_world(stage, ls_rules_at((size_t)rules % RULE_SETS)->name,
                       "x=%.0f y=%.0f gsp=%d angle=%d facing=%s", ORIGIN_X + at.x, ORIGIN_Y + at.y, speed,
                       (ls_angle)lround(degrees * 256 / 360), directions[speed < 0]);
}

static ls_buttons toward(int side) {
    return side < 0 ? LS_BUTTON_LEFT : LS_BUTTON_RIGHT;
}

typedef struct journey {
    int turned; ///< Of 256 to a turn, on the ground.
    int air_frames;
    double highest; ///< The least y.
} journey;

/// Holds buttons until the player is at `x` from the origin, or past it.
static journey travel(ls_world *world, ls_buttons held, double x) {
    const ls_player *player = ls_world_player(world);
    const double side = x < place_of(player).x ? -1 : 1;
    journey j = {.highest = place_of(player).y};
    for (int frame = 0; (x - place_of(player).x) * side > 0; frame++) {
        const ls_angle before = player->angle;
        ls_world_step(world, held);
        j.turned += (int8_t)(player->angle - before);
        j.air_frames += player->air;
        j.highest = fmin(j.highest, place_of(player).y);
        if (frame > MOST_FRAMES) {
            FAIL("stuck at (%g, %g) on the way to x = %g", place_of(player).x, place_of(player).y, x);
        }
    }
    return j;
}

static void check_lap(ls_world *world, ls_buttons held, double to_x) {
    const journey j = travel(world, held, to_x);
    CHECK_EQUAL(j.air_frames, 0);
    CHECK_RANGE(j.turned * (to_x < 0 ? 1 : -1), 255, 257);
    CHECK_EQUAL(ls_world_player(world)->layer, LS_LAYER_A);
}

TEST(a_loop_is_passed_either_way_in_each_style_and_direction_at_any_radius) {
    // Enough, with no button held, to reach the top with speed to spare.
    static const struct {
        int radius, thickness, speed;
    } sizes[] = {{48, 8, 8},    {48, 256, 16}, {65, 17, 9},  {96, 32, 16},
                 {200, 32, 15}, {480, 64, 22}, {1024, 8, 32}};
    for (size_t n = 0; n < 4 * G_N_ELEMENTS(sizes); n++) {
        const int radius = sizes[n / 4].radius;
        const int thickness = sizes[n / 4].thickness;
        const ls_generator loop =
            make_generator("loop", "'radius': %d, 'thickness': %d, 'style': '%s', 'direction': '%s'", radius,
                           thickness, n & 1 ? "square" : "round", directions[n / 2 % 2]);
        g_autoptr(ls_stage) stage = on_floor(&loop);
        for (int run = 0; run < 2 * RULE_SETS * 16; run++) {
            const int side = run & RULE_SETS ? -1 : 1;
            const int away = radius + thickness + 48 + run / (2 * RULE_SETS);
            g_autoptr(ls_world) world =
                runner(stage, run, (ls_vector){-side * away, 0}, 0, side * sizes[n / 4].speed);
            check_lap(world, 0, side * away);
        }
    }
}

TEST(a_new_loop_is_run_at_top_speed_there_and_back_and_there_again) {
    for (int run = 0; run < 2 * RULE_SETS; run++) {
        const ls_generator loop = make_generator("loop", "'direction': '%s'", directions[run / RULE_SETS]);
        g_autoptr(ls_stage) stage = on_floor(&loop);
        g_autoptr(ls_world) world = runner(stage, run, (ls_vector){-200, 0}, 0, TOP_SPEED);
        check_lap(world, LS_BUTTON_RIGHT, 600);
        check_lap(world, LS_BUTTON_LEFT, -600);
        check_lap(world, LS_BUTTON_RIGHT, 600);
    }
}

TEST(a_loop_turned_to_lie_on_a_slope_still_works) {
    for (int run = 0; run < 8 * 2 * RULE_SETS; run++) {
        static const double slopes[] = {-30, -12.5, 12.5, 30};
        ls_generator loop = make_generator("loop", "'direction': '%s'", directions[run / 8 % 2]);
        loop.rotation = slopes[run / 16];
        g_autoptr(ls_stage) stage = on_floor(&loop);
        const int side = run & RULE_SETS ? -1 : 1;
        g_autoptr(ls_world) world =
            runner(stage, run, ls_times(ls_heading(loop.rotation), -side * 300), loop.rotation, side * 14);
        check_lap(world, 0, side * 260);
    }
}

TEST(a_loop_that_is_jumped_over_holds_the_player_up_and_then_works_from_the_far_side) {
    for (int run = 0; run < 4 * RULE_SETS; run++) {
        const ls_generator loop =
            make_generator("loop", "'radius': 96, 'thickness': 32, 'style': 'square', 'direction': '%s'",
                           directions[run / 8]);
        g_autoptr(ls_stage) stage = on_floor(&loop);
        const int side = run & RULE_SETS ? -1 : 1;
        g_autoptr(ls_world) world =
            start_world(stage, ls_rules_at((size_t)run % RULE_SETS)->name, "air=1 x=%d y=%d xsp=%d",
                        ORIGIN_X - side * 170, ORIGIN_Y - 300, side * 4);
        const ls_player *player = ls_world_player(world);
        play_until(world, 0, LS_EVENT_LANDED, 60);
        CHECK_EQUAL(floor(place_of(player).y), -(2 * 96 + 32) - STANDING);
        CHECK_EQUAL(travel(world, toward(side), side * 100).air_frames, 0);

        // Down the far wall, inside the switch on that side, and straight back in.
        change_player(world, "air=1 x=%d xsp=0 gsp=0", ORIGIN_X + side * 145);
        play_until(world, 0, LS_EVENT_LANDED, 90);
        change_player(world, "gsp=%d", -side * TOP_SPEED);
        check_lap(world, toward(-side), -side * 200);
    }
}

TEST(a_player_too_slow_for_a_loop_can_back_out_and_try_again) {
    for (int run = 0; run < 4 * RULE_SETS; run++) {
        const ls_generator loop = make_generator("loop", "'direction': '%s'", directions[run / 8]);
        g_autoptr(ls_stage) stage = on_floor(&loop);
        const int side = run & RULE_SETS ? -1 : 1;
        g_autoptr(ls_world) world = runner(stage, run, (ls_vector){-side * 170, 0}, 0, side * 7);
        play(world, ".*120");
        CHECK(travel(world, toward(-side), -side * 600).highest > -96);
        check_lap(world, toward(side), side * 200);
    }
}

TEST(whatever_the_player_does_in_a_loop_it_can_leave_and_does_so_on_layer_a) {
    for (guint seed = 0; seed < seed_count(200); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const int radius = random_int(random, 48, 110);
        const ls_generator loop =
            make_generator("loop", "'radius': %d, 'direction': '%s'", radius, directions[seed / 8 % 2]);
        g_autoptr(ls_stage) stage = on_floor(&loop);
        const int side = seed & RULE_SETS ? -1 : 1;
        g_autoptr(ls_world) world =
            runner(stage, (int)seed, (ls_vector){-side * 200, 0}, 0, side * random_int(random, 4, 12));
        const ls_player *player = play(world, side < 0 ? "L*30" : "R*30");
        masher buttons = {.random = random};
        for (int frame = 0; frame < 300 && fabs(place_of(player).x) < 200; frame++) {
            ls_world_step(world, mash(&buttons));
        }
        // Running to and fro, since one side of the loop is a wall to a slow player.
        for (int turn = 0; fabs(place_of(player).x) < 200; turn++) {
            CHECK(turn < 6);
            for (int frame = 0; frame < 240 && fabs(place_of(player).x) < 200; frame++) {
                ls_world_step(world, toward(turn % 2 == 0 ? side : -side));
            }
        }
        CHECK_EQUAL(player->layer, LS_LAYER_A);
    }
}

/// Goes on until the player leaves the ground, which must be straight up from a wall at `wall`.
static void check_launch(ls_world *world, ls_buttons held, ls_vector wall) {
    const ls_player *player = ls_world_player(world);
    for (int frame = 0; !player->air; frame++) {
        CHECK(frame < MOST_FRAMES);
        ls_world_step(world, held);
    }
    CHECK_EQUAL(player->xsp, 0);
    CHECK(player->ysp < LS_PX(-2));
    CHECK_RANGE(fabs(wall.x) - fabs(place_of(player).x), 14, STANDING + 1);
    CHECK_RANGE(wall.y - place_of(player).y, 0, 32);
}

TEST(a_quarter_pipe_throws_the_player_straight_up) {
    for (int radius = 32; radius <= 200; radius += 21) {
        for (int side = -1; side <= 1; side += 2) {
            const ls_generator pipe = make_generator("quarter_pipe", "'radius': %d, 'direction': '%s'",
                                                     radius, directions[side < 0]);
            g_autoptr(ls_stage) stage = on_floor(&pipe);
            for (int run = 0; run < 16 * RULE_SETS; run++) {
                const int lead = run / RULE_SETS;
                g_autoptr(ls_world) world =
                    runner(stage, run, (ls_vector){-side * (20 + lead), 0}, 0, side * (11 + lead % 6));
                check_launch(world, 0, (ls_vector){radius, -radius - 16});
            }
        }
    }
}

TEST(new_pipes_launch_a_player_at_top_speed_and_a_sunken_half_pipe_digs_its_pit) {
    const ls_generator quarter = make_generator("quarter_pipe", "%s", "");
    const ls_generator half = make_generator("half_pipe", "%s", "");
    g_autoptr(ls_stage) quarter_stage = on_floor(&quarter);
    g_autoptr(ls_stage) half_stage = generated_stage(&half, "M0 2888 H8000 V4000 H0 Z");
    for (int run = 0; run < RULE_SETS; run++) {
        g_autoptr(ls_world) world = runner(quarter_stage, run, (ls_vector){-50, 0}, 0, TOP_SPEED);
        check_launch(world, LS_BUTTON_RIGHT, (ls_vector){96, -112});
        for (int side = -1; side <= 1; side += 2) {
            g_autoptr(ls_world) in_bowl = runner(half_stage, run, (ls_vector){0, 0}, 0, side * TOP_SPEED);
            check_launch(in_bowl, toward(side), (ls_vector){144, -112});
        }
    }
}

TEST(a_half_pipe_catches_the_player_and_throws_it_up_the_other_side) {
    for (int run = 0; run < 2 * RULE_SETS; run++) {
        const int flat = run / RULE_SETS * 75;
        const ls_generator pipe = make_generator("half_pipe", "'radius': 128, 'floor': %d, 'lip': 32", flat);
        g_autoptr(ls_stage) stage = generated_stage(&pipe, "");
        g_autoptr(ls_world) world = runner(stage, run, (ls_vector){0, 0}, 0, 12);
        const ls_vector rim = {128 + flat / 2.0, -160};
        check_launch(world, 0, rim);
        play_until(world, 0, LS_EVENT_LANDED, 200);
        check_launch(world, 0, rim);
        CHECK(place_of(ls_world_player(world)).x < 0);
    }
}

TEST(a_ramp_throws_the_player_at_the_slope_of_its_tip) {
    for (int run = 0; run < 4 * RULE_SETS; run++) {
        const int side = run & RULE_SETS ? -1 : 1;
        const bool curved = run >= 2 * RULE_SETS;
        const ls_generator ramp = make_generator("ramp", "'style': '%s', 'direction': '%s'",
                                                 curved ? "curved" : "straight", directions[side < 0]);
        g_autoptr(ls_stage) stage = on_floor(&ramp);
        g_autoptr(ls_world) world = runner(stage, run, (ls_vector){-side * 50, 0}, 0, side * TOP_SPEED);
        CHECK_EQUAL(travel(world, toward(side), side * 140).air_frames, 0);
        const ls_player *player = ls_world_player(world);
        while (!player->air && place_of(player).x * side < 180) {
            ls_world_step(world, toward(side));
        }
        CHECK(player->air);
        const double slope = (curved ? 2 : 1) * 64.0 / 160;
        CHECK_RANGE(-player->ysp / (double)(player->xsp * side), slope - 0.06, slope + 0.03);
    }
}

TEST(new_hills_are_run_over_without_leaving_the_ground_and_have_a_body_below) {
    const ls_generator hills = make_generator("hills", "%s", "");
    g_autoptr(ls_stage) stage = generated_stage(&hills, "");
    for (int run = 0; run < RULE_SETS; run++) {
        g_autoptr(ls_world) world = runner(stage, run, (ls_vector){0, 0}, 0, TOP_SPEED);
        for (int hill = 1; hill <= 3; hill++) {
            const journey j = travel(world, LS_BUTTON_RIGHT, hill * 384 - 8);
            CHECK_EQUAL(j.air_frames, 0);
            CHECK_RANGE(j.highest, -56 - STANDING, -56 - STANDING + 1);
            CHECK_RANGE(place_of(ls_world_player(world)).y, -STANDING - 2, -STANDING + 1);
        }
    }
    const ls_sensor from_below = {
        .x = ORIGIN_X + 384, .y = ORIGIN_Y + 74, .direction = LS_UP, .seek = LS_SEEK_SIDES, .ahead = 32};
    CHECK_EQUAL(ls_stage_sense(stage, &from_below).distance, 10);
}

/// Runs in at one mouth and out at the other, pressing jump all the way. Mouths are places on the floor.
static void check_passage(const ls_stage *stage, int rules, ls_vector in, ls_vector out, double degrees,
                          int speed) {
    const int side = speed < 0 ? -1 : 1;
    const ls_vector onward = ls_times(ls_heading(degrees), side);
    g_autoptr(ls_world) world = runner(stage, rules, ls_plus(in, ls_times(onward, 4)), degrees, speed);
    const ls_player *player = ls_world_player(world);
    for (int frame = 0; !player->forced_roll; frame++) {
        CHECK(frame < 64);
        ls_world_step(world, toward(side));
    }
    for (int frame = 0; player->forced_roll; frame++) {
        if (!player->rolling || player->jumping || frame > MOST_FRAMES) {
            FAIL("rules %d, speed %d, frame %d: at (%g, %g)", rules, speed, frame, place_of(player).x,
                 place_of(player).y);
        }
        ls_world_step(world, toward(side) | (frame % 2 == 0 ? LS_BUTTON_JUMP : 0));
    }
    if (ls_distance(place_of(player), out) > 80) {
        FAIL("rules %d, speed %d: freed at (%g, %g), not (%g, %g)", rules, speed, place_of(player).x,
             place_of(player).y, out.x, out.y);
    }
}

static ls_vector far_mouth(const ls_generator *tunnel) {
    ls_generator_handle handles[LS_MOST_HANDLES];
    ls_generator_handles(tunnel, handles);
    return ls_minus(handles[0].at, tunnel->origin);
}

TEST(a_new_tunnel_forces_a_roll_from_either_end_to_the_other_in_the_air_or_in_rock) {
    for (int n = 0; n < 8; n++) {
        const int side = n & 1 ? -1 : 1;
        const ls_vector end = {side * 384, n & 2 ? -128 : 128};
        const ls_generator tunnel =
            make_generator("s_tunnel", "'drop': %g, 'direction': '%s'", end.y, directions[side < 0]);
        g_autofree char *rock = g_strdup_printf("M%d 2000 h%g v2000 H%d Z", ORIGIN_X, end.x, ORIGIN_X);
        g_autoptr(ls_stage) stage = generated_stage(&tunnel, n & 4 ? rock : "");
        for (int run = 0; run < 11 * RULE_SETS; run++) {
            const int speed = side * (TOP_SPEED + run / RULE_SETS);
            check_passage(stage, run, (ls_vector){0, 0}, end, 0, speed);
            check_passage(stage, run, end, (ls_vector){0, 0}, 0, -speed);
        }
    }
}

TEST(a_tunnel_of_any_course_takes_the_player_down_at_any_speed) {
    static const struct {
        int length, drop, diameter;
        double rotation;
    } courses[] = {{2000, 0, 48, 0},  {96, 1, 64, 0},     {96, 100, 64, 0},
                   {96, 256, 64, 0},  {96, 400, 48, 0},   {300, 600, 64, 0},
                   {900, 900, 80, 0}, {384, 128, 64, 30}, {384, 300, 64, -20}};
    for (size_t i = 0; i < G_N_ELEMENTS(courses); i++) {
        ls_generator tunnel = make_generator("s_tunnel", "'length': %d, 'drop': %d, 'diameter': %d",
                                             courses[i].length, courses[i].drop, courses[i].diameter);
        tunnel.rotation = courses[i].rotation;
        g_autoptr(ls_stage) stage = generated_stage(&tunnel, "");
        for (int run = 0; run < 15 * RULE_SETS; run++) {
            check_passage(stage, run, (ls_vector){0, 0}, far_mouth(&tunnel), tunnel.rotation,
                          2 + run / RULE_SETS);
        }
    }
}
