// One search from one state, a round at a time. In a round, threads try from the states that were picked and
// only read the archive; what they find is then added in the order of the picks. So the number of threads
// changes nothing.
#ifndef LS_SEARCH_H
#define LS_SEARCH_H

#include "solver/judge.h"
#include "solver/tree.h"
#include "stage/threads/crew.h"

/// Sees each step of each try, on the worker's thread. `before` is where the player was.
typedef void ls_step_watcher(void *context, int worker, ls_point before, const ls_world *world);

/// What the searches of one stage and character share.
typedef struct ls_rig {
    ls_world *start;
    ls_guide guide;
    ls_fact_list facts;
    ls_stepper stepper;
    int threads;
    ls_crew *crew;
    ls_world **worlds; ///< One for each thread.
    size_t memory;     ///< That a search may use.
    int64_t steps;     ///< Taken by all of them.
} ls_rig;

/// `threads` is 0 for all cores. False after an error.
bool ls_rig_open(ls_rig *rig, const ls_stage *stage, const ls_world_def *def, int threads, size_t memory,
                 ls_error *error);
void ls_rig_close(ls_rig *rig);

typedef struct ls_search_def {
    const ls_world *root;
    uint64_t seed;
    bool tells_facts_apart;
    bool wanders;               ///< Goes after rings too, and is not hurried by having finished.
    int32_t haste;              ///< As in ls_judge.
    int64_t last_frame;         ///< Past which a state is of no use.
    int shares[LS_QUEUE_COUNT]; ///< Picks from each queue in a round.
    ls_step_watcher *watch;     ///< May be NULL.
    void *watcher;
} ls_search_def;

typedef struct ls_search {
    ls_rig *rig;
    ls_search_def def;
    ls_judge judge;
    ls_tree tree;
    ls_archive archive;
    uint64_t luck;
    struct ls_search_job *jobs;
    int job_count;

    bool finished;
    uint32_t finish;      ///< The node that reaches the goal soonest,
    int64_t finish_frame; ///< and when.
    int32_t least_outlook;
    ls_point furthest;        ///< Where that was.
    int64_t steps, last_news; ///< The second is what the first was when a place was last new.
} ls_search;

ls_search *ls_search_new(ls_rig *rig, const ls_search_def *def);
void ls_search_free(ls_search *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_search, ls_search_free)

/// Whether it has used its memory, and so can do no more rounds.
bool ls_search_is_full(const ls_search *search);

void ls_search_round(ls_search *search);

#endif
