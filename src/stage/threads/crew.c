#include "stage/threads/crew.h"

#include <stdbool.h>

typedef struct member {
    ls_crew *crew;
    GThread *thread;
} member;

struct ls_crew {
    int size;
    member *members;
    GMutex lock;
    GCond begun, ended;
    guint round;
    bool open; ///< Whether a member may still join this round. Nobody waits for one that wakes too late.
    bool leaving;
    int busy; ///< Members other than the caller that are in this round.
    ls_job *job;
    void *context;
    int count;
    gint next;
};

static void work(ls_crew *crew, int worker) {
    for (int job; (job = g_atomic_int_add(&crew->next, 1)) < crew->count;) {
        crew->job(crew->context, worker, job);
    }
}

static gpointer serve(gpointer data) {
    const member *self = data;
    ls_crew *crew = self->crew;
    g_mutex_lock(&crew->lock);
    for (guint seen = 0; !crew->leaving;) {
        if (!crew->open || crew->round == seen) {
            g_cond_wait(&crew->begun, &crew->lock);
            continue;
        }
        seen = crew->round;
        crew->busy++;
        g_mutex_unlock(&crew->lock);
        work(crew, (int)(self - crew->members));
        g_mutex_lock(&crew->lock);
        crew->busy--;
        g_cond_signal(&crew->ended);
    }
    g_mutex_unlock(&crew->lock);
    return NULL;
}

ls_crew *ls_crew_new(int size) {
    ls_crew *crew = g_new0(ls_crew, 1);
    crew->size = size;
    crew->members = g_new0(member, (size_t)size);
    g_mutex_init(&crew->lock);
    g_cond_init(&crew->begun);
    g_cond_init(&crew->ended);
    for (int i = 1; i < size; i++) {
        crew->members[i].crew = crew;
        crew->members[i].thread = g_thread_new("crew", serve, &crew->members[i]);
    }
    return crew;
}

void ls_crew_run(ls_crew *crew, ls_job *job, void *context, int count) {
    g_mutex_lock(&crew->lock);
    crew->job = job;
    crew->context = context;
    crew->count = count;
    crew->next = 0;
    crew->open = true;
    crew->round++;
    g_cond_broadcast(&crew->begun);
    g_mutex_unlock(&crew->lock);
    work(crew, 0);
    g_mutex_lock(&crew->lock);
    crew->open = false;
    while (crew->busy > 0) {
        g_cond_wait(&crew->ended, &crew->lock);
    }
    g_mutex_unlock(&crew->lock);
}

static void run_for_engine(void *crew, ls_job *job, void *context, int count) {
    ls_crew_run(crew, job, context, count);
}

ls_workers ls_crew_workers(ls_crew *crew) {
    return (ls_workers){crew->size, run_for_engine, crew};
}

void ls_crew_free(ls_crew *crew) {
    g_mutex_lock(&crew->lock);
    crew->leaving = true;
    g_cond_broadcast(&crew->begun);
    g_mutex_unlock(&crew->lock);
    for (int i = 1; i < crew->size; i++) {
        g_thread_join(crew->members[i].thread);
    }
    g_mutex_clear(&crew->lock);
    g_cond_clear(&crew->begun);
    g_cond_clear(&crew->ended);
    g_free(crew->members);
    g_free(crew);
}
