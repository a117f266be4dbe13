// From a world to what the archive needs to know of it.
#ifndef LS_JUDGE_H
#define LS_JUDGE_H

#include "solver/archive.h"
#include "solver/facts.h"
#include "solver/guide.h"

typedef struct ls_judge {
    const ls_guide *guide;
    const ls_fact_list *facts;
    bool tells_facts_apart; ///< Or else only counts them, which keeps ten switches from making a thousand
                            ///< stages.
    int32_t haste;          ///< Sixteenths of a pixel of outlook that a frame costs.
} ls_judge;

ls_sighting ls_judge_world(const ls_judge *judge, const ls_world *world);

#endif
