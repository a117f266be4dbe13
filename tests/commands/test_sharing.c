// What goes into a web page, and the checking of a run that comes back from one.
#include "loopsmith/trace.h"
#include "parcel/stage_parcel.h"
#include "support/scratch.h"

#define SHORT_STAGE                                                                                          \
    "{'format': 'loopsmith-stage', 'version': 1, 'size': [900, 700], 'start': [96, 580], 'shapes': "         \
    "[{'path': "                                                                                             \
    "'M0 600 H900 V700 H0 Z'}], 'objects': [{'type': 'goal', 'x': 300, 'y': 576}]}"

static void pack(void *parcel, const ls_stage_def *given) {
    ls_stage_def def = *given;
    ls_pass_stage(parcel, &def);
}

static ls_stage *load_and_pack(const char *path, ls_parcel *parcel) {
    ls_report report = {.file = path};
    g_autoptr(ls_document) document = ls_document_load(&report);
    *parcel = ls_parcel_packer();
    ls_stage *stage = ls_bake_watched(document, &(ls_bake_watcher){pack, parcel}, &report);
    CHECK(stage != NULL && ls_parcel_is_sound(parcel));
    return stage;
}

/// NULL if the bytes are not a whole stage.
static ls_stage *unpack(const void *bytes, size_t size) {
    ls_parcel parcel = ls_parcel_unpacker(bytes, size);
    ls_stage_def def = {0};
    ls_pass_stage(&parcel, &def);
    ls_stage *stage = ls_parcel_is_sound(&parcel) ? ls_stage_create(&def, NULL) : NULL;
    ls_parcel_close(&parcel);
    return stage;
}

TEST(a_stage_of_every_object_plays_the_same_out_of_its_parcel) {
    ls_parcel parcel;
    g_autoptr(ls_stage) stage = load_and_pack(SOURCE_DIR "/data/stages/playground.stage.json", &parcel);
    g_autoptr(ls_stage) copy = unpack(parcel.packed.bytes, parcel.packed.size);
    ls_parcel_close(&parcel);
    g_autoptr(GPtrArray) script =
        ls_script_load(&(ls_report){.file = SOURCE_DIR "/data/stages/playground.run.jsonl"});
    g_autoptr(ls_world) one = ls_run_create_world(script->pdata[0], stage, NULL);
    g_autoptr(ls_world) other = ls_run_create_world(script->pdata[0], copy, NULL);
    ls_run_cursor cursor = {.run = script->pdata[0]};
    for (ls_buttons held; ls_run_next(&cursor, &held);) {
        char rows[2][LS_TRACE_TEXT_SIZE];
        ls_world_step(one, held);
        ls_world_step(other, held);
        ls_trace_row(one, rows[0]);
        ls_trace_row(other, rows[1]);
        assert_string_equal(rows[0], rows[1]);
    }
    CHECK_EQUAL(ls_world_player(other)->state, LS_PLAYER_FINISHED);
}

TEST(a_parcel_names_none_of_the_designers_files_and_is_refused_if_cut) {
    ls_parcel parcel;
    ls_stage_destroy(load_and_pack(SOURCE_DIR "/docs/new-boss/lair.stage.json", &parcel));
    for (size_t size = 0; size < parcel.packed.size; size++) {
        CHECK(g_strstr_len(parcel.packed.bytes + size, -1, "gloop") == NULL);
        CHECK(unpack(parcel.packed.bytes, size) == NULL);
    }
    ls_parcel_close(&parcel);
}

TEST(the_same_stage_makes_the_same_page_from_a_file_or_a_pack) {
    g_auto(scratch) s = scratch_new();
    CHECK_EQUAL(scratch_run(&s, "pack '" SOURCE_DIR "/docs/new-boss/lair.stage.json' -o lair.zip"), 0);
    CHECK_EQUAL(scratch_run(&s, "export '" SOURCE_DIR "/docs/new-boss/lair.stage.json' -o a.html"), 0);
    CHECK_EQUAL(scratch_run(&s, "export lair.zip -o B.HTML"), 0);
    CHECK_CONTAINS(s.out, "B.HTML: a web page of ");
    g_autofree char *first_path = scratch_path(&s, "a.html");
    g_autofree char *second_path = scratch_path(&s, "B.HTML");
    g_autofree char *first = NULL;
    g_autofree char *second = NULL;
    CHECK(g_file_get_contents(first_path, &first, NULL, NULL) &&
          g_file_get_contents(second_path, &second, NULL, NULL));
    CHECK_CONTAINS(first, "<title>Gloop&apos;s Lair</title>");
    CHECK(g_str_equal(first, second));
}

TEST(a_list_with_a_broken_stage_makes_no_page) {
    g_auto(scratch) s = scratch_new();
    scratch_write(&s, "a.stage.json", SHORT_STAGE);
    scratch_write(&s, "b.stage.json", "{'format': 'loopsmith-stage', 'version': 1, 'size': [0, 0]}");
    scratch_write(&s, "l.game.json",
                  "{'format': 'loopsmith-game', 'version': 1, 'stages': ['a.stage.json', 'b.stage.json']}");
    CHECK_EQUAL(scratch_run(&s, "export l.game.json -o l.html"), 1);
    CHECK_CONTAINS(s.err, "b.stage.json: size");
    g_autofree char *path = scratch_path(&s, "l.html");
    CHECK(!g_file_test(path, G_FILE_TEST_EXISTS));
}

TEST(sim_verifies_only_a_run_that_finishes_from_the_start_in_the_time_that_it_claims) {
    g_auto(scratch) s = scratch_new();
    scratch_write(&s, "a.stage.json", SHORT_STAGE);
    // From rest at 3/64 pixel a frame each frame, 93 frames cover the 204 pixels to the goal, and 92 do not.
    static const struct {
        const char *run, *said;
        int status;
    } cases[] = {
        {"{'name': 'me', 'time': 93, 'inputs': 'R*200'}",
         "\"me\" reaches the goal in 0:01.55 (93 frames) as dasher", 0},
        {"{'time': 'quick', 'inputs': '.*7 R*93'}", "(100 frames)", 0},
        {"{'time': 92, 'inputs': 'R*200'}", "claims a time of 92 frames, and takes 93", 1},
        {"{'inputs': 'R*92'}", "does not reach the goal", 1},
        {"{'start': {'x': 290}, 'inputs': 'R*92'}", "sets its own start", 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write(&s, "a.jsonl", cases[i].run);
        CHECK_EQUAL(scratch_run(&s, "sim a.stage.json --script a.jsonl --verify"), cases[i].status);
        CHECK_CONTAINS(cases[i].status == 0 ? s.out : s.err, cases[i].said);
    }
}
