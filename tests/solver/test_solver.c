// Each stage has one obstacle. Where an object is the way past it, the stage is also tried without, to show
// that the object is needed.
#include <string.h>

#include "solver/reach.h"
#include "support/scratch.h"

enum { PLENTY = 6000000, A_WHILE = 400000 };

#define FLOOR "{'path': 'M0 600 H8192 V700 H0 Z'}"
#define ROOF "{'path': 'M0 -4096 H8192 V480 H0 Z'}"
#define GOAL(x, y) "{'type': 'goal', 'x': " #x ", 'y': " #y "}"
#define DOOR(x) "{'type': 'door', 'id': 'door', 'x': " #x ", 'y': 540, 'height': 120}"

typedef struct budget {
    int64_t steps;
    bool shortens;
} budget;

static bool within_budget(void *context, const ls_solution *so_far) {
    const budget *b = context;
    return so_far->steps < b->steps && (b->shortens || so_far->verdict != LS_SOLVED);
}

static ls_solution solve_with(const ls_stage *stage, ls_solve_def def, budget b) {
    def.memory = def.memory != 0 ? def.memory : 256U << 20U;
    def.goes_on = within_budget;
    def.context = &b;
    ls_solution solution;
    CHECK(ls_solve(stage, &def, &solution, NULL));
    return solution;
}

/// Through its text, as `sim` would. Gives how many of these events it had.
static int check_finishes(const ls_stage *stage, const ls_solution *solution, ls_event_kind kind) {
    if (solution->verdict != LS_SOLVED) {
        FAIL("not solved; got as far as (%d, %d)", solution->furthest.x / 256, solution->furthest.y / 256);
    }
    g_autofree char *text = ls_script_to_text(solution->script);
    g_autoptr(GPtrArray) script = ls_script_parse(&(ls_report){.file = "solution"}, text);
    g_autoptr(ls_world) world = ls_run_create_world(script->pdata[0], stage, NULL);
    ls_run_cursor cursor = {.run = script->pdata[0]};
    int count = 0;
    for (ls_buttons held; ls_run_next(&cursor, &held);) {
        ls_world_step(world, held);
        count += ls_world_count_events(world, kind);
    }
    CHECK_EQUAL(ls_world_count_events(world, LS_EVENT_FINISHED), 1);
    CHECK_EQUAL(ls_world_act(world)->frame, solution->frames);
    return count;
}

static int solve_and_count(const char *keys, ls_event_kind kind) {
    g_autoptr(ls_stage) stage = make_stage("%s", keys);
    g_auto(ls_solution) solution = solve_with(stage, (ls_solve_def){0}, (budget){.steps = PLENTY});
    return check_finishes(stage, &solution, kind);
}

static ls_verdict verdict_on(const char *keys) {
    g_autoptr(ls_stage) stage = make_stage("%s", keys);
    g_auto(ls_solution) solution = solve_with(stage, (ls_solve_def){0}, (budget){.steps = A_WHILE});
    return solution.verdict;
}

/// `stage` is its keys up to the last of its objects.
static void check_needs(const char *stage, const char *key_objects, ls_event_kind proof) {
    g_autofree char *with = g_strdup_printf("%s, %s]", stage, key_objects);
    g_autofree char *without = g_strdup_printf("%s]", stage);
    CHECK(solve_and_count(with, proof) > 0);
    CHECK(verdict_on(without) != LS_SOLVED);
}

TEST(a_loop_is_run) {
    check_needs("'rules': 's1', 'shapes': [" FLOOR
                ", {'path': 'M1000 -4096 H1120 V600 H1000 A96 96 0 0 0 1000 408 Z', 'layers': 'a'},"
                "{'path': 'M1000 -4096 H880 V600 H1000 A96 96 0 0 1 1000 408 Z', 'layers': 'b'},"
                "{'path': 'M880 -4096 H1000 V408 A96 96 0 0 0 904 504 H880 Z'}, {'path': 'M1120 -4096 H1000 "
                "V408 A96 96 0 0 1 1096 504 H1120 Z'}],"
                "'objects': [" GOAL(1400, 576),
                "{'type': 'layer_switch', 'x': 1000, 'y': 430, 'length': 64, 'forward': 'a', 'backward': "
                "'b', 'ground_only': true}",
                LS_EVENT_FINISHED);
}

