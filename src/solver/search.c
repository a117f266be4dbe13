#include "solver/search.h"

#include "engine/world/snapshot.h"
#include "engine/world/world_internal.h"
#include "solver/luck.h"

enum {
    TRIES = 3, ///< From each state that is picked.
    SHORTEST_TRY = 50,
    LONGEST_TRY = 220,
    SIGHTING_GAP = 8, ///< Frames.
    MOST_FINDS = 96,
    QUICK_DEATH = 90,
};

typedef struct find {
    ls_sighting sighting;
    ls_point at;
    uint32_t seed;
    int32_t frames;
    int64_t finished_at; ///< The frame of the run, or 0.
} find;

typedef struct ls_search_job {
    ls_pick pick;
    uint64_t luck;
    void *snapshot;
    size_t snapshot_size;
    int64_t steps;
    int deaths, find_count;
    find finds[MOST_FINDS + TRIES];
} job;

static void sight(const ls_search *search, job *j, const ls_world *world, uint32_t seed, int32_t frames) {
    const ls_sighting sighting = ls_judge_world(&search->judge, world);
    const bool repeats =
        j->find_count > 0 && j->finds[j->find_count - 1].seed == seed &&
        j->finds[j->find_count - 1].sighting.manners[LS_SIEVE_FINE] == sighting.manners[LS_SIEVE_FINE] &&
        sighting.manners[LS_SIEVE_WAITING] == 0;
    if (!repeats && j->find_count < MOST_FINDS && ls_archive_wants(&search->archive, &sighting)) {
        j->finds[j->find_count++] = (find){sighting, ls_centre(&world->player), seed, frames, 0};
    }
}

static void try_once(const ls_search *search, int worker, job *j, uint32_t traits) {
    ls_world *world = search->rig->worlds[worker];
    const ls_player *player = &world->player;
    const uint32_t seed =
        ((uint32_t)ls_roll(&j->luck, 0, INT32_MAX - 1) & ~(uint32_t)LS_PILOT_TRAITS) | traits;
    const int64_t wanted = ls_roll(&j->luck, SHORTEST_TRY, LONGEST_TRY);
    const int64_t length = MIN(wanted, search->def.last_frame - world->progress.act.frame);
    ls_pilot pilot = ls_pilot_new(&search->rig->guide, seed);
    int32_t frames = 0;
    for (int32_t sighted = 0; frames < length && ls_is_in_play(player);) {
        const bool was_aloft = player->air;
        const ls_point before = ls_centre(player);
        ls_take_step(search->rig->stepper, world, ls_pilot_steer(&pilot, world));
        frames++;
        if (search->def.watch != NULL) {
            search->def.watch(search->def.watcher, worker, before, world);
        }
        if (ls_is_in_play(player) && (frames - sighted >= SIGHTING_GAP || (was_aloft && !player->air))) {
            sight(search, j, world, seed, frames);
            sighted = frames;
        }
    }
    j->steps += frames;
    if (player->state == LS_PLAYER_FINISHED) {
        j->finds[j->find_count++] =
            (find){.seed = seed, .frames = frames, .finished_at = world->progress.act.frame};
    } else if (!ls_is_in_play(player) || length < SHORTEST_TRY) {
        j->deaths += frames < QUICK_DEATH;
    }
}

static void do_job(void *context, int worker, int number) {
    const ls_search *search = context;
    job *j = &search->jobs[number];
    ls_world *world = search->rig->worlds[worker];
    j->steps = ls_tree_visit(&search->tree, j->pick.node, world);
    j->deaths = j->find_count = 0;
    j->snapshot_size = ls_snapshot_size(world);
    j->snapshot = g_malloc(j->snapshot_size);
    ls_take_snapshot(world, j->snapshot);
    // A long wait is many tries in a row, which luck alone would not give.
    const bool waits =
        j->pick.is_first && ls_judge_world(&search->judge, world).manners[LS_SIEVE_WAITING] != 0;
    for (int i = 0; i < TRIES; i++) {
        ls_restore_snapshot(world, j->snapshot);
        try_once(search, worker, j,
                 (search->def.wanders ? LS_PILOT_COLLECTS : 0U) |
                     (waits && i == 0 ? LS_PILOT_IS_PATIENT : 0U));
    }
}

static void take_find(ls_search *search, uint32_t parent, const find *f) {
    if (f->finished_at != 0 && (!search->finished || f->finished_at < search->finish_frame)) {
        search->finished = true;
        search->finish = ls_tree_add(&search->tree, parent, f->seed, f->frames);
        search->finish_frame = f->finished_at;
    } else if (f->finished_at == 0 && ls_archive_wants(&search->archive, &f->sighting)) {
        ls_archive_add(&search->archive, &f->sighting,
                       ls_tree_add(&search->tree, parent, f->seed, f->frames));
        if (f->sighting.outlook < search->least_outlook) {
            search->least_outlook = f->sighting.outlook;
            search->furthest = f->at;
        }
    }
}

void ls_search_round(ls_search *search) {
    job *next = search->jobs;
    for (int queue = 0; queue < LS_QUEUE_COUNT; queue++) {
        for (int i = 0; i < search->def.shares[queue]; i++, next++) {
            next->pick = ls_archive_pick(&search->archive, queue);
            next->luck = search->luck = ls_stir(search->luck, 1);
        }
    }
    ls_crew_run(search->rig->crew, do_job, search, search->job_count);
    const guint places = search->archive.places->len;
    for (const job *j = search->jobs; j < next; j++) {
        search->steps += j->steps;
        search->rig->steps += j->steps;
        if (j->deaths == TRIES) {
            ls_archive_doom(&search->archive, j->pick);
        }
        ls_tree_keep(&search->tree, j->pick.node, j->snapshot, j->snapshot_size);
        for (int i = 0; i < j->find_count; i++) {
            take_find(search, j->pick.node, &j->finds[i]);
        }
    }
    search->last_news = search->archive.places->len > places ? search->steps : search->last_news;
}

bool ls_search_is_full(const ls_search *search) {
    return ls_archive_bytes(&search->archive) + 2 * sizeof(ls_tree_node) * search->tree.nodes->len >
           search->rig->memory / 2;
}

ls_search *ls_search_new(ls_rig *rig, const ls_search_def *def) {
    ls_search *search = g_new(ls_search, 1);
    *search = (ls_search){rig,
                          *def,
                          {&rig->guide, &rig->facts, def->tells_facts_apart, def->haste},
                          ls_tree_new(def->root, &rig->guide, rig->stepper, rig->memory * 2 / 5),
                          ls_archive_new(),
                          .luck = def->seed};
    for (int queue = 0; queue < LS_QUEUE_COUNT; queue++) {
        search->job_count += def->shares[queue];
    }
    search->jobs = g_new(job, (size_t)search->job_count);
    const ls_sighting first = ls_judge_world(&search->judge, def->root);
    ls_archive_add(&search->archive, &first, LS_ROOT);
    search->least_outlook = first.outlook;
    search->furthest = ls_centre(&def->root->player);
    return search;
}

void ls_search_free(ls_search *search) {
    ls_tree_clear(&search->tree);
    ls_archive_clear(&search->archive);
    g_free(search->jobs);
    g_free(search);
}
