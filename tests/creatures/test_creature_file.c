// Enemy files: what is refused, what is kept, and what the manual says of them.
#include <glib/gstdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/world/stage_internal.h"
#include "stage/creatures/assets.h"
#include "stage/creatures/creature_file.h"
#include "stage/io/files.h"
#include "support/creatures.h"

static void expect_refusal(const scratch *s, const char *name, const char *part) {
    g_autofree char *keys = g_strdup_printf(
        "'objects': [{'type': 'ring', 'x': 1, 'y': 1}, {'type': 'enemy', 'x': 9, 'y': 9, 'file': '%s'}]",
        name);
    g_autoptr(GString) said = g_string_new(NULL);
    CHECK(load_in(s, keys, said) == NULL);
    CHECK_CONTAINS(strstr(said->str, "error: "), "s.stage.json: objects[1].file: ");
    CHECK_CONTAINS(said->str, part);
}

TEST(a_broken_file_is_an_error_that_names_both_places) {
    static const char *const cases[][2] = {
        {"", "e.enemy.json: the file is empty"},
        {CREATURE_START ",\n 'width' 3}", "e.enemy.json: line 2, column"},
        {"{'format': 'loopsmith-stage', 'version': 1}", "e.enemy.json: format: expected \"loopsmith-enemy\""},
        {"{'format': 'loopsmith-enemy', 'version': 2}", "open it with a newer Loopsmith"},
        {CREATURE_START ", 'width': 257}", "e.enemy.json: width: expected a whole number from 4 to 256"},
        {CREATURE_START ", 'picture': {'frames': 2}}", "picture.file: is missing"},
        {CREATURE_START ", 'phases': [{}, {'then': 3}]}", "phases[1].then: there is no such phase"},
        {CREATURE_START ", 'phases': [{'at_hit_points': 2}, {'at_hit_points': 2}]}",
         "phases[1].at_hit_points: an earlier"},
        {CREATURE_START ", 'phases': [0,0,0,0,0,0,0,0,0,0,0,0,0]}", "phases: there are 13; the limit is 12"},
        {CREATURE_START ", 'phases': [{'moves': [{'speed': 3}]}]}", "phases[0].moves[0].move: is missing"},
        {CREATURE_START ", 'phases': [{'moves': [{'move': 'shot'}]}]}",
         "moves[0].move: \"shot\" is unknown; did you mean \"shoot\"?"},
        {CREATURE_START ", 'phases': [{'moves': [{'move': 'hop'}, {'move': 'fly'}]}]}",
         "phases[0].moves[1].move: a phase's moves act at once"},
    };
    g_auto(scratch) s = scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write(&s, "e.enemy.json", cases[i][0]);
        expect_refusal(&s, "e.enemy.json", cases[i][1]);
    }
    expect_refusal(&s, "absent.enemy.json", "absent.enemy.json: cannot be read");
    expect_refusal(&s, "carb", "did you mean \"crab\"?");
}

TEST(only_ordinary_files_below_the_stage_are_read) {
    g_auto(scratch) s = scratch_new();
    g_auto(scratch) elsewhere = scratch_new();
    scratch_write(&elsewhere, "e.enemy.json", CREATURE_START "}");
    g_autofree char *outside = scratch_path(&elsewhere, "e.enemy.json");
    g_autofree char *link = scratch_path(&s, "link.enemy.json");
    g_autofree char *folder_link = scratch_path(&s, "out");
    g_autofree char *pipe = scratch_path(&s, "pipe.enemy.json");
    g_autofree char *padding = g_strnfill(LS_LARGEST_CREATURE_FILE + 1, ' ');
    CHECK(symlink(outside, link) == 0 && symlink(elsewhere.folder, folder_link) == 0 &&
          mkfifo(pipe, 0600) == 0);
    scratch_write(&s, "huge.enemy.json", padding);
    expect_refusal(&s, outside, "an absolute path is not allowed");
    expect_refusal(&s, "../e.enemy.json", "\"..\" is not allowed");
    expect_refusal(&s, "a\\\\..\\\\..\\\\e.enemy.json", "\"..\" is not allowed");
    expect_refusal(&s, "link.enemy.json", "leads out of the stage's folder");
    expect_refusal(&s, "out/e.enemy.json", "leads out of the stage's folder");
    expect_refusal(&s, "pipe.enemy.json", "not an ordinary file");
    expect_refusal(&s, "huge.enemy.json", "past the limit of 1 MB");

    g_autofree char *text = json_text(STAGE_START ", 'objects': [{" OWN(enemy, 9, 9) "}]}");
    ls_error error;
    CHECK(ls_stage_parse(text, strlen(text), "pasted", NULL, &error) == NULL);
    CHECK_CONTAINS(error.message, "only what is bundled");
}

TEST(many_objects_share_one_reading_of_a_file_with_its_picture_beside_it) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *folder = scratch_path(&s, "foes");
    CHECK(g_mkdir(folder, 0700) == 0);
    scratch_write(&s, "foes/e.enemy.json", CREATURE_START ", 'hieght': 9, 'picture': 'e.svg'}");
    scratch_write(&s, "foes/e.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 30 20'/>");
    g_autoptr(GString) keys = g_string_new("'objects': [");
    for (int i = 1; i <= 10000; i++) {
        g_string_append_printf(keys, "{'type': 'enemy', 'x': 9, 'y': 9, 'file': 'foes/e.enemy.json'}%c",
                               i < 10000 ? ',' : ']');
    }
    g_autoptr(GString) said = g_string_new(NULL);
    g_autoptr(ls_stage) stage = load_in(&s, keys->str, said);
    CHECK_CONTAINS(
        said->str,
        "objects[0].file: foes/e.enemy.json: hieght: unknown key, with no effect; did you mean \"height\"?");
    CHECK(strchr(said->str, '\n') == said->str + said->len - 1);
    CHECK_EQUAL(stage->asset_count, 1);
    CHECK_EQUAL(stage->placements[9999].extras->creature->body.picture.width, 30);
}

