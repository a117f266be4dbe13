#include <string.h>

#include "edit/creatures/draft.h"
#include "edit/files/store.h"
#include "edit/play/baker.h"
#include "pictures/png_file.h"
#include "support/editing.h"
#include "support/scratch.h"

static const char three_phases[] =
    "{'format': 'loopsmith-enemy', 'version': 1, 'mood': 'cross', 'phases': ["
    "{'frames': 10, 'then': 3, 'moves': [{'move': 'wait'}]}, {'frames': 20, 'moves': [{'move': 'hop'}]},"
    "{'frames': 30, 'then': 2, 'moves': [{'move': 'patrol'}]}]}";

static ls_editor *saved_with_enemy(const scratch *s, ls_store *store, const char *file) {
    g_autofree char *object = g_strdup_printf("{'type': 'enemy', 'x': 500, 'y': 580%s}", file);
    ls_editor *e = edit_stage(GROUND, object);
    g_autofree char *path = scratch_path(s, "a.stage.json");
    CHECK(ls_store_save(store, e, path, NULL));
    click(e, 500, 580, 0);
    return e;
}

static ls_creature_file *reread(const scratch *s, const char *name) {
    g_autofree char *path = scratch_path(s, name);
    ls_creature_file *file = ls_creature_load(&(ls_report){.file = path});
    CHECK(file != NULL);
    return file;
}

TEST(the_first_change_to_a_bundled_enemy_makes_a_copy_that_the_stage_then_plays) {
    g_auto(scratch) s = scratch_new();
    g_auto(ls_store) store = {0};
    g_autoptr(ls_editor) e = saved_with_enemy(&s, &store, "");
    g_autoptr(ls_creature_draft) draft = ls_creature_draft_open(e, chosen(e)->id);
    CHECK_NOT_SAVED(e, "enemy.json");
    ls_creature_form_set(draft, "body", "width", 90, NULL);
    CHECK_SAVED(e, "-2.enemy.json");
    g_autoptr(ls_creature_file) file = reread(&s, draft->name);
    CHECK_EQUAL(file->creature.body.values[LS_BODY_WIDTH], 90);
    CHECK_EQUAL(chosen(e)->baked->extras.creature->body.values[LS_BODY_WIDTH], 90);

    g_auto(ls_baker) baker = {0};
    CHECK(ls_baker_wait(&baker, e)->stage != NULL);
    g_strlcpy(file->creature.body.picture.file, "nowhere.png", LS_FILE_NAME_SIZE);
    ls_creature_draft_put(draft, &file->creature);
    const ls_baked *baked = ls_baker_wait(&baker, e);
    CHECK_CONTAINS(g_array_index(baked->problems, ls_problem, 0).cause, "nowhere.png");
    g_autoptr(ls_rehearsal) rehearsal = ls_rehearsal_new(draft, -1);
    CHECK_CONTAINS(rehearsal->warning, "nowhere.png");
}

TEST(phases_go_on_naming_each_other_when_they_are_moved_or_removed_and_undo_restores_the_file) {
    g_auto(scratch) s = scratch_new();
    scratch_write(&s, "my.enemy.json", three_phases);
    g_auto(ls_store) store = {0};
    g_autoptr(ls_editor) e = saved_with_enemy(&s, &store, ", 'file': 'my.enemy.json'");
    g_autoptr(ls_creature_draft) draft = ls_creature_draft_open(e, chosen(e)->id);
    g_autofree char *first = ls_creature_to_text(draft->file);
    const ls_phase *phases = draft->file->creature.phases;
    ls_creature_draft_raise(draft, 2);
    CHECK(phases[0].part.values[LS_PHASE_THEN] == 2 && phases[1].part.values[LS_PHASE_THEN] == 3);
    ls_creature_draft_remove(draft, ls_section_part("phase 1"));
    CHECK(phases[0].part.values[LS_PHASE_FRAMES] == 30 && phases[0].part.values[LS_PHASE_THEN] == 2);
    ls_creature_draft_add(draft, ls_section_part("phase 2"));
    CHECK_EQUAL(phases[1].moves[1].values[LS_ACTION_KIND], LS_ACTION_SHOOT);
    for (int i = 0; i < 3; i++) {
        ls_creature_draft_go(draft, LS_UNDO);
    }
    g_autoptr(ls_creature_file) file = reread(&s, "my.enemy.json");
    g_autofree char *last = ls_creature_to_text(file);
    assert_string_equal(last, first);
    CHECK_CONTAINS(last, "cross");
}

TEST(a_change_that_would_break_the_enemy_is_refused_with_its_cause) {
    g_auto(scratch) s = scratch_new();
    scratch_write(&s, "my.enemy.json", three_phases);
    g_auto(ls_store) store = {0};
    g_autoptr(ls_editor) e = saved_with_enemy(&s, &store, ", 'file': 'my.enemy.json'");
    g_autoptr(ls_creature_draft) draft = ls_creature_draft_open(e, chosen(e)->id);
    ls_creature_form_set(draft, "phase 1", "then", 9, NULL);
    CHECK_CONTAINS(draft->trouble.message, "then");
    CHECK_EQUAL(draft->file->creature.phases[0].part.values[LS_PHASE_THEN], 3);
}

