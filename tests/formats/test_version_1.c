// The files in v1/ are frozen: they use every key of format version 1, and must open whole in every release.
#include "stage/creatures/creature_file.h"
#include "stage/document/schema.h"
#include "stage/game/stage_list.h"
#include "stage/io/files.h"
#include "stage/theme/theme.h"
#include "support/play.h"

#define FROZEN(name) SOURCE_DIR "/tests/formats/v1/" name

static void check_same_json(const char *path, const char *written) {
    g_autoptr(json_t) before = json_load_file(path, 0, NULL);
    g_autoptr(json_t) after = json_loads(written, 0, NULL);
    if (before == NULL || !json_equal(before, after)) {
        FAIL("%s is written again as\n%s", path, written);
    }
}

TEST(the_stage_and_its_theme_open_with_no_warning_and_save_unchanged) {
    ls_report report = {.file = FROZEN("every-key.stage.json")};
    g_autoptr(ls_document) document = ls_document_load(&report);
    CHECK(document != NULL);
    g_autoptr(ls_stage) stage = ls_bake(document, &report);
    CHECK(stage != NULL);
    CHECK_EQUAL(report.warning_count, 0);
    g_autofree char *text = ls_document_to_text(document);
    check_same_json(report.file, text);

    g_autoptr(ls_theme) theme = ls_theme_of(stage);
    CHECK_CONTAINS(theme->name, "Frost");
    CHECK_RANGE(ls_theme_sound(theme, "music/stage")->volume, 0.799, 0.801);
    const ls_character *mole = ls_stage_character(stage, LS_BUNDLED_CHARACTERS);
    CHECK(mole->standing_tall == 15 && mole->ball_wide == 6);
    CHECK_PIXELS(mole->jump, 5.5);
}

TEST(the_enemy_opens_with_no_warning_and_saves_unchanged) {
    ls_report report = {.file = FROZEN("every-key.enemy.json")};
    g_autoptr(ls_creature_file) file = ls_creature_load(&report);
    CHECK(file != NULL);
    CHECK_EQUAL(report.warning_count, 0);
    g_autofree char *text = ls_creature_to_text(file);
    check_same_json(report.file, text);
}

TEST(the_script_opens_with_no_warning_and_starts_as_it_says) {
    g_autoptr(ls_stage) stage = ls_stage_load(FROZEN("every-key.stage.json"), NULL, NULL);
    ls_report report = {.file = FROZEN("every-key.run.jsonl")};
    g_autoptr(GPtrArray) script = ls_script_load_for(&report, stage);
    CHECK(script != NULL && script->len == 2);
    CHECK_EQUAL(report.warning_count, 0);
    const ls_run *run = script->pdata[0];
    CHECK(run->frame_count == 49 && run->time == 447);
    g_autoptr(ls_world) world = ls_run_create_world(run, stage, NULL);
    const ls_player *player = ls_world_player(world);
    CHECK_PIXELS(player->x, 120.5);
    CHECK(player->rings == 7 && player->layer == LS_LAYER_B && player->facing == -1 && player->shoes == 50);
    CHECK(ls_world_act(world)->lives == 5 && ls_world_act(world)->score == 1200);
}

TEST(the_list_opens_with_no_warning) {
    ls_report report = {.file = FROZEN("every-key.game.json")};
    g_autoptr(ls_stage_list) list = ls_stage_list_load(&report);
    CHECK(list != NULL && list->paths->len == 1);
    CHECK_EQUAL(report.warning_count, 0);
}

TEST(the_schema_is_what_loopsmith_types_prints) {
    g_autofree char *kept = ls_read_text_file(&(ls_report){.file = SOURCE_DIR "/data/stage.schema.json"});
    g_autofree char *generated = ls_stage_schema();
    if (g_strcmp0(kept, generated) != 0) {
        FAIL("the tables have changed; run: build/loopsmith types --schema > data/stage.schema.json");
    }
}