TEST(a_spring_far_behind_the_start_is_the_way_up) {
    check_needs("'start': [5000, 580], 'shapes': [" FLOOR
                ", {'path': 'M5300 200 H8192 V600 H5300 Z'}, {'path': 'M1100 200 H5300 V232 H1100 Z'}],"
                "'objects': [" GOAL(5500, 176),
                "{'type': 'spring', 'x': 1000, 'y': 592, 'power': 'red'}", LS_EVENT_SPRUNG);
}

TEST(a_slow_platform_is_waited_for_and_ridden_over_a_pit) {
    check_needs(
        "'shapes': [{'path': 'M0 600 H200 V700 H0 Z'}, {'path': 'M2200 600 H2600 V700 H2200 Z'}], 'objects': "
        "[" GOAL(2400, 576),
        "{'type': 'platform', 'x': 2100, 'y': 608, 'motion': 'path', 'path': 'M0 0 H-1800', 'speed': 90}",
        LS_EVENT_FINISHED);
}

TEST(a_door_is_opened_by_two_switches_that_lead_away_from_the_goal) {
    check_needs(
        "'start': [3000, 580], 'shapes': [" FLOOR "," ROOF "], 'objects': [" GOAL(3600, 576) "," DOOR(
            3400) ", {'type': 'counter', 'id': 'both', 'count': 2, 'x': 9, 'y': 500, 'targets': ['door']},"
                  "{'type': 'switch', 'x': 2000, 'y': 486, 'direction': 'down', 'targets': ['both']}",
        "{'type': 'switch', 'x': 200, 'y': 594, 'targets': ['both']}", LS_EVENT_DOOR_MOVED);
}

TEST(a_door_that_soon_shuts_again_is_run_for) {
    check_needs("'start': [3000, 580], 'shapes': [" FLOOR "," ROOF "], 'objects': [" GOAL(3600, 576) "," DOOR(
                    3400) ", {'type': 'timer', 'id': 'clock', 'mode': 'pulse', 'frames': 300, 'x': 9, 'y': "
                          "500, 'targets': ['door']}",
                "{'type': 'switch', 'x': 1600, 'y': 594, 'mode': 'hold', 'targets': ['clock']}",
                LS_EVENT_DOOR_MOVED);
}

TEST(a_block_is_pushed_back_on_to_a_switch) {
    check_needs("'shapes': [" FLOOR "," ROOF "], 'objects': [" GOAL(2600, 576) "," DOOR(
                    2400) ", {'type': 'switch', 'x': 400, 'y': 594, 'mode': 'hold', 'targets': ['door']}",
                "{'type': 'pushable', 'x': 520, 'y': 584}", LS_EVENT_DOOR_MOVED);
}

TEST(air_is_taken_on_a_long_way_under_water) {
    check_needs("'rules': 's1', 'water': 0, 'shapes': [" FLOOR "," ROOF "], 'objects': [" GOAL(8000, 576),
                "{'type': 'bubble', 'x': 3900, 'y': 500}", LS_EVENT_BREATHED);
}

TEST(it_backs_up_for_a_run_at_a_gap) {
    // From a standstill 40 pixels from the edge, a jump covers about 200 of these 330.
    g_autoptr(ls_stage) stage =
        make_stage("'rules': 's1', 'start': [960, 580], 'shapes': [{'path': 'M0 600 H1000 V700 H0 Z'},"
                   "{'path': 'M1330 600 H2000 V700 H1330 Z'}], 'objects': [" GOAL(1600, 576) "]");
    g_auto(ls_solution) solution = solve_with(stage, (ls_solve_def){0}, (budget){.steps = PLENTY});
    CHECK(check_finishes(stage, &solution, LS_EVENT_JUMPED) > 0);
}

TEST(each_character_beats_a_boss) {
    g_autoptr(ls_stage) stage = make_stage("'shapes': [" FLOOR "], 'objects': [" GOAL(
        1200, 576) ", {'type': 'ring', 'x': 200, 'y': 580},"
                   "{'type': 'arena', 'x': 700, 'y': 500, 'targets': ['door']}, {'type': 'boss', 'x': 800, "
                   "'y': 470},"
                   "{'type': 'door', 'id': 'door', 'x': 1000, 'y': 100, 'height': 1000, 'open': true}]");
    for (size_t i = 0; i < LS_BUNDLED_CHARACTERS; i++) {
        g_auto(ls_solution) solution =
            solve_with(stage, (ls_solve_def){.character = ls_character_at(i)}, (budget){.steps = PLENTY});
        CHECK_EQUAL(check_finishes(stage, &solution, LS_EVENT_BOSS_DEFEATED), 1);
    }
}

#define CLIFF "'shapes': [" FLOOR ", {'path': 'M600 300 H8192 V600 H600 Z'}], 'objects': [" GOAL(900, 276) "]"

