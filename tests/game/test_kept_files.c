#include <sys/wait.h>
#include <unistd.h>

#include "game/preferences.h"
#include "stage/game/records.h"
#include "support/scratch.h"

static const ls_course course = {"abc", "dasher", "modern"};

static void collect(void *context, const char *message) {
    g_string_append_printf(context, "%s\n", message);
}

static void check_unchanged(const scratch *s, const char *name, const char *quoted) {
    g_autofree char *path = scratch_path(s, name);
    g_autofree char *expected = json_text("%s", quoted);
    g_autofree char *text = NULL;
    CHECK(g_file_get_contents(path, &text, NULL, NULL));
    assert_string_equal(text, expected);
}

static char *fingerprint(const char *keys) {
    g_autofree char *text = json_text("{'format': 'loopsmith-stage', 'version': 1, %s}", keys);
    g_autoptr(ls_document) document = ls_document_parse(&(ls_report){.file = ""}, text);
    return ls_stage_fingerprint(document);
}

TEST(an_edit_of_a_stages_own_enemy_changes_its_fingerprint) {
    g_auto(scratch) s = scratch_new();
    scratch_write(&s, "a.stage.json",
                  "{'format': 'loopsmith-stage', 'version': 1, 'size': [900, 700], 'start': [96, 580],"
                  "'objects': [{'type': 'enemy', 'x': 1, 'y': 1, 'file': 'e.enemy.json'}]}");
    g_autofree char *path = scratch_path(&s, "a.stage.json");
    g_autoptr(ls_document) document = ls_document_load(&(ls_report){.file = path});
    scratch_write(&s, "e.enemy.json",
                  "{'format': 'loopsmith-enemy', 'version': 1, 'phases': [{'moves': [{'move': 'hop'}]}]}");
    g_autofree char *before = ls_stage_fingerprint(document);
    scratch_write(&s, "e.enemy.json",
                  "{'format': 'loopsmith-enemy', 'version': 1, 'phases': [{'moves': [{'move': 'wait'}]}]}");
    g_autofree char *after = ls_stage_fingerprint(document);
    assert_string_not_equal(before, after);
}

TEST(an_edit_changes_a_stages_fingerprint_and_its_spacing_does_not) {
    g_autofree char *first = fingerprint("'size': [900, 700], 'start': [96, 580]");
    g_autofree char *respaced = fingerprint("'start':[96.0,580],\r\n'size':[900,700]");
    g_autofree char *edited = fingerprint("'size': [900, 700], 'start': [97, 580]");
    assert_string_equal(first, respaced);
    assert_string_not_equal(first, edited);
}

TEST(a_time_is_no_record_if_another_game_has_just_beaten_it) {
    g_auto(scratch) s = scratch_new();
    ls_records one = ls_records_open(s.folder, NULL);
    ls_records other = ls_records_open(s.folder, NULL);
    CHECK(ls_records_offer(&one, course, 100) && !ls_records_offer(&other, course, 150));
    ls_records_close(&one);
    one = ls_records_open(s.folder, NULL);
    CHECK_EQUAL(ls_records_best(&one, course), 100);
    CHECK_EQUAL(ls_records_best(&one, (ls_course){"abc", "flyer", "modern"}), 0);
    ls_records_close(&one);
    ls_records_close(&other);
}

TEST(games_that_save_at_once_lose_no_record) {
    enum { GAMES = 3, TIMES = 30 };
    g_auto(scratch) s = scratch_new();
    for (int game = 0; game < GAMES; game++) {
        if (fork() == 0) {
            ls_records records = ls_records_open(s.folder, NULL);
            for (int i = game; i < TIMES; i += GAMES) {
                ls_records_offer(&records, (ls_course){g_strdup_printf("%d", i), "dasher", "s1"}, i + 1);
            }
            _exit(0);
        }
    }
    for (int game = 0; game < GAMES; game++) {
        CHECK(wait(NULL) > 0);
    }
    ls_records records = ls_records_open(s.folder, NULL);
    CHECK_EQUAL(g_hash_table_size(records.times), TIMES);
    ls_records_close(&records);
}

TEST(damaged_records_are_a_warning_and_are_left_as_they_are) {
    static const char *const cases[][2] = {
        {"{'format': 'loopsmith-records', 'vers", "records.json: line 1"},
        {"{'format': 'loopsmith-records', 'version': 2}", "newer"},
        {"{'format': 'loopsmith-records', 'version': 1, 'times': [{'stage': 3}]}", "times[0].stage"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(scratch) s = scratch_new();
        g_autoptr(GString) said = g_string_new(NULL);
        const ls_warning_sink sink = {.warn = collect, .context = said};
        scratch_write(&s, "records.json", cases[i][0]);
        ls_records records = ls_records_open(s.folder, &sink);
        CHECK_CONTAINS(said->str, cases[i][1]);
        CHECK(ls_records_offer(&records, course, 100) && ls_records_best(&records, course) == 100);
        CHECK_CONTAINS(said->str, "nothing was saved");
        check_unchanged(&s, "records.json", cases[i][0]);
        ls_records_close(&records);
    }
}

TEST(a_time_for_an_unknown_character_is_warned_of_and_does_not_stop_saving) {
    g_auto(scratch) s = scratch_new();
    g_autoptr(GString) said = g_string_new(NULL);
    scratch_write(&s, "records.json",
                  "{'format': 'loopsmith-records', 'version': 1, 'times': [{'stage': 'abc', 'character': "
                  "'digger', 'rules': 's1', 'frames': 9}]}");
    ls_records records = ls_records_open(s.folder, &(ls_warning_sink){.warn = collect, .context = said});
    CHECK_CONTAINS(said->str, "times[0].character: \"digger\" is unknown");
    CHECK(ls_records_offer(&records, course, 100));
    ls_records_close(&records);
    records = ls_records_open(s.folder, NULL);
    CHECK_EQUAL(g_hash_table_size(records.times), 2);
    ls_records_close(&records);
}

TEST(settings_that_would_lock_the_player_out_give_way_to_the_defaults) {
    static const char *const cases[][2] = {
        {"[]", "keyboard.up: expected a list of one to four"},
        {"['escape']", "keyboard.up[0]: the game needs"},
        {"['Any']", "no key called \"Any\""},
        {"['i', 'I']", "keyboard.up[1]: \"I\" is given twice"},
        {"['I']", "keyboard.down: is missing"},
    };
    const ls_bindings usual = ls_default_bindings();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(scratch) s = scratch_new();
        g_autoptr(GString) said = g_string_new(NULL);
        g_autofree char *text = g_strdup_printf(
            "{'format': 'loopsmith-settings', 'version': 1, 'keyboard': {'up': %s}}", cases[i][0]);
        scratch_write(&s, "settings.json", text);
        const preferences kept =
            preferences_load(s.folder, &(ls_warning_sink){.warn = collect, .context = said});
        CHECK_CONTAINS(said->str, cases[i][1]);
        assert_memory_equal(&kept.bindings, &usual, sizeof usual);
        preferences_keep_character(s.folder, NULL, "flyer");
        check_unchanged(&s, "settings.json", text);
    }
}
