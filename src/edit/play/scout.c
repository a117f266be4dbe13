#include "edit/play/scout.h"

enum { MOST_LISTED = 60, ROW_GAP = 64 };

typedef struct ls_scouting {
    GThread *thread;
    const ls_stage *stage;
    ls_solve_def def;
    gint cancelled, finished;
    GAsyncQueue *maps;
} ls_scouting;

static bool is_wanted(void *job, const ls_solution *so_far G_GNUC_UNUSED) {
    return !g_atomic_int_get(&((ls_scouting *)job)->cancelled);
}

static void post_map(void *job, ls_reach *map) {
    g_async_queue_push(((ls_scouting *)job)->maps, map);
}

static gpointer map_reach(gpointer data) {
    ls_scouting *job = data;
    ls_error error;
    ls_reach *map = ls_map_reach(job->stage, &job->def, post_map, &error);
    if (map != NULL) {
        post_map(job, map);
    }
    g_atomic_int_set(&job->finished, true);
    return NULL;
}

static void take_maps(ls_scout *scout) {
    for (ls_reach *map; (map = g_async_queue_try_pop(scout->job->maps)) != NULL; scout->count++) {
        g_clear_pointer(&scout->map, ls_reach_unref);
        scout->map = map;
    }
}

void ls_scout_stop(ls_scout *scout) {
    if (scout->job != NULL) {
        g_atomic_int_set(&scout->job->cancelled, true);
        g_thread_join(scout->job->thread);
        take_maps(scout);
        g_async_queue_unref(scout->job->maps);
        g_clear_pointer(&scout->job, g_free);
        scout->count++;
    }
}

void ls_scout_clear(ls_scout *scout) {
    ls_scout_stop(scout);
    scout->count += scout->baked != NULL;
    g_clear_pointer(&scout->map, ls_reach_unref);
    g_clear_pointer(&scout->baked, ls_baked_unref);
}

static void start(ls_scout *scout, const ls_baked *baked) {
    const bool allowed = ls_stage_describe(baked->stage).characters >> (unsigned)scout->character & 1U;
    ls_scouting *job = g_new(ls_scouting, 1);
    *job = (ls_scouting){
        .stage = baked->stage,
        .def = {.character = allowed ? ls_stage_character(baked->stage, (size_t)scout->character) : NULL,
                .threads = MAX((int)g_get_num_processors() - 1, 1), // One is left for the window.
                .memory = LS_REACH_MEMORY,
                .goes_on = is_wanted,
                .context = job},
        .maps = g_async_queue_new()};
    job->thread = g_thread_new("reach", map_reach, job);
    scout->job = job;
    scout->baked = ls_baked_ref(baked);
    scout->count++;
}

void ls_scout_poll(ls_scout *scout, const ls_editor *e, const ls_baked *baked) {
    const bool wanted = e->options[LS_OPTION_SHOW_REACH] && baked != NULL && baked->stage != NULL;
    if (!wanted || baked != scout->baked || scout->character != e->options[LS_OPTION_CHARACTER]) {
        ls_scout_clear(scout);
    }
    if (wanted && scout->baked == NULL) {
        scout->character = e->options[LS_OPTION_CHARACTER];
        start(scout, baked);
    } else if (scout->job != NULL && g_atomic_int_get(&scout->job->finished)) {
        ls_scout_stop(scout);
    } else if (scout->job != NULL) {
        take_maps(scout);
    }
}

static void clear_problem(gpointer problem) {
    g_free(((ls_problem *)problem)->cause);
}

static ls_bounds bounds_of_item(const ls_missed_item *item) {
    return ls_bounds_around((ls_vector){item->at.x / 256.0, item->at.y / 256.0}, 0);
}

GArray *ls_reach_problems(const ls_reach *map) {
    GArray *problems = g_array_new(FALSE, FALSE, sizeof(ls_problem));
    g_array_set_clear_func(problems, clear_problem);
    for (guint i = 0; i < MIN(map->pits->len, MOST_LISTED); i++) {
        const ls_rect pit = g_array_index(map->pits, ls_rect, i);
        const ls_problem problem = {
            g_strdup_printf("No way out at %d, %d", (pit.left + pit.right) / 2, pit.bottom),
            LS_STAGE_ID,
            true,
            {pit.left, pit.top, pit.right, pit.bottom}};
        g_array_append_val(problems, problem);
    }
    const ls_missed_item *items = (const void *)map->missed->data;
    for (guint first = 0, end = 1; first < map->missed->len && problems->len < MOST_LISTED; first = end++) {
        ls_bounds row = bounds_of_item(&items[first]);
        for (; end < map->missed->len && items[end].type == items[first].type &&
               ls_bounds_touch(ls_bounds_grow(row, ROW_GAP), bounds_of_item(&items[end]));
             end++) {
            row = ls_bounds_union(row, bounds_of_item(&items[end]));
        }
        const ls_problem problem = {g_strdup_printf("%u %s%s at %.0f, %.0f", end - first,
                                                    items[first].type->name, end - first == 1 ? "" : "s",
                                                    row.left, row.top),
                                    LS_STAGE_ID, true, row};
        g_array_append_val(problems, problem);
    }
    return problems;
}
