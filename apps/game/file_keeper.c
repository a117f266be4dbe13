#include "game/file_keeper.h"

#include <string.h>

#include "game/preferences.h"
#include "play/race.h"
#include "stage/io/files.h"
#include "stage/script/script.h"

static preferences load_preferences(void *context) {
    const file_keeper *files = context;
    return preferences_load(files->settings_folder, files->warnings);
}

static void keep_bindings(void *context, const ls_bindings *bindings) {
    const file_keeper *files = context;
    preferences_keep_bindings(files->settings_folder, files->warnings, bindings);
}

static void keep_character(void *context, const char *name) {
    const file_keeper *files = context;
    preferences_keep_character(files->settings_folder, files->warnings, name);
}

static void keep_volume(void *context, ls_volume volume) {
    const file_keeper *files = context;
    preferences_keep_volume(files->settings_folder, files->warnings, volume);
}

static void keep_ghost(void *context, bool shown) {
    const file_keeper *files = context;
    preferences_keep_ghost(files->settings_folder, files->warnings, shown);
}

/// The result borrows `*character`, which the caller frees.
static ls_course named(game_course course, char **character) {
    *character = ls_character_fingerprint(course.character);
    return (ls_course){course.stage->fingerprint, *character, course.rules->name};
}

static int32_t best_time(void *context, game_course course) {
    const file_keeper *files = context;
    g_autofree char *character = NULL;
    return ls_records_best(&files->records, named(course, &character));
}

static void warn(const file_keeper *files, const ls_error *error, const char *outcome) {
    g_autofree char *message = g_strdup_printf("%s (%s)", error->message, outcome);
    if (files->warnings != NULL) {
        files->warnings->warn(files->warnings->context, message);
    }
}

/// NULL after an error.
static ls_rival *load_best(ls_report *report, const ls_stage *stage) {
    if (!g_file_test(report->file, G_FILE_TEST_IS_REGULAR)) {
        ls_report_error(report, NULL, "it is not a plain file");
        return NULL;
    }
    g_autoptr(GPtrArray) script = ls_script_load_for(report, stage);
    if (script == NULL) {
        return NULL;
    }
    ls_rival *rival = race_fastest_of((ls_runs){ls_runs_of(script).at, 1}, stage);
    if (rival == NULL || ls_rival_time(rival) == 0) {
        ls_report_error(report, NULL, "the run does not reach the goal");
        g_clear_pointer(&rival, ls_rival_destroy);
    }
    return rival;
}

static ls_rival *best_rival(void *context, game_course course) {
    const file_keeper *files = context;
    g_autofree char *character = NULL;
    g_autofree char *path = ls_records_run_path(&files->records, named(course, &character));
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return NULL;
    }
    ls_error error;
    ls_rival *rival = load_best(&(ls_report){.file = path, .error = &error}, course.stage->stage);
    if (rival == NULL) {
        warn(files, &error, "there is no ghost until the next best time replaces it");
    }
    return rival;
}

/// It is read afresh, since another game may have replaced it.
static bool beats_kept_run(const char *path, const ls_stage *stage, int32_t time) {
    ls_rival *kept = load_best(&(ls_report){.file = path}, stage);
    const bool beats = kept != NULL ? time < ls_rival_time(kept) : !g_file_test(path, G_FILE_TEST_EXISTS);
    ls_rival_destroy(kept);
    return beats;
}

static bool write_runs(const char *path, ls_runs runs, ls_error *error) {
    g_autofree char *text = ls_runs_to_text(runs);
    return ls_write_file(&(ls_report){.file = path, .error = error}, text, strlen(text));
}

static bool offer_run(void *context, game_course course, const ls_run *run) {
    file_keeper *files = context;
    g_autofree char *character = NULL;
    const ls_course name = named(course, &character);
    const bool is_record = ls_records_offer(&files->records, name, run->time);
    g_autofree char *path = ls_records_run_path(&files->records, name);
    if (run->frame_count <= LS_MOST_RIVAL_FRAMES &&
        (is_record || beats_kept_run(path, course.stage->stage, run->time))) {
        g_autofree char *folder = g_path_get_dirname(path);
        g_mkdir_with_parents(folder, 0700); // If this fails, so does the writing, which says why.
        ls_error error;
        if (!write_runs(path, (ls_runs){(ls_run *const[]){(ls_run *)run}, 1}, &error)) {
            warn(files, &error, "the run was not kept");
        }
    }
    return is_record;
}

bool file_keeper_record(const file_keeper *files, ls_runs attempts, ls_error *error) {
    return files->record_path == NULL || attempts.count == 0 ||
           write_runs(files->record_path, attempts, error);
}

/// A failure is reported by the save at the end.
static void keep_recording(void *files, ls_runs attempts) {
    file_keeper_record(files, attempts, NULL);
}

game_keeper file_keeper_interface(file_keeper *files) {
    return (game_keeper){files,         load_preferences,
                         keep_bindings, keep_character,
                         keep_volume,   keep_ghost,
                         best_time,     best_rival,
                         offer_run,     files->record_path != NULL ? keep_recording : NULL};
}
