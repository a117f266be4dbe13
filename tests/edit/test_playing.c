#include "edit/play/trial.h"
#include "support/editing.h"

static const ls_problem *problem_with(const ls_baked *baked, const char *words) {
    for (guint i = 0; i < baked->problems->len; i++) {
        const ls_problem *problem = &g_array_index(baked->problems, ls_problem, i);
        if (g_strrstr(problem->cause, words) != NULL) {
            return problem;
        }
    }
    return NULL;
}

TEST(problems_follow_the_edits_and_lead_to_their_places) {
    g_autoptr(ls_editor) e = edit_stage("{'path': 'M0 600 H2048 V1024 H0 Z', 'soild': 'top'}",
                                        "{'type': 'ring', 'x': 9000, 'y': 50}");
    g_auto(ls_baker) baker = {0};
    const ls_baked *baked = ls_baker_wait(&baker, e);
    CHECK_EQUAL(baked->problems->len, 3);
    CHECK(problem_with(baked, "no goal") != NULL);
    ls_go_to(e, problem_with(baked, "\"soild\": unknown key")->item);
    CHECK(chosen(e)->kind == LS_ITEM_SHAPE);
    ls_go_to(e, problem_with(baked, "This ring is outside")->item);
    CHECK(ls_distance(ls_bounds_centre(ls_viewport_area(&e->view)), (ls_vector){9000, 50}) < 1);
    command(e, "delete");
    set_field(e, "stage.start_y", 700);
    CHECK(ls_baker_poll(&baker, e) == NULL);
    baked = ls_baker_wait(&baker, e);
    CHECK(problem_with(baked, "ring") == NULL);
    CHECK_EQUAL(problem_with(baked, "inside solid ground")->item, LS_START_ID);
}

TEST(a_tunnel_that_ends_in_rock_is_a_problem_until_it_has_a_way_out) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, "");
    place(e, "s-tunnel", 500, 600);
    g_auto(ls_baker) baker = {0};
    CHECK_EQUAL(problem_with(ls_baker_wait(&baker, e), "blocked by solid ground")->item, chosen(e)->id);
    set_field(e, "place.y", 600 - field_value(e, "s_tunnel.drop"));
    CHECK(problem_with(ls_baker_wait(&baker, e), "blocked") == NULL);
}

TEST(a_run_is_the_games_own_and_leaves_only_its_path) {
    g_autoptr(ls_editor) e = edit_stage(GROUND ", {'path': 'M300 600 Q500 450 700 600'}", "");
    click(e, 500, 560, 0);
    g_autofree char *before = ls_editor_text(e);
    g_autoptr(ls_stage) stage = parse_stage(before);
    g_autoptr(ls_world) world = make_world(stage, "%s", "");
    g_auto(ls_baker) baker = {0};
    g_autoptr(ls_trial) trial = ls_trial_new(e, ls_baker_wait(&baker, e), NULL);
    for (guint frame = 0; frame < 200; frame++) {
        ls_trial_step(trial, LS_BUTTON_RIGHT);
        const ls_player *player = play(world, "R");
        CHECK(ls_same_vector(g_array_index(e->trail, ls_vector, frame),
                             (ls_vector){player->x / 256.0, player->y / 256.0}));
    }
    CHECK_CONTAINS(chosen_path(e), "M300 600");
    CHECK_EQUAL(undo_all(e), 0);
}

TEST(a_run_from_the_pointer_starts_there_or_above_the_ground_and_returns_there_after_a_death) {
    g_autoptr(ls_editor) e = edit_stage("{'path': 'M0 600 H1000 V1024 H0 Z'}", "");
    g_auto(ls_baker) baker = {0};
    g_autoptr(ls_trial) buried = ls_trial_new(e, ls_baker_wait(&baker, e), &(ls_vector){500, 900});
    for (int frame = 0; frame < 30; frame++) {
        ls_trial_step(buried, 0);
    }
    CHECK_EQUAL(ls_world_player(buried->world)->x >> 8, 500);
    CHECK_EQUAL(ls_world_player(buried->world)->y >> 8, 580);
    g_autoptr(ls_trial) falling = ls_trial_new(e, baker.latest, &(ls_vector){1500, 300});
    int returns = 0;
    for (int frame = 0; frame < 1200; frame++) {
        ls_trial_step(falling, 0);
        CHECK_PIXELS(ls_world_player(falling->world)->x, 1500);
        returns += ls_world_act(falling->world)->frame == 0;
    }
    CHECK(returns > 3);
}

TEST(the_chosen_character_plays_unless_the_stage_bars_it) {
    g_autoptr(ls_editor) e = edit_stage(GROUND, "");
    e->options[LS_OPTION_CHARACTER] = 1;
    g_auto(ls_baker) baker = {0};
    g_autoptr(ls_trial) flyer = ls_trial_new(e, ls_baker_wait(&baker, e), NULL);
    CHECK_PIXELS(ls_world_player(flyer->world)->y, 584); // Four pixels shorter than the dasher.
    set_field(e, "characters.flyer", false);
    g_autoptr(ls_trial) dasher = ls_trial_new(e, ls_baker_wait(&baker, e), NULL);
    CHECK_PIXELS(ls_world_player(dasher->world)->y, 580);
}

TEST(a_themes_character_can_be_played_and_barred) {
    g_autofree char *text =
        json_text("{'format': 'loopsmith-stage', 'version': 1, 'size': [2048, 1024], 'start': [96, 580], "
                  "'theme': {'characters': {'mole': {'standing': [9, 12]}}}, 'shapes': [" GROUND "]}");
    g_autoptr(ls_editor) e = edit_text(text);
    e->options[LS_OPTION_CHARACTER] = 3;
    g_auto(ls_baker) baker = {0};
    g_autoptr(ls_trial) mole = ls_trial_new(e, ls_baker_wait(&baker, e), NULL);
    CHECK_PIXELS(ls_world_player(mole->world)->y, 587);
    set_field(e, "characters.flyer", false);
    CHECK_SAVED(e, "'characters': ['dasher', 'glider', 'mole']");
    set_field(e, "characters.mole", false);
    CHECK_SAVED(e, "'characters': ['dasher', 'glider']");
}

TEST(a_stage_too_tangled_to_bake_can_be_edited_and_says_why_it_cannot_be_played) {
    g_autoptr(GString) star = g_string_new("{'path': 'M1000 100");
    for (int i = 1; i < 1501; i++) {
        const ls_vector way = ls_heading(i * 750 * 360.0 / 1501 - 90);
        g_string_append_printf(star, " L%d %d", (int)(1000 + 400 * way.x), (int)(500 + 400 * way.y));
    }
    g_autoptr(ls_editor) e = edit_stage(g_string_append(star, "'}")->str, "");
    g_auto(ls_baker) baker = {0};
    CHECK(ls_trial_new(e, ls_baker_wait(&baker, e), NULL) == NULL);
    CHECK_CONTAINS(e->notice, "too tangled");
    ls_go_to(e, problem_with(baker.latest, "too tangled")->item);
    command(e, "delete");
    CHECK(ls_baker_wait(&baker, e)->stage != NULL);
}
