// The bundled creatures are fair: a search over slow, plain inputs beats each of them with no ring to lose.
#include "engine/base/arithmetic.h"
#include "stage/creatures/assets.h"
#include "support/creatures.h"

enum { PLAN_LENGTH = 5, TRIES = 60, SHORTEST_HOLD = 12, LONGEST_HOLD = 36, TIME_ALLOWED = 120 * 60 };

typedef struct plan {
    ls_buttons buttons[PLAN_LENGTH];
    int frames[PLAN_LENGTH];
} plan;

static void choose_from(plan *p, int first, GRand *random) {
    static const ls_buttons ways[] = {0, LS_BUTTON_LEFT, LS_BUTTON_RIGHT};
    for (int i = first; i < PLAN_LENGTH; i++) {
        p->buttons[i] = ways[g_rand_int_range(random, 0, 3)] | (g_rand_boolean(random) ? LS_BUTTON_JUMP : 0);
        p->frames[i] = g_rand_int_range(random, SHORTEST_HOLD, LONGEST_HOLD + 1);
    }
}

static int hold(ls_world *world, ls_buttons buttons, int frames) {
    int hits = 0;
    for (int i = 0; i < frames; i++) {
        ls_world_step(world, buttons);
        hits +=
            ls_world_count_events(world, LS_EVENT_ENEMY_HIT) + ls_world_count_events(world, LS_EVENT_SCORED);
    }
    return hits;
}

/// Early hits are best, then ending near the middle of the arena. Death is worst.
static int worth(ls_world *trial, const ls_world *world, const plan *p) {
    ls_world_copy(trial, world);
    int sum = 0;
    for (int i = 0; i < PLAN_LENGTH; i++) {
        sum += hold(trial, p->buttons[i], p->frames[i]) * 1000 * (PLAN_LENGTH - i);
        if (ls_world_player(trial)->state != LS_PLAYER_NORMAL) {
            return -100000 * (PLAN_LENGTH - i);
        }
    }
    return sum - ls_abs(ls_px(ls_world_player(trial)->x) - 350);
}

/// Returns the hits that it took.
static int beat(const char *type, const char *name, const char *character) {
    g_autoptr(ls_assets) assets = ls_assets_new(NULL);
    const ls_creature *creature = ls_assets_creature(assets, name, &(ls_report){.file = ""}, NULL);
    const int y = creature->body.values[LS_BODY_FLIES] ? 500 : 560;
    ls_asset_unref(creature);
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'objects': [{'type': 'arena', 'x': 350, 'y': 500}, "
                                                      "{'type': '%s', 'file': '%s', 'x': 400, 'y': %d}]",
                                           type, name, y);
    g_autoptr(ls_world) world = make_world(stage, "'character': '%s'", character);
    g_autoptr(ls_world) trial = make_world(stage, "'character': '%s'", character);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    play_until(world, LS_BUTTON_RIGHT, LS_EVENT_ARENA_LOCKED, 200);
    plan best;
    choose_from(&best, 0, random);
    int hits = 0;
    while (ls_world_act(world)->locked) {
        int best_worth = worth(trial, world, &best);
        for (int i = 0; i < TRIES; i++) {
            plan other = best;
            choose_from(&other, i % 3, random);
            const int other_worth = worth(trial, world, &other);
            best = other_worth > best_worth ? other : best;
            best_worth = MAX(best_worth, other_worth);
        }
        hits += hold(world, best.buttons[0], best.frames[0]);
        if (ls_world_player(world)->state != LS_PLAYER_NORMAL || ls_world_act(world)->frame > TIME_ALLOWED) {
            FAIL("the %s lost to %s after %d hits", character, name, hits);
        }
        for (int i = 1; i < PLAN_LENGTH; i++) {
            best.buttons[i - 1] = best.buttons[i];
            best.frames[i - 1] = best.frames[i];
        }
        choose_from(&best, PLAN_LENGTH - 1, random);
    }
    return hits;
}

static void beat_all(ls_bundle bundle, const char *type, guint least, int hits) {
    g_auto(GStrv) names = ls_bundled_names(bundle);
    CHECK(g_strv_length(names) >= least);
    for (char **name = names; *name != NULL; name++) {
        for (size_t i = 0; ls_character_at(i) != NULL; i++) {
            CHECK_EQUAL(beat(type, *name, ls_character_at(i)->name), hits);
        }
    }
}

TEST(each_character_beats_each_boss_unhurt) {
    beat_all(LS_BUNDLED_BOSSES, "boss", 2, 8);
}

TEST(each_character_beats_each_enemy_unhurt) {
    beat_all(LS_BUNDLED_ENEMIES, "enemy", 6, 1);
}

TEST(a_player_who_stands_still_loses_to_each_boss) {
    static const char *const bosses[] = {"'file': 'bellwether', 'y': 500", "'file': 'kiln', 'y': 578"};
    for (size_t i = 0; i < G_N_ELEMENTS(bosses); i++) {
        g_autoptr(ls_stage) stage =
            make_stage(FLAT_FLOOR ", 'objects': [{'type': 'boss', 'x': 200, %s}]", bosses[i]);
        g_autoptr(ls_world) world = make_world(stage, "%s", "");
        play_until(world, 0, LS_EVENT_DIED, 1800);
    }
}

TEST(the_thornback_cannot_be_hit_from_above_but_can_be_rolled_into) {
    g_auto(encounter) e = encounter_open(
        "", FLAT_FLOOR ", 'objects': [{'type': 'enemy', 'file': 'thornback', 'x': 400, 'y': 588}]");
    throw_ball(&e, 398, 540, 0, 2);
    play_until(e.world, 0, LS_EVENT_HURT, 20);
    stand_at(&e, 96, 580);
    play(e.world, "R*80");
    play_until(e.world, LS_BUTTON_DOWN, LS_EVENT_ENEMY_DESTROYED, 90);
}

TEST(the_boss_that_the_manual_builds_is_beaten_by_its_script) {
    g_autoptr(ls_stage) stage = ls_stage_load(SOURCE_DIR "/docs/new-boss/lair.stage.json", NULL, NULL);
    g_autoptr(GPtrArray) script =
        ls_script_load(&(ls_report){.file = SOURCE_DIR "/docs/new-boss/lair.run.jsonl"});
    CHECK(stage != NULL && script != NULL);
    g_autoptr(ls_world) world = ls_run_create_world(script->pdata[0], stage, NULL);
    ls_run_cursor cursor = {.run = script->pdata[0]};
    int hits = 0;
    for (ls_buttons held; ls_run_next(&cursor, &held);) {
        hits += hold(world, held, 1);
    }
    CHECK_EQUAL(hits, 6);
    CHECK_EQUAL(ls_world_player(world)->state, LS_PLAYER_FINISHED);
    CHECK_EQUAL(ls_world_act(world)->lives, 3);
}
