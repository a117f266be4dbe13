#include "support/play.h"

TEST(a_red_spring_throws_the_player_up_at_16_pixels_a_frame) {
    g_autoptr(ls_stage) stage =
        make_stage(FLAT_FLOOR ", 'objects': [{'type': 'spring', 'x': 96, 'y': 592, 'power': 'red'}]");
    g_autoptr(ls_world) world = make_world(stage, "'start': {'y': 500, 'air': 1}");
    play_until(world, 0, LS_EVENT_SPRUNG, 60);
    CHECK_PIXELS(ls_world_player(world)->ysp, -16);
}
