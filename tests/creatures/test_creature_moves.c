// Each move, and each way that a phase ends. A speed of 60 is a pixel a frame.
#include "engine/base/arithmetic.h"
#include "stage/creatures/assets.h"
#include "support/creatures.h"

#define MOVES(list) "'phases': [{'moves': [" list "]}]"
#define FLYING "'flies': true, "
#define AT(x, y) ", 'objects': [{" OWN(enemy, x, y) "}]"

/// The pixels that the enemy's centre covers.
static ls_rect roam(const encounter *e, int frames) {
    ls_rect covered = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int frame = 0; frame < frames; frame++) {
        ls_world_step(e->world, 0);
        const ls_object_state enemy = first_of(e, "enemy");
        covered = ls_rect_union(covered, ls_rect_around((ls_point){enemy.x, enemy.y}, 0, 0));
    }
    return covered;
}

TEST(a_patrol_climbs_a_drawn_slope_and_turns_at_a_wall_and_a_ledge) {
    for (int speed = 60; speed <= 720; speed += 660) {
        g_autofree char *keys = g_strdup_printf(MOVES("{'move': 'patrol', 'speed': %d}"), speed);
        g_auto(encounter) e = encounter_open(
            keys,
            "'shapes': [{'path': 'M0 600 H180 V500 H200 V600 H300 L380 530 H440 V700 H0 Z'}]" AT(250, 560));
        const ls_rect covered = roam(&e, 700);
        CHECK_EQUAL(covered.left, 200 + 12);
        CHECK_RANGE(covered.right, 440 - 13, 440 - 9); // Its toe is 8 ahead, and a stride is at most 4.
        CHECK_EQUAL(covered.top, 530 - 12);
        CHECK_EQUAL(covered.bottom, 600 - 12);
    }
}

TEST(a_patrol_walks_on_tiles) {
    ls_tile tiles[3] = {[1] = {.angle = 255}, {.angle = 224}};
    for (int i = 0; i < LS_TILE_SIZE; i++) {
        tiles[1].heights[i] = tiles[1].widths[i] = LS_TILE_SIZE;
        tiles[2].heights[i] = tiles[2].widths[i] = (int8_t)(i + 1);
    }
    enum { FULL = LS_CELL_TOP | LS_CELL_SIDES | 1, SLOPE };
    const uint16_t cells[] = {SLOPE, FULL, FULL, FULL, FULL, FULL, FULL, FULL, FULL};
    const ls_tile_strip strips[] = {{10, 20, cells + 1, 8, LS_ON_A}, {14, 19, cells, 4, LS_ON_A}};
    g_autoptr(ls_assets) assets = ls_assets_new(NULL);
    const ls_extras crab = {.creature = ls_assets_creature(assets, "crab", &(ls_report){.file = ""}, NULL)};
    const ls_object_def object = {ls_object_type_named("enemy"), {LS_PX(190), LS_PX(310)}, .extras = &crab};
    ls_stage_def def = ls_default_stage_def();
    def.tiles = tiles;
    def.tile_count = 3;
    def.strip_count = 2;
    def.strips = strips;
    def.objects = &object;
    def.object_count = 1;
    g_auto(encounter) e = {.stage = ls_stage_create(&def, NULL)};
    ls_asset_unref(crab.creature);
    e.world = make_world(e.stage, "%s", "");
    ls_rect covered = {190, 310, 190, 310};
    for (int frame = 0; frame < 600; frame++) {
        throw_ball(&e, 96, 100, 0, 0);
        covered = ls_rect_union(covered, roam(&e, 1));
    }
    CHECK_EQUAL(covered.left, 160 + 8);
    CHECK_EQUAL(covered.right, 288 - 9);
    CHECK_EQUAL(covered.top, 304 - 10);
    CHECK_EQUAL(covered.bottom, 320 - 10);
}

TEST(a_patrol_keeps_to_its_range) {
    g_auto(encounter) e =
        encounter_open(MOVES("{'move': 'patrol', 'speed': 90, 'range': 40}"), FLAT_FLOOR AT(300, 588));
    CHECK_EQUAL(roam(&e, 10).left, 285);
    const ls_rect covered = roam(&e, 200);
    CHECK_EQUAL(covered.left, 260);
    CHECK_EQUAL(covered.right, 340);
}

