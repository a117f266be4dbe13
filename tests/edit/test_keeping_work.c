#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "edit/files/autosave.h"
#include "support/editing.h"
#include "support/scratch.h"

static char *contents(const char *path) {
    char *text = NULL;
    CHECK(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static ls_editor *saved_stage(const char *path, ls_store *store) {
    ls_editor *e = ls_new_stage();
    CHECK(ls_store_save(store, e, path, NULL));
    return e;
}

TEST(a_new_stage_has_no_warnings_and_is_finished_by_holding_right) {
    g_autoptr(ls_editor) e = ls_new_stage();
    g_autofree char *text = ls_editor_text(e);
    g_autoptr(ls_stage) stage = parse_stage(text);
    g_autoptr(ls_world) world = make_world(stage, "%s", "");
    play_until(world, LS_BUTTON_RIGHT, LS_EVENT_FINISHED, 900);
}

TEST(opening_and_saving_changes_only_the_line_that_was_edited) {
    const char *bundled = SOURCE_DIR "/data/stages/pangolin-coast.stage.json";
    g_auto(ls_store) store = {0};
    g_autoptr(ls_editor) e = ls_store_open(&store, bundled, NULL);
    g_autofree char *original = contents(bundled);
    g_autofree char *untouched = ls_editor_text(e);
    assert_string_equal(untouched, original);
    click(e, 1980, 582, 0);
    command(e, "nudge-up");
    g_autofree char *edited = ls_editor_text(e);
    g_auto(GStrv) before = g_strsplit(original, "\n", -1);
    g_auto(GStrv) after = g_strsplit(edited, "\n", -1);
    CHECK_EQUAL(g_strv_length(after), g_strv_length(before));
    int changed = 0;
    for (guint i = 0; before[i] != NULL; i++) {
        changed += !g_str_equal(before[i], after[i]);
    }
    CHECK_EQUAL(changed, 1);
}

TEST(keys_that_the_editor_does_not_know_survive_an_edit) {
    g_autoptr(ls_editor) e =
        edit_stage("{'path': 'M0 0 H90 V90 Z', 'mood': [1], 'editor': {'tint': 3, 'groups': 'x'}}",
                   "{'type': 'ring', 'x': 500, 'y': 1, 'editor': 'vim'}");
    command(e, "select-all nudge-down");
    CHECK_SAVED(e, "'mood': [1], 'editor': {'tint': 3, 'groups': 'x'}}");
    CHECK_SAVED(e, "'y': 2, 'editor': 'vim'}");
}

TEST(modified_follows_the_history_through_saves_and_undo) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *path = scratch_path(&s, "é.stage.json");
    g_auto(ls_store) store = {0};
    g_autoptr(ls_editor) e = saved_stage(path, &store);
    command(e, "select-all nudge-up");
    CHECK(ls_store_is_modified(&store, e));
    CHECK(ls_store_save(&store, e, path, NULL));
    command(e, "nudge-up");
    CHECK(ls_store_is_modified(&store, e));
    command(e, "undo");
    CHECK(!ls_store_is_modified(&store, e));
    command(e, "undo nudge-left");
    CHECK(ls_store_is_modified(&store, e));
}

TEST(a_save_that_runs_out_of_room_keeps_the_old_file_and_says_why) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *path = scratch_path(&s, "a.stage.json");
    g_auto(ls_store) store = {0};
    g_autoptr(ls_editor) e = saved_stage(path, &store);
    g_autofree char *old = contents(path);
    place(e, "loop", 500, 600);
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){strlen(old) + 10, limit.rlim_max});
    ls_error error;
    const bool saved = ls_store_save(&store, e, path, &error);
    setrlimit(RLIMIT_FSIZE, &limit);
    CHECK(!saved && ls_store_is_modified(&store, e));
    CHECK_CONTAINS(error.message, "a.stage.json: cannot be written");
    CHECK_CONTAINS(error.message, "too large");
    g_autofree char *now = contents(path);
    assert_string_equal(now, old);
    g_autoptr(GDir) folder = g_dir_open(s.folder, 0, NULL);
    CHECK(g_dir_read_name(folder) != NULL && g_dir_read_name(folder) == NULL);
}

TEST(a_save_keeps_the_files_permissions_and_links) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *path = scratch_path(&s, "real.stage.json");
    g_autofree char *link = scratch_path(&s, "link.stage.json");
    g_auto(ls_store) store = {0};
    g_autoptr(ls_editor) e = saved_stage(path, &store);
    CHECK(g_chmod(path, 0660) == 0 && symlink("real.stage.json", link) == 0);
    set_field(e, "stage.width", 5000);
    CHECK(ls_store_save(&store, e, link, NULL));
    g_autofree char *text = contents(path);
    CHECK_CONTAINS(text, "[5000,");
    GStatBuf status;
    CHECK(g_stat(path, &status) == 0 && (status.st_mode & 0777U) == 0660);
}

