#include "game/file_keeper.h"
#include "loopsmith/trace.h"
#include "play/attempt.h"
#include "support/random.h"
#include "support/scratch.h"

enum { FRAMES = 500 };

static void note_row(GString *trace, const attempt *a) {
    char row[LS_TRACE_TEXT_SIZE];
    ls_trace_row(a->world, row);
    g_string_append_printf(trace, "%s\n", row);
}

TEST(a_replay_shows_each_recorded_attempt_frame_for_frame) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *path = scratch_path(&s, "run.jsonl");
    g_autoptr(ls_stage) stage =
        make_stage("'size': [900, 700], 'shapes': [{'path': 'M0 600 H300 V700 H0 Z'}]");
    g_autoptr(GString) played = g_string_new(NULL);
    g_autoptr(GString) replayed = g_string_new(NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    masher m = {.random = random};

    const entrant glider = {ls_character_at(2), 3, 0};
    file_keeper files = {.record_path = path};
    const game_def recorder = {.rules = ls_rules_named("s1"), .keeper = file_keeper_interface(&files)};
    attempt a = attempt_new(&recorder);
    CHECK(attempt_start(&a, stage, glider, NULL) && file_keeper_record(&files, attempt_recording(&a), NULL) &&
          !g_file_test(path, G_FILE_TEST_EXISTS));
    for (int frame = 1; frame <= 2 * FRAMES; frame++) {
        CHECK(attempt_step(&a, mash(&m), NULL));
        note_row(played, &a);
        CHECK(frame % FRAMES != 0 || attempt_start(&a, stage, glider, NULL));
    }
    CHECK(file_keeper_record(&files, attempt_recording(&a), NULL));
    attempt_close(&a);

    g_autoptr(GPtrArray) script = ls_script_load(&(ls_report){.file = path});
    CHECK(script != NULL && script->len == 2);
    const game_def viewer = {.replay = ls_runs_of(script)};
    a = attempt_new(&viewer);
    CHECK(attempt_start(&a, stage, (entrant){0}, NULL));
    while (attempt_step(&a, LS_BUTTON_JUMP, NULL) && !a.replay_ended) {
        if (ls_world_act(a.world)->frame != 0) {
            note_row(replayed, &a);
        }
    }
    attempt_close(&a);
    assert_string_equal(replayed->str, played->str);
}