TEST(a_flyer_goes_round_a_closed_path_and_back_along_an_open_one) {
    static const char *const ends[] = {"", " H0 Z"};
    for (int closed = 0; closed < 2; closed++) {
        g_autofree char *keys = g_strdup_printf(
            FLAT_FLOOR ", 'objects': [{" OWN(enemy, 300, 400) ", 'path': 'M0 0 H60 V40%s'}]", ends[closed]);
        g_auto(encounter) e = encounter_open(FLYING MOVES("{'move': 'fly', 'speed': 120}"), keys);
        play(e.world, ".*60");
        CHECK_PIXELS(first_of(&e, "enemy").x, closed ? 340 : 360);
        CHECK_PIXELS(first_of(&e, "enemy").y, closed ? 440 : 420);
        play(e.world, ".*40");
        CHECK_PIXELS(first_of(&e, "enemy").x, 300);
        CHECK_PIXELS(first_of(&e, "enemy").y, 400);
    }
}

TEST(a_hop_is_as_high_as_it_says_and_never_off_a_cliff) {
    g_auto(encounter) e = encounter_open(
        MOVES("{'move': 'hop', 'height': 50, 'every': 60}"),
        "'shapes': [{'path': 'M0 600 H150 V700 H0 Z M250 600 H450 V700 H250 Z'}]" AT(350, 588));
    const ls_rect covered = roam(&e, 900);
    CHECK_RANGE(covered.top, 588 - 50, 588 - 49);
    CHECK_EQUAL(covered.bottom, 588);
    CHECK_RANGE(covered.left, 250, 310);
    CHECK_RANGE(covered.right, 390, 450);
}

TEST(a_fish_sinks_to_the_water_and_leaps_from_it) {
    g_auto(encounter) e = encounter_open(MOVES("{'move': 'swim', 'range': 30, 'height': 80, 'delay': 200}"),
                                         "'water': 560, " FLAT_FLOOR AT(300, 540));
    CHECK_EQUAL(roam(&e, 100).bottom, 561 + 12);
    CHECK_EQUAL(roam(&e, 100).top, 561 + 12);
    const ls_rect covered = roam(&e, 200);
    CHECK_RANGE(covered.top, 573 - 80, 573 - 79);
    CHECK_EQUAL(covered.bottom, 573);
    CHECK_EQUAL(covered.right - covered.left, 60);
}

TEST(a_chaser_flies_straight_at_the_player_or_walks_to_its_ledge) {
    g_auto(encounter) flyer = encounter_open(FLYING MOVES("{'move': 'chase', 'speed': 300, 'height': 80}"),
                                             FLAT_FLOOR AT(296, 350));
    play(flyer.world, ".*10");
    CHECK_PIXELS(first_of(&flyer, "enemy").x, 296 - 40);
    CHECK_PIXELS(first_of(&flyer, "enemy").y, 350 + 30);

    g_auto(encounter) walker = encounter_open(
        MOVES("{'move': 'chase'}"),
        "'shapes': [{'path': 'M0 600 H150 V700 H0 Z M250 600 H450 V700 H250 Z'}]" AT(350, 588));
    play(walker.world, ".*200");
    CHECK_PIXELS(first_of(&walker, "enemy").x, 250 + 8);
}

TEST(a_volley_fans_out_on_time_and_hurts) {
    g_auto(encounter) e = encounter_open(FLYING MOVES("{'move': 'shoot', 'aim': 'player', 'speed': 300, "
                                                      "'count': 3, 'spread': 90, 'delay': 20, 'every': 50}"),
                                         FLAT_FLOOR AT(256, 460));
    stand_at(&e, 96, 580);
    CHECK_EQUAL(play_until(e.world, 0, LS_EVENT_ENEMY_FIRED, 99), 21);
    static const int speeds[3][2] = {{3, 4}, {-4, 3}, {-3, -4}};
    g_autoptr(GArray) shots = objects_of(e.world, "shot");
    CHECK_EQUAL(shots->len, 3);
    for (guint i = 0; i < 3; i++) {
        CHECK_PIXELS(g_array_index(shots, ls_object_state, i).xsp, speeds[i][0]);
        CHECK_PIXELS(g_array_index(shots, ls_object_state, i).ysp, speeds[i][1]);
    }
    CHECK_EQUAL(play_until(e.world, 0, LS_EVENT_ENEMY_FIRED, 99), 50);
    CHECK_EQUAL(e.player->rings, 0);
}

