// The stages in data/stages load cleanly, and their recorded runs show what docs/game.md says of them.
#include <string.h>

#include "edit/model/exchange.h"
#include "stage/script/script.h"
#include "support/scratch.h"

#define FOLDER SOURCE_DIR "/data/stages/"
#define ENDING ".stage.json"

enum { SECOND = 60, COLUMN = 128, MOST_COLUMNS = 512 };
enum { HIGH_ROUTE, LOW_ROUTE, SECRETS, AS_GLIDER, TOUR_RUNS }; ///< The lines of a tour stage's script.

static const char *const tour[] = {"cascade-cove", "sunken-cloister", "nightshift-foundry",
                                   "bellwether-heights"};

typedef struct outcome {
    const ls_character *character;
    int frames, frames_under_water; ///< Up to the goal.
    int rings, bosses, checkpoints;
    int heights[MOST_COLUMNS]; ///< The player's y on first reaching each column.
    GHashTable *monitors;      ///< The ids of those broken.
} outcome;

static void clear_outcome(gpointer item) {
    g_hash_table_unref(((outcome *)item)->monitors);
}

static void note_frame(outcome *seen, const ls_world *world) {
    const ls_player *player = ls_world_player(world);
    const int column = MIN(player->x / LS_PX(COLUMN), MOST_COLUMNS - 1);
    if (seen->heights[column] == 0) {
        seen->heights[column] = player->y / LS_PX(1);
    }
    seen->frames++;
    seen->frames_under_water += player->underwater;
    size_t count = 0;
    const ls_event *events = ls_world_events(world, &count);
    for (size_t i = 0; i < count; i++) {
        seen->rings += events[i].kind == LS_EVENT_RING_COLLECTED;
        seen->bosses += events[i].kind == LS_EVENT_BOSS_DEFEATED;
        seen->checkpoints += events[i].kind == LS_EVENT_CHECKPOINT;
        if (events[i].kind == LS_EVENT_MONITOR_BROKEN) {
            g_hash_table_add(seen->monitors, ls_key((guint32)events[i].value));
        }
    }
}

/// Fails unless the run reaches the goal on its first life.
static outcome finish(const char *name, const ls_stage *stage, const ls_run *run) {
    ls_error error;
    g_autoptr(ls_world) world = ls_run_create_world(run, stage, &error);
    CHECK(world != NULL);
    outcome seen = {.character = run->character != NULL ? run->character : ls_character_at(0),
                    .monitors = g_hash_table_new(NULL, NULL)};
    ls_run_cursor cursor = {.run = run};
    for (ls_buttons held; ls_world_player(world)->state != LS_PLAYER_FINISHED;) {
        if (ls_world_player(world)->state == LS_PLAYER_DEAD || !ls_run_next(&cursor, &held)) {
            FAIL("%s: the run `%s` ends short of the goal, in frame %d", name, run->name, seen.frames);
        }
        ls_world_step(world, held);
        note_frame(&seen, world);
    }
    return seen;
}

/// An outcome for each run of the stage's script.
static GArray *finish_all(const char *name) {
    g_autofree char *stage_path = g_strconcat(FOLDER, name, ENDING, NULL);
    g_autofree char *script_path = g_strconcat(FOLDER, name, ".run.jsonl", NULL);
    ls_error error;
    g_autoptr(ls_stage) stage = ls_stage_load(stage_path, NULL, &error);
    g_autoptr(GPtrArray) script = ls_script_load(&(ls_report){.file = script_path, .error = &error});
    if (stage == NULL || script == NULL) {
        FAIL("%s", error.message);
    }
    GArray *outcomes = g_array_new(FALSE, FALSE, sizeof(outcome));
    g_array_set_clear_func(outcomes, clear_outcome);
    for (guint i = 0; i < script->len; i++) {
        const outcome seen = finish(name, stage, script->pdata[i]);
        g_array_append_val(outcomes, seen);
    }
    return outcomes;
}

static const outcome *run_at(const GArray *outcomes, guint line) {
    CHECK(line < outcomes->len);
    return &g_array_index(outcomes, outcome, line);
}

static void for_each_bundled_stage(void (*check)(const char *name)) {
    g_autoptr(GDir) folder = g_dir_open(FOLDER, 0, NULL);
    size_t count = 0;
    for (const char *file = g_dir_read_name(folder); file != NULL; file = g_dir_read_name(folder)) {
        if (g_str_has_suffix(file, ENDING)) {
            g_autofree char *name = g_strndup(file, strlen(file) - strlen(ENDING));
            check(name);
            count++;
        }
    }
    CHECK(count >= G_N_ELEMENTS(tour));
}

static void check_file(const char *name) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *path = g_strconcat(FOLDER, name, ENDING, NULL);
    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *check = g_strconcat("check ", quoted, NULL);
    g_autofree char *fmt = g_strconcat("fmt ", quoted, NULL);
    g_autofree char *text = NULL;
    CHECK(g_file_get_contents(path, &text, NULL, NULL));
    if (scratch_run(&s, check) != 0 || s.err[0] != '\0') {
        FAIL("%s", s.err);
    }
    if (scratch_run(&s, fmt) != 0 || strcmp(s.out, text) != 0) {
        FAIL("%s is not as `loopsmith fmt` prints it", path);
    }
}

