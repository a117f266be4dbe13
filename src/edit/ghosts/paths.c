#include "edit/ghosts/paths.h"

#include "edit/model/exchange.h"

static const double path_reach = 9;       // On screen.
static const double selected_bias = 2;    // On screen.
static const double cost_of_time = 0.002; // Pixels for each frame.

struct ls_ghost_paths {
    ls_baked *baked;     ///< The last whole bake that could be played.
    ls_rebaked *rebaked; ///< The model, if it has changed since that; else NULL.
    GPtrArray *paths;
    guint64 revision, run_serial; ///< Of what they were run on.
    bool whole;                   ///< Whether the last whole bake was then of the model as it was.
};

static void forget_paths(ls_ghost_paths *g) {
    g_ptr_array_set_size(g->paths, 0);
    g_clear_pointer(&g->rebaked, ls_rebaked_free);
}

void ls_ghost_paths_free(ls_ghost_paths *g) {
    forget_paths(g);
    g_ptr_array_unref(g->paths);
    g_clear_pointer(&g->baked, ls_baked_unref);
    g_free(g);
}

/// NULL if the model cannot be played, or must first be baked whole.
static const ls_stage *stage_to_run_on(ls_ghost_paths *g, const ls_editor *e) {
    // Tiles are made only by the whole bake, so until the next one the last will have to do.
    if (g->whole || g->baked->as_tiles) {
        return g->baked->stage;
    }
    g_autoptr(ls_document) document = ls_export_for_play(e->model);
    g->rebaked = ls_rebake(g->baked->basis, document, e->model->assets);
    return g->rebaked == NULL ? NULL : ls_rebaked_stage(g->rebaked);
}

static void run_all(ls_ghost_paths *g, const ls_editor *e) {
    const ls_stage *stage = stage_to_run_on(g, e);
    g_autoptr(GPtrArray) ghosts = ls_model_ghosts(e->model);
    for (guint i = ghosts->len; stage != NULL && i > 0 && g->paths->len < LS_MOST_RUNNING_GHOSTS; i--) {
        const ls_item *ghost = ghosts->pdata[i - 1];
        ls_ghost_path *path = ghost->hidden ? NULL : ls_ghost_path_new(stage, ghost, &e->last_run);
        if (path != NULL) {
            g_ptr_array_insert(g->paths, 0, path);
        }
    }
}

void ls_run_ghosts(ls_editor *e, const ls_baked *baked) {
    if (baked == NULL || g_hash_table_size(e->model->ghosts) == 0) {
        g_clear_pointer(&e->ghosts, ls_ghost_paths_free);
        return;
    }
    if (e->ghosts == NULL) {
        e->ghosts = g_new0(ls_ghost_paths, 1);
        e->ghosts->paths = g_ptr_array_new_with_free_func((GDestroyNotify)ls_ghost_path_free);
    }
    ls_ghost_paths *g = e->ghosts;
    const bool whole = baked->state == ls_history_state(e->history) &&
                       baked->assets_serial == e->model->assets_serial && e->gesture.tool == NULL;
    const bool is_news = baked->stage != NULL && baked != g->baked;
    if (!is_news && g->revision == e->model->revision && g->run_serial == e->last_run.serial &&
        (g->whole || !whole)) {
        return;
    }
    forget_paths(g);
    if (is_news) {
        g_clear_pointer(&g->baked, ls_baked_unref);
        g->baked = ls_baked_ref(baked);
    }
    g->revision = e->model->revision;
    g->run_serial = e->last_run.serial;
    g->whole = whole;
    if (g->baked != NULL && !(whole && baked->stage == NULL)) {
        run_all(g, e);
    }
}

const ls_ghost_path *ls_ghost_path_at(const ls_editor *e, guint index) {
    return e->ghosts != NULL && index < e->ghosts->paths->len ? e->ghosts->paths->pdata[index] : NULL;
}

const ls_ghost_path *ls_path_of_ghost(const ls_editor *e, ls_id ghost) {
    guint i = 0;
    while (ls_ghost_path_at(e, i) != NULL && ls_ghost_path_at(e, i)->ghost->id != ghost) {
        i++;
    }
    return ls_ghost_path_at(e, i);
}

guint ls_nearest_frame(const ls_ghost_path *path, ls_vector place, guint near, double *distance) {
    guint best = 0;
    double least = INFINITY;
    *distance = INFINITY;
    for (guint i = 0; i + 1 < path->points->len; i++) {
        const ls_path_point *from = ls_path_at(path, i);
        const ls_vector step = ls_minus(from[1].at, from->at);
        const double along = ls_dot(ls_minus(place, from->at), step) / fmax(ls_dot(step, step), 1e-9);
        const double gap = ls_distance(ls_between(from->at, from[1].at, CLAMP(along, 0, 1)), place);
        const double cost = gap + cost_of_time * fabs((double)i - near);
        if (from->alive && cost < least) {
            least = cost;
            *distance = gap;
            best = i + (along > 0.5 && from[1].alive);
        }
    }
    return best;
}

ls_path_spot ls_spot_under_pointer(const ls_editor *e) {
    ls_path_spot spot = {0};
    double least = INFINITY;
    for (guint i = 0; e->pointer_inside && ls_ghost_path_at(e, i) != NULL; i++) {
        const ls_ghost_path *path = ls_ghost_path_at(e, i);
        double distance;
        const guint frame = ls_nearest_frame(path, e->pointer.at, 0, &distance);
        const double cost =
            distance - (ls_is_selected(e, path->ghost->id) ? ls_on_screen(e, selected_bias) : 0);
        if (distance <= ls_on_screen(e, path_reach) && cost <= least) {
            least = cost;
            spot = (ls_path_spot){path, frame};
        }
    }
    return spot;
}
