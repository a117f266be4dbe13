// A whole sitting with no window: menus, lists of stages, and what is kept.
#include "game/preferences.h"
#include "support/sitting.h"

static const ls_act *act_of(const flow *f) {
    return ls_world_act(f->attempt.world);
}

TEST(a_stage_by_itself_runs_from_its_first_frame_under_its_title_card) {
    g_autoptr(sitting) s = sit(SHORT_RUN, NULL);
    ls_page page;
    const ls_view_options view = flow_view(&s->flow, &page);
    CHECK(flow_is_running(&s->flow) && view.page == NULL);
    assert_string_equal(view.card->name, "First");
    CHECK(flow_step(&s->flow, LS_BUTTON_RIGHT, NULL) && ls_world_player(s->flow.attempt.world)->gsp > 0);
    hold(&s->flow, LS_BUTTON_RIGHT);
    press(&s->flow, LS_KEYBOARD, "Space");
    CHECK_EQUAL(s->flow.menus.open, LS_MENU_CLEAR);
    press(&s->flow, LS_KEYBOARD, "Return");
    CHECK(act_of(&s->flow)->frame == 0 && act_of(&s->flow)->score == 0);
}

TEST(lives_and_score_are_carried_to_the_ending) {
    g_autoptr(sitting) s = sit(LEDGE, SHORT_RUN);
    flow *f = &s->flow;
    CHECK(f->menus.open == LS_MENU_TITLE && !flow_is_running(f));
    press(f, LS_PAD, "start stickright a");
    assert_string_equal(f->attempt.start.character.name, "flyer");
    lose_a_life(f);
    hold(f, LS_BUTTON_RIGHT);
    CHECK(f->card.number == 2 && act_of(f)->lives == 2);
    CHECK_EQUAL(act_of(f)->score, CLEAR_POINTS);
    hold(f, LS_BUTTON_RIGHT);
    CHECK_EQUAL(f->menus.open, LS_MENU_ENDING);
    CHECK_EQUAL(f->menus.totals.score, 2 * CLEAR_POINTS + RING_POINTS);
    CHECK_EQUAL(f->menus.totals.rings, 1);
    CHECK_EQUAL(f->menus.totals.time,
                f->card.best_time + ls_records_best(&s->keeper.records, (ls_course){"1", "flyer", "modern"}));
    press(f, LS_PAD, "a");
    CHECK(f->menus.open == LS_MENU_TITLE && f->stage == 0 && act_of(f)->score == 0 && act_of(f)->lives == 3);
}

TEST(a_continue_keeps_the_stage_and_costs_the_score_and_a_restart_wins_no_lives) {
    g_autoptr(sitting) s = sit(SHORT_RUN, LEDGE);
    flow *f = &s->flow;
    press(f, LS_KEYBOARD, "Return Return");
    hold(f, LS_BUTTON_RIGHT);
    lose_a_life(f);
    CHECK(flow_restart(f, NULL) && act_of(f)->lives == 2 && act_of(f)->score == CLEAR_POINTS + RING_POINTS);
    hold(f, LS_BUTTON_LEFT);
    CHECK_EQUAL(f->menus.open, LS_MENU_GAME_OVER);
    press(f, LS_KEYBOARD, "Return");
    CHECK(f->stage == 1 && act_of(f)->lives == 3 && act_of(f)->score == 0 && f->menus.totals.continues == 1);
    hold(f, LS_BUTTON_LEFT);
    press(f, LS_KEYBOARD, "Up Return");
    CHECK(f->quitting);
}

TEST(only_allowed_characters_are_offered_and_the_choice_is_remembered) {
    g_autoptr(sitting) s =
        sit(SHORT_RUN ", 'characters': ['dasher', 'glider']", SHORT_RUN ", 'characters': ['flyer']");
    flow *f = &s->flow;
    press(f, LS_KEYBOARD, "Return");
    CHECK_EQUAL(ls_menus_page(&f->menus).row_count, 2);
    press(f, LS_KEYBOARD, "Right Return");
    hold(f, LS_BUTTON_RIGHT);
    assert_string_equal(f->attempt.start.character.name, "flyer");
    sit_again(s);
    assert_string_equal(f->attempt.start.character.name, "glider");
    s->def.character = ls_character_at(0);
    sit_again(s);
    assert_string_equal(f->attempt.start.character.name, "dasher");
}

#define WITH_MOLE(jump) SHORT_RUN ", 'theme': {'characters': {'mole': {'jump': " #jump "}}}"

TEST(a_themes_character_is_offered_remembered_and_has_times_that_go_with_its_figures) {
    g_autoptr(sitting) s = sit(WITH_MOLE(5), SHORT_RUN);
    flow *f = &s->flow;
    press(f, LS_KEYBOARD, "Return Right Right Right");
    assert_string_equal(ls_menus_page(&f->menus).rows[3].label, "mole");
    press(f, LS_KEYBOARD, "Return");
    hold(f, LS_BUTTON_RIGHT);
    assert_string_equal(f->attempt.start.character.name, "dasher");
    sit_again(s);
    assert_string_equal(f->attempt.start.character.name, "mole");
    CHECK(f->card.best_time > 0);

    g_autoptr(ls_stage) before G_GNUC_UNUSED = s->stages[0].stage;
    s->stages[0].stage = make_stage(WITH_MOLE(6));
    sit_again(s);
    CHECK(f->attempt.start.character.jump == LS_PX(6) && f->card.best_time == 0);
}

