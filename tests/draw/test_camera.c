#include "support/view.h"

static view open_on(const ls_stage *stage, const char *keys) {
    return view_open(stage, make_world(stage, "%s", keys));
}

static void hold(view *v, ls_buttons held, int frames) {
    for (int i = 0; i < frames; i++) {
        view_step(v, held);
    }
}

TEST(the_player_moves_freely_in_16_pixels_just_left_of_the_middle) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'start': [1000, 580]");
    g_auto(view) v = open_on(stage, "");
    hold(&v, LS_BUTTON_LEFT, 20);
    CHECK_PIXELS(v.scene.camera.centre.x, 1000);
    hold(&v, LS_BUTTON_LEFT, 40);
    CHECK_PIXELS(v.scene.camera.centre.x - ls_world_player(v.world)->x, 16);
    hold(&v, LS_BUTTON_RIGHT, 90);
    CHECK_PIXELS(v.scene.camera.centre.x - ls_world_player(v.world)->x, 0);
}

TEST(in_the_air_the_camera_allows_32_pixels_and_on_the_ground_none) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    g_auto(view) v = open_on(stage, "");
    hold(&v, LS_BUTTON_JUMP, 5);
    CHECK_PIXELS(v.scene.camera.centre.y, 580);
    hold(&v, LS_BUTTON_JUMP, 15);
    CHECK_PIXELS(v.scene.camera.centre.y - ls_world_player(v.world)->y,
                 32 - 5); // It follows the standing centre.
    hold(&v, 0, 80);
    CHECK_PIXELS(v.scene.camera.centre.y, 580);
}

TEST(the_camera_is_outrun_at_its_limit_except_in_modern) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    static const int limits[] = {16, 16, 24};
    for (size_t rules = 0; rules < 4; rules++) {
        g_autofree char *keys =
            g_strdup_printf("'rules': '%s', 'start': {'gsp': 60}", ls_rules_at(rules)->name);
        g_auto(view) v = open_on(stage, keys);
        hold(&v, 0, 20);
        if (rules < G_N_ELEMENTS(limits)) {
            CHECK_PIXELS(v.scene.camera.centre.x, 96 + 20 * limits[rules]);
        } else {
            CHECK(view_frame_of(&v, RUN) >= 0);
        }
    }
}

TEST(holding_up_or_down_for_120_frames_pans_at_2_a_frame) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    for (int side = -1; side <= 1; side += 2) {
        const ls_buttons held = side < 0 ? LS_BUTTON_UP : LS_BUTTON_DOWN;
        g_auto(view) v = open_on(stage, "");
        hold(&v, held, 130);
        CHECK_EQUAL(v.scene.camera.pan, 20 * side);
        hold(&v, held, 100);
        CHECK_EQUAL(v.scene.camera.pan, side < 0 ? -104 : 88);
    }
}

TEST(a_spin_dash_holds_the_camera_back_for_a_moment) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    g_auto(view) v = open_on(stage, "'start': {'spin_dash': 0}");
    hold(&v, 0, 6);
    CHECK_PIXELS(v.scene.camera.centre.x, 96);
    hold(&v, 0, 30);
    CHECK_EQUAL(v.scene.camera.centre.x, ls_world_player(v.world)->x);
}
