// Threads that share out numbered jobs, round after round.
#ifndef LS_CREW_H
#define LS_CREW_H

#include <glib.h>

#include "engine/base/workers.h"

typedef struct ls_crew ls_crew;

/// The caller's thread is one of them.
ls_crew *ls_crew_new(int size);
void ls_crew_free(ls_crew *crew);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_crew, ls_crew_free)

static inline ls_crew *ls_crew_of_all_cores(void) {
    return ls_crew_new((int)g_get_num_processors());
}

/// Returns when all are done.
void ls_crew_run(ls_crew *crew, ls_job *job, void *context, int count);

/// For the engine. Borrows the crew.
ls_workers ls_crew_workers(ls_crew *crew);

#endif