TEST(a_cliff_is_flown_or_climbed_and_for_the_dasher_is_not_found_but_not_called_impossible) {
    g_autoptr(ls_stage) stage = make_stage(CLIFF);
    g_auto(ls_solution) flown =
        solve_with(stage, (ls_solve_def){.character = ls_character_at(1)}, (budget){.steps = PLENTY});
    CHECK(check_finishes(stage, &flown, LS_EVENT_FLEW) > 0);
    g_auto(ls_solution) climbed =
        solve_with(stage, (ls_solve_def){.character = ls_character_at(2)}, (budget){.steps = PLENTY});
    CHECK(check_finishes(stage, &climbed, LS_EVENT_CLUNG) > 0);
    g_auto(ls_solution) stuck = solve_with(stage, (ls_solve_def){0}, (budget){.steps = A_WHILE});
    CHECK_EQUAL(stuck.verdict, LS_NOT_FOUND);
    CHECK_RANGE(stuck.furthest.x / 256.0, 540, 591);
}

#define BOX(keys)                                                                                            \
    "'shapes': [" FLOOR                                                                                      \
    ", {'path': 'M1000 400 h300 v220 h-300 Z', 'cut': ['M1020 420 h260 v180 h-260 Z']" keys                  \
    "}], 'objects': [" GOAL(1150, 576)

TEST(only_a_goal_that_is_sealed_off_is_impossible) {
    CHECK_EQUAL(verdict_on(BOX("") "]"), LS_IMPOSSIBLE);
    CHECK_EQUAL(verdict_on("'shapes': [" FLOOR "]"), LS_IMPOSSIBLE);
    CHECK_EQUAL(verdict_on(BOX(", 'layers': 'a'") "]"), LS_IMPOSSIBLE);
    CHECK_EQUAL(
        verdict_on(BOX(", 'layers': 'a'") ", {'type': 'layer_switch', 'x': 500, 'y': 560, 'forward': 'b'}]"),
        LS_SOLVED);
    CHECK_EQUAL(verdict_on(BOX("") ", {'type': 'tube', 'x': 900, 'y': 580, 'path': 'M0 0 H160'}]"),
                LS_SOLVED);
    CHECK_EQUAL(verdict_on(BOX(", 'solid': 'top'") "]"), LS_SOLVED);
    CHECK(verdict_on(BOX(", 'id': 'box'") ", {'type': 'mover', 'x': 9, 'y': 9, 'shapes': ['box']}]") !=
          LS_IMPOSSIBLE);
    // Nothing stops a player who could get high enough.
    CHECK_EQUAL(verdict_on("'shapes': [" FLOOR
                           ", {'path': 'M600 0 h99 v650 h-99 Z'}], 'objects': [" GOAL(900, 576) "]"),
                LS_NOT_FOUND);
}

#define HILLS                                                                                                \
    "'shapes': [{'path': 'M0 600 H400 C600 600 600 480 800 480 S1000 640 1300 640 H1700 V560 H1800 V640 "    \
    "H3000 V900 H0 Z'}], 'objects': [" GOAL(2800, 616) "]"

TEST(the_same_seed_and_steps_give_the_same_run_on_any_number_of_threads) {
    g_autoptr(ls_stage) stage = make_stage(HILLS);
    g_auto(GStrv) texts = g_new0(char *, 5);
    for (int i = 0; i < 4; i++) {
        g_auto(ls_solution) solution =
            solve_with(stage, (ls_solve_def){.seed = i == 3, .threads = 1 + 2 * i}, (budget){200000, true});
        texts[i] = ls_script_to_text(solution.script);
    }
    assert_string_equal(texts[0], texts[1]);
    assert_string_equal(texts[0], texts[2]);
    assert_string_not_equal(texts[0], texts[3]);
}

TEST(more_steps_give_a_shorter_run) {
    g_autoptr(ls_stage) stage = make_stage(HILLS);
    g_auto(ls_solution) first = solve_with(stage, (ls_solve_def){0}, (budget){.steps = PLENTY});
    g_auto(ls_solution) later = solve_with(stage, (ls_solve_def){0}, (budget){1000000, true});
    check_finishes(stage, &later, LS_EVENT_FINISHED);
    CHECK_RANGE(later.frames, 2700.0 / 16, first.frames - 1);
}

