// The program as a user runs it.
#include <cairo.h>
#include <string.h>

#include "support/scratch.h"

#define HEAD "{'format': 'loopsmith-stage', 'version': 1, 'size': [900, 700], "
#define OBJECTS                                                                                              \
    "'objects': [{'type': 'ring', 'x': 111, 'y': 580}, {'type': 'ring', 'x': 800.5, 'y': 9}, {'type': "      \
    "'goal', 'x': 500, 'y': 576}]"

static scratch with_stage(void) {
    const scratch s = scratch_new();
    scratch_write(&s, "a.stage.json", HEAD "'start': [96, 580], " FLAT_FLOOR ", " OBJECTS "}");
    scratch_write(&s, "a.jsonl", "{'name': 'go', 'inputs': 'R*2'}\n{'name': 'far', 'inputs': 'R*200'}");
    return s;
}

TEST(help_and_version_succeed_and_wrong_usage_exits_2) {
    g_auto(scratch) s = with_stage();
    CHECK_EQUAL(scratch_run(&s, "--version"), 0);
    assert_string_equal(s.out, "loopsmith " LS_VERSION "\n");
    CHECK_EQUAL(scratch_run(&s, "--help"), 0);
    CHECK_CONTAINS(s.out, "render");
    CHECK_EQUAL(scratch_run(&s, "sim --help"), 0);
    CHECK_CONTAINS(s.out, "--objects");
    static const char *const wrong[][2] = {
        {"", "Usage"},
        {"chek a.stage.json", "did you mean \"check\""},
        {"check", "one stage file"},
        {"fmt a b", "one stage file"},
        {"sim a.stage.json", "--script"},
        {"sim a.stage.json --script a.jsonl --fast", "--fast"},
        {"sim a.stage.json --script a.jsonl --objects rnig", "did you mean \"ring\""},
        {"render a.stage.json", "-o"},
        {"render a.stage.json -o a.stage.json", ".png"},
        {"render a.stage.json -o a.png --frame 3", "--script"},
        {"render a.stage.json -o a.png --height 0", "--height"},
        {"play a.stage.json --record a.stage.json", "overwrite"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        CHECK_EQUAL(scratch_run(&s, wrong[i][0]), 2);
        CHECK_CONTAINS(s.err, wrong[i][1]);
        assert_string_equal(s.out, "");
    }
}

TEST(bad_input_exits_1_and_prints_nothing_else) {
    g_auto(scratch) s = with_stage();
    scratch_write(&s, "bad.json", "{");
    scratch_write(&s, "bad.jsonl", "{'inputs': 'R'}\n{'inputs': 'Q'}");
    static const char *const wrong[][2] = {
        {"check none.json", "none.json: cannot be read"},
        {"check .", ".: cannot be read"},
        {"fmt bad.json", "bad.json: line 1"},
        {"sim a.stage.json --script bad.jsonl", "bad.jsonl: line 2: inputs"},
        {"render a.stage.json -o none/a.png", "no folder"},
        {"render a.stage.json -o a.png --script a.jsonl --frame 3", "only 2 frames"},
        {"play a.stage.json --replay bad.jsonl", "bad.jsonl: line 2"},
        {"play a.stage.json --record none/a.jsonl", "no folder"},
        {"play a.stage.json", "no display"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        CHECK_EQUAL(scratch_run(&s, wrong[i][0]), 1);
        CHECK_CONTAINS(s.err, wrong[i][1]);
        assert_string_equal(s.out, "");
    }
    g_autofree char *picture = scratch_path(&s, "a.png");
    CHECK(!g_file_test(picture, G_FILE_TEST_EXISTS));
}

TEST(sim_prints_exact_decimals_for_each_frame_of_each_run) {
    g_auto(scratch) s = with_stage();
    CHECK_EQUAL(scratch_run(&s, "sim a.stage.json --script a.jsonl"), 0);
    CHECK(g_str_has_prefix(
        s.out,
        "run,frame,x,y,xsp,ysp,gsp,angle,air,rolling,underwater,layer,rings,breath,invulnerable,state\n"
        "go,1,96.046875,580,0.046875,0,0.046875,0,0,0,0,a,0,30,0,normal\n"
        "go,2,96.140625,580,0.09375,0,0.09375,0,0,0,0,a,0,30,0,normal\n"
        "far,1,96.046875,"));
    g_auto(GStrv) all = g_strsplit(s.out, "\n", -1);
    CHECK_EQUAL(g_strv_length(all), 1 + 202 + 1);
    CHECK(g_str_has_suffix(all[202], ",finished"));
    CHECK_EQUAL(scratch_run(&s, "sim a.stage.json --script a.jsonl --last"), 0);
    g_autofree char *last = g_strdup_printf("%s\n%s\n%s\n", all[0], all[2], all[202]);
    assert_string_equal(s.out, last);
    CHECK_EQUAL(scratch_run(&s, "sim a.stage.json --script a.jsonl --last --objects ring"), 0);
    assert_string_equal(
        s.out, "run,frame,id,x,y,xsp,ysp\ngo,2,0,111,580,0,0\ngo,2,1,800.5,9,0,0\nfar,200,1,800.5,9,0,0\n");
}

TEST(a_run_name_stays_text_in_the_trace) {
    g_auto(scratch) s = with_stage();
    scratch_write(&s, "b.jsonl", "{'name': 'a,\\'b\\'\\n', 'inputs': '.'}\n{'name': '=1+1', 'inputs': '.'}");
    CHECK_EQUAL(scratch_run(&s, "sim a.stage.json --script b.jsonl"), 0);
    CHECK_CONTAINS(s.out, "\n\"a,\"\"b\"\"\n\",1,96,");
    CHECK_CONTAINS(s.out, "\n'=1+1,1,96,");
}

TEST(check_warns_of_a_buried_start_and_a_missing_goal_but_succeeds) {
    g_auto(scratch) s = with_stage();
    CHECK_EQUAL(scratch_run(&s, "check a.stage.json"), 0);
    assert_string_equal(s.err, "");
    scratch_write(&s, "b.json",
                  HEAD "'start': [96, 600], " FLAT_FLOOR
                       ", 'objects': [{'type': 'ring', 'x': 901, 'y': 9}]}");
    CHECK_EQUAL(scratch_run(&s, "check b.json"), 0);
    CHECK_CONTAINS(s.err, "warning: b.json: start: the start is inside solid ground");
    CHECK_CONTAINS(s.err, "no goal");
    CHECK_CONTAINS(s.err, "objects[0]: this ring is outside");
}

TEST(check_warns_of_a_tube_with_no_way_out_and_an_arena_with_no_foe) {
    g_auto(scratch) s = with_stage();
    scratch_write(&s, "b.json",
                  HEAD "'start': [96, 580], " FLAT_FLOOR ", 'objects': ["
                       "{'type': 'tube', 'x': 200, 'y': 580, 'path': 'M0 0 H50 V70'},"
                       "{'type': 'tube', 'x': 200, 'y': 580, 'path': 'M0 0'},"
                       "{'type': 'arena', 'x': 300, 'y': 480}, {'type': 'enemy', 'x': 600, 'y': 580}]}");
    CHECK_EQUAL(scratch_run(&s, "check b.json"), 0);
    CHECK_CONTAINS(s.err, "objects[0]: this tube ends in solid ground");
    CHECK_CONTAINS(s.err, "objects[1]: this tube has no length");
    CHECK_CONTAINS(s.err, "objects[2]: this arena never locks");
}

/// Checks a picture's size, and returns the colour of one pixel as 0xRRGGBB.
static uint32_t pixel_of(const scratch *s, int width, int height, int x, int y) {
    g_autofree char *path = scratch_path(s, "A.PNG");
    cairo_surface_t *picture = cairo_image_surface_create_from_png(path);
    CHECK_EQUAL(cairo_image_surface_get_width(picture), width);
    CHECK_EQUAL(cairo_image_surface_get_height(picture), height);
    const uint32_t colour = ((const uint32_t *)(void *)cairo_image_surface_get_data(picture))[y * width + x];
    cairo_surface_destroy(picture);
    return colour & 0xFFFFFFU;
}

static bool is_earthy(uint32_t colour) {
    return colour >> 16U > (colour & 255U);
}

TEST(render_draws_the_solids_the_stage_and_the_view) {
    g_auto(scratch) s = with_stage();
    CHECK_EQUAL(scratch_run(&s, "render a.stage.json -o A.PNG --solids"), 0);
    CHECK_EQUAL(pixel_of(&s, 900, 700, 899, 599), 0);
    CHECK_EQUAL(pixel_of(&s, 900, 700, 899, 600), 0xFFFFFF);
    CHECK_EQUAL(scratch_run(&s, "render a.stage.json -o A.PNG"), 0);
    CHECK(is_earthy(pixel_of(&s, 900, 700, 300, 650)) && !is_earthy(pixel_of(&s, 900, 700, 300, 500)));
    CHECK_EQUAL(scratch_run(&s, "render a.stage.json -o A.PNG --script a.jsonl --frame 2 --height 360"), 0);
    CHECK(is_earthy(pixel_of(&s, 640, 360, 320, 300)) && !is_earthy(pixel_of(&s, 640, 360, 320, 2)));
}

TEST(the_bundled_stage_is_clean_formatted_and_finished_by_its_script_in_about_a_minute) {
    g_auto(scratch) s = scratch_new();
    const char *path = SOURCE_DIR "/data/stages/pangolin-coast.stage.json";
    g_autofree char *stage = g_shell_quote(path);
    g_autofree char *script = g_shell_quote(SOURCE_DIR "/data/stages/pangolin-coast.run.jsonl");
    g_autofree char *check = g_strdup_printf("check %s", stage);
    g_autofree char *fmt = g_strdup_printf("fmt %s", stage);
    g_autofree char *sim = g_strdup_printf("sim %s --script %s --last", stage, script);
    g_autofree char *text = NULL;
    CHECK(g_file_get_contents(path, &text, NULL, NULL));
    CHECK(scratch_run(&s, check) == 0 && s.err[0] == '\0');
    CHECK(scratch_run(&s, fmt) == 0 && strcmp(s.out, text) == 0);
    CHECK(scratch_run(&s, sim) == 0 && g_str_has_suffix(s.out, ",finished\n"));
    CHECK_CONTAINS(s.out, "\nfinish,");
    CHECK_RANGE(g_ascii_strtod(strstr(s.out, "\nfinish,") + 8, NULL) / 60, 45, 80);
}
