#include "solver/reach.h"

#include "engine/world/stage_internal.h"
#include "solver/footprints.h"
#include "solver/sealed.h"
#include "solver/search.h"

enum {
    STEPS_FOR_A_PLACE = 4000,
    LEAST_STEPS = 1000000,
    LEAST_STEPS_TO_GIVE_UP = 10000000,
    MOST_STEPS = 50000000,
    STEPS_BETWEEN_MAPS = 1000000,
    HOTTEST = 1024, ///< Entries to a cell.
};

static void clear_reach(gpointer data) {
    ls_reach *reach = data;
    g_free(reach->heat);
    g_array_unref(reach->missed);
    g_array_unref(reach->pits);
    ls_solution_clear(&reach->solution);
}

void ls_reach_unref(ls_reach *reach) {
    g_atomic_rc_box_release_full(reach, clear_reach);
}

/// By the logarithm, in eighths of a doubling.
static uint8_t heat_of(guint entries) {
    entries = MIN(entries, HOTTEST);
    const guint doublings = g_bit_storage(entries) - 1;
    return (uint8_t)(entries == 0 ? 0 : 15 + 3 * (8 * doublings + (entries << 3U >> doublings) - 8));
}

static gint compare_items(gconstpointer a, gconstpointer b) {
    return ls_sign(((const ls_missed_item *)a)->at.x - ((const ls_missed_item *)b)->at.x);
}

static void list_missed(const ls_stage *stage, const ls_footprints *prints, GArray *missed) {
    for (uint32_t id = 0; id < stage->placement_count; id++) {
        const ls_placement *p = &stage->placements[id];
        const bool is_item = p->type == &ls_ring_type || p->type == &ls_monitor_type ||
                             p->type == &ls_checkpoint_type || p->type == &ls_goal_type;
        if (is_item && !prints->taken[id]) {
            g_array_append_vals(missed, &(ls_missed_item){id, p->type, p->at}, 1);
        }
    }
    g_array_sort(missed, compare_items);
}

static ls_reach *map_of(const ls_stage *stage, const ls_footprints *prints, const ls_solution *solution,
                        bool complete) {
    ls_reach *reach = g_atomic_rc_box_new(ls_reach);
    *reach = (ls_reach){prints->lattice,
                        g_new(uint8_t, ls_cell_count(prints->lattice)),
                        g_array_new(FALSE, FALSE, sizeof(ls_missed_item)),
                        g_array_new(FALSE, FALSE, sizeof(ls_rect)),
                        *solution,
                        complete};
    reach->solution.script = solution->script == NULL ? NULL : g_ptr_array_ref(solution->script);
    for (size_t i = 0; i < ls_cell_count(prints->lattice); i++) {
        reach->heat[i] = heat_of((guint)prints->entries[i]);
    }
    if (complete) {
        list_missed(stage, prints, reach->missed);
        ls_find_pits(prints, stage->start, reach->pits);
    }
    return reach;
}

static bool has_tried_enough(const ls_search *search, ls_verdict verdict) {
    const int64_t least = verdict == LS_NOT_FOUND ? LEAST_STEPS_TO_GIVE_UP : LEAST_STEPS;
    return search->steps >=
               MIN(least + (int64_t)STEPS_FOR_A_PLACE * search->archive.places->len, MOST_STEPS) ||
           ls_search_is_full(search);
}

ls_reach *ls_map_reach(const ls_stage *stage, const ls_solve_def *def, ls_reach_listener *listen,
                       ls_error *error) {
    const ls_world_def world = ls_world_def_to_solve(stage, def);
    ls_rig rig;
    if (!ls_rig_open(&rig, stage, &world, def->threads, def->memory, error)) {
        return NULL;
    }
    g_auto(ls_solution) solution = {.why = ls_why_impossible(stage, &rig.guide)};
    solution.verdict = solution.why != NULL ? LS_IMPOSSIBLE : LS_NOT_FOUND;
    g_auto(ls_footprints) prints = ls_footprints_new(stage, rig.guide.lattice);
    ls_search *search = ls_search_new(
        &rig, &(ls_search_def){rig.start, def->seed, .wanders = true, .last_frame = LS_MAX_RUN_FRAMES,
                               .shares = {8, 8, 16}, .watch = ls_leave_footprint, .watcher = &prints});
    for (int64_t told = 0;
         !has_tried_enough(search, solution.verdict) && def->goes_on(def->context, &solution);) {
        ls_search_round(search);
        solution.steps = search->steps;
        solution.furthest = solution.verdict == LS_SOLVED ? solution.furthest : search->furthest;
        if (search->finished && solution.verdict != LS_SOLVED) {
            ls_accept_finish(search, def, 0, &solution);
        }
        if (solution.verdict != LS_NOT_FOUND) {
            search->def.shares[LS_QUEUE_COUNT - 1] = search->job_count;
            search->def.shares[0] = search->def.shares[1] = 0;
        }
        if (listen != NULL && search->steps >= told) {
            listen(def->context, map_of(stage, &prints, &solution, false));
            told = search->steps + STEPS_BETWEEN_MAPS;
        }
    }
    ls_reach *reach = map_of(stage, &prints, &solution, has_tried_enough(search, solution.verdict));
    ls_search_free(search);
    ls_rig_close(&rig);
    return reach;
}

char *ls_summarise_reach(const ls_reach *reach) {
    const ls_solution *solution = &reach->solution;
    g_autofree char *clock = ls_clock_text(solution->frames);
    GString *out = g_string_new(NULL);
    if (solution->verdict == LS_SOLVED) {
        g_string_printf(out, "It can be finished, in %s or less.", clock);
    } else if (solution->verdict == LS_IMPOSSIBLE) {
        g_string_printf(out, "It cannot be finished: %s.", solution->why);
    } else {
        g_string_printf(out, "No way to a goal is found%s; the furthest place is (%d, %d).",
                        reach->complete ? "" : " yet", ls_px(solution->furthest.x),
                        ls_px(solution->furthest.y));
    }
    if (reach->complete) {
        g_string_append_printf(out, "\n%u item%s never reached, and %u pit%s with no way out.",
                               reach->missed->len, reach->missed->len == 1 ? "" : "s", reach->pits->len,
                               reach->pits->len == 1 ? "" : "s");
    }
    return g_string_free(out, FALSE);
}
