// How a front end lends its threads to the engine, which has none.
#ifndef LS_WORKERS_H
#define LS_WORKERS_H

#include <stddef.h>

/// `worker` is below the count of workers, and no two jobs have the same one at once.
typedef void ls_job(void *context, int worker, int job);

/// All zeros stands for the calling thread alone.
typedef struct ls_workers {
    int count;
    /// Calls `job` once with each number below `job_count`, in any order, and returns when all are done.
    void (*run)(void *owner, ls_job *job, void *context, int job_count);
    void *owner;
} ls_workers;

static inline int ls_worker_count(const ls_workers *workers) {
    return workers->count > 1 ? workers->count : 1;
}

static inline void ls_run_jobs(const ls_workers *workers, ls_job *job, void *context, int job_count) {
    if (workers->count > 1 && job_count > 1) {
        workers->run(workers->owner, job, context, job_count);
        return;
    }
    for (int i = 0; i < job_count; i++) {
        job(context, 0, i);
    }
}

#endif
