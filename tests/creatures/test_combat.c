// The player against enemies and bosses. A frame in the air adds 0.21875 to ysp before objects act.
#include "support/creatures.h"

#define GRAVITY 0.21875
#define HOVERING(type) FLAT_FLOOR ", 'objects': [{" OWN(type, 300, 400) "}]"
#define STANDING(type) FLAT_FLOOR ", 'objects': [{" OWN(type, 300, 588) "}]"
#define IN_ARENA FLAT_FLOOR ", 'objects': [{'type': 'arena', 'x': 500, 'y': 500}, {" OWN(boss, 600, 588) "}]"

static int step_for(const encounter *e, ls_event_kind kind) {
    ls_world_step(e->world, 0);
    return ls_world_count_events(e->world, kind);
}

TEST(an_enemy_hurts_a_player_who_walks_into_it) {
    g_auto(encounter) e = encounter_open("", STANDING(enemy));
    stand_at(&e, 279, 580); // The touch box ends at 287, and the enemy's begins at 288.
    CHECK_EQUAL(step_for(&e, LS_EVENT_HURT), 0);
    stand_at(&e, 280, 580);
    CHECK_EQUAL(step_for(&e, LS_EVENT_HURT), 1);
    CHECK_EQUAL(count_of(&e, "enemy"), 1);
}

