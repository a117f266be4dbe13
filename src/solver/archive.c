#include "solver/archive.h"

enum {
    NONE = 0, ///< The first place and the first manner are not used.
    FIRST_TABLE_SIZE = 1024,
    LEAST_GAIN = 2,
    DOOMED_TRIES = 1000,
    // Fatigue. Most that can be done from the air is also tried from the ground before it.
    ALOFT = 3,
    DOOMED = 8,
};

/// Pixels of outlook that a try costs a place in each queue.
static const int32_t weariness[LS_QUEUE_COUNT] = {16, 160, 4000};

static const struct {
    int32_t after;         ///< Tries of a place.
    uint32_t most_manners; ///< In a place, past which it takes no more.
    int32_t
        handicap; ///< Tries that a new manner counts as having had. With none, it also refreshes its place.
} sieves[LS_SIEVE_COUNT] = {
    [LS_SIEVE_COARSE] = {0, UINT32_MAX, 0},  [LS_SIEVE_FASTEST] = {2, UINT32_MAX, 0},
    [LS_SIEVE_WAITING] = {4, UINT32_MAX, 0}, [LS_SIEVE_FINE] = {6, 600, 1},
    [LS_SIEVE_FINEST] = {40, 300, 1},
};

typedef struct ls_key_slot {
    uint32_t check, number;
} slot;

typedef struct place {
    int32_t outlook;
    int32_t tries, fatigue; ///< The second is eased when a new manner turns up.
    uint32_t last_manner, manner_count;
} place;

typedef struct manner {
    uint32_t node, previous;
    int32_t cost, tries;
    bool aloft;
} manner;

static ls_key_table table_new(uint32_t size) {
    return (ls_key_table){g_new0(slot, size), size - 1, 0};
}

/// Keys are hashes already. The rare two that agree in 32 bits share a slot, which only loses a state.
static slot *slot_for(const ls_key_table *table, uint64_t key) {
    uint32_t at = (uint32_t)key & table->mask;
    while (table->slots[at].number != NONE && table->slots[at].check != (uint32_t)key) {
        at = (at + 1) & table->mask;
    }
    return &table->slots[at];
}

static void table_add(ls_key_table *table, uint64_t key, uint32_t number) {
    if (++table->count > table->mask / 2) {
        ls_key_table larger = table_new(2 * (table->mask + 1));
        for (uint32_t i = 0; i <= table->mask; i++) {
            if (table->slots[i].number != NONE) {
                *slot_for(&larger, table->slots[i].check) = table->slots[i];
            }
        }
        larger.count = table->count;
        g_free(table->slots);
        *table = larger;
    }
    *slot_for(table, key) = (slot){(uint32_t)key, number};
}

ls_archive ls_archive_new(void) {
    ls_archive archive = {g_array_set_size(g_array_new(FALSE, TRUE, sizeof(place)), 1),
                          g_array_set_size(g_array_new(FALSE, TRUE, sizeof(manner)), 1),
                          table_new(FIRST_TABLE_SIZE), .manner_numbers = table_new(FIRST_TABLE_SIZE)};
    for (int i = 0; i < LS_QUEUE_COUNT; i++) {
        archive.queues[i] = ls_queue_new();
    }
    return archive;
}

void ls_archive_clear(ls_archive *archive) {
    g_array_unref(archive->places);
    g_array_unref(archive->manners);
    g_free(archive->place_numbers.slots);
    g_free(archive->manner_numbers.slots);
    for (int i = 0; i < LS_QUEUE_COUNT; i++) {
        ls_queue_clear(&archive->queues[i]);
    }
}

size_t ls_archive_bytes(const ls_archive *archive) {
    const size_t slots = 6 * sizeof(slot); // For each key, while its table is being doubled.
    return archive->places->len *
               (2 * (sizeof(place) + (size_t)LS_QUEUE_COUNT * LS_QUEUE_ITEM_SIZE) + slots) +
           archive->manners->len * (2 * sizeof(manner) + slots);
}

static place *place_at(const ls_archive *archive, uint32_t number) {
    return &g_array_index(archive->places, place, number);
}

static manner *manner_at(const ls_archive *archive, uint32_t number) {
    return &g_array_index(archive->manners, manner, number);
}

