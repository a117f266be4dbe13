// The player stands on a floor at y = 600. A door stands at x = 1000.
#include <string.h>

#include "support/scenario.h"

#define DOOR "{'type': 'door', 'x': 1000, 'y': 552, 'id': 'door', 'frames': 12}"
#define SWITCH(x, keys) "{'type': 'switch', 'x': " #x ", 'y': 594, " keys "}"
#define STAGE(objects) make_stage(FLAT_FLOOR ", 'objects': [" objects "]")

/// By running at it from close by, in a copy of the world, for too short a time for much else to happen.
static bool is_open(const ls_stage *stage, const ls_world *world) {
    g_autoptr(ls_world) copy = make_world(stage, "%s", "");
    ls_world_copy(copy, world);
    change_player(copy, "x=975 y=580 gsp=6");
    return play(copy, "R")->gsp != 0;
}

/// The frames, counted from now, at which the door is told to move.
static char *door_moves(ls_world *world, int frames) {
    GString *moves = g_string_new(NULL);
    for (int frame = 1; frame <= frames; frame++) {
        ls_world_step(world, 0);
        if (ls_world_count_events(world, LS_EVENT_DOOR_MOVED) > 0) {
            g_string_append_printf(moves, "%s%d", moves->len == 0 ? "" : " ", frame);
        }
    }
    return g_string_free(moves, FALSE);
}

#define CHECK_MOVES(world, frames, expected)                                                                 \
    do {                                                                                                     \
        g_autofree char *moves = door_moves(world, frames);                                                  \
        assert_string_equal(moves, expected);                                                                \
    } while (0)

static void stand_at(ls_world *world, int x, const char *inputs) {
    change_player(world, "x=%d y=580", x);
    play(world, inputs);
}

TEST(a_door_is_a_wall_until_its_switch_is_pressed_and_is_shut_again_after_a_death) {
    g_autoptr(ls_stage) stage = STAGE(DOOR "," SWITCH(500, "'targets': ['door']"));
    CHECK_RUN(stage, ALL_RULES, "x=600 | R*200 | px=977 gsp=0");
    CHECK_RUN(stage, ALL_RULES, "x=400 | R*200 | px=1100..2000");
    g_autoptr(ls_world) world = start_world(stage, "modern", "x=500");
    play(world, ".*20");
    CHECK(is_open(stage, world));
    change_player(world, "y=3000 air=1");
    play_until(world, 0, LS_EVENT_RESTARTED, 200);
    CHECK(!is_open(stage, world));
}

TEST(a_switch_stays_on_follows_the_press_or_changes_at_each) {
    static const struct {
        const char *mode;
        bool after_first, after_second;
    } cases[] = {{"once", true, true}, {"hold", false, false}, {"toggle", true, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ls_stage) stage = make_stage(
            FLAT_FLOOR ", 'objects': [" DOOR "," SWITCH(800, "'targets': ['door'], 'mode': '%s'") "]",
            cases[i].mode);
        g_autoptr(ls_world) world = start_world(stage, "modern", "x=800");
        play(world, ".*20");
        CHECK(is_open(stage, world));
        stand_at(world, 700, ".*20");
        CHECK(is_open(stage, world) == cases[i].after_first);
        stand_at(world, 800, ".*20");
        stand_at(world, 700, ".*20");
        CHECK(is_open(stage, world) == cases[i].after_second);
    }
}

TEST(a_counter_waits_for_all_of_its_switches) {
    g_autoptr(ls_stage) stage =
        STAGE(DOOR ", {'type': 'counter', 'x': 0, 'y': 0, 'id': 'c', 'targets': ['door']}," SWITCH(
            700, "'targets': ['c'], 'mode': 'toggle'") "," SWITCH(800, "'targets': ['c']"));
    g_autoptr(ls_world) world = start_world(stage, "modern", "x=700");
    CHECK_MOVES(world, 20, "");
    change_player(world, "x=800");
    CHECK_MOVES(world, 20, "3"); // Pressed in one frame, and a frame for each wire.
    stand_at(world, 700, ".*20");
    CHECK(!is_open(stage, world));
}

#define TIMED(keys)                                                                                          \
    STAGE(DOOR ", {'type': 'timer', 'x': 0, 'y': 0, 'id': 't', 'frames': 50, 'targets': ['door'], " keys     \
               "}," SWITCH(800, "'targets': ['t'], 'mode': 'hold'"))

TEST(a_delay_passes_on_and_off_late) {
    g_autoptr(ls_stage) stage = TIMED("'mode': 'delay'");
    g_autoptr(ls_world) world = start_world(stage, "modern", "x=800");
    play(world, ".*10");
    change_player(world, "x=700");
    CHECK_MOVES(world, 200, "42 52");
}

