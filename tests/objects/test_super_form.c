#include "support/scenario.h"

#define JUMPING "y=400 air=1 rolling=1 jumping=1"
#define SUPER "super=1 rings=99"

TEST(a_second_press_with_50_rings_transforms_where_the_stage_allows) {
    g_autoptr(ls_stage) allowed = make_stage(FLAT_FLOOR ", 'super_form': true");
    g_autoptr(ls_stage) plain = make_stage(FLAT_FLOOR);
    CHECK_RUN(allowed, ALL_RULES,
              JUMPING " character=flyer rings=50 | J | super=1 transformed=1 move=none | . J | move=fly");
    CHECK_RUN(allowed, ALL_RULES, JUMPING " rings=49 | J | super=0");
    CHECK_RUN(plain, ALL_RULES, JUMPING " rings=50 | J | super=0");
}

TEST(a_monitor_gives_it_anywhere_with_50_rings_which_last_50_seconds) {
    g_autoptr(ls_stage) stage =
        make_stage(FLAT_FLOOR ", 'objects': [{'type': 'monitor', 'x': 96, 'y': 584, 'item': 'super'}]");
    CHECK_RUN(stage, ALL_RULES,
              JUMPING " | . until broken | super=1 rings=50 | .*59 | rings=50 | . | rings=49"
                      "| .*2939 | rings=1 super=1 | . | rings=0 super=0 transformed=1");
}

TEST(it_has_its_own_pace_and_jump_and_half_the_pace_in_water) {
    static const struct {
        const char *start;
        double top, accel, brake, jump;
    } forms[] = {
        {"character=dasher", 10, 0.1875, 1, 8},
        {"character=flyer", 8, 0.09375, 0.75, 6.5},
        {"character=glider", 8, 0.09375, 0.75, 6},
        {"character=dasher water=100", 5, 0.09375, 0.5, 3.5},
        {"character=glider water=100", 4, 0.046875, 0.375, 3},
    };
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        CHECK_RUN(stage, ALL_RULES, SUPER " %s | R | gsp=%g | R*99 | gsp=%g | L | gsp=%g | J | ysp=%g",
                  forms[i].start, forms[i].accel, forms[i].top, forms[i].top - forms[i].brake,
                  -forms[i].jump);
    }
}

TEST(it_is_not_hurt_and_attacks_on_foot) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'objects': [{'type': 'spikes', 'x': 96, 'y': 584},"
                                                      "{'type': 'monitor', 'x': 400, 'y': 584}]");
    CHECK_RUN(stage, ALL_RULES,
              SUPER " y=500 air=1 | .*40 | state=normal rings=99 | R until broken | rolling=0");
}

TEST(it_can_still_drown_and_fall_and_ends_at_the_goal) {
    g_autoptr(ls_stage) floor = make_stage(FLAT_FLOOR ", 'objects': [{'type': 'goal', 'x': 400, 'y': 576}]");
    g_autoptr(ls_stage) pit = make_stage("'name': 'Pit'");
    CHECK_RUN(floor, ALL_RULES, SUPER " water=100 | . until drowned | super=0");
    CHECK_RUN(pit, ALL_RULES, SUPER " | . until died | super=0");
    CHECK_RUN(floor, ALL_RULES, SUPER " | R until finished | rings=99 | .*99 | super=0 rings=99");
}
