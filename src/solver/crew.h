// Threads that share out numbered jobs, round after round.
#ifndef LS_CREW_H
#define LS_CREW_H

typedef struct ls_crew ls_crew;

/// `worker` is below the crew's size, and no two jobs have the same one at once.
typedef void ls_crew_job(void *context, int worker, int job);

/// The caller's thread is one of them.
ls_crew *ls_crew_new(int size);
void ls_crew_free(ls_crew *crew);

/// Returns when all are done.
void ls_crew_run(ls_crew *crew, ls_crew_job *job, void *context, int count);

#endif