TEST(every_bundled_stage_is_formatted_and_gives_no_warning) {
    for_each_bundled_stage(check_file);
}

static void check_runs(const char *name) {
    g_array_unref(finish_all(name));
}

TEST(every_recorded_run_finishes_without_dying) {
    for_each_bundled_stage(check_runs);
}

static void check_generators(const char *name) {
    g_autofree char *path = g_strconcat(FOLDER, name, ENDING, NULL);
    g_autoptr(ls_document) document = ls_document_load(&(ls_report){.file = path});
    CHECK(document != NULL);
    int noted = 0;
    for (guint i = 0; i < document->shapes->len; i++) {
        noted += json_object_get(g_array_index(document->shapes, ls_shape, i).editor, "generator") != NULL;
    }
    ls_counters counters = ls_first_counters();
    g_autoptr(GPtrArray) items = ls_import(document, &counters);
    int opened = 0;
    for (guint i = 0; i < items->len; i++) {
        opened += ((const ls_item *)items->pdata[i])->kind == LS_ITEM_GENERATOR;
    }
    CHECK(noted > 0);
    CHECK_EQUAL(opened, noted);
}

TEST(the_tours_loops_tunnels_and_pipes_open_as_generators) {
    for (size_t i = 0; i < G_N_ELEMENTS(tour); i++) {
        check_generators(tour[i]);
    }
}

TEST(a_tour_stage_takes_two_to_three_minutes_and_any_character_can_finish_it) {
    for (size_t i = 0; i < G_N_ELEMENTS(tour); i++) {
        g_autoptr(GArray) runs = finish_all(tour[i]);
        CHECK_RANGE(run_at(runs, HIGH_ROUTE)->frames, 120 * SECOND, 180 * SECOND);
        CHECK_RANGE(run_at(runs, LOW_ROUTE)->frames, 120 * SECOND, 180 * SECOND);
        CHECK(run_at(runs, HIGH_ROUTE)->character == ls_character_at(0));
        CHECK(run_at(runs, SECRETS)->character == ls_character_at(1));
        CHECK(run_at(runs, AS_GLIDER)->character == ls_character_at(2));
    }
}

/// How often one run goes more than half a view above the other, having been level with it.
static int count_partings(const outcome *high, const outcome *low) {
    int partings = 0;
    bool apart = false;
    for (size_t i = 0; i < MOST_COLUMNS; i++) {
        const int gap = low->heights[i] - high->heights[i];
        partings += !apart && gap > 120;
        apart = gap > (apart ? 16 : 120);
    }
    return partings;
}

TEST(the_high_route_parts_from_the_low_one_and_is_faster_and_richer) {
    for (size_t i = 0; i < G_N_ELEMENTS(tour); i++) {
        g_autoptr(GArray) runs = finish_all(tour[i]);
        const outcome *high = run_at(runs, HIGH_ROUTE);
        const outcome *low = run_at(runs, LOW_ROUTE);
        CHECK(count_partings(high, low) >= 5);
        CHECK(high->frames < low->frames);
        CHECK(high->rings > low->rings);
        CHECK(high->checkpoints >= 3 && low->checkpoints >= 3);
    }
}

TEST(a_tour_stage_has_three_monitors_that_neither_route_comes_to) {
    for (size_t i = 0; i < G_N_ELEMENTS(tour); i++) {
        g_autoptr(GArray) runs = finish_all(tour[i]);
        g_autoptr(GList) found = g_hash_table_get_keys(run_at(runs, SECRETS)->monitors);
        int secrets = 0;
        for (const GList *id = found; id != NULL; id = id->next) {
            secrets += !g_hash_table_contains(run_at(runs, HIGH_ROUTE)->monitors, id->data) &&
                       !g_hash_table_contains(run_at(runs, LOW_ROUTE)->monitors, id->data);
        }
        CHECK(secrets >= 3);
    }
}

TEST(the_cloister_is_mostly_under_water_by_any_route) {
    g_autoptr(GArray) runs = finish_all("sunken-cloister");
    for (guint line = 0; line < TOUR_RUNS; line++) {
        CHECK(2 * run_at(runs, line)->frames_under_water > run_at(runs, line)->frames);
    }
}

TEST(the_foundry_and_the_heights_are_finished_by_beating_a_boss) {
    g_autoptr(GArray) foundry = finish_all("nightshift-foundry");
    g_autoptr(GArray) heights = finish_all("bellwether-heights");
    for (guint line = 0; line < TOUR_RUNS; line++) {
        CHECK_EQUAL(run_at(foundry, line)->bosses, 1);
        CHECK_EQUAL(run_at(heights, line)->bosses, 1);
    }
}