TEST(with_hardly_any_memory_it_replays_what_it_cannot_keep) {
    g_autoptr(ls_stage) stage = make_stage(HILLS);
    g_auto(ls_solution) solution =
        solve_with(stage, (ls_solve_def){.memory = 600000}, (budget){.steps = PLENTY});
    check_finishes(stage, &solution, LS_EVENT_FINISHED);
}

TEST(every_bundled_stage_is_solved) {
    static const char *const names[] = {"cascade-cove", "sunken-cloister", "nightshift-foundry",
                                        "bellwether-heights", "playground"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_strdup_printf(SOURCE_DIR "/data/stages/%s.stage.json", names[i]);
        g_autoptr(ls_stage) stage = ls_stage_load(path, NULL, NULL);
        g_auto(ls_solution) solution =
            solve_with(stage, (ls_solve_def){.character = ls_character_at(i % 3)}, (budget){.steps = PLENTY});
        check_finishes(stage, &solution, LS_EVENT_FINISHED);
    }
}

static bool always(void *context G_GNUC_UNUSED, const ls_solution *so_far G_GNUC_UNUSED) {
    return true;
}

TEST(the_reach_map_finds_the_ring_that_is_too_high_and_the_pit_that_is_too_deep) {
    g_autoptr(ls_stage) stage =
        make_stage("'size': [1400, 1024], 'shapes': [{'path': 'M0 600 H400 V640 H480 V600 H800 V900 H900 "
                   "V600 H1400 V1024 H0 Z'}], 'objects': ["
                   "{'type': 'ring', 'x': 200, 'y': 490}, {'type': 'ring', 'x': 200, 'y': 300}, {'type': "
                   "'ring', 'x': 850, 'y': 880}," GOAL(1200, 576) "]");
    g_autoptr(ls_reach) reach =
        ls_map_reach(stage, &(ls_solve_def){.memory = LS_REACH_MEMORY, .goes_on = always}, NULL, NULL);
    check_finishes(stage, &reach->solution, LS_EVENT_FINISHED);
    CHECK_EQUAL(reach->missed->len, 1);
    CHECK_EQUAL(g_array_index(reach->missed, ls_missed_item, 0).id, 1);
    CHECK_EQUAL(reach->pits->len, 1);
    const ls_rect pit = g_array_index(reach->pits, ls_rect, 0);
    CHECK(pit.left >= 784 && pit.right <= 916 && pit.top <= 880 && pit.bottom >= 880);
    CHECK(reach->heat[ls_cell_at(reach->lattice, 600, 580)] >
          reach->heat[ls_cell_at(reach->lattice, 600, 490)]);
    CHECK(reach->heat[ls_cell_at(reach->lattice, 600, 490)] > 0);
    CHECK_EQUAL(reach->heat[ls_cell_at(reach->lattice, 600, 300)], 0);
}

TEST(the_command_has_three_outcomes_and_writes_a_script_only_for_the_first) {
    static const char *const cases[][3] = {{HILLS, "solved: a run of", NULL},
                                           {BOX("") "]", NULL, "impossible: every goal is sealed off"},
                                           {CLIFF, NULL, "the furthest place reached is (5"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(scratch) s = scratch_new();
        g_autofree char *text = g_strdup_printf(
            "{'format': 'loopsmith-stage', 'version': 1, 'size': [4096, 1024], 'start': [96, 580], %s}",
            cases[i][0]);
        scratch_write(&s, "a.stage.json", text);
        CHECK_EQUAL(scratch_run(&s, "solve a.stage.json -o a.jsonl --steps 200000"), i > 0);
        CHECK_CONTAINS(i == 0 ? s.out : s.err, cases[i][1 + (i > 0)]);
        CHECK_EQUAL(scratch_run(&s, "sim a.stage.json --script a.jsonl --last"), i > 0);
        CHECK(i > 0 || g_str_has_suffix(s.out, ",finished\n"));
    }
}

TEST(it_takes_every_ring_for_a_door_that_asks_for_them) {
    g_autoptr(GString) keys =
        g_string_new("'start': [50, 580], 'shapes': [" FLOOR ", " ROOF "], 'objects': [");
    for (int i = 0; i < 20; i++) {
        g_string_append_printf(keys, "{'type': 'ring', 'x': %d, 'y': %d},", 100 + 90 * i, 580 - i % 3 * 40);
    }
    g_string_append(keys, "{'type': 'trigger', 'x': 100, 'y': 100, 'when': 'rings', 'rings': 20, "
                          "'targets': ['door']}," DOOR(2050) "," GOAL(2500, 576) "]");
    CHECK_EQUAL(solve_and_count(keys->str, LS_EVENT_RING_COLLECTED), 20);
}
