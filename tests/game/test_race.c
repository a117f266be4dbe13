// The ghost of the best run.
#include "support/sitting.h"

static char *best_run_path(const sitting *s) {
    return ls_records_run_path(&s->keeper.records, (ls_course){"1", "dasher", "modern"});
}

static void dawdle_to_the_goal(flow *f, int frames) {
    CHECK(flow_restart(f, NULL));
    for (int i = 0; i < frames; i++) {
        CHECK(flow_step(f, 0, NULL));
    }
    hold(f, LS_BUTTON_RIGHT);
}

static const ls_rival *ghost_of(const flow *f) {
    ls_page page;
    return flow_view(f, &page).rival;
}

/// The ghost must be where a player who holds right is, and that player where it would be alone.
static void check_ghost_holds_right(flow *f) {
    g_autoptr(ls_world) alone = make_world(f->attempt.stage, "%s", "");
    for (int i = 0; i < 60; i++) {
        CHECK(flow_step(f, 0, NULL));
        const ls_fixed x = play(alone, "R")->x;
        CHECK_EQUAL(ls_rival_stance(ghost_of(f))->at.x, x);
        CHECK_PIXELS(ls_world_player(f->attempt.world)->x, 96);
    }
    CHECK_EQUAL(ls_rival_stance(ghost_of(f))->pose, LS_POSE_WALK);
}

TEST(the_best_run_is_raced_in_later_sittings_until_it_is_switched_off) {
    g_autoptr(sitting) s = sit(SHORT_RUN, NULL);
    flow *f = &s->flow;
    CHECK(ghost_of(f) == NULL);
    dawdle_to_the_goal(f, 20);
    dawdle_to_the_goal(f, 0);
    dawdle_to_the_goal(f, 10);
    sit_again(s);
    CHECK_EQUAL(ls_rival_time(ghost_of(f)), f->card.best_time);
    check_ghost_holds_right(f);
    hold(f, LS_BUTTON_RIGHT);
    CHECK_EQUAL(ls_world_player(f->attempt.world)->rings, 1);
    sit_again(s);
    flow_set_paused(f, true);
    press(f, LS_KEYBOARD, "Up Up Return");
    CHECK(ghost_of(f) == NULL);
    sit_again(s);
    CHECK(ghost_of(f) == NULL && f->menus.has_ghost);
    s->def.rules = ls_rules_at(0);
    sit_again(s);
    CHECK(!f->menus.has_ghost);
}

TEST(a_ghost_goes_by_the_clock_so_its_deaths_are_cut_and_it_comes_back_after_the_players) {
    g_autoptr(sitting) s = sit(LEDGE, NULL);
    flow *f = &s->flow;
    lose_a_life(f);
    hold(f, LS_BUTTON_RIGHT);
    sit_again(s);
    lose_a_life(f);
    check_ghost_holds_right(f);
}

static void count_warning(void *count, const char *message) {
    CHECK_CONTAINS(message, ".run.jsonl");
    ++*(int *)count;
}

TEST(a_damaged_best_run_is_one_warning_and_a_time_with_no_run_gets_the_next) {
    g_autoptr(sitting) s = sit(SHORT_RUN, NULL);
    flow *f = &s->flow;
    int warnings = 0;
    s->keeper.warnings = &(ls_warning_sink){.warn = count_warning, .context = &warnings};
    dawdle_to_the_goal(f, 5);
    const int32_t best = f->card.best_time;
    g_autofree char *path = best_run_path(s);
    static const char *const damaged[] = {"", "{\"inputs\": \"R*", "{\"inputs\": \"L*9\"}"};
    for (size_t i = 0; i < G_N_ELEMENTS(damaged); i++) {
        CHECK(g_file_set_contents(path, damaged[i], -1, NULL));
        sit_again(s);
        dawdle_to_the_goal(f, 9);
        CHECK(ghost_of(f) == NULL && f->card.best_time == best);
        CHECK_EQUAL(warnings, i + 1);
    }
    CHECK(remove(path) == 0);
    dawdle_to_the_goal(f, 9);
    sit_again(s);
    CHECK_EQUAL(ls_rival_time(ghost_of(f)), best + 4);
    CHECK_EQUAL(warnings, G_N_ELEMENTS(damaged));
}

TEST(a_script_is_raced_by_its_fastest_run) {
    g_autoptr(sitting) s = sit(SHORT_RUN, NULL);
    g_autoptr(GPtrArray) script =
        ls_script_parse(&(ls_report){.file = ""},
                        "{\"inputs\": \"L*9\"}\n{\"inputs\": \"R*200\"}\n{\"inputs\": \".*9 R*200\"}");
    s->def.race = ls_runs_of(script);
    sit_again(s);
    check_ghost_holds_right(&s->flow);
}