TEST(a_dropped_thing_falls_and_ends_at_the_floor) {
    g_auto(encounter) e =
        encounter_open(FLYING MOVES("{'move': 'drop', 'x': 10, 'y': 20}"), FLAT_FLOOR AT(300, 480));
    play(e.world, ".*17");
    CHECK_PIXELS(first_of(&e, "shot").x, 290);
    CHECK_PIXELS(first_of(&e, "shot").ysp, 16 * 0.21875);
    play(e.world, ".*16"); // 100 pixels take 31 frames.
    CHECK_EQUAL(count_of(&e, "shot"), 0);
}

TEST(a_hail_of_shots_leaves_room_for_lost_rings) {
    g_auto(encounter) e =
        encounter_open(MOVES("{'move': 'shoot', 'aim': 'up', 'spread': 1, 'count': 16, 'every': 4}"),
                       FLAT_FLOOR AT(300, 588));
    play(e.world, ".*100");
    CHECK_EQUAL(count_of(&e, "shot"), 128);
    stand_at(&e, 285, 580);
    play(e.world, ".");
    CHECK_EQUAL(count_of(&e, "scattered_ring"), 10);
}

TEST(a_weapon_hurts_only_along_its_arc) {
    // Its box is 8 and the ball's is 17 x 23. The ends of the arc are 71 each way from the pivot.
    static const struct {
        int32_t x, y;
        bool hurts;
    } places[] = {{300, 500, true}, {371, 471, true}, {229, 471, true}, {400, 400, false}, {300, 460, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_auto(encounter) e = encounter_open(FLYING MOVES("{'move': 'swing', 'length': 100, 'arc': 90}"),
                                             FLAT_FLOOR AT(300, 400));
        play(e.world, ".*50");
        int hurts = 0;
        for (int frame = 0; frame < 120; frame++) {
            throw_ball(&e, places[i].x, places[i].y, 0, 0);
            play(e.world, ".");
            hurts += ls_world_count_events(e.world, LS_EVENT_HURT);
        }
        CHECK_EQUAL(hurts > 0, places[i].hurts);
    }
}

/// Phases are told apart by their speeds.
static int pace(const encounter *e, const char *inputs) {
    play(e->world, inputs);
    return ls_abs(first_of(e, "enemy").xsp) / 256;
}

#define PHASE(keys, speed) "{" keys ", 'moves': [{'move': 'patrol', 'range': 200, 'speed': " #speed "}]}"

TEST(phases_go_round_by_time_and_a_wound_begins_a_new_round) {
    g_auto(encounter) e =
        encounter_open(FLYING "'hit_points': 3, 'phases': [" PHASE("'frames': 10", 60) ", " PHASE(
                           "'frames': 5", 120) ", " PHASE("'at_hit_points': 2, 'frames': 4",
                                                          180) ", " PHASE("'frames': 4", 240) "]",
                       FLAT_FLOOR AT(400, 400));
    CHECK_EQUAL(pace(&e, ".*10"), 1);
    CHECK_EQUAL(pace(&e, "."), 2);
    CHECK_EQUAL(pace(&e, ".*4"), 2);
    CHECK_EQUAL(pace(&e, "."), 1);
    throw_ball(&e, first_of(&e, "enemy").x / 256, 385, 0, 2);
    CHECK_EQUAL(pace(&e, ".*2"), 3);
    CHECK_EQUAL(pace(&e, ".*4"), 4);
    CHECK_EQUAL(pace(&e, ".*4"), 3);
}

TEST(phases_change_by_distance) {
    g_auto(encounter) e = encounter_open(FLYING "'phases': [{'near': 100, 'when_near': 3}, {}, " PHASE(
                                             "'far': 150, 'when_far': 1, 'frames': 600, 'then': 2", 60) "]",
                                         FLAT_FLOOR AT(400, 500));
    stand_at(&e, 338, 580);
    CHECK_EQUAL(pace(&e, ".*5"), 0);
    stand_at(&e, 340, 580);
    CHECK_EQUAL(pace(&e, ".*5"), 1);
    stand_at(&e, 200, 580);
    CHECK_EQUAL(pace(&e, ".*2"), 0);
}

TEST(one_that_falls_out_of_the_stage_is_destroyed_for_no_points) {
    g_auto(encounter) e = encounter_open("", "'shapes': [{'path': 'M0 2000 H150 V2040 H0 Z'}]" AT(300, 1900));
    stand_at(&e, 96, 1980);
    play_until(e.world, 0, LS_EVENT_ENEMY_DESTROYED, 60);
    CHECK_EQUAL(ls_world_act(e.world)->score, 0);
}