static int32_t cost_by(const ls_sighting *s, ls_sieve sieve) {
    return sieve == LS_SIEVE_FASTEST ? -s->speed / 2 : s->cost;
}

/// The first by which it is new or better, or LS_SIEVE_COUNT.
static ls_sieve sieve_that_keeps(const ls_archive *archive, const ls_sighting *s) {
    const place *p = place_at(archive, slot_for(&archive->place_numbers, s->place)->number);
    for (ls_sieve i = 0; i < LS_SIEVE_COUNT && p->tries >= sieves[i].after; i++) {
        const uint32_t known =
            s->manners[i] == 0 ? NONE : slot_for(&archive->manner_numbers, s->manners[i])->number;
        if (known == NONE ? s->manners[i] != 0 && p->manner_count < sieves[i].most_manners
                          : cost_by(s, i) <= manner_at(archive, known)->cost - LEAST_GAIN) {
            return i;
        }
    }
    return LS_SIEVE_COUNT;
}

bool ls_archive_wants(const ls_archive *archive, const ls_sighting *sighting) {
    return sieve_that_keeps(archive, sighting) != LS_SIEVE_COUNT;
}

static void requeue(ls_archive *archive, uint32_t number) {
    const place *p = place_at(archive, number);
    for (int i = 0; i < LS_QUEUE_COUNT; i++) {
        ls_queue_set(&archive->queues[i], number, p->outlook + (int64_t)weariness[i] * p->fatigue);
    }
}

void ls_archive_add(ls_archive *archive, const ls_sighting *sighting, uint32_t node) {
    const ls_sieve sieve = sieve_that_keeps(archive, sighting);
    uint32_t number = slot_for(&archive->place_numbers, sighting->place)->number;
    if (number == NONE) {
        number = g_array_append_vals(archive->places, &(place){.outlook = INT32_MAX}, 1)->len - 1;
        table_add(&archive->place_numbers, sighting->place, number);
    }
    place *p = place_at(archive, number);
    const place before = *p;
    uint32_t own = slot_for(&archive->manner_numbers, sighting->manners[sieve])->number;
    if (sieves[sieve].handicap == 0 && (own == NONE || sieve == LS_SIEVE_FASTEST)) {
        p->fatigue -= (p->fatigue + 7) / 8;
    }
    if (own == NONE || p->last_manner == NONE) {
        own = g_array_append_vals(archive->manners, &(manner){.previous = p->last_manner}, 1)->len - 1;
        table_add(&archive->manner_numbers, sighting->manners[sieve], own);
        p->last_manner = own;
        p->manner_count++;
    }
    manner *m = manner_at(archive, own);
    *m = (manner){node, m->previous, cost_by(sighting, sieve), sieves[sieve].handicap, sighting->aloft};
    p->outlook = MIN(p->outlook, sighting->outlook);
    if (p->outlook != before.outlook || p->fatigue != before.fatigue) {
        requeue(archive, number);
    }
}

ls_pick ls_archive_pick(ls_archive *archive, int queue) {
    const uint32_t number = ls_queue_first(&archive->queues[queue]);
    place *p = place_at(archive, number);
    uint32_t best = p->last_manner;
    for (uint32_t each = best; each != NONE; each = manner_at(archive, each)->previous) {
        const manner *m = manner_at(archive, each);
        const manner *b = manner_at(archive, best);
        // The greediest queue takes the cheapest, and the others the newest.
        best = (m->tries != b->tries ? m->tries < b->tries : queue == 0 && m->cost < b->cost) ? each : best;
    }
    p->tries++;
    manner_at(archive, best)->tries++;
    p->fatigue += manner_at(archive, best)->aloft ? ALOFT : 1;
    requeue(archive, number);
    return (ls_pick){number, best, manner_at(archive, best)->node, manner_at(archive, best)->tries <= 2};
}

void ls_archive_doom(ls_archive *archive, ls_pick pick) {
    manner *m = manner_at(archive, pick.manner);
    if (m->node == pick.node) {
        m->tries += DOOMED_TRIES;
        m->cost += m->cost >= 0 && m->cost < INT32_MAX / 2 ? 600 : 0;
    }
    place_at(archive, pick.place)->fatigue += DOOMED;
    requeue(archive, pick.place);
}