TEST(only_a_faster_run_with_no_help_sets_a_record) {
    g_autoptr(sitting) s = sit(SHORT_RUN, NULL);
    flow *f = &s->flow;
    g_autoptr(GPtrArray) script = ls_script_parse(&(ls_report){.file = ""}, "{\"inputs\": \"R*200\"}");
    s->def.replay = ls_runs_of(script);
    sit_again(s);
    while (!f->attempt.replay_ended) {
        CHECK(flow_step(f, 0, NULL));
    }
    CHECK_EQUAL(ls_world_player(f->attempt.world)->state, LS_PLAYER_FINISHED);
    s->def.replay = (ls_runs){0};
    sit_again(s);
    CHECK(flow_single_step(f, LS_BUTTON_RIGHT, NULL));
    flow_set_paused(f, false);
    hold(f, LS_BUTTON_RIGHT);
    CHECK_EQUAL(f->card.best_time, 0);

    int32_t best = INT32_MAX;
    static const int waits[] = {5, 9, 5, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(waits); i++) {
        sit_again(s);
        for (int frame = 0; frame < waits[i]; frame++) {
            CHECK(flow_step(f, 0, NULL));
        }
        hold(f, LS_BUTTON_RIGHT);
        best = MIN(best, act_of(f)->time);
        CHECK_EQUAL(f->card.new_record, i == 0 || i == 3);
        CHECK_EQUAL(f->card.best_time, best);
    }
    s->def.rules = ls_rules_named("s1");
    sit_again(s);
    CHECK_EQUAL(f->card.best_time, 0);
}

TEST(the_press_that_leaves_a_menu_is_not_a_jump) {
    g_autoptr(sitting) s = sit(SHORT_RUN, NULL);
    flow *f = &s->flow;
    flow_set_paused(f, true);
    press(f, LS_KEYBOARD, "Space");
    CHECK(flow_is_running(f) && flow_step(f, LS_BUTTON_JUMP, NULL) &&
          !ls_world_player(f->attempt.world)->air);
    CHECK(flow_step(f, 0, NULL) && flow_step(f, LS_BUTTON_JUMP, NULL) &&
          ls_world_player(f->attempt.world)->air);
}

TEST(after_any_remapping_the_saved_controls_load_and_the_arrows_reach_reset) {
    static const char *const names[][8] = {
        {"Up", "Down", "Space", "J", "W", "Return", "F11", "R"},
        {"dpup", "dpdown", "a", "b", "leftshoulder", "back", "stickup", "x"}};
    g_autoptr(sitting) s = sit(SHORT_RUN, NULL);
    flow *f = &s->flow;
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    flow_set_paused(f, true);
    press(f, LS_KEYBOARD, "Down Down Down Return");
    for (int i = 0; i < 60; i++) {
        const ls_device device = (ls_device)g_rand_int_range(random, 0, LS_DEVICE_COUNT);
        const ls_input input = {device, names[device][g_rand_int_range(random, 0, 8)]};
        press(f, LS_KEYBOARD, "Return");
        press(f, device, input.name);
        CHECK_EQUAL(ls_bound_button(&f->menus.bindings, input), ls_can_bind(input) ? 1 << i % 5 : 0);
        press(f, LS_KEYBOARD, ls_can_bind(input) ? "" : "Escape");
        // The reader refuses a button with no key and a key with two buttons.
        const preferences kept = preferences_load(s->files.folder, NULL);
        assert_memory_equal(&kept.bindings, &f->menus.bindings, sizeof kept.bindings);
        press(f, LS_KEYBOARD, i % 5 == 4 ? "Down Down Down" : "Down");
    }
    press(f, LS_KEYBOARD, "Up Up Return");
    sit_again(s);
    const ls_bindings usual = ls_default_bindings();
    assert_memory_equal(&f->menus.bindings, &usual, sizeof usual);
}

TEST(the_volumes_and_mute_are_set_in_the_menu_and_kept) {
    g_autoptr(sitting) s = sit(SHORT_RUN, NULL);
    flow *f = &s->flow;
    flow_set_paused(f, true);
    press(f, LS_KEYBOARD, "Up Up Return Down Right Left Left Left Down Left Up Up Return");
    sit_again(s);
    CHECK(f->menus.volume.music == 70 && f->menus.volume.effects == 90 && f->menus.volume.muted);
    flow_set_volume(f, ls_volume_turned(f->menus.volume, -8, -8));
    CHECK_CONTAINS(flow_view(f, &(ls_page){0}).hint, "Music 0%   Effects 10%");
    s->def.mute = true;
    sit_again(s);
    CHECK(f->menus.volume.muted);
    s->def.mute = false;
    sit_again(s);
    CHECK(f->menus.volume.music == 0 && f->menus.volume.effects == 10 && !f->menus.volume.muted);
}
