// Where the search has been, and where it should try from next.
//
// A place is a small square of the stage under some facts. It keeps one state for each manner of being there,
// such as running fast to the right, and tells manners apart more finely the more it has been tried from.
// Each try makes a place less attractive, so a dead end fills up and the search spills back out of it.
#ifndef LS_ARCHIVE_H
#define LS_ARCHIVE_H

#include <stdbool.h>

#include "solver/queue.h"

enum { LS_QUEUE_COUNT = 3 };

/// The ways of telling states in a place apart.
typedef enum ls_sieve {
    LS_SIEVE_COARSE,
    LS_SIEVE_FASTEST, ///< Keeps momentum that took a long way round to gather.
    LS_SIEVE_WAITING, ///< By the moment.
    LS_SIEVE_FINE,
    LS_SIEVE_FINEST,
    LS_SIEVE_COUNT,
} ls_sieve;

/// A state, as the archive judges it.
typedef struct ls_sighting {
    uint64_t place;
    uint64_t manners[LS_SIEVE_COUNT]; ///< 0 where a sieve does not apply.
    int32_t outlook;                  ///< The less, the sooner its place is tried.
    int32_t cost;                     ///< Of two in the same manner, the cheaper is kept;
    int32_t speed;                    ///< or the faster, by that sieve. In sixteenths of a pixel a frame.
    bool aloft;
} ls_sighting;

typedef struct ls_key_table {
    struct ls_key_slot *slots;
    uint32_t mask, count;
} ls_key_table;

typedef struct ls_archive {
    GArray *places, *manners;
    ls_key_table place_numbers, manner_numbers;
    ls_queue queues[LS_QUEUE_COUNT]; ///< From the greediest to the most curious.
} ls_archive;

typedef struct ls_pick {
    uint32_t place, manner, node;
    bool is_first; ///< Or nearly so, of the picks of that state.
} ls_pick;

ls_archive ls_archive_new(void);
void ls_archive_clear(ls_archive *archive);

/// The most that it may take until it next grows.
size_t ls_archive_bytes(const ls_archive *archive);

/// Whether it is new or better. Threads may ask at once.
bool ls_archive_wants(const ls_archive *archive, const ls_sighting *sighting);

/// It must be wanted.
void ls_archive_add(ls_archive *archive, const ls_sighting *sighting, uint32_t node);

/// Counts as a try.
ls_pick ls_archive_pick(ls_archive *archive, int queue);

/// Every try from it soon ended in death, so any other state in that manner is better.
void ls_archive_doom(ls_archive *archive, ls_pick pick);

#endif
