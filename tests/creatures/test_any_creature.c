// Creatures of random numbers, the extremes among them, on rough ground under random buttons.
#include "engine/base/arithmetic.h"
#include "engine/world/stage_internal.h"
#include "loopsmith/creature.h"
#include "support/creatures.h"

static int32_t any_value(GRand *random, const ls_property *property) {
    if (property->kind != LS_PROPERTY_INTEGER) {
        return g_rand_int_range(
            random, 0, property->choices == NULL ? 2 : (int32_t)g_strv_length((char **)property->choices));
    }
    const int32_t values[] = {property->least, property->most, property->initial,
                              g_rand_int_range(random, property->least, MIN(property->most, 200) + 1)};
    return values[g_rand_int_range(random, 0, 4)];
}

static ls_part any_part(GRand *random, ls_part_kind kind) {
    ls_part part = ls_default_part(kind);
    size_t count;
    const ls_property *table = ls_part_properties(kind, &count);
    for (size_t i = 0; i < count; i++) {
        part.values[i] = any_value(random, &table[i]);
    }
    return part;
}

static void make_any(GRand *random, ls_creature *creature) {
    creature->body = any_part(random, LS_PART_BODY);
    creature->phase_count = LS_MAX_PHASES;
    for (int32_t i = 0; i < LS_MAX_PHASES; i++) {
        ls_phase *phase = &creature->phases[i];
        phase->part = any_part(random, LS_PART_PHASE);
        phase->part.values[LS_PHASE_AT_HIT_POINTS] = g_rand_boolean(random) ? i : 0;
        phase->move_count = (size_t)g_rand_int_range(random, 0, LS_MAX_MOVES + 1);
        for (size_t move = 0; move < phase->move_count; move++) {
            phase->moves[move] = any_part(random, LS_PART_MOVE);
            phase->moves[move].values[LS_ACTION_KIND] =
                g_rand_int_range(random, move == 0 ? 0 : LS_ACTION_SHOOT, LS_ACTION_SWING + 1);
        }
    }
}

static ls_stage *stage_with(const ls_creature *creature, bool wet, ls_error *error) {
    ls_point ground[42] = {[40] = {LS_PX(1170), LS_PX(900)}, {0, LS_PX(900)}};
    for (int32_t i = 0; i < 40; i++) {
        ground[i] = (ls_point){LS_PX(30 * i), LS_PX(560 + i * i * 7 % 45)};
    }
    const ls_waypoint path[] = {{.at = {0, 0}}, {.at = {LS_PX(-9000), LS_PX(200)}}};
    const ls_extras extras = {.creature = creature, .path = path, .path_count = 2};
    const ls_object_def objects[] = {
        {ls_object_type_named("arena"), {LS_PX(250), LS_PX(520)}, .values = {424, 240}},
        {ls_object_type_named("boss"), {LS_PX(300), LS_PX(520)}, .extras = &extras},
        {ls_object_type_named("enemy"), {LS_PX(500), LS_PX(600)}, .extras = &extras},
        {ls_object_type_named("enemy"), {LS_PX(100), LS_PX(520)}, .extras = NULL},
    };
    ls_stage_def def = ls_default_stage_def();
    def.water = wet ? 540 : LS_DRY;
    def.outlines = &(ls_outline_def){ground, G_N_ELEMENTS(ground), .layers = LS_ON_A};
    def.outline_count = 1;
    def.objects = objects;
    def.object_count = G_N_ELEMENTS(objects);
    return ls_stage_create(&def, error);
}

static void check_same(const ls_world *a, const ls_world *b, const char *type) {
    g_autoptr(GArray) first = objects_of(a, type);
    g_autoptr(GArray) second = objects_of(b, type);
    CHECK_EQUAL(first->len, second->len);
    for (guint i = 0; i < first->len; i++) {
        CHECK_EQUAL(g_array_index(first, ls_object_state, i).x, g_array_index(second, ls_object_state, i).x);
        CHECK_EQUAL(g_array_index(first, ls_object_state, i).y, g_array_index(second, ls_object_state, i).y);
    }
}

TEST(any_creature_keeps_to_the_lock_and_has_the_same_future_from_a_snapshot) {
    g_autofree ls_creature *creature = g_new0(ls_creature, 1);
    for (guint32 seed = 0; seed < 300; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        make_any(random, creature);
        g_auto(encounter) e = {.stage = stage_with(creature, seed % 2, NULL)};
        CHECK(e.stage != NULL);
        e.world = make_world(e.stage, "'start': {'rings': 50}");
        g_autoptr(ls_world) twin = make_world(e.stage, "%s", "");
        for (int turn = 0; turn < 30; turn++) {
            ls_world_copy(twin, e.world);
            const ls_buttons held = (ls_buttons)g_rand_int_range(random, 0, 32);
            for (int frame = 0; frame < 40; frame++) {
                ls_world_step(frame < 20 ? e.world : twin, held);
            }
            check_same(e.world, twin, "enemy");
            check_same(e.world, twin, "shot");
            if (ls_world_act(e.world)->locked && count_of(&e, "boss") > 0) {
                CHECK_RANGE(ls_px(first_of(&e, "boss").x), 250 - 212, 250 + 211);
                CHECK_RANGE(ls_px(first_of(&e, "boss").y), 520 - 120 - 16, 520 + 119);
            }
        }
    }
}

TEST(a_stage_copies_a_creature_once_and_refuses_an_unsound_one) {
    g_autofree ls_creature *creature = g_new0(ls_creature, 1);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    make_any(random, creature);
    g_autoptr(ls_stage) stage = stage_with(creature, false, NULL);
    CHECK(stage->placements[1].extras->creature != creature);
    CHECK(stage->placements[1].extras->creature == stage->placements[2].extras->creature);

    creature->phase_count = 1;
    creature->phases[0].part.values[LS_PHASE_THEN] = 2;
    ls_error error;
    CHECK(stage_with(creature, false, &error) == NULL);
    CHECK_CONTAINS(error.message,
                   "object 1 has a creature that cannot be used: then: there is no such phase");
}