TEST(a_change_on_disk_is_noticed_by_content_and_not_by_time) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *path = scratch_path(&s, "a.stage.json");
    g_auto(ls_store) store = {0};
    ls_editor_free(saved_stage(path, &store));
    g_autofree char *text = contents(path);
    CHECK(g_file_set_contents(path, text, -1, NULL) && !ls_store_changed_on_disk(&store));
    g_strdelimit(text, "3", '4');
    CHECK(g_file_set_contents(path, text, -1, NULL) && ls_store_changed_on_disk(&store));
}

/// Ten seconds of ticks, with a change before each, as in steady work.
static void work_for_ten_seconds(ls_autosave *autosave, const ls_store *store, ls_editor *e) {
    for (gint64 tenth = 1; tenth <= 100; tenth++) {
        set_field(e, "stage.time_limit", (double)tenth);
        CHECK(ls_autosave_tick(autosave, store, e, tenth * G_USEC_PER_SEC / 10) == NULL);
    }
}

TEST(unsaved_work_is_recovered_after_a_crash_but_not_from_a_living_editor) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *path = scratch_path(&s, "a\n%é.stage.json");
    g_auto(ls_store) store = {0};
    g_autoptr(ls_editor) e = saved_stage(path, &store);
    ls_autosave *autosave = ls_autosave_new(s.folder);
    set_field(e, "stage.width", 5000);
    work_for_ten_seconds(autosave, &store, e);
    CHECK(ls_autosave_claim(s.folder, path) == NULL);
    ls_autosave_free(autosave);

    g_autoptr(ls_autosave) found = ls_autosave_claim(s.folder, NULL);
    CHECK(found != NULL);
    g_auto(ls_store) recovered_store = {0};
    g_autoptr(ls_editor) recovered = ls_autosave_recover(found, &recovered_store, NULL);
    CHECK_SAVED(recovered, "[5000,");
    assert_string_equal(recovered_store.path, path);
    CHECK(ls_store_is_modified(&recovered_store, recovered) && !ls_store_changed_on_disk(&recovered_store));

    CHECK(ls_store_save(&recovered_store, recovered, path, NULL));
    ls_autosave_tick(found, &recovered_store, recovered, 1);
    g_clear_pointer(&found, ls_autosave_free);
    CHECK(ls_autosave_claim(s.folder, path) == NULL);
}

TEST(a_stage_with_too_many_edges_to_open_again_is_not_saved_but_can_be_recovered) {
    g_auto(scratch) s = scratch_new();
    g_autoptr(GString) text = g_string_new("{'format': 'loopsmith-stage', 'version': 1, 'size': [900, 700], "
                                           "'start': [9, 9], 'shapes': [{'path': 'M0 0");
    // Each has 144 edges. The spaces make the text long enough to be counted before it is read.
    for (int i = 0; i < 15000; i++) {
        g_string_append_printf(text, "a99 99 0 1 0 1 0 Z%300s", "");
    }
    scratch_write(&s, "copy.stage.json", g_string_append(text, "'}]}")->str);
    g_autofree char *copy = scratch_path(&s, "copy.stage.json");
    g_auto(ls_store) store = {0};
    ls_error error;
    CHECK(ls_store_open(&store, copy, &error) == NULL);
    g_autoptr(ls_editor) e = ls_store_open_rescued(&store, copy, &error);
    for (const char *const *name = (const char *[]){"a.stage.json", "a.zip", NULL}; *name != NULL; name++) {
        g_autofree char *path = scratch_path(&s, *name);
        CHECK(!ls_store_save(&store, e, path, &error) && !g_file_test(path, G_FILE_TEST_EXISTS));
        CHECK_CONTAINS(error.message, "edges or more; the limit is 2000000");
    }
}

TEST(an_autosave_that_fails_says_why) {
    g_auto(scratch) s = scratch_new();
    scratch_write(&s, "recovery", "a file where the folder should be");
    g_autoptr(ls_editor) e = ls_new_stage();
    g_autoptr(ls_autosave) autosave = ls_autosave_new(s.folder);
    set_field(e, "stage.width", 5000);
    CHECK(ls_autosave_tick(autosave, &(ls_store){0}, e, 1) == NULL);
    CHECK_CONTAINS(ls_autosave_tick(autosave, &(ls_store){0}, e, 1 + LS_AUTOSAVE_DELAY),
                   "recovery: cannot be written");
}

TEST(recent_files_are_the_latest_first_once_each_and_only_while_they_exist) {
    g_auto(scratch) s = scratch_new();
    static const char *const order[] = {"a", "b c\n", "gone", "a"};
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        g_autofree char *path = scratch_path(&s, order[i]);
        scratch_write(&s, order[i], "");
        ls_note_recent_file(s.folder, path);
    }
    g_autofree char *gone = scratch_path(&s, "gone");
    g_remove(gone);
    g_auto(GStrv) recent = ls_recent_files(s.folder);
    CHECK_EQUAL(g_strv_length(recent), 2);
    CHECK(g_str_has_suffix(recent[0], "/a") && g_str_has_suffix(recent[1], "/b c\n"));
}
