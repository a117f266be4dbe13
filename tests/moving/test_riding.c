// Platforms and moving shapes carry alike, so most of these run on both.
#include "support/scenario.h"

/// A deck from x = 368 to 431 with its top at y = 400, on which a standing player has y = 380. `terrain` is
/// the path of a still shape.
static ls_stage *deck_stage(bool drawn, const char *motion, const char *terrain) {
    return make_stage("'start': [96, 80], 'shapes': [{'path': 'M0 100 h200 v16 h-200 Z'}, {'path': '%s'}%s], "
                      "'objects': [{%s, 'x': 400, 'y': 408, %s}]",
                      terrain, drawn ? ", {'id': 'deck', 'path': 'M368 400 h64 v16 h-64 Z'}" : "",
                      drawn ? "'type': 'mover', 'shapes': ['deck']" : "'type': 'platform'", motion);
}

#define NO_TERRAIN "M0 0 h8 v8 Z"
#define GOING(path, speed) "'motion': 'path', 'path': 'M0 0 " path "', 'speed': " #speed

static ls_world *aboard(const ls_stage *stage, const char *rules, int x) {
    ls_world *world = start_world(stage, rules, "x=%d y=380", x);
    ls_player player = *ls_world_player(world);
    player.air = false;
    g_autoptr(GArray) platforms = objects_of(world, "platform");
    player.on_object = platforms->len == 1;
    ls_world_set_player(world, &player);
    return world;
}

/// Plays on a platform and then on a moving shape, from standing at `x`.
#define CHECK_RIDE(motion, terrain, x, ...)                                                                  \
    for (int ride = 0; ride < 4; ride++) {                                                                   \
        g_autoptr(ls_stage) stage = deck_stage(ride % 2 == 1, motion, terrain);                              \
        g_autoptr(ls_world) world = aboard(stage, ride < 2 ? "modern" : "s1", x);                            \
        CHECK_PLAY(world, __VA_ARGS__);                                                                      \
    }

TEST(a_rider_never_shifts_on_the_deck_in_any_motion_at_any_speed) {
    static const char *const motions[] = {
        GOING("h300", 7),
        GOING("h300", 960),
        GOING("v-200 v600", 960),
        GOING("l200 -150 l100 400 Z", 533),
        "'motion': 'swing', 'angle': 170, 'period': 16",
        "'motion': 'circle', 'radius': 120, 'period': 16",
    };
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(motions); i++) {
        g_autoptr(ls_stage) stage = deck_stage(i % 2 == 1, motions[i / 2], NO_TERRAIN);
        g_autoptr(ls_world) world = aboard(stage, "modern", 410);
        for (int frame = 0; frame < 300; frame++) {
            const ls_player *player = play(world, ".");
            g_autoptr(GArray) decks = objects_of(world, i % 2 == 1 ? "mover" : "platform");
            CHECK_PIXELS(player->x - g_array_index(decks, ls_object_state, 0).x, 10);
            CHECK_PIXELS(player->y - g_array_index(decks, ls_object_state, 0).y, -28);
            CHECK(!player->air && ls_world_count_events(world, LS_EVENT_LANDED) == 0);
        }
    }
}

TEST(a_rider_jumps_from_a_rising_deck_lands_on_it_again_and_walks_off) {
    CHECK_RIDE(GOING("v-300", 120), NO_TERRAIN, 400,
               ".*5 | y=370 | J | air=1 ysp=-6.5 | J*10 | air=1 | J until landed | px=400 | R*60 | air=1");
}

TEST(a_rider_carried_into_a_wall_is_pushed_off_and_not_lifted) {
    CHECK_RIDE(GOING("h400", 120), "M500 384 h200 v10 h-200 Z", 400,
               ".*50 | px=489 y=380 air=0 | .*40 | air=1 py=381..999 state=normal");
    CHECK_RIDE(GOING("h400", 960), "M500 300 h200 v300 h-200 Z", 400,
               ".*6 | px=489 y=380 | .*20 | air=1 px=489 state=normal");
    CHECK_RIDE(GOING("h400", 120), "M500 300 h200 v66 h-200 Z", 400,
               ".*50 | px=489..490 y=380 | .*40 | air=1 state=normal");
}

TEST(a_rider_lifted_past_a_corner_is_pushed_aside_and_not_crushed) {
    for (int x = 402; x <= 412; x += 2) {
        CHECK_RIDE(GOING("v-250", 120), "M410 200 h200 v100 h-200 Z", x,
                   ".*80 | state=normal px=399 y=220 air=0");
    }
}

TEST(a_rider_squeezed_against_a_roof_dies) {
    // The head meets the roof after 61 pixels.
    CHECK_RIDE(GOING("v-250", 60), "M300 200 h200 v100 h-200 Z", 400,
               ".*61 | state=normal | .*8 | state=dead");
    CHECK_RIDE(GOING("v-250", 960), "M300 298 h200 v2 h-200 Z", 400, ".*3 | state=normal | .*2 | state=dead");
}

TEST(a_deck_leaves_its_rider_on_a_floor_that_it_sinks_through_and_takes_it_up_again) {
    CHECK_RIDE(GOING("v200", 300), "M300 450 h200 v300 h-200 Z", 400,
               ".*40 | y=430 air=0 | .*40 | y=380 air=0 state=normal");
}

TEST(a_platform_of_any_width_is_jumped_through_from_below) {
    g_autoptr(ls_stage) stage =
        make_stage(FLAT_FLOOR ", 'objects': [{'type': 'platform', 'x': 1000, 'y': 548, 'width': 1000}]");
    CHECK_RUN(stage, ALL_RULES, "x=1480 | J*25 | py=480..519 | J until landed | py=520");
    CHECK_RUN(stage, ALL_RULES, "x=1520 | J*25 | air=1 | J until landed | py=580");
    CHECK_RUN(stage, CLASSIC_RULES, "air=1 x=600 y=510 ysp=60 | . | y=520 air=0");
}

TEST(a_falling_platform_drops_30_frames_after_being_stood_on_with_its_rider) {
    g_autoptr(ls_stage) stage = deck_stage(false, "'motion': 'fall'", "M300 700 h200 v50 h-200 Z");
    g_autoptr(ls_world) world = make_world(stage, "'rules': 'modern'");
    play(world, ".*100");
    change_player(world, "x=400 y=370 air=1");
    CHECK_PLAY(world, ". until landed | py=380 | .*29 | py=380");
    g_autoptr(GArray) waiting = objects_of(world, "platform");
    CHECK_PIXELS(g_array_index(waiting, ls_object_state, 0).y, 408);
    play(world, ".");
    g_autoptr(GArray) falling = objects_of(world, "platform");
    CHECK(g_array_index(falling, ls_object_state, 0).y > LS_PX(408));
    CHECK_PLAY(world, ".*20 | air=0 py=420..440 | .*100 | air=0 py=680");
}
