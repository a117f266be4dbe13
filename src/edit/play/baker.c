#include "edit/play/baker.h"

#include "edit/model/exchange.h"
#include "stage/bake/bake.h"

typedef struct ls_bake_job {
    GThread *thread;
    gint finished;
    ls_document *document;
    ls_origins origins;
    ls_baked *baked;
} ls_bake_job;

ls_baked *ls_baked_ref(const ls_baked *baked) {
    return g_rc_box_acquire((ls_baked *)baked);
}

static void clear_baked(gpointer data) {
    ls_baked *baked = data;
    ls_stage_destroy(baked->stage);
    g_array_unref(baked->problems);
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
    ls_problem problem = {g_strdup(cause), item_at(&job->origins, place)};
    if (g_str_has_prefix(cause, "unknown key")) {
        g_autofree char *key = ls_quote(place->key);
        g_free(problem.cause);
        problem.cause = g_strdup_printf("%s: %s", key, cause);
    }
    problem.cause[0] = g_ascii_toupper(problem.cause[0]);
    g_array_append_val(job->baked->problems, problem);
}

static gpointer bake(gpointer data) {
    ls_bake_job *job = data;
    ls_report report = {.file = "", .listen = note_problem, .listener = job};
    g_autofree char *text = ls_document_to_text(job->document);
    g_autofree char *folder = g_steal_pointer(&job->document->folder);
    g_clear_pointer(&job->document, ls_document_free);
    g_autoptr(ls_document) document = ls_document_parse(&report, text);
    if (document != NULL) {
        document->folder = g_steal_pointer(&folder);
    }
    job->baked->stage = document == NULL ? NULL : ls_bake(document, &report);
    if (job->baked->stage != NULL) {
        ls_check_stage(document, job->baked->stage, &report);
    }
    g_atomic_int_set(&job->finished, true);
    return NULL;
}

static void start_job(ls_baker *baker, const ls_editor *e) {
    ls_bake_job *job = g_new0(ls_bake_job, 1);
    job->document = ls_export(e->model, &job->origins);
    job->baked = g_rc_box_new(ls_baked);
    *job->baked = (ls_baked){NULL, g_array_new(FALSE, FALSE, sizeof(ls_problem)),
                             ls_history_state(e->history), e->model->assets_serial};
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
        baker->latest->assets_serial == e->model->assets_serial) {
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
