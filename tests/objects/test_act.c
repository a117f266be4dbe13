// Lives, the clock, checkpoints and the goal.
#include "support/scenario.h"

#define GOAL "'objects': [{'type': 'goal', 'x': 400, 'y': 576}]"
#define CHECKPOINTS                                                                                          \
    "'objects': [{'type': 'checkpoint', 'x': 400, 'y': 576}, {'type': 'checkpoint', 'x': 800, 'y': 576}]"

static void die_in_the_pit(ls_world *world) {
    change_player(world, "air=1 y=2100");
    CHECK_PLAY(world, ". | state=dead died=1");
}

TEST(a_dead_player_is_thrown_up_at_7_and_falls_through_everything) {
    g_autoptr(ls_stage) stage = make_stage(
        FLAT_FLOOR
        ", 'objects': [{'type': 'spikes', 'x': 400, 'y': 584}, {'type': 'ring', 'x': 400, 'y': 480}]");
    // 90 frames from y = 548 rise 630 pixels, less 4005 of gravity's 56/256.
    CHECK_RUN(stage, ALL_RULES,
              "air=1 x=399 y=546 xsp=1 ysp=4 | . | state=dead xsp=0 ysp=-7 |"
              "RJ*90 | x=400 y=794.09375 ring=1");
}

TEST(a_restart_costs_a_life_and_brings_back_the_stage_as_it_began) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'objects': [{'type': 'ring', 'x': 200, 'y': 580}]");
    g_autoptr(ls_world) world = start_world(stage, "modern", "shield=1 shoes=999 layer=b");
    CHECK_PLAY(world, "R until collected | rings=1 ring=0 lives=3");
    die_in_the_pit(world);
    CHECK_PLAY(world, ". until restarted | lives=2 state=normal x=96 y=580 air=0 gsp=0 layer=a time=0 "
                      "rings=0 ring=1 shield=0 shoes=0 | R | gsp=12u");
}

TEST(the_third_death_is_game_over) {
    g_autoptr(ls_stage) pit = make_stage("'name': 'No floor'");
    CHECK_RUN(pit, ALL_RULES,
              "| . until restarted | lives=2 | . until restarted | lives=1 game_over=0 |"
              ". until lost | lives=0 game_over=1 | RJ*600 | state=dead lives=0");
}

TEST(the_time_limit_is_ten_minutes_unless_the_stage_sets_another_or_none) {
    g_autoptr(ls_stage) usual = make_stage(FLAT_FLOOR);
    CHECK_RUN(usual, "modern", "| .*35999 | state=normal time=35999 | . | state=dead time_over=1");
    g_autoptr(ls_stage) brief = make_stage(FLAT_FLOOR ", 'time_limit': 2");
    CHECK_RUN(brief, "modern",
              "rings=5 invincible=999 | .*119 | state=normal | . | state=dead time_over=1 |"
              ". until restarted | lives=2 time=0 time_over=0");
    g_autoptr(ls_stage) endless = make_stage(FLAT_FLOOR ", 'time_limit': 0");
    CHECK_RUN(endless, "modern", "| .*36060 | state=normal lives=3 time=36060");
}

TEST(death_restarts_at_the_last_checkpoint_with_its_time_layer_and_water) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", " CHECKPOINTS);
    g_autoptr(ls_world) world = start_world(stage, "s1", "x=390 water=300");
    CHECK_PLAY(world, "R until saved | px=400..401");
    change_player(world, "layer=b");
    CHECK_PLAY(world, "R until saved | px=800..803");
    const int time = ls_world_act(world)->time;
    change_player(world, "layer=a");
    play(world, "R*100");
    for (int death = 0; death < 2; death++) {
        die_in_the_pit(world);
        CHECK_PLAY(world,
                   ". until restarted | x=800 y=580 air=0 layer=b time=%d underwater=1 breath=30 |"
                   "R | gsp=6u saved=0",
                   time);
    }
}

TEST(time_running_out_after_a_checkpoint_does_not_doom_the_next_life) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'time_limit': 2, " CHECKPOINTS);
    CHECK_RUN(stage, "modern",
              "x=399 | .*100 R*10 | px=400..402 | . until restarted | x=400 | .*100 | state=normal");
}

TEST(passing_the_goal_finishes_the_stage_stops_the_clock_and_scores_once) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'time_limit': 5, " GOAL);
    CHECK_RUN(stage, ALL_RULES,
              "x=394 gsp=4 rings=7 | . | state=normal score=0 |"
              ". | state=finished finished=1 ring_bonus=700 time_bonus=50000 |"
              "L*600 | state=finished time=2 score=50700 lives=3");
    CHECK_RUN(stage, ALL_RULES, "air=1 x=370 y=450 xsp=64 | . | state=finished");
}

TEST(the_time_bonus_falls_in_steps) {
    static const struct {
        int from_seconds, under_seconds, points;
    } steps[] = {{1, 30, 50000},   {30, 45, 10000},  {45, 60, 5000},  {60, 90, 4000}, {90, 120, 3000},
                 {120, 180, 2000}, {180, 240, 1000}, {240, 300, 500}, {300, 600, 0}};
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", " GOAL);
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        const int ends[] = {steps[i].from_seconds * 60, steps[i].under_seconds * 60 - 1};
        for (int end = 0; end < 2; end++) {
            CHECK_RUN(stage, "modern", "x=399.99609375 | .*%d R | state=finished time=%d time_bonus=%d",
                      ends[end] - 1, ends[end], steps[i].points);
        }
    }
}

TEST(the_goal_is_not_passed_through_a_floor_or_a_ceiling) {
    g_autoptr(ls_stage) stage = make_stage(
        "'shapes': [{'path': 'M0 500 H900 v8 H0 Z M0 600 H900 v8 H0 Z M0 680 H900 v8 H0 Z'}], " GOAL);
    CHECK_RUN(stage, ALL_RULES, "x=380 y=480 | R*60 | px=440..480 state=normal");
    CHECK_RUN(stage, ALL_RULES, "x=380 y=660 | R*60 | px=440..480 state=normal");
    CHECK_RUN(stage, ALL_RULES, "x=380 y=580 | R*60 | state=finished");
}
