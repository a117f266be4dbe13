#include <string.h>

#include "support/scratch.h"

static char *read_file(const scratch *s, const char *name) {
    g_autofree char *path = scratch_path(s, name);
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    return text;
}

TEST(a_new_theme_and_its_stage_pass_the_check_and_are_never_overwritten) {
    g_auto(scratch) s = scratch_new();
    CHECK_EQUAL(scratch_run(&s, "theme new snow/ --extends ruins --copy ring.png Glider"), 0);
    CHECK_EQUAL(scratch_run(&s, "check snow.stage.json"), 0);
    assert_string_equal(s.err, "");
    CHECK_EQUAL(scratch_run(&s, "check snow"), 0);
    assert_string_equal(s.err, "");
    CHECK_EQUAL(scratch_run(&s, "theme list"), 0);
    CHECK(
        g_regex_match_simple("^snow +here .*^ruins +bundled", s.out, G_REGEX_MULTILINE | G_REGEX_DOTALL, 0));
    g_autofree char *climb = read_file(&s, "snow/glider/climb.svg");
    CHECK(climb != NULL);

    scratch_write(&s, "mine.stage.json", "mine");
    CHECK_EQUAL(scratch_run(&s, "theme new snow"), 1);
    CHECK_EQUAL(scratch_run(&s, "theme new mine"), 1);
    CHECK_CONTAINS(s.err, "mine.stage.json is there already");
    CHECK_EQUAL(scratch_run(&s, "theme new ice --extends ruin"), 1);
    CHECK_CONTAINS(s.err, "did you mean \"ruins\"");
    CHECK_EQUAL(scratch_run(&s, "theme new ice --copy ring glidr"), 1);
    CHECK_CONTAINS(s.err, "did you mean \"glider\"");
    CHECK(read_file(&s, "mine/theme.json") == NULL && read_file(&s, "ice/theme.json") == NULL);
    CHECK_EQUAL(scratch_run(&s, "theme new"), 2);
    CHECK_EQUAL(scratch_run(&s, "theme lst"), 2);
}

TEST(a_copy_of_any_picture_keeps_its_size_frames_and_anchor) {
    for (const char *const *name = (const char *[]){"coast", "ruins", "factory", NULL}; *name != NULL;
         name++) {
        g_auto(scratch) s = scratch_new();
        g_autofree char *list = g_strconcat("theme pictures ", *name, NULL);
        CHECK_EQUAL(scratch_run(&s, list), 0);
        g_autofree char *before = g_strdup(s.out);
        CHECK(g_regex_match_simple("^dasher/stand +[0-9]+ +[0-9]+ +[0-9]+ +[0-9.]+, [0-9.]+$", before,
                                   G_REGEX_MULTILINE, 0));
        g_autoptr(GString) make = g_string_new(NULL);
        g_string_printf(make, "theme new all --extends %s --copy", *name);
        g_auto(GStrv) lines = g_strsplit(before, "\n", -1);
        for (char **line = lines + 1; **line != '\0'; line++) {
            g_string_append_printf(make, " %.*s", (int)strcspn(*line, " "), *line);
        }
        CHECK_EQUAL(scratch_run(&s, make->str), 0);
        CHECK_EQUAL(scratch_run(&s, "theme pictures all"), 0);
        assert_string_equal(s.out, before);
    }
}

TEST(checking_a_theme_finds_a_misnamed_picture_and_a_wrong_value) {
    g_auto(scratch) s = scratch_new();
    CHECK_EQUAL(scratch_run(&s, "theme new t"), 0);
    scratch_write(&s, "t/rnig.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'/>");
    CHECK_EQUAL(scratch_run(&s, "check t/theme.json"), 0);
    CHECK_CONTAINS(s.err,
                   "t/rnig.svg replaces no picture, and the theme does not use it; did you mean \"ring\"?");
    scratch_write(&s, "t/theme.json", "{'format': 'loopsmith-theme', 'version': 1, 'shadow': 'blue'}");
    CHECK_EQUAL(scratch_run(&s, "check t"), 1);
    CHECK_CONTAINS(s.err, "t/theme.json: shadow");
}