TEST(a_pulse_ends_a_fixed_time_after_the_last_press) {
    g_autoptr(ls_stage) stage = TIMED("'mode': 'pulse'");
    g_autoptr(ls_world) world = start_world(stage, "modern", "x=800");
    CHECK_MOVES(world, 10, "3");
    stand_at(world, 700, ".*20");
    change_player(world, "x=800");
    CHECK_MOVES(world, 200, "53");
}

TEST(a_repeating_timer_goes_on_and_off_by_turns_wherever_the_player_is_until_it_is_stopped) {
    g_autoptr(ls_stage) stage = TIMED("'mode': 'repeat', 'running': true");
    g_autoptr(ls_world) world = start_world(stage, "modern", "x=5000");
    CHECK_MOVES(world, 220, "2 52 102 152 202");
    stand_at(world, 800, ".*5");
    change_player(world, "x=700");
    CHECK_MOVES(world, 300, "3");
}

TEST(a_cycle_of_wires_that_doubles_each_signal_leaves_every_frame_finite) {
    g_autoptr(ls_stage) stage = STAGE(
        DOOR ", {'type': 'trigger', 'x': 96, 'y': 580, 'targets': ['a']},"
             "{'type': 'timer', 'x': 0, 'y': 0, 'id': 'a', 'frames': 1, 'targets': ['a', 'b', 'b', 'a']},"
             "{'type': 'trigger', 'x': 0, 'y': 0, 'id': 'b', 'when': 'signal', 'repeat': true, 'targets': "
             "['a', 'b', 'door']}");
    g_autoptr(ls_world) world = start_world(stage, "modern", "%s", "");
    play(world, ".*2000");
    CHECK(is_open(stage, world));
}

#define TRIGGERED(keys) STAGE(DOOR ", {'type': 'trigger', 'x': 500, 'y': 560, 'targets': ['door'], " keys "}")

TEST(an_area_one_pixel_wide_is_not_skipped_at_any_speed) {
    g_autoptr(ls_stage) stage = TRIGGERED("'width': 1");
    for (int x = 400; x < 416; x++) {
        g_autoptr(ls_world) world = start_world(stage, "modern", "x=%d gsp=16", x);
        play_until(world, 0, LS_EVENT_DOOR_MOVED, 10);
    }
}

TEST(an_area_can_hold_its_signal_while_the_player_is_inside) {
    g_autoptr(ls_stage) stage = TRIGGERED("'sends': 'while_inside'");
    g_autoptr(ls_world) world = start_world(stage, "modern", "x=500");
    CHECK_MOVES(world, 30, "2");
    change_player(world, "x=534");
    CHECK_MOVES(world, 30, "2");
    change_player(world, "x=500");
    CHECK_MOVES(world, 30, "2");
}

TEST(a_time_and_a_ring_count_fire_once_from_any_distance) {
    g_autoptr(ls_stage) timed = TRIGGERED("'when': 'time', 'time': 90");
    g_autoptr(ls_world) waiting = start_world(timed, "modern", "x=7000");
    CHECK_MOVES(waiting, 300, "91");
    g_autoptr(ls_stage) counted = TRIGGERED("'when': 'rings', 'rings': 20");
    g_autoptr(ls_world) world = start_world(counted, "modern", "x=7000 rings=19");
    CHECK_MOVES(world, 30, "");
    change_player(world, "rings=20");
    CHECK_MOVES(world, 30, "2");
}

TEST(a_trigger_changes_the_music_and_the_light_and_locks_the_player_in_with_the_camera) {
    g_autoptr(ls_stage) stage =
        STAGE("{'type': 'trigger', 'x': 96, 'y': 580, 'action': 'music', 'music': 'boss'},"
              "{'type': 'trigger', 'x': 96, 'y': 580, 'action': 'time_of_day', 'time_of_day': 'night'},"
              "{'type': 'trigger', 'x': 200, 'y': 500, 'width': 400, 'height': 240, 'action': 'lock_camera'},"
              "{'type': 'trigger', 'x': 0, 'y': 0, 'when': 'time', 'time': 300, 'action': 'free_camera'}");
    g_autoptr(ls_world) world = start_world(stage, "modern", "%s", "");
    CHECK_PLAY(world, "R*299 | px=383");
    CHECK(ls_world_act(world)->locked);
    CHECK_EQUAL(ls_world_act(world)->music, LS_MUSIC_BOSS);
    CHECK_EQUAL(ls_world_act(world)->time_of_day, LS_NIGHT);
    CHECK_PLAY(world, "R*60 | px=400..600");
}

