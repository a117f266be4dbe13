#include "edit/play/baker.h"

#include <string.h>

#include "edit/model/exchange.h"
#include "pictures/art_files.h"
#include "sounds/stage_sounds.h"
#include "stage/bake/bake.h"

enum { MOST_LISTED_FLAWS = 50 };

typedef struct ls_bake_job {
    GThread *thread;
    gint finished;
    ls_document *document;
    ls_origins origins;
    ls_baked *baked;
    const ls_baked *previous; ///< May be NULL.
} ls_bake_job;

ls_baked *ls_baked_ref(const ls_baked *baked) {
    return g_rc_box_acquire((ls_baked *)baked);
}

static void clear_baked(gpointer data) {
    ls_baked *baked = data;
    g_clear_pointer(&baked->basis, ls_bake_basis_free);
    ls_stage_destroy(baked->stage);
    g_array_unref(baked->problems);
    g_ptr_array_unref(baked->makers);
    g_clear_pointer(&baked->file_problems, g_ptr_array_unref);
    g_free(baked->files);
    g_clear_pointer(&baked->flaws, g_array_unref);
    g_clear_pointer(&baked->terrain, ls_live_terrain_unref);
}

void ls_baked_unref(ls_baked *baked) {
    g_rc_box_release_full(baked, clear_baked);
}

static void clear_problem(gpointer data) {
    g_free(((ls_problem *)data)->cause);
}

static ls_id item_at(const ls_origins *origins, const ls_place *place) {
    const ls_place *inner = NULL;
    for (; place != NULL && place->parent != NULL; place = place->parent) {
        inner = place;
    }
    const char *key = place == NULL ? NULL : place->key;
    if (inner != NULL && inner->key == NULL &&
        (g_strcmp0(key, "shapes") == 0 || g_strcmp0(key, "objects") == 0)) {
        return ls_id_at(g_str_equal(key, "shapes") ? origins->shapes : origins->objects, (guint)inner->index);
    }
    return g_strcmp0(key, "start") == 0 ? LS_START_ID : LS_STAGE_ID;
}

static void note_problem(void *listener, const ls_place *place, const char *cause) {
    const ls_bake_job *job = listener;
    ls_problem problem = {.cause = g_strdup(cause), .item = item_at(&job->origins, place)};
    if (place != NULL && g_str_has_prefix(cause, "unknown key")) {
        g_autofree char *key = ls_quote(place->key);
        g_free(problem.cause);
        problem.cause = g_strdup_printf("%s: %s", key, cause);
    }
    // A file's name or a key keeps its letter case.
    if (problem.cause[strspn(problem.cause, "abcdefghijklmnopqrstuvwxyz")] == ' ') {
        problem.cause[0] = g_ascii_toupper(problem.cause[0]);
    }
    g_array_append_val(job->baked->problems, problem);
}

static void note_picture(void *files, const ls_picture *picture) {
    g_string_append(files, picture->path);
}

static void note_file_problem(void *problems, const char *message) {
    g_ptr_array_add(problems, g_strdup(message + strspn(message, ": ")));
}

/// Drawing each picture and decoding each sound is too slow to do again after every step.
static void check_files(ls_bake_job *job) {
    ls_baked *baked = job->baked;
    g_autoptr(ls_theme) theme = ls_theme_of(baked->stage);
    GString *files = g_string_new(NULL);
    g_string_printf(files, "%u %s", baked->assets_serial, theme->signature);
    ls_stage_visit_pictures(baked->stage, note_picture, files);
    baked->files = g_string_free(files, FALSE);
    if (job->previous != NULL && g_strcmp0(job->previous->files, baked->files) == 0) {
        baked->file_problems = g_ptr_array_ref(job->previous->file_problems);
    } else {
        baked->file_problems = g_ptr_array_new_with_free_func(g_free);
        const ls_warning_sink sink = {.warn = note_file_problem, .context = baked->file_problems};
        ls_check_pictures(baked->stage, &(ls_report){.file = "", .warnings = &sink});
        ls_sounds_free(ls_sounds_load(baked->stage, &sink));
    }
    for (guint i = 0; i < baked->file_problems->len; i++) {
        note_problem(job, NULL, baked->file_problems->pdata[i]);
    }
}

static void list_flaws(ls_baked *baked, const ls_tiling *tiling) {
    char *summary = g_strchomp(ls_summarise_tiling(tiling));
    g_array_append_vals(baked->problems, &(ls_problem){.cause = summary, .item = LS_STAGE_ID}, 1);
    for (guint i = 0; i < MIN(tiling->flaws->len, MOST_LISTED_FLAWS); i++) {
        const ls_tile_flaw *flaw = &g_array_index(tiling->flaws, ls_tile_flaw, i);
        const ls_problem problem = {ls_describe_flaw(flaw), LS_STAGE_ID, true, ls_flaw_bounds(flaw)};
        problem.cause[0] = g_ascii_toupper(problem.cause[0]);
        g_array_append_val(baked->problems, problem);
    }
}

