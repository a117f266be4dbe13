// R11, and the player's touch box. A player in the air with no speed does not move in its first frame.
#include "support/scenario.h"

#define RING "{'type': 'ring', 'x': 400, 'y': 400}"

TEST(r11_a_ring_is_collected_when_its_box_touches_the_players) {
    // The ring's 6, plus 8 sideways, or the tall radius less 3.
    static const struct {
        const char *body;
        int x, y;
    } reaches[] = {{"rolling=0", 14, 0},
                   {"rolling=0", 0, 22},
                   {"rolling=1", 14, 0},
                   {"rolling=1", 0, 17},
                   {"character=flyer", 0, 18}};
    g_autoptr(ls_stage) stage = make_stage("'objects': [" RING "]");
    for (size_t i = 0; i < G_N_ELEMENTS(reaches); i++) {
        for (int side = -1; side <= 1; side += 2) {
            for (int gap = 0; gap <= 1; gap++) {
                CHECK_RUN(stage, ALL_RULES, "air=1 %s x=%d y=%d | . | rings=%d collected=%d ring=%d",
                          reaches[i].body, 400 + side * (reaches[i].x + gap * (reaches[i].x != 0)),
                          400 + side * (reaches[i].y + gap * (reaches[i].y != 0)), !gap, !gap, gap);
            }
        }
    }
}

TEST(r11_the_100th_and_200th_ring_each_give_a_life_once) {
    static const int before_and_lives[][2] = {{98, 3},  {99, 4},  {100, 4}, {99, 4},
                                              {199, 5}, {199, 5}, {299, 5}};
    g_autoptr(GString) rings = g_string_new(RING);
    for (size_t i = 1; i < G_N_ELEMENTS(before_and_lives); i++) {
        g_string_append_printf(rings, ", {'type': 'ring', 'x': %zu, 'y': 400}", 400 + 100 * i);
    }
    g_autoptr(ls_stage) stage = make_stage("'objects': [%s]", rings->str);
    g_autoptr(ls_world) world = start_world(stage, "modern", "air=1 y=400");
    for (size_t i = 0; i < G_N_ELEMENTS(before_and_lives); i++) {
        change_player(world, "x=%zu rings=%d", 400 + 100 * i, before_and_lives[i][0]);
        CHECK_PLAY(world, ". | rings=%d lives=%d", before_and_lives[i][0] + 1, before_and_lives[i][1]);
    }
}

TEST(ducking_lowers_the_touch_box) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'objects': [{'type': 'ring', 'x': 96, 'y': 560}]");
    CHECK_RUN(stage, ALL_RULES, "| D*5 | rings=0 | . | rings=1");
}
