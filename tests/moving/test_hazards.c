// Hazards and retracting spikes. The touch box reaches 8 pixels sideways and 16 up and down.
#include "support/scenario.h"

#define HAZARD FLAT_FLOOR ", 'objects': [{'type': 'hazard', 'id': 'h', 'x': 400, 'y': 400, %s}"

TEST(an_area_hurts_within_its_outline_and_not_merely_within_its_box) {
    // An arch, with a slanting right side.
    g_autoptr(ls_stage) stage =
        make_stage(HAZARD "]", "'path': 'M-100 100 V-100 H0 L200 100 H40 V0 H-40 V100'");
    static const struct {
        int x, y, hurt;
    } places[] = {{291, 400, 0}, {292, 400, 1}, {350, 350, 1}, {400, 450, 0}, {368, 450, 0}, {367, 450, 1},
                  {400, 416, 0}, {400, 415, 1}, {526, 400, 0}, {522, 400, 1}, {580, 320, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        CHECK_RUN(stage, ALL_RULES, "air=1 rings=1 x=%d y=%d | . | hurt=%d", places[i].x, places[i].y,
                  places[i].hurt);
    }
    CHECK_RUN(stage, ALL_RULES, "air=1 rings=1 x=350 y=350 facing=left | . | xsp=2 ysp=-4 rings=0");
}

TEST(a_shield_is_proof_against_its_own_kind_only_and_nothing_is_against_one_that_kills) {
    static const char *const kinds[] = {"plain", "fire", "electric"};
    static const char *const shields[] = {"bubble", "fire", "lightning"};
    for (size_t kind = 0; kind < 3; kind++) {
        for (size_t shield = 0; shield < 3; shield++) {
            g_autofree char *keys =
                g_strdup_printf("'kind': '%s', 'motion': '%s'", kinds[kind], shield == 1 ? "still" : "area");
            g_autoptr(ls_stage) stage = make_stage(HAZARD "]", keys);
            CHECK_RUN(stage, "modern", "air=1 x=400 y=400 shield=%s | . | hurt=%d", shields[shield],
                      kind == 0 || kind != shield);
        }
    }
    g_autoptr(ls_stage) deadly = make_stage(HAZARD "]", "'kind': 'fire', 'kills': true");
    CHECK_RUN(deadly, ALL_RULES, "air=1 x=400 y=400 rings=9 shield=fire invincible=99 | . | state=dead");
}

TEST(a_ball_hurts_where_it_has_moved_to) {
    g_autoptr(ls_stage) stage = make_stage(HAZARD "]", "'motion': 'path', 'path': 'M0 0 v200'");
    CHECK_RUN(stage, ALL_RULES, "x=395 rings=1 | .*152 | rings=1 | . | hurt=1 xsp=-2");
}

TEST(a_signal_switches_a_hazard_off_and_on) {
    for (int stopped = 0; stopped <= 1; stopped++) {
        g_autofree char *keys = g_strconcat(
            "'path': 'M-50 100 h100 v100 h-100 Z', 'stopped': ", stopped ? "true" : "false", NULL);
        g_autoptr(ls_stage) stage = make_stage(
            HAZARD ", {'type': 'switch', 'x': 200, 'y': 596, 'mode': 'hold', 'targets': ['h']}]", keys);
        CHECK_RUN(stage, "modern", "x=400 rings=1 | . | hurt=%d", !stopped);
        g_autoptr(ls_world) world = start_world(stage, "modern", "x=200 y=550 air=1 rings=1");
        play(world, ".*40");
        change_player(world, "x=400 y=560 air=1");
        CHECK_PLAY(world, ". | hurt=%d | .*10 | rings=0", stopped);
    }
}

TEST(retracting_spikes_are_gone_for_half_of_each_period) {
    const char *spikes =
        FLAT_FLOOR ", 'objects': [{'type': 'spikes', 'x': 400, 'y': 584, 'retracts': true, 'period': 200";
    g_autoptr(ls_stage) stage = make_stage("%s}]", spikes);
    CHECK_RUN(stage, ALL_RULES, "x=360 rings=1 | R*100 | px=373 | R*50 | px=400..440 rings=1");
    g_autoptr(ls_stage) later = make_stage("%s, 'phase': 270}]", spikes);
    CHECK_RUN(later, ALL_RULES, "x=400 rings=1 | .*46 | rings=1 y=580 | . | hurt=1");
}
