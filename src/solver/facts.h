// What a run has changed that may open a way: switches, doors, sluices, blocks and bosses. A place that is
// reached again with other facts is a new place.
#ifndef LS_FACTS_H
#define LS_FACTS_H

#include <glib.h>

#include "loopsmith/world.h"

/// Which of a stage's objects matter.
typedef struct ls_fact_list {
    GArray *words;  ///< Each of a world's words of flags that has any, with a mask.
    GArray *bosses; ///< Of uint32_t: the words that hold the hits that they have taken.
    int32_t rings;  ///< The most that a trigger waits for. Each ring up to that is a fact.
} ls_fact_list;

typedef struct ls_facts {
    int32_t count;   ///< That are true.
    int32_t wins;    ///< Those of them that cannot be undone.
    uint64_t which;  ///< A hash of them.
    uint64_t blocks; ///< A hash of where the pushed blocks nearby are.
} ls_facts;

/// `start` is copied, to see what changes by itself.
ls_fact_list ls_list_facts(const ls_world *start, ls_world *spare);
void ls_fact_list_clear(ls_fact_list *list);

ls_facts ls_facts_of(const ls_fact_list *list, const ls_world *world);

#endif
