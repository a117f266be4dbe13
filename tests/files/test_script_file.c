#include "support/play.h"

static GPtrArray *parse(const char *quoted, ls_error *error) {
    g_autofree char *text = json_text("%s", quoted);
    return ls_script_parse(&(ls_report){.file = "my.jsonl", .error = error}, text);
}

TEST(a_broken_script_is_refused_with_its_line_place_and_cause) {
    static const char *const cases[][2] = {
        {"\n\n", "my.jsonl: the script has no run"},
        {"{'inputs': 'R'}\r\n\r\n{'inputs' 'R'}", "my.jsonl: line 3: column 13: not valid JSON"},
        {"{}", "line 1: inputs: is missing"},
        {"{'inputs': 'R RX*3'}", "inputs: word 2, \"RX*3\": the buttons are"},
        {"{'inputs': 'R.'}", "word 1"},
        {"{'inputs': '*3'}", "word 1"},
        {"{'inputs': 'R*'}", "whole number"},
        {"{'inputs': 'R*-1'}", "whole number"},
        {"{'inputs': 'R*99999999999999999999999'}", "limit of 10000000"},
        {"{'inputs': 'R*9000000 L*9000000'}", "word 2"},
        {"{'inputs': '', 'rules': 'modren'}", "rules: \"modren\" is unknown; did you mean \"modern\""},
        {"{'inputs': '', 'character': 'flier'}", "did you mean \"flyer\""},
        {"{'inputs': '', 'water': 'deep'}", "water: expected a number"},
        {"{'inputs': '', 'start': {'angle': 256}}", "start.angle: expected a whole number from 0 to 255"},
        {"{'inputs': '', 'start': {'air': 2}}", "start.air"},
        {"{'inputs': '', 'start': {'gsp': 1e9}}", "start.gsp"},
        {"{'inputs': '', 'start': {'state': 'hrut'}}", "did you mean \"hurt\""},
        {"{'inputs': '', 'start': {'held': 'Q'}}", "start.held"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        ls_error error = {""};
        CHECK(parse(cases[i][0], &error) == NULL);
        CHECK_CONTAINS(error.message, cases[i][1]);
    }
}

TEST(runs_are_written_with_repeats_joined_and_buttons_in_order) {
    g_autoptr(GPtrArray) script = parse("{'inputs': ' r*2  R\\tjr*1 RJ L*0 . ', 'character': "
                                        "'Glider'}\r{'name': 'b\\'', 'rules': 'S1', 'inputs': 'JRLDU'}\n",
                                        NULL);
    g_autofree char *text = ls_script_to_text(script);
    g_autofree char *expected = json_text("{'name': '1', 'character': 'glider', 'inputs': 'R*3 RJ*2 .'}\n"
                                          "{'name': 'b\\'', 'rules': 's1', 'inputs': 'UDLRJ'}\n");
    assert_string_equal(text, expected);
}

TEST(with_no_start_the_player_stands_on_ground_that_is_near_and_otherwise_falls) {
    static const int cases[][3] = {{580, 580, 0}, {570, 580, 0}, {595, 580, 0}, {610, 580, 0}, {400, 400, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'start': [96, %d]", cases[i][0]);
        g_autoptr(ls_world) world = make_world(stage, "%s", "");
        CHECK_PIXELS(ls_world_player(world)->y, cases[i][1]);
        CHECK_EQUAL(ls_world_player(world)->air, cases[i][2]);
    }
}

TEST(a_start_sets_fields_with_no_side_effect) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'water': 100");
    g_autoptr(ls_world) wet =
        make_world(stage, "'start': {'y': 300.5, 'xsp': 4, 'rolling': 1, 'layer': 'b', 'breath': 7}");
    const ls_player *player = ls_world_player(wet);
    CHECK_PIXELS(player->y, 300.5);
    CHECK_PIXELS(player->xsp, 4);
    CHECK(player->underwater && player->ball && !player->air && player->layer == LS_LAYER_B &&
          player->breath == 7);
    g_autoptr(ls_world) dry = make_world(stage, "'water': null");
    CHECK(!ls_world_player(dry)->underwater);
}
