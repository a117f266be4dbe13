#include "edit/play/scout.h"
#include "support/editing.h"

static void wait_for_map(ls_scout *scout, ls_baker *baker, const ls_editor *e) {
    do {
        g_usleep(2000);
        ls_scout_poll(scout, e, ls_baker_wait(baker, e));
    } while (scout->job != NULL);
}

TEST(the_map_follows_the_stage_and_the_character_and_can_be_stopped) {
    g_autoptr(ls_editor) e =
        edit_stage(GROUND, "{'type': 'goal', 'x': 300, 'y': 576}, {'type': 'ring', 'x': 100, 'y': 400},"
                           "{'type': 'ring', 'x': 124, 'y': 400}");
    g_auto(ls_baker) baker = {0};
    g_auto(ls_scout) scout = {0};
    wait_for_map(&scout, &baker, e);
    CHECK(scout.map == NULL);
    e->options[LS_OPTION_SHOW_REACH] = true;
    wait_for_map(&scout, &baker, e);
    CHECK_EQUAL(scout.map->solution.verdict, LS_SOLVED);
    g_autoptr(GArray) problems = ls_reach_problems(scout.map);
    CHECK_EQUAL(problems->len, 1);
    CHECK_CONTAINS(g_array_index(problems, ls_problem, 0).cause, "2 rings at 100, 400");

    e->options[LS_OPTION_CHARACTER] = 1;
    wait_for_map(&scout, &baker, e);
    CHECK_EQUAL(scout.map->missed->len, 0);

    set_field(e, "stage.start_x", 50);
    ls_scout_poll(&scout, e, NULL);
    CHECK(scout.map == NULL);
    ls_scout_poll(&scout, e, ls_baker_wait(&baker, e));
    ls_scout_stop(&scout);
    ls_scout_poll(&scout, e, ls_baker_wait(&baker, e));
    CHECK(scout.job == NULL && scout.map != NULL);
}
