// The rules of rings and water that are about what is seen.
#include "support/view.h"

#define SPIKES ", 'objects': [{'type': 'spikes', 'x': 96, 'y': 584}]"

static view open_on(const ls_stage *stage, const char *start) {
    return view_open(stage, make_world(stage, "'start': {%s}", start));
}

static void step_until(view *v, ls_event_kind kind) {
    for (int frame = 0; !ls_world_count_events(v->world, kind); frame++) {
        CHECK_RANGE(frame, 0, 2000);
        view_step(v, 0);
    }
}

TEST(r3_the_player_is_shown_in_flight_and_then_flickers_4_on_4_off) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR SPIKES);
    g_auto(view) v = open_on(stage, "'y': 520, 'air': 1, 'rings': 1");
    step_until(&v, LS_EVENT_HURT);
    while (ls_world_player(v.world)->air) {
        CHECK_EQUAL(view_frame_of(&v, HURT), 0);
        view_step(&v, 0);
    }
    for (int frame = 0; frame < 140; frame++) {
        CHECK_EQUAL(view_frame_of(&v, STAND) == 0, frame >= 120 || frame % 8 < 4);
        view_step(&v, 0);
    }
}

TEST(r12_a_placed_ring_has_4_frames_of_8) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'objects': [{'type': 'ring', 'x': 200, 'y': 560}]");
    g_auto(view) v = open_on(stage, "");
    for (int frame = 0; frame < 70; frame++) {
        CHECK_EQUAL(view_frame_of(&v, RING), frame / 8 % 4);
        view_step(&v, 0);
    }
}

TEST(r12_r9_a_lost_ring_starts_full_face_slows_down_and_blinks_at_the_end) {
    g_autoptr(ls_stage) stage = make_stage("'shapes': [{'path': 'M0 400 H200 V600 H900 V700 H0 Z'}], "
                                           "'objects': [{'type': 'spikes', 'x': 300, 'y': 584}]");
    g_auto(view) v = open_on(stage, "'x': 300, 'y': 540, 'air': 1, 'rings': 1");
    step_until(&v, LS_EVENT_RINGS_LOST);
    int hidden[2] = {0, 0};
    for (int age = 0, counter = 0; age < 256; age++, counter += 256 - age) {
        const int shown = view_frame_of(&v, RING);
        CHECK(shown == -1 || shown == (counter >> 9 & 3));
        hidden[age >= 192] += shown == -1 && age >= 12; // Until then it is behind the player.
        view_step(&v, 0);
    }
    CHECK_EQUAL(hidden[0], 0);
    CHECK_RANGE(hidden[1], 16, 48);
    CHECK_EQUAL(view_frame_of(&v, RING), -1);
}

TEST(r13_rings_are_behind_the_player_and_the_sparkle_in_front) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'objects': [{'type': 'ring', 'x': 114, 'y': 580}]");
    g_auto(view) v = open_on(stage, "");
    CHECK_EQUAL(view_frame_of(&v, RING), -1);
    while (!ls_world_count_events(v.world, LS_EVENT_RING_COLLECTED)) {
        CHECK_EQUAL(view_frame_of(&v, SPARKLE), -1);
        view_step(&v, LS_BUTTON_RIGHT);
    }
    CHECK_EQUAL(view_frame_of(&v, SPARKLE), 0);

    g_autoptr(ls_stage) spiked = make_stage(FLAT_FLOOR SPIKES);
    g_auto(view) hit = open_on(spiked, "'y': 520, 'air': 1, 'rings': 20");
    step_until(&hit, LS_EVENT_RINGS_LOST);
    CHECK_EQUAL(view_frame_of(&hit, RING), -1);
}

TEST(w11_going_in_and_coming_out_both_show_a_splash) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'water': 500");
    static const char *const starts[] = {"'y': 470, 'air': 1", "'y': 530, 'ysp': -3, 'air': 1"};
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
        g_auto(view) v = open_on(stage, starts[i]);
        CHECK_EQUAL(view_frame_of(&v, SPLASH), -1);
        step_until(&v, LS_EVENT_SPLASHED);
        CHECK_EQUAL(view_frame_of(&v, SPLASH), 0);
    }
}