TEST(a_picture_that_does_not_exist_is_refused_by_name) {
    g_auto(scratch) s = scratch_new();
    g_auto(ls_store) store = {0};
    g_autoptr(ls_editor) e = saved_with_enemy(&s, &store, "");
    g_autoptr(ls_creature_draft) draft = ls_creature_draft_open(e, chosen(e)->id);
    ls_creature_form_set(draft, "body", "picture", 0, "wasp");
    static const char *const names[] = {"nowhere.png", "wosp"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        ls_creature_form_set(draft, "body", "picture", 0, names[i]);
        CHECK_CONTAINS(draft->trouble.message, names[i]);
        assert_string_equal(draft->file->creature.body.picture.file, "wasp");
    }
    ls_creature_form_set(draft, "body", "picture", 0, "");
    assert_string_equal(draft->file->creature.body.picture.file, "");
}

static const void *same_row(void *row, int32_t y G_GNUC_UNUSED) {
    return row;
}

TEST(a_picture_too_large_for_a_sprite_is_fitted_to_the_box) {
    g_auto(scratch) s = scratch_new();
    scratch_write(&s, "my.enemy.json", three_phases);
    g_autofree char *path = scratch_path(&s, "photo.png");
    uint8_t row[1200] = {0};
    CHECK(ls_write_png(
        &(ls_report){.file = path},
        &(ls_png_source){.width = sizeof row, .height = 600, .grey = true, .row = same_row, .context = row}));
    g_auto(ls_store) store = {0};
    g_autoptr(ls_editor) e = saved_with_enemy(&s, &store, ", 'file': 'my.enemy.json'");
    g_autoptr(ls_creature_draft) draft = ls_creature_draft_open(e, chosen(e)->id);
    ls_creature_form_set(draft, "body", "picture", 0, "photo.png");
    const ls_picture *picture = &chosen(e)->baked->extras.creature->body.picture;
    CHECK(picture->sprite[0] != '\0');
    CHECK_EQUAL(picture->width, 24);
    CHECK_EQUAL(picture->height, 12);
}

TEST(an_added_phase_is_reached_and_one_that_is_not_is_warned_of) {
    g_auto(scratch) s = scratch_new();
    g_auto(ls_store) store = {0};
    g_autoptr(ls_editor) e = saved_with_enemy(&s, &store, ", 'file': 'crab'");
    g_autoptr(ls_creature_draft) draft = ls_creature_draft_open(e, chosen(e)->id);
    ls_creature_draft_add(draft, ls_section_part("body"));
    CHECK_EQUAL(draft->file->creature.phases[0].part.values[LS_PHASE_FRAMES], 120);
    g_autoptr(ls_rehearsal) timed = ls_rehearsal_new(draft, -1);
    CHECK(timed->warning == NULL);

    ls_creature_form_set(draft, "phase 1", "frames", 0, NULL);
    g_autoptr(ls_rehearsal) endless = ls_rehearsal_new(draft, -1);
    CHECK_CONTAINS(endless->warning, "phase 2 is never reached");
    g_auto(ls_baker) baker = {0};
    CHECK_CONTAINS(g_array_index(ls_baker_wait(&baker, e)->problems, ls_problem, 0).cause, "never reached");

    ls_creature_form_set(draft, "phase 2", "at_hit_points", 1, NULL);
    g_autoptr(ls_rehearsal) hit = ls_rehearsal_new(draft, -1);
    CHECK(hit->warning == NULL);
}

static double travel_in_rehearsal(const ls_creature_draft *draft, int phase) {
    g_autoptr(ls_rehearsal) r = ls_rehearsal_new(draft, phase);
    g_autoptr(GArray) before = objects_of(r->world, "enemy");
    for (int frame = 0; frame < 60; frame++) {
        ls_rehearsal_step(r, 0);
    }
    g_autoptr(GArray) after = objects_of(r->world, "enemy");
    return abs(g_array_index(after, ls_object_state, 0).x - g_array_index(before, ls_object_state, 0).x) /
           256.0;
}

TEST(the_preview_can_show_one_phase_alone) {
    g_auto(scratch) s = scratch_new();
    scratch_write(&s, "my.enemy.json", three_phases);
    g_auto(ls_store) store = {0};
    g_autoptr(ls_editor) e = saved_with_enemy(&s, &store, ", 'file': 'my.enemy.json'");
    g_autoptr(ls_creature_draft) draft = ls_creature_draft_open(e, chosen(e)->id);
    CHECK_EQUAL(travel_in_rehearsal(draft, 0), 0);
    CHECK(travel_in_rehearsal(draft, 2) > 10);
}

TEST(a_picture_from_elsewhere_is_copied_beside_the_stage_and_overwrites_nothing) {
    g_auto(scratch) stage = scratch_new();
    g_auto(scratch) elsewhere = scratch_new();
    scratch_write(&stage, "x.png", "mine");
    scratch_write(&elsewhere, "x.png", "theirs");
    g_autofree char *own = scratch_path(&stage, "x.png");
    g_autofree char *other = scratch_path(&elsewhere, "x.png");
    static const char *const names[] = {"x.png", "2-x.png", "2-x.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *name = ls_adopt_file(stage.folder, i == 0 ? own : other, NULL);
        assert_string_equal(name, names[i]);
    }
}
