// Searches real buttons, through the real step, for a run that reaches the goal. docs/solver.md tells how.
#ifndef LS_SOLVE_H
#define LS_SOLVE_H

#include "solver/tree.h"

typedef enum ls_verdict { LS_NOT_FOUND, LS_SOLVED, LS_IMPOSSIBLE } ls_verdict;

typedef struct ls_solution {
    ls_verdict verdict;
    const char *why;   ///< If it is impossible.
    GPtrArray *script; ///< Of one run if it is solved, which has been replayed; else NULL.
    int32_t frames;    ///< Of that run.
    ls_point furthest; ///< The nearest to a goal that the player got.
    int64_t steps;
} ls_solution;

typedef struct ls_solve_def {
    const ls_character *character; ///< NULL for the stage's first, as `rules` for its own.
    const ls_rules *rules;
    uint64_t seed;
    int threads;   ///< 0 for all cores.
    size_t memory; ///< Bytes for what the search keeps.
    /// Called between rounds, which are a few milliseconds each. The search ends when it is false, or when
    /// the run has stopped getting shorter.
    bool (*goes_on)(void *context, const ls_solution *so_far);
    void *context;
    ls_stepper stepper;
} ls_solve_def;

/// False after an error; every verdict is a success.
bool ls_solve(const ls_stage *stage, const ls_solve_def *def, ls_solution *solution, ls_error *error);

void ls_solution_clear(ls_solution *solution);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_solution, ls_solution_clear)

/// Frames as the game shows them, such as 1:07.50. Free it with g_free().
char *ls_clock_text(int32_t frames);

// For reach.c too.

ls_world_def ls_world_def_to_solve(const ls_stage *stage, const ls_solve_def *def);

struct ls_search;

/// Makes the search's finish the solution, after `prefix` frames of the one that there is, if it replays to
/// the goal.
bool ls_accept_finish(struct ls_search *search, const ls_solve_def *def, int32_t prefix,
                      ls_solution *solution);

#endif
