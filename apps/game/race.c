#include "game/race.h"

#include "stage/io/files.h"

enum { MOST_TRIED_FRAMES = 4 * LS_MOST_RIVAL_FRAMES }; ///< Of all a script's runs, so that starting is quick.

static bool next_buttons(void *cursor, ls_buttons *buttons) {
    return ls_run_next(cursor, buttons);
}

static ls_rival *rival_of(const ls_run *run, const ls_stage *stage) {
    g_autoptr(ls_world) world = ls_run_create_world(run, stage, NULL);
    return world == NULL ? NULL : ls_rival_create(world, next_buttons, &(ls_run_cursor){.run = run});
}

static bool is_faster(int32_t time, const ls_rival *other) {
    return time > 0 && (ls_rival_time(other) == 0 || time < ls_rival_time(other));
}

/// The first, if none reaches the goal.
static ls_rival *fastest_of(const GPtrArray *script, const ls_stage *stage) {
    ls_rival *best = NULL;
    for (guint i = 0, tried = 0; i < script->len && tried < MOST_TRIED_FRAMES; i++) {
        const ls_run *run = script->pdata[i];
        ls_rival *rival = rival_of(run, stage);
        const bool wins = rival != NULL && (best == NULL || is_faster(ls_rival_time(rival), best));
        ls_rival_destroy(wins ? best : rival);
        best = wins ? rival : best;
        tried += (guint)CLAMP(run->frame_count, LS_FRAMES_PER_SECOND, LS_MOST_RIVAL_FRAMES);
    }
    return best;
}

static void warn(const attempt *a, const ls_error *error, const char *outcome) {
    g_autofree char *message = g_strdup_printf("%s (%s)", error->message, outcome);
    if (a->def->warnings != NULL) {
        a->def->warnings->warn(a->def->warnings->context, message);
    }
}

/// NULL after an error.
static ls_rival *load_best(ls_report *report, const attempt *a) {
    if (!g_file_test(report->file, G_FILE_TEST_IS_REGULAR)) {
        ls_report_error(report, NULL, "it is not a plain file");
        return NULL;
    }
    g_autoptr(GPtrArray) script = ls_script_load_for(report, a->stage);
    if (script == NULL) {
        return NULL;
    }
    ls_rival *rival = rival_of(script->pdata[0], a->stage);
    if (rival == NULL || ls_rival_time(rival) == 0) {
        ls_report_error(report, NULL, "the run does not reach the goal");
        g_clear_pointer(&rival, ls_rival_destroy);
    }
    return rival;
}

static void find_best(race *r, const attempt *a, const char *path) {
    g_free(r->source);
    r->source = g_strdup(path);
    g_clear_pointer(&r->rival, ls_rival_destroy);
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        ls_error error;
        r->rival = load_best(&(ls_report){.file = path, .error = &error}, a);
        if (r->rival == NULL) {
            warn(a, &error, "there is no ghost until the next best time replaces it");
        }
    }
}

void race_start(race *r, const attempt *a, const ls_records *records, ls_course course) {
    g_autofree char *path = ls_records_run_path(records, course);
    if (a->def->race != NULL) {
        r->rival = r->rival != NULL ? r->rival : fastest_of(a->def->race, a->stage);
    } else if (a->def->replay == NULL && g_strcmp0(path, r->source) != 0) {
        find_best(r, a, path);
    }
    g_clear_pointer(&r->attempt, g_ptr_array_unref);
    r->attempt = ls_script_new();
    ls_script_add_run(r->attempt, "best");
    if (r->rival != NULL) {
        ls_rival_follow(r->rival, a->world);
    }
}

void race_follow(race *r, const ls_world *world, ls_buttons held) {
    ls_run_add_frames(r->attempt->pdata[0], held, 1);
    if (r->rival != NULL) {
        ls_rival_follow(r->rival, world);
    }
}

/// It is read afresh, since another game may have replaced it.
static bool beats_kept_run(const attempt *a, const char *path) {
    ls_rival *kept = load_best(&(ls_report){.file = path}, a);
    const bool beats =
        kept != NULL ? is_faster(ls_world_act(a->world)->time, kept) : !g_file_test(path, G_FILE_TEST_EXISTS);
    ls_rival_destroy(kept);
    return beats;
}

void race_finish(race *r, const attempt *a, const ls_records *records, ls_course course, bool is_record) {
    ls_run *run = r->attempt->pdata[0];
    g_autofree char *path = ls_records_run_path(records, course);
    if (run->frame_count > LS_MOST_RIVAL_FRAMES || !(is_record || beats_kept_run(a, path))) {
        return;
    }
    run->rules = &a->start.rules;
    run->character = &a->start.character;
    g_autofree char *text = ls_script_to_text(r->attempt);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700); // If this fails, so does the writing, which says why.
    ls_error error;
    if (ls_write_file(&(ls_report){.file = path, .error = &error}, text, strlen(text))) {
        g_clear_pointer(&r->source, g_free);
    } else {
        warn(a, &error, "the run was not kept");
    }
}

void race_close(race *r) {
    ls_rival_destroy(r->rival);
    g_free(r->source);
    g_clear_pointer(&r->attempt, g_ptr_array_unref);
}
