#include <glib/gstdio.h>
#include <string.h>

#include "edit/creatures/draft.h"
#include "edit/files/autosave.h"
#include "edit/files/luggage.h"
#include "stage/game/records.h"
#include "stage/io/files.h"
#include "stage/pack/folder_entries.h"
#include "support/editing.h"
#include "support/scratch.h"

#define LAIR SOURCE_DIR "/docs/new-boss"

/// The whole folder, with a script that the stage does not use.
static char *zip_lair(const scratch *s) {
    char *path = scratch_path(s, "lair.zip");
    g_autoptr(ls_entries) entries = ls_entries_of_folder(LAIR, NULL);
    g_autoptr(GBytes) zip = ls_zip_write(&(ls_report){.file = path}, entries);
    CHECK(g_file_set_contents(path, g_bytes_get_data(zip, NULL), (gssize)g_bytes_get_size(zip), NULL));
    return path;
}

static ls_entries *entries_of(const char *path) {
    g_autoptr(GBytes) zip = ls_read_file(&(ls_report){.file = path});
    return ls_zip_read(&(ls_report){.file = path}, zip);
}

static const ls_item *boss_of(ls_editor *e) {
    click(e, 520, 578, 0);
    return chosen(e);
}

static void widen_boss(ls_editor *e) {
    g_autoptr(ls_creature_draft) draft = ls_creature_draft_open(e, boss_of(e)->id);
    ls_creature_form_set(draft, "body", "width", 90, NULL);
}

static void check_boss_is_wide_and_pictured(ls_editor *e) {
    const ls_creature *boss = boss_of(e)->baked->extras.creature;
    CHECK_EQUAL(boss->body.values[LS_BODY_WIDTH], 90);
    CHECK(boss->body.picture.sprite[0] != '\0');
}

TEST(a_change_to_an_enemy_in_a_pack_is_unsaved_work_until_the_zip_is_written) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *path = zip_lair(&s);
    g_auto(ls_store) store = {0};
    g_autoptr(ls_editor) e = ls_store_open(&store, path, NULL);
    ls_model_set_folder(e->model, e->model->folder);
    CHECK(!ls_store_is_modified(&store, e));
    widen_boss(e);
    CHECK(ls_store_is_modified(&store, e));
    CHECK(ls_store_save(&store, e, path, NULL));
    CHECK(!ls_store_is_modified(&store, e) && !ls_store_changed_on_disk(&store));

    g_auto(ls_store) again = {0};
    g_autoptr(ls_editor) reopened = ls_store_open(&again, path, NULL);
    check_boss_is_wide_and_pictured(reopened);
    g_autoptr(ls_entries) entries = entries_of(path);
    CHECK(g_tree_nnodes(entries) == 4 && g_tree_lookup(entries, "lair.run.jsonl") != NULL);
}

TEST(a_pack_and_its_enemies_are_recovered_after_a_crash_even_if_the_zip_has_gone) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *path = zip_lair(&s);
    g_auto(ls_store) store = {0};
    g_autoptr(ls_editor) e = ls_store_open(&store, path, NULL);
    ls_autosave *autosave = ls_autosave_new(s.folder);
    widen_boss(e);
    ls_autosave_tick(autosave, &store, e, 1);
    CHECK(ls_autosave_tick(autosave, &store, e, 1 + LS_AUTOSAVE_DELAY) == NULL);
    ls_autosave_free(autosave);
    ls_store_clear(&store);
    g_remove(path);

    g_autoptr(ls_autosave) found = ls_autosave_claim(s.folder, path);
    g_autoptr(ls_editor) recovered = ls_autosave_recover(found, &store, NULL);
    check_boss_is_wide_and_pictured(recovered);
    CHECK(ls_store_is_modified(&store, recovered) && ls_store_save(&store, recovered, store.path, NULL));
    g_autoptr(ls_entries) entries = entries_of(path);
    CHECK_EQUAL(g_tree_nnodes(entries), 4);
    ls_autosave_discard(found);
    g_autofree char *recovery = scratch_path(&s, "recovery");
    CHECK_EQUAL(g_rmdir(recovery), 0);
}

TEST(saving_in_another_folder_takes_the_files_along_but_overwrites_none_unasked) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *path = scratch_path(&s, "mine.stage.json");
    g_auto(ls_store) store = {0};
    g_autoptr(ls_editor) e = ls_store_open(&store, LAIR "/lair.stage.json", NULL);
    scratch_write(&s, "gloop.png", "someone else's");
    ls_error error;
    CHECK(!ls_store_save(&store, e, path, &error));
    CHECK_CONTAINS(error.message, "different files of these names: gloop.png");
    g_autoptr(ls_entries) before = ls_entries_of_folder(s.folder, NULL);
    CHECK_EQUAL(g_tree_nnodes(before), 1);

    CHECK(ls_store_save_over(&store, e, path, NULL));
    g_autoptr(ls_entries) after = ls_entries_of_folder(s.folder, NULL);
    CHECK_EQUAL(g_tree_nnodes(after), 3);
    CHECK_EQUAL(scratch_run(&s, "check mine.stage.json"), 0);
    assert_string_equal(s.err, "");
}

TEST(a_stage_saved_as_a_zip_is_edited_in_it_from_then_on) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *zip = zip_lair(&s);
    g_autofree char *plain = scratch_path(&s, "a.stage.json");
    g_autofree char *other = scratch_path(&s, "b.ZIP");
    g_auto(ls_store) store = {0};
    g_autoptr(ls_editor) e = ls_store_open(&store, zip, NULL);
    g_autofree char *unpacked = g_strdup(e->model->folder);
    CHECK(ls_store_save(&store, e, plain, NULL));
    CHECK(!g_file_test(unpacked, G_FILE_TEST_EXISTS));
    CHECK(ls_store_save(&store, e, other, NULL));
    widen_boss(e);
    CHECK(ls_store_is_modified(&store, e));
    g_autoptr(ls_entries) entries = entries_of(other);
    CHECK(g_tree_nnodes(entries) == 3 && g_tree_lookup(entries, "b.stage.json") != NULL);
    g_autofree char *clashes = ls_entries_clashes(entries, s.folder);
    CHECK(clashes == NULL);
}

TEST(a_missing_file_stops_packing_but_never_saving) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *path = scratch_path(&s, "a.zip");
    g_autoptr(ls_editor) e = edit_stage(GROUND, "{'type': 'decoration', 'x': 9, 'y': 9, 'file': 'lost.png'}");
    ls_model_set_folder(e->model, s.folder);
    ls_error error;
    CHECK(!ls_export_pack(e, path, &error) && !g_file_test(path, G_FILE_TEST_EXISTS));
    CHECK_CONTAINS(error.message, "lost.png: cannot be read");
    g_auto(ls_store) store = {0};
    CHECK(ls_store_save(&store, e, path, NULL));
}

TEST(a_packed_stage_shares_its_best_times_with_the_plain_one) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *path = zip_lair(&s);
    g_autoptr(ls_pack) pack = ls_pack_open(&(ls_report){.file = path}, LS_WANT_STAGE);
    g_autoptr(ls_document) packed = ls_document_load(&(ls_report){.file = pack->path});
    g_autoptr(ls_document) plain = ls_document_load(&(ls_report){.file = LAIR "/lair.stage.json"});
    g_autofree char *packed_print = ls_stage_fingerprint(packed);
    g_autofree char *plain_print = ls_stage_fingerprint(plain);
    assert_string_equal(packed_print, plain_print);
}
