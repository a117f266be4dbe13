// V9: jump-through shapes.
#include "support/play.h"

static ls_stage *ledge_stage(const char *path) {
    return make_stage("'shapes': [{'path': 'M0 600 H8192 V700 H0 Z'}, {'path': '%s', 'solid': 'top'}]", path);
}

static ls_world *start(const ls_stage *stage, int run, const char *fields) {
    return make_world(stage, "'rules': '%s', 'start': {%s}", ls_rules_at((size_t)run % 4)->name, fields);
}

TEST(v9_a_ledge_of_any_thickness_is_jumped_through_and_landed_on) {
    static const char *const ledges[] = {"M0 540 H400 v0.1 H0 Z", "M0 540 H400 v1 H0 Z",
                                         "M0 540 H400 v16 H0 Z", "M0 540 H400 v60 H0 Z"};
    for (int run = 0; run < 16; run++) {
        g_autoptr(ls_stage) stage = ledge_stage(ledges[run / 4]);
        g_autoptr(ls_world) world = start(stage, run, "");
        CHECK_EQUAL(play(world, ".*5")->y >> 8, 580);
        const ls_player *player = play(world, "J*60");
        CHECK(!player->air);
        CHECK_EQUAL(player->y >> 8, 520);
    }
}

TEST(v9_a_ledge_catches_a_fall_at_any_speed) {
    g_autoptr(ls_stage) stage = ledge_stage("M0 570 H4000 v0.5 H0 Z");
    for (int run = 0; run < 4 * 100; run++) {
        g_autofree char *fields =
            g_strdup_printf("'y': 300, 'ysp': %d, 'xsp': %d, 'air': 1, 'rolling': 1", run / 4, run % 5 * 6);
        g_autoptr(ls_world) world = start(stage, run, fields);
        play_until(world, 0, LS_EVENT_LANDED, 100);
        CHECK_EQUAL(ls_world_player(world)->y >> 8, 550);
    }
}

TEST(v9_a_ledge_does_not_catch_a_centre_that_is_under_its_face) {
    g_autoptr(ls_stage) stage = ledge_stage("M0 500 H400 v80 H0 Z");
    for (int run = 0; run < 8; run++) {
        g_autoptr(ls_world) world =
            start(stage, run, run < 4 ? "'y': 502, 'air': 1" : "'y': 502, 'xsp': 6, 'air': 1");
        play_until(world, 0, LS_EVENT_LANDED, 100);
        CHECK_EQUAL(ls_world_player(world)->y >> 8, 580);
    }
}

TEST(v9_a_ledge_is_no_wall_and_hides_no_floor) {
    static const char *const ledges[] = {"M200 583 h300 v4 h-300 Z", "M200 500 h99 v100 h-99 Z",
                                         "M200 600 l60 -150 v150 Z"};
    for (int run = 0; run < 12; run++) {
        g_autoptr(ls_stage) stage = ledge_stage(ledges[run / 4]);
        g_autoptr(ls_world) world = start(stage, run, "'gsp': 6");
        for (int frame = 0; frame < 90; frame++) {
            const ls_player *player = play(world, "R");
            CHECK(!player->air && player->y >> 8 == 580 && player->gsp == LS_PX(6));
        }
    }
}

TEST(a_ledge_with_no_room_under_a_roof_does_not_catch_the_player) {
    for (int run = 0; run < 8; run++) {
        const int gap = run < 4 ? 24 : 30;
        g_autoptr(ls_stage) stage =
            make_stage("'shapes': [{'path': 'M0 600 H900 V700 H0 Z M0 400 H900 V%d H0 Z'},"
                       "{'path': 'M0 540 H900 v8 H0 Z', 'solid': 'top'}]",
                       540 - gap);
        g_autoptr(ls_world) world = start(stage, run, "");
        CHECK_EQUAL(play(world, "J*80")->y >> 8, run < 4 ? 580 : 520);
    }
}

TEST(v9_a_thin_ramp_is_run_up_at_any_speed) {
    g_autoptr(ls_stage) stage = ledge_stage("M200 600 l500 -500 v2 l-500 500 Z");
    for (int run = 0; run < 4 * 24; run++) {
        g_autofree char *fields =
            g_strdup_printf("'x': %d, 'y': 585, 'gsp': %d, 'rolling': 1", 140 + run / 4, 5 + run / 8);
        g_autoptr(ls_world) world = start(stage, run, fields);
        const ls_player *player = play(world, ".*24");
        CHECK(!player->air);
        CHECK_EQUAL(player->angle, 224);
    }
}

TEST(v9_a_short_hop_along_a_thin_rising_slope_lands_on_it_again) {
    for (int run = 0; run < 4 * 4 * 12; run++) {
        const int rise = 100 + run / 48 * 130;
        g_autofree char *path = g_strdup_printf("M100 600 l1000 -%d v1 l-1000 %d Z", rise * 2, rise * 2);
        g_autoptr(ls_stage) stage = ledge_stage(path);
        g_autofree char *fields = g_strdup_printf("'x': 80, 'gsp': %d", 4 + run / 4 % 12);
        g_autoptr(ls_world) world = start(stage, run, fields);
        play(world, ".*12 RJ");
        play_until(world, LS_BUTTON_RIGHT, LS_EVENT_LANDED, 100);
        const ls_player *player = ls_world_player(world);
        const double surface = 600 - MAX(player->x / 256.0 - 100, 0) * rise / 500;
        CHECK_RANGE(surface - player->y / 256.0, 15, 32);
    }
}
