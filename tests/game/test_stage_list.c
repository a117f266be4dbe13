#include <unistd.h>

#include "support/scratch.h"

static scratch with_stages(const char *listed) {
    scratch s = scratch_new();
    g_autofree char *list =
        g_strdup_printf("{'format': 'loopsmith-game', 'version': 1, 'stages': %s}", listed);
    scratch_write(&s, "a.game.json", list);
    scratch_write(&s, "bad.stage.json", "{'format': 'loopsmith-stage', 'version': 1}");
    scratch_write(&s, "good.stage.json",
                  "{'format': 'loopsmith-stage', 'version': 1, 'size': [8192, 700], 'start': [96, 580], "
                  "'characters': ['flyer', 'glider'], " FLAT_FLOOR "}");
    g_autofree char *link = scratch_path(&s, "link.stage.json");
    CHECK(symlink("good.stage.json", link) == 0);
    return s;
}

TEST(a_wrong_list_is_refused_at_its_place_before_anything_is_played) {
    static const char *const cases[][2] = {
        {"[]", "a.game.json: stages: expected a list of 1 to 100"},
        {"[7]", "stages[0]: expected text"},
        {"['good.stage.json', 'gone.stage.json']", "stages[1]: there is no file \"gone.stage.json\""},
        {"['../good.stage.json']", "may leave the list's folder"},
        {"['/good.stage.json']", "may leave the list's folder"},
        {"['link.stage.json']", "symbolic link"},
        {"['a.game.json']", "expected \"loopsmith-stage\""},
        {"['good.stage.json', 'bad.stage.json']", "bad.stage.json: size"},
    };
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        g_auto(scratch) s = with_stages(cases[i / 2][0]);
        CHECK_EQUAL(scratch_run(&s, i % 2 == 0 ? "check a.game.json" : "play a.game.json"), 1);
        CHECK_CONTAINS(s.err, cases[i / 2][1]);
    }
}

TEST(play_refuses_options_that_the_file_cannot_honour) {
    g_auto(scratch) s = with_stages("['good.stage.json']");
    CHECK_EQUAL(scratch_run(&s, "play good.stage.json --character dasher"), 1);
    CHECK_CONTAINS(s.err, "allows: flyer, glider");
    CHECK_EQUAL(scratch_run(&s, "play good.stage.json --character flier"), 2);
    CHECK_EQUAL(scratch_run(&s, "play a.game.json --record a.jsonl"), 2);
    CHECK_CONTAINS(s.err, "not a list");
}

TEST(the_bundled_tour_is_checked_from_another_folder) {
    g_auto(scratch) s = scratch_new();
    CHECK_EQUAL(scratch_run(&s, "check '" SOURCE_DIR "/data/stages/tour.game.json'"), 0);
    CHECK_CONTAINS(s.out, "cascade-cove.stage.json: ok");
    CHECK_CONTAINS(s.out, "tour.game.json: ok");
}
