// Where the shared motions put an object, against geometry in floating point.
#include <math.h>

#include "engine/objects/moving/types.h"
#include "support/random.h"
#include "support/scenario.h"

#define PLATFORM "{'type': 'platform', 'id': 'p', 'x': 3000, 'y': 300, %s}"

static ls_object_state platform_in(const ls_world *world) {
    g_autoptr(GArray) found = objects_of(world, "platform");
    return g_array_index(found, ls_object_state, 0);
}

/// Each row is a frame, and the offset from home then.
static void check_places(const char *keys, const double (*rows)[3], size_t count) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'objects': [" PLATFORM "]", keys);
    g_autoptr(ls_world) world = make_world(stage, "'rules': 'modern'");
    for (size_t i = 0; i < count; i++) {
        while (ls_world_act(world)->clock < rows[i][0]) {
            ls_world_step(world, 0);
        }
        CHECK_RANGE(platform_in(world).x / 256.0 - 3000, rows[i][1] - 0.6, rows[i][1] + 0.6);
        CHECK_RANGE(platform_in(world).y / 256.0 - 300, rows[i][2] - 0.6, rows[i][2] + 0.6);
    }
}
#define CHECK_PLACES(keys, ...)                                                                              \
    do {                                                                                                     \
        const double rows[][3] = {__VA_ARGS__};                                                              \
        check_places(keys, rows, G_N_ELEMENTS(rows));                                                        \
    } while (0)

TEST(an_open_path_is_travelled_back_and_forth_and_a_closed_one_round_and_round) {
    CHECK_PLACES("'path': 'M0 0 L60 80'", {0, 0, 0}, {50, 0, 0});
    CHECK_PLACES("'motion': 'path', 'path': 'M0 0 L60 80'", {50, 30, 40}, {100, 60, 80}, {125, 45, 60},
                 {200, 0, 0});
    CHECK_PLACES("'motion': 'path', 'path': 'M0 0 h40 v30 Z', 'speed': 120", {20, 40, 0}, {35, 40, 30},
                 {60, 0, 0}, {70, 20, 0});
    CHECK_PLACES("'motion': 'path', 'phase': 180", {0, 128, 0}, {28, 100, 0});
}

TEST(easing_starts_from_rest_and_reaches_the_speed_in_the_middle) {
    CHECK_PLACES("'motion': 'path', 'path': 'M0 0 h100', 'eases': true", {5, 0, 0}, {50, 12.5, 0},
                 {100, 50, 0}, {102, 52, 0}, {195, 100, 0}, {300, 50, 0});
}

TEST(a_swing_and_a_circle_hang_from_a_pivot_above) {
    const double half = 100 * sin(G_PI / 3);
    CHECK_PLACES("'motion': 'swing', 'radius': 100", {0, 0, 0}, {20, 50, half - 100}, {60, half, -50},
                 {120, 0, 0}, {180, -half, -50});
    CHECK_PLACES("'motion': 'circle', 'radius': 100", {40, half, -50}, {60, 100, -100}, {120, 0, -200},
                 {240, 0, 0});
    CHECK_PLACES("'motion': 'circle', 'radius': 100, 'reversed': true, 'phase': 90", {0, -100, -100},
                 {60, 0, -200});
}

TEST(a_signal_starts_and_stops_motion_where_it_is) {
    for (int stopped = 0; stopped <= 1; stopped++) {
        g_autofree char *keys = g_strdup_printf("'motion': 'path', 'path': 'M0 0 h2000', 'stopped': %s",
                                                stopped ? "true" : "false");
        g_autoptr(ls_stage) stage = make_stage(
            FLAT_FLOOR ", 'objects': [" PLATFORM
                       ", {'type': 'switch', 'x': 400, 'y': 596, 'mode': 'hold', 'targets': ['p']}]",
            keys);
        g_autoptr(ls_world) world = make_world(stage, "'rules': 'modern'");
        for (int round = 0; round < 5; round++) {
            const bool pressed = round % 2 == 1;
            const ls_fixed before = platform_in(world).x;
            change_player(world, "x=%d y=560 air=1", pressed ? 400 : 96);
            play(world, ".*40");
            const ls_fixed settled = platform_in(world).x;
            CHECK_RANGE(settled - before, 0, LS_PX(40));
            play(world, ".*10");
            CHECK_PIXELS(platform_in(world).x - settled, pressed == stopped ? 10 : 0);
        }
    }
}

static int32_t random_value(GRand *random, const ls_property *property) {
    int32_t value = property->kind == LS_PROPERTY_INTEGER
                        ? random_int(random, property->least, property->most)
                        : random_int(random, 0, 4);
    if (property->kind == LS_PROPERTY_INTEGER && g_rand_boolean(random)) {
        value = g_rand_boolean(random) ? property->least : property->most;
    }
    return ls_property_accepts(property, value) ? value : property->initial;
}

TEST(any_motion_keeps_within_its_reach_and_to_the_fastest_speed) {
    for (guint seed = 0; seed < seed_count(3000); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        ls_object_def def = ls_default_object_def(ls_moving_types.types[seed % ls_moving_types.count]);
        for (size_t i = 0; i < def.type->property_count; i++) {
            def.values[i] = random_value(random, &def.type->properties[i]);
        }
        ls_waypoint path[4];
        const int far = LS_PX(g_rand_boolean(random) ? LS_MAX_PATH_REACH : 2);
        for (size_t i = 0; i < G_N_ELEMENTS(path); i++) {
            path[i].at = (ls_point){random_int(random, -far, far), random_int(random, -far, far)};
        }
        const ls_extras extras = {.path = path, .path_count = (size_t)random_int(random, 0, 4)};
        CHECK(ls_measure_path(path, extras.path_count));
        def.extras = &extras;
        const ls_object object = ls_object_of(&def, 0);
        const ls_object_behaviour *does = def.type->behaviour;
        CHECK(ls_rects_touch(does->reach(&object), does->body(&object)));
        const bool is_area = def.type == &ls_hazard_type && def.values[LS_MOTION_KIND] == LS_OWN_MOTION;
        for (int i = 0; i < 50 && !is_area; i++) {
            const int32_t clock = random_int(random, 0, 1 << 30);
            const ls_point at = does->place(&object, clock);
            const ls_point next = does->place(&object, clock + 1);
            CHECK(ls_rects_touch(does->reach(&object), ls_rect_around(at, 0, 0)));
            CHECK_RANGE(MAX(abs(next.x - at.x), abs(next.y - at.y)) / 256.0, 0, 17);
        }
    }
}