/// What `check` would say is known already, and of the shapes, whose places the editor has.
static void bake_as_tiles(ls_bake_job *job, const ls_document *document) {
    ls_baked *baked = job->baked;
    g_clear_pointer(&baked->stage, ls_stage_destroy);
    ls_error error;
    ls_report report = {.file = "As tiles", .error = &error};
    g_auto(ls_tiling) tiling = {0};
    baked->stage = ls_make_tiles(document, &tiling, &report) ? ls_bake(tiling.document, &report) : NULL;
    if (baked->stage == NULL) {
        note_problem(job, NULL, error.message);
        return;
    }
    list_flaws(baked, &tiling);
    baked->flaws = g_array_ref(tiling.flaws);
    baked->terrain = ls_terrain_of_document(tiling.document);
}

static gpointer bake(gpointer data) {
    ls_bake_job *job = data;
    ls_report report = {.file = "", .listen = note_problem, .listener = job};
    g_autofree char *text = ls_document_to_text(job->document);
    g_autofree char *folder = g_steal_pointer(&job->document->folder);
    g_clear_pointer(&job->document, ls_document_free);
    g_autoptr(ls_document) document = ls_document_parse_whole(&report, text);
    if (document != NULL) {
        document->folder = g_steal_pointer(&folder);
    }
    job->baked->stage = document == NULL ? NULL : ls_bake(document, &report);
    if (job->baked->stage != NULL) {
        ls_check_stage(document, job->baked->stage, &report);
        check_files(job);
    }
    if (job->baked->stage != NULL && job->baked->as_tiles) {
        bake_as_tiles(job, document);
    } else if (job->baked->stage != NULL) {
        job->baked->basis = ls_bake_basis_new(g_steal_pointer(&document), job->baked->stage);
    }
    g_atomic_int_set(&job->finished, true);
    return NULL;
}

static void start_job(ls_baker *baker, const ls_editor *e) {
    ls_bake_job *job = g_new0(ls_bake_job, 1);
    job->document = ls_export(e->model, &job->origins);
    job->baked = g_rc_box_new(ls_baked);
    *job->baked = (ls_baked){.problems = g_array_new(FALSE, FALSE, sizeof(ls_problem)),
                             .state = ls_history_state(e->history),
                             .assets_serial = e->model->assets_serial,
                             .as_tiles = e->options[LS_OPTION_AS_TILES]};
    job->baked->makers = g_ptr_array_new_with_free_func((GDestroyNotify)ls_item_unref);
    for (guint i = 0; i < job->origins.objects->len; i++) {
        g_ptr_array_add(job->baked->makers,
                        ls_item_ref(ls_model_get(e->model, ls_id_at(job->origins.objects, i))));
    }
    job->previous = baker->latest;
    g_array_set_clear_func(job->baked->problems, clear_problem);
    job->thread = g_thread_new("bake", bake, job);
    baker->job = job;
}

static void collect_job(ls_baker *baker) {
    g_autofree ls_bake_job *job = g_steal_pointer(&baker->job);
    if (job != NULL) {
        g_thread_join(job->thread);
        g_array_unref(job->origins.shapes);
        g_array_unref(job->origins.objects);
        g_clear_pointer(&baker->latest, ls_baked_unref);
        baker->latest = job->baked;
        baker->count++;
    }
}

const ls_baked *ls_baker_poll(ls_baker *baker, const ls_editor *e) {
    if (baker->job != NULL && g_atomic_int_get(&baker->job->finished)) {
        collect_job(baker);
    }
    if (baker->latest != NULL && baker->latest->state == ls_history_state(e->history) &&
        baker->latest->assets_serial == e->model->assets_serial &&
        baker->latest->as_tiles == e->options[LS_OPTION_AS_TILES]) {
        return baker->latest;
    }
    if (baker->job == NULL && e->gesture.tool == NULL) {
        start_job(baker, e);
    }
    return NULL;
}

const ls_baked *ls_baker_wait(ls_baker *baker, const ls_editor *e) {
    while (ls_baker_poll(baker, e) == NULL) {
        collect_job(baker);
    }
    return baker->latest;
}

void ls_baker_clear(ls_baker *baker) {
    collect_job(baker);
    g_clear_pointer(&baker->latest, ls_baked_unref);
}
