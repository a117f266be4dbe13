#include "solver/solve.h"

#include "engine/world/world_internal.h"
#include "solver/luck.h"
#include "solver/sealed.h"
#include "solver/search.h"

enum {
    LEAST_PATIENCE = 30000000, ///< Steps with no new place, after which a search is begun afresh.
    LEAST_PASS = 150000,       ///< Steps that an attempt at a shorter run may take.
    STEPS_IN_A_ROUND = 12000,
    MOST_VAIN_PASSES = 24,
};

typedef struct solver {
    const ls_solve_def *def;
    ls_solution *solution;
    ls_rig rig;
    uint64_t luck;
    bool stopped;
} solver;

ls_world_def ls_world_def_to_solve(const ls_stage *stage, const ls_solve_def *def) {
    ls_world_def world = ls_default_world_def(stage);
    world.character = def->character != NULL ? *def->character : world.character;
    world.rules = def->rules != NULL ? *def->rules : world.rules;
    return world;
}

/// Plays the first frames of a run, and copies them to `copy` unless that is NULL.
static void play(const ls_run *run, int32_t frames, ls_world *world, ls_run *copy) {
    ls_run_cursor cursor = {.run = run};
    for (ls_buttons held; frames-- > 0 && ls_run_next(&cursor, &held);) {
        ls_world_step(world, held);
        if (copy != NULL) {
            ls_run_add_frames(copy, held, 1);
        }
    }
}

bool ls_accept_finish(ls_search *search, const ls_solve_def *def, int32_t prefix, ls_solution *solution) {
    g_autoptr(GPtrArray) script = ls_script_new();
    ls_run *run = ls_script_add_run(script, "solution");
    run->character = def->character;
    run->rules = def->rules;
    ls_world *scrap = search->rig->worlds[0];
    if (prefix > 0) {
        ls_world_copy(scrap, search->rig->start);
        play(solution->script->pdata[0], prefix, scrap, run);
    }
    ls_tree_route(&search->tree, search->finish, scrap, run);
    g_autoptr(ls_world) fresh = ls_run_create_world(run, search->rig->start->stage, NULL);
    play(run, run->frame_count, fresh, NULL);
    if (fresh->player.state != LS_PLAYER_FINISHED) {
        return false;
    }
    ls_solution_clear(solution);
    solution->verdict = LS_SOLVED;
    solution->frames = run->frame_count;
    solution->furthest = ls_centre(&fresh->player);
    solution->script = g_steal_pointer(&script);
    return true;
}

static bool may_go_on(solver *s, const ls_search *search) {
    s->solution->steps = s->rig.steps;
    s->stopped = s->stopped || !s->def->goes_on(s->def->context, s->solution);
    return !s->stopped && !ls_search_is_full(search);
}

static void find_any_run(solver *s) {
    int32_t least_outlook = INT32_MAX;
    for (int attempt = 0; !s->stopped && s->solution->verdict != LS_SOLVED; attempt++) {
        const ls_search_def def = {s->rig.start, s->luck = ls_stir(s->luck, 1),
                                   .tells_facts_apart = attempt % 2 == 0, .last_frame = LS_MAX_RUN_FRAMES,
                                   .shares = {12, 12, 8}};
        g_autoptr(ls_search) search = ls_search_new(&s->rig, &def);
        while (!search->finished &&
               search->steps - search->last_news < MAX(search->last_news, LEAST_PATIENCE) &&
               may_go_on(s, search)) {
            ls_search_round(search);
            if (search->least_outlook < least_outlook) {
                least_outlook = search->least_outlook;
                s->solution->furthest = search->furthest;
            }
        }
        if (search->finished) {
            ls_accept_finish(search, s->def, 0, s->solution);
        }
    }
}

/// Searches again from some way along the run, now minding the time, for at most so many steps.
static bool try_to_shorten(solver *s, int32_t prefix, int64_t most_steps) {
    g_autoptr(ls_world) root = ls_run_create_world(s->solution->script->pdata[0], s->rig.start->stage, NULL);
    play(s->solution->script->pdata[0], prefix, root, NULL);
    const int64_t pace = (int64_t)16 * ls_guide_distance(&s->rig.guide, ls_centre(&root->player)) /
                         (s->solution->frames - prefix);
    const int64_t haste = pace * ls_roll(&s->luck, 50, 100) / 100;
    const ls_search_def def = {root, ls_stir(s->luck, 1), .haste = (int32_t)MIN(haste, 256),
                               .last_frame = s->solution->frames - 1, .shares = {28, 4, 0}};
    g_autoptr(ls_search) search = ls_search_new(&s->rig, &def);
    // By rounds, since near the end there may be no time left to take steps in.
    for (int64_t round = 0;
         !search->finished && round < most_steps / STEPS_IN_A_ROUND && may_go_on(s, search); round++) {
        ls_search_round(search);
    }
    return search->finished && ls_accept_finish(search, s->def, prefix, s->solution);
}

static void shorten(solver *s) {
    const int64_t first_cost = s->rig.steps;
    for (int pass = 0, in_vain = 0; !s->stopped && in_vain < MOST_VAIN_PASSES; pass++) {
        const int32_t frames = s->solution->frames;
        const int32_t prefix = pass < 2 ? 0 : ls_max(ls_roll(&s->luck, -frames / 4, frames - 1), 0);
        in_vain = try_to_shorten(s, prefix, LEAST_PASS + 6 * first_cost * (frames - prefix) / frames)
                      ? 0
                      : in_vain + 1;
    }
}

bool ls_solve(const ls_stage *stage, const ls_solve_def *def, ls_solution *solution, ls_error *error) {
    const ls_world_def world = ls_world_def_to_solve(stage, def);
    solver s = {def, solution, .luck = def->seed};
    *solution = (ls_solution){.furthest = stage->start};
    if (!ls_rig_open(&s.rig, stage, &world, def->threads, def->memory, error)) {
        return false;
    }
    s.rig.stepper = def->stepper;
    solution->why = ls_why_impossible(stage, &s.rig.guide);
    if (solution->why != NULL) {
        solution->verdict = LS_IMPOSSIBLE;
    } else {
        find_any_run(&s);
        shorten(&s);
    }
    solution->steps = s.rig.steps;
    ls_rig_close(&s.rig);
    return true;
}

void ls_solution_clear(ls_solution *solution) {
    g_clear_pointer(&solution->script, g_ptr_array_unref);
}

char *ls_clock_text(int32_t frames) {
    const int32_t seconds = frames / LS_FRAMES_PER_SECOND;
    return g_strdup_printf("%d:%02d.%02d", seconds / 60, seconds % 60,
                           frames % LS_FRAMES_PER_SECOND * 100 / LS_FRAMES_PER_SECOND);
}