TEST(saving_keeps_unknown_keys_with_their_part_when_it_moves) {
    g_autofree char *text = json_text(
        CREATURE_START ", 'by': 'Zoë', 'picture': {'file': 'a.png', 'dpi': 72}, 'phases': ["
                       "{'note': [1], 'moves': [{'move': 'patrol', 'why': null}]}, {'frames': 9}]}");
    g_autoptr(ls_creature_file) file = ls_creature_parse(&(ls_report){.file = ""}, text);
    file->creature.phases[2] = file->creature.phases[0];
    file->creature.phases[0] = (ls_phase){.part = ls_default_part(LS_PART_PHASE)};
    file->creature.phase_count = 3;
    g_autofree char *saved = ls_creature_to_text(file);
    g_autofree char *expected =
        json_text("{\n  'format': 'loopsmith-enemy',\n  'version': 1,\n  'by': 'Zoë',\n"
                  "  'picture': {'file': 'a.png', 'dpi': 72},\n  'phases': [\n    {'moves': []},\n    "
                  "{'frames': 9, 'moves': []},\n"
                  "    {'note': [1], 'moves': [\n      {'move': 'patrol', 'why': null}\n    ]}\n  ]\n}\n");
    assert_string_equal(saved, expected);
}

static char *read_text(const char *path) {
    char *text = ls_read_text_file(&(ls_report){.file = path});
    CHECK(text != NULL);
    return text;
}

TEST(each_bundled_creature_is_saved_as_it_is_and_is_in_the_manual) {
    g_autofree char *page = read_text(SOURCE_DIR "/docs/enemies.md");
    g_autoptr(ls_assets) assets = ls_assets_new(NULL);
    for (ls_bundle bundle = LS_BUNDLED_ENEMIES; bundle <= LS_BUNDLED_BOSSES; bundle++) {
        g_auto(GStrv) names = ls_bundled_names(bundle);
        for (char **name = names; *name != NULL; name++) {
            g_autofree char *path = ls_assets_creature_path(assets, *name, &(ls_report){.file = ""}, NULL);
            g_autoptr(ls_creature_file) file = ls_creature_load(&(ls_report){.file = path});
            g_autofree char *original = read_text(path);
            g_autofree char *saved = ls_creature_to_text(file);
            g_autofree char *row = g_strdup_printf("| `%s` |", *name);
            assert_string_equal(saved, original);
            CHECK_EQUAL(file->creature.body.values[LS_BODY_BOSS], bundle == LS_BUNDLED_BOSSES);
            CHECK_CONTAINS(page, row);
        }
    }
}

static char *row_of(const ls_property *p) {
    g_autofree char *values = p->kind == LS_PROPERTY_CHOICE ? g_strjoinv(", ", (char **)p->choices)
                                                            : g_strdup_printf("%d to %d", p->least, p->most);
    g_autofree char *usual =
        p->kind == LS_PROPERTY_CHOICE ? g_strdup(p->choices[p->initial]) : g_strdup_printf("%d", p->initial);
    g_autofree char *moves =
        g_strdelimit(g_strdup(p->only_if == NULL ? "" : p->only_if + strlen("move=")), "|", ' ');
    const bool is_flag = p->kind == LS_PROPERTY_FLAG;
    const char *initial = is_flag ? "false" : usual;
    return g_strdup_printf("| `%s` | %s | %s | %s |%s%s", p->key, is_flag ? "true, false" : values,
                           p == &ls_move_properties[LS_ACTION_KIND] ? "required" : initial, p->doc,
                           moves[0] == '\0' ? "" : " ", moves);
}

static void check_rows(const char *page, const ls_property *table, size_t count) {
    for (size_t i = 0; i < count; i++) {
        g_autofree char *row = row_of(&table[i]);
        CHECK_CONTAINS(page, row);
    }
}

TEST(the_manual_says_what_the_tables_and_its_example_say) {
    g_autofree char *page = read_text(SOURCE_DIR "/docs/enemies.md");
    check_rows(page, ls_body_properties, LS_BODY_PROPERTY_COUNT);
    check_rows(page, ls_phase_properties, LS_PHASE_PROPERTY_COUNT);
    check_rows(page, ls_move_properties, LS_ACTION_PROPERTY_COUNT);
    check_rows(page, ls_picture_properties, LS_PICTURE_PROPERTY_COUNT);

    g_autofree char *lesson = read_text(SOURCE_DIR "/docs/new-boss.md");
    g_autofree char *boss = read_text(SOURCE_DIR "/docs/new-boss/gloop.enemy.json");
    g_autofree char *stage = read_text(SOURCE_DIR "/docs/new-boss/lair.stage.json");
    CHECK_CONTAINS(lesson, boss);
    CHECK_CONTAINS(lesson, stage);
}