#define FLOOD                                                                                                \
    "{'type': 'trigger', 'x': 500, 'y': 560, 'action': 'water', 'water_line': 400, 'water_speed': 30}"

TEST(w17_a_trigger_sends_the_water_to_a_new_height_at_its_speed) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'water': 700, 'objects': [" FLOOD "]");
    g_autoptr(ls_world) world = start_world(stage, "modern", "x=500");
    play(world, ".*121");
    CHECK_EQUAL(ls_world_act(world)->water, 640);
    CHECK_PLAY(world, ".*1000 | underwater=1");
    CHECK_EQUAL(ls_world_act(world)->water, 400);
}

TEST(w17_a_tide_rises_by_its_height_and_falls_back_in_its_period) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'water': 900, 'tide': 100, 'tide_period': 400");
    g_autoptr(ls_world) world = start_world(stage, "modern", "%s", "");
    static const int levels[] = {850, 800, 850, 900};
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        play(world, ".*100");
        CHECK_EQUAL(ls_world_act(world)->water, levels[i]);
    }
}

TEST(pitfall_after_dying_in_a_flood_the_water_line_pace_and_breath_agree) {
    static const char *const checkpoints[] = {"", ", {'type': 'checkpoint', 'x': 900, 'y': 576}"};
    for (int late = 0; late < 2; late++) {
        g_autoptr(ls_stage) stage =
            make_stage(FLAT_FLOOR ", 'water': 700, 'objects': [" FLOOD "%s]", checkpoints[late]);
        g_autoptr(ls_world) world = start_world(stage, "modern", "x=500");
        play(world, ".*700 R*300");
        play_until(world, 0, LS_EVENT_RESTARTED, 3000);
        CHECK_EQUAL(ls_world_act(world)->water, late ? 400 : 700);
        CHECK_EQUAL(ls_world_player(world)->pace, late ? LS_PACE_UNDERWATER : LS_PACE_DRY);
        CHECK_PLAY(world, ". | breath=30 underwater=%d", late);
    }
}

TEST(a_wire_to_a_missing_or_unfit_end_is_an_error_that_names_both) {
    static const char *const cases[][2] = {
        {"", "\"gate\", but nothing has that id"},
        {", {'type': 'ring', 'x': 1, 'y': 1, 'id': 'gate'}", "objects[1], a ring, which takes no signal"},
        {", {'type': 'door', 'x': 1, 'y': 1, 'id': 'gate'}, {'type': 'door', 'x': 1, 'y': 1, 'id': 'gate'}",
         "several things"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text =
            json_text("{'format': 'loopsmith-stage', 'version': 1, 'size': [900, 900], 'start': [50, 50],"
                      "'objects': [" SWITCH(500, "'targets': ['gate']") "%s]}",
                      cases[i][0]);
        ls_error error;
        CHECK(ls_stage_parse(text, strlen(text), "f", NULL, &error) == NULL);
        CHECK_CONTAINS(error.message, "f: objects[0].targets[0]: the switch at (500, 594) has a wire to");
        CHECK_CONTAINS(error.message, cases[i][1]);
    }
}

TEST(ids_that_no_wire_uses_may_be_anything) {
    g_autoptr(ls_stage) stage =
        STAGE("{'type': 'ring', 'x': 1, 'y': 1, 'id': 7}, {'type': 'ring', 'x': 1, 'y': 1, 'id': 'a'},"
              "{'type': 'ring', 'x': 1, 'y': 1, 'id': 'a'}");
    CHECK_EQUAL(ls_stage_describe(stage).object_count, 3);
}

TEST(a_cycle_that_multiplies_signals_takes_none_from_other_wires) {
    g_autoptr(ls_stage) stage = STAGE(
        DOOR "," SWITCH(500, "'targets': ['relay']") ","
                                                     "{'type': 'counter', 'x': 0, 'y': 0, 'id': 'relay', "
                                                     "'count': 1, 'targets': ['door']},"
                                                     "{'type': 'timer', 'x': 0, 'y': 0, 'running': true, "
                                                     "'frames': 1, 'targets': ['a', 'b']},"
                                                     "{'type': 'counter', 'x': 0, 'y': 0, 'id': 'a', "
                                                     "'count': 1, 'repeat': true, 'targets': ['a', 'b']},"
                                                     "{'type': 'counter', 'x': 0, 'y': 0, 'id': 'b', "
                                                     "'count': 1, 'repeat': true, 'targets': ['a', 'b']}");
    CHECK_RUN(stage, "modern", "x=400 | .*60 | | R*200 | px=1100..2000");
}