TEST(the_rebound_depends_on_where_the_player_comes_from) {
    static const struct {
        int32_t y;
        double ysp, after;
    } cases[] = {{380, 3, -(3 + GRAVITY)},
                 {420, -5, -5 + GRAVITY + 1},
                 {397, 3, 3 + GRAVITY - 1},
                 {405, 3, 3 + GRAVITY - 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(encounter) e = encounter_open("'flies': true", HOVERING(enemy));
        throw_ball(&e, 290, cases[i].y, 2, cases[i].ysp);
        CHECK_EQUAL(step_for(&e, LS_EVENT_ENEMY_DESTROYED), 1);
        CHECK_PIXELS(e.player->ysp, cases[i].after);
        CHECK_PIXELS(e.player->xsp, 2);
        CHECK_EQUAL(count_of(&e, "enemy"), 0);
    }
}

TEST(kills_in_the_air_score_more_and_more_until_the_ground_is_touched) {
    static const int points[] = {100,  200,  500,  1000, 1000, 1000, 1000,  1000,  1000,
                                 1000, 1000, 1000, 1000, 1000, 1000, 10000, 10000, 100};
    g_autoptr(GString) keys = g_string_new(FLAT_FLOOR ", 'objects': [");
    for (int i = 0; i < 18; i++) {
        g_string_append_printf(keys, "{" OWN(enemy, % d, 400) "}%c", 300 + 100 * i, i < 17 ? ',' : ']');
    }
    g_auto(encounter) e = encounter_open("'flies': true", keys->str);
    for (int i = 0; i < 18; i++) {
        if (i == 17) {
            stand_at(&e, 96, 580);
            play(e.world, ".");
        }
        const int32_t before = ls_world_act(e.world)->score;
        throw_ball(&e, 300 + 100 * i, 385, 0, 2);
        CHECK_EQUAL(step_for(&e, LS_EVENT_SCORED), 1);
        CHECK_EQUAL(ls_world_act(e.world)->score - before, points[i]);
    }
}

TEST(a_boss_takes_8_hits_each_negating_both_speeds_and_flashing_for_32_frames) {
    g_auto(encounter) e = encounter_open("'flies': true", HOVERING(boss));
    for (int hit = 1; hit <= 8; hit++) {
        throw_ball(&e, 290, 390, 2, 3);
        CHECK_EQUAL(step_for(&e, hit < 8 ? LS_EVENT_ENEMY_HIT : LS_EVENT_BOSS_DEFEATED), 1);
        CHECK_PIXELS(e.player->xsp, -2);
        CHECK_PIXELS(e.player->ysp, -(3 + GRAVITY));
        for (int frame = 1; frame <= 32; frame++) {
            throw_ball(&e, 290, 390, 2, 3);
            play(e.world, ".");
            CHECK_PIXELS(e.player->xsp, 2);
        }
    }
    CHECK_EQUAL(count_of(&e, "boss"), 0);
}

TEST(an_objects_hit_points_override_its_files) {
    static const char *const stages[] = {HOVERING(enemy),
                                         "'objects': [{" OWN(enemy, 300, 400) ", 'hit_points': 2}]"};
    for (int i = 0; i < 2; i++) {
        g_auto(encounter) e = encounter_open("'flies': true, 'hit_points': 3", stages[i]);
        int hits = 0;
        for (; count_of(&e, "enemy") > 0 && hits < 9; hits++) {
            throw_ball(&e, 300, 385, 0, 2);
            play(e.world, ".*33");
        }
        CHECK_EQUAL(hits, 3 - i);
    }
}

TEST(armour_guards_only_its_own_side) {
    static const struct {
        const char *name;
        int32_t x, y, xsp, ysp;
    } sides[] = {{"top", 300, 376, 0, 4},
                 {"underside", 300, 425, 0, -5},
                 {"front", 278, 400, 4, 0},
                 {"back", 321, 400, -4, 0}};
    for (size_t i = 0; i < 32; i++) {
        const size_t from = i % 4;
        const size_t guarded = i / 4 % 4;
        const bool spikes = i >= 16;
        g_autofree char *keys =
            g_strdup_printf("'flies': true, '%s': '%s'", sides[guarded].name, spikes ? "spikes" : "shell");
        g_auto(encounter) e = encounter_open(keys, HOVERING(enemy));
        throw_ball(&e, sides[from].x, sides[from].y, sides[from].xsp, sides[from].ysp);
        CHECK_EQUAL(step_for(&e, LS_EVENT_ENEMY_DESTROYED), from != guarded);
        CHECK_EQUAL(ls_world_count_events(e.world, LS_EVENT_HURT), from == guarded && spikes);
        if (from == guarded && !spikes) {
            CHECK_EQUAL(ls_world_count_events(e.world, LS_EVENT_DEFLECTED), 1);
            CHECK(e.player->xsp * sides[from].xsp + e.player->ysp * sides[from].ysp < 0);
        }
    }
}

TEST(a_phase_or_invincibility_sets_armour_aside) {
    g_auto(encounter) open =
        encounter_open("'flies': true, 'top': 'spikes', 'phases': [{'armour': 'none'}]", HOVERING(enemy));
    throw_ball(&open, 300, 376, 0, 4);
    CHECK_EQUAL(step_for(&open, LS_EVENT_ENEMY_DESTROYED), 1);

    g_auto(encounter) e = encounter_open("'front': 'shell'", STANDING(enemy));
    stand_at(&e, 285, 580);
    ls_player player = *e.player;
    player.invincible = 60;
    ls_world_set_player(e.world, &player);
    CHECK_EQUAL(step_for(&e, LS_EVENT_ENEMY_DESTROYED), 1);
}

TEST(a_fire_shield_stops_only_fire) {
    static const char *const harms[] = {"'harm': 'fire'", "'harm': 'electric'"};
    for (int i = 0; i < 2; i++) {
        g_auto(encounter) e = encounter_open(harms[i], STANDING(enemy));
        stand_at(&e, 285, 580);
        ls_player player = *e.player;
        player.shield = LS_SHIELD_FIRE;
        ls_world_set_player(e.world, &player);
        CHECK_EQUAL(step_for(&e, LS_EVENT_HURT), i);
    }
}

TEST(a_destroyed_enemy_starts_one_that_waits_for_it) {
    g_auto(encounter) e = encounter_open(
        "'flies': true, 'phases': [{'moves': [{'move': 'patrol'}]}]", FLAT_FLOOR
        ", 'objects': [{" OWN(enemy, 400, 300) ", 'waits': true, 'id': 'next'}, "
                                               "{" OWN(enemy, 300,
                                                       400) ", 'waits': true, 'targets': ['next']}]");
    play(e.world, ".*30");
    CHECK_PIXELS(first_of(&e, "enemy").x, 400);
    throw_ball(&e, 300, 385, 0, 2);
    play(e.world, ".*11");
    CHECK_PIXELS(first_of(&e, "enemy").x, 390);
}

TEST(a_boss_in_an_arena_is_still_and_untouchable_until_it_locks) {
    // It reaches past the arena's right side, where the player can be without locking it.
    g_auto(encounter) e =
        encounter_open("'width': 256, 'phases': [{'moves': [{'move': 'patrol'}]}]", IN_ARENA);
    throw_ball(&e, 720, 580, 0, 0);
    CHECK_EQUAL(step_for(&e, LS_EVENT_ENEMY_HIT), 0);
    stand_at(&e, 720, 580);
    CHECK_EQUAL(play(e.world, ".*60")->rings, 10);
    CHECK_PIXELS(first_of(&e, "boss").x, 600);
    stand_at(&e, 330, 580);
    play(e.world, ".*30");
    CHECK(ls_world_act(e.world)->locked);
    CHECK(first_of(&e, "boss").x < LS_PX(590));
}

TEST(a_boss_keeps_within_the_lock_which_opens_when_it_falls) {
    g_auto(encounter) e =
        encounter_open("'hit_points': 1, 'phases': [{'moves': [{'move': 'patrol', 'speed': 300}, "
                       "{'move': 'shoot', 'aim': 'up', 'every': 10}]}]",
                       IN_ARENA);
    ls_fixed least = INT32_MAX;
    ls_fixed most = 0;
    for (int frame = 0; frame < 300; frame++) {
        throw_ball(&e, 330, 400, 0, 0);
        play(e.world, ".");
        least = MIN(least, first_of(&e, "boss").x);
        most = MAX(most, first_of(&e, "boss").x);
    }
    CHECK_PIXELS(least, 500 - 212 + 12);
    CHECK_PIXELS(most, 500 + 212 - 12);
    CHECK(count_of(&e, "shot") > 0);
    throw_ball(&e, first_of(&e, "boss").x / 256, 570, 0, 2);
    CHECK_EQUAL(play_until(e.world, 0, LS_EVENT_ARENA_OPENED, 5), 2);
    CHECK_EQUAL(count_of(&e, "shot"), 0);
}

TEST(one_that_sleeps_wakes_at_home_with_its_wounds) {
    g_auto(encounter) e =
        encounter_open("'flies': true, 'hit_points': 2, 'phases': [{'moves': [{'move': 'patrol'}]}]",
                       FLAT_FLOOR ", 'objects': [{" OWN(enemy, 2000, 400) "}]");
    play(e.world, ".*50");
    CHECK_PIXELS(first_of(&e, "enemy").x, 2000);
    throw_ball(&e, 2000, 385, 0, 2);
    play(e.world, ".*20");
    CHECK_PIXELS(first_of(&e, "enemy").x, 1980);
    stand_at(&e, 96, 580);
    play(e.world, ".");
    CHECK_PIXELS(first_of(&e, "enemy").x, 2000);
    throw_ball(&e, 2000, 385, 0, 2);
    CHECK_EQUAL(step_for(&e, LS_EVENT_ENEMY_DESTROYED), 1);
}
