// What the elemental shields do apart from their air moves.
#include "engine/world/world_internal.h"
#include "support/scenario.h"

TEST(monitors_give_the_elemental_shields) {
    static const char *const items[] = {"fire", "lightning", "bubble"};
    for (size_t i = 0; i < G_N_ELEMENTS(items); i++) {
        g_autoptr(ls_stage) stage =
            make_stage("'objects': [{'type': 'monitor', 'x': 96, 'y': 700, 'item': '%s'}]", items[i]);
        CHECK_RUN(stage, ALL_RULES, "air=1 rolling=1 shield=plain | . until broken | shield=%s", items[i]);
    }
}

TEST(fire_and_lightning_are_each_proof_against_their_own_kind_alone) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    for (int shield = LS_SHIELD_PLAIN; shield <= LS_SHIELD_BUBBLE; shield++) {
        for (int kind = LS_HARM_PLAIN; kind <= LS_HARM_ELECTRIC; kind++) {
            g_autoptr(ls_world) world = start_world(stage, "modern", "shield=%d", shield);
            ls_harm(&(ls_turn_context){.body = ls_world_body(world)}, 0, (ls_harm_kind)kind);
            const bool proof = (shield == LS_SHIELD_FIRE && kind == LS_HARM_FIRE) ||
                               (shield == LS_SHIELD_LIGHTNING && kind == LS_HARM_ELECTRIC);
            CHECK_PLAY(world, ". | state=%s shield=%d", proof ? "normal" : "hurt", proof ? shield : 0);
        }
    }
}

TEST(water_puts_out_fire_and_lightning_and_a_bubble_never_runs_out_of_breath) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    CHECK_RUN(stage, ALL_RULES,
              "y=400 air=1 water=500 shield=fire | . | shield=fire | . until splashed | shield=none");
    CHECK_RUN(stage, ALL_RULES, "water=500 shield=lightning | . | shield=none");
    CHECK_RUN(stage, ALL_RULES, "water=500 shield=bubble | .*2000 | shield=bubble breath=30 state=normal");
}

TEST(lightning_draws_in_rings_within_64_pixels) {
    g_autoptr(ls_stage) stage =
        make_stage(FLAT_FLOOR ", 'objects': [{'type': 'ring', 'x': 160, 'y': 516},"
                              "{'type': 'ring', 'x': 32, 'y': 580}, {'type': 'ring', 'x': 161, 'y': 580}, "
                              "{'type': 'ring', 'x': 96, 'y': 515}]");
    CHECK_RUN(stage, ALL_RULES, "shield=lightning | . | attracted_ring=2 ring=2 | .*60 | rings=2 ring=2");
    CHECK_RUN(stage, ALL_RULES, "shield=fire | .*60 | rings=0 ring=4");
    g_autoptr(ls_world) world = start_world(stage, "modern", "shield=lightning");
    CHECK_PLAY(world, ".*5 | attracted_ring=2");
    change_player(world, "shield=none");
    CHECK_PLAY(world, ". | attracted_ring=0 scattered_ring=2");
}

TEST(a_ring_catches_up_with_a_runner) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'objects': [{'type': 'ring', 'x': 300, 'y': 520}]");
    CHECK_RUN(stage, ALL_RULES, "shield=lightning gsp=6 | R*180 | rings=1");
}