/// Game frames for which each picture lasts, at a steady speed.
static int picture_duration(const char *keys, double speed, bool rolling) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR "%s", keys);
    g_auto(view) v = open_on(stage, rolling ? "'y': 585, 'rolling': 1" : "");
    int changed_at[3] = {0};
    for (int frame = 0, changes = 0; changes < 3; frame++) {
        ls_player player = *ls_world_player(v.world);
        player.gsp = (ls_fixed)(speed * 256);
        ls_world_set_player(v.world, &player);
        const int32_t before = v.scene.figure.frame;
        view_step(&v, 0);
        if (v.scene.figure.frame != before) {
            changed_at[changes++] = frame;
        }
    }
    return changed_at[2] - changed_at[1];
}

TEST(w13_animation_follows_speed_alike_in_and_out_of_water) {
    // Speed, then 1 + max(0, floor(8 - speed)) on foot and 1 + max(0, floor(4 - speed)) rolling.
    static const double cases[][3] = {{1.5, 7, 3}, {2.5, 6, 2}, {6.5, 2, 1}, {9, 1, 1}};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        const char *keys = i % 2 ? ", 'water': 100" : "";
        CHECK_EQUAL(picture_duration(keys, cases[i / 2][0], false), cases[i / 2][1]);
        CHECK_EQUAL(picture_duration(keys, cases[i / 2][0], true), cases[i / 2][2]);
    }
}

TEST(w14_the_numbers_5_to_0_float_up_every_two_seconds) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'water': 100");
    g_auto(view) v = open_on(stage, "");
    int top = 0;
    for (int frame = 1; frame < 1860; frame++) {
        view_step(&v, 0);
        const int since = frame - 18 * 60;
        if (since == -1) {
            CHECK_EQUAL(view_frame_of(&v, COUNTDOWN), -1);
        } else if (since >= 0 && since < 720 && since % 60 == 0) {
            const int number = 5 - since / 120;
            CHECK_EQUAL(view_frame_of(&v, COUNTDOWN), number);
            CHECK(since % 120 == 0 || view_top_of(&v, COUNTDOWN) < top - 20);
            top = view_top_of(&v, COUNTDOWN);
        }
    }
}

TEST(a_breath_ends_the_countdown_at_once) {
    g_autoptr(ls_stage) stage =
        make_stage(FLAT_FLOOR ", 'water': 100, 'objects': [{'type': 'bubble', 'x': 124, 'y': 575}]");
    g_auto(view) v = open_on(stage, "'breath': 3");
    step_until(&v, LS_EVENT_BREATH_COUNTDOWN);
    while (!ls_world_count_events(v.world, LS_EVENT_BREATHED)) {
        CHECK_EQUAL(view_frame_of(&v, COUNTDOWN), 0);
        view_step(&v, LS_BUTTON_RIGHT);
    }
    CHECK_EQUAL(view_frame_of(&v, COUNTDOWN), -1);
}

TEST(the_figure_stands_walks_runs_from_6_and_rolls) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    g_auto(view) v = open_on(stage, "");
    CHECK_EQUAL(view_frame_of(&v, STAND), 0);
    for (int frame = 1; frame <= 130; frame++) {
        view_step(&v, LS_BUTTON_RIGHT);
        CHECK(view_frame_of(&v, frame < 128 ? WALK : RUN) >= 0);
    }
    view_step(&v, LS_BUTTON_DOWN);
    CHECK_EQUAL(view_frame_of(&v, ROLL), 0);
}

TEST(a_front_shape_hides_the_player_until_a_switch_brings_it_forward) {
    g_autoptr(ls_stage) stage =
        make_stage("'shapes': [{'path': 'M0 600 H900 V700 H0 Z'}, {'path': 'M0 400 H900 V700 H0 Z', 'solid': "
                   "'none', 'depth': 'front'}],"
                   "'objects': [{'type': 'layer_switch', 'x': 110, 'y': 580, 'forward_depth': 'front'}]");
    g_auto(view) v = open_on(stage, "");
    for (int frame = 0; frame < 40; frame++) {
        view_step(&v, LS_BUTTON_RIGHT);
        CHECK_EQUAL(view_frame_of(&v, WALK) >= 0, ls_world_player(v.world)->x >= LS_PX(110));
    }
}
