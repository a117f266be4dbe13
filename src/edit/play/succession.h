// Which objects of one bake are which of another.
#ifndef LS_SUCCESSION_H
#define LS_SUCCESSION_H

#include "edit/play/baker.h"
#include "engine/world/carry_over.h"

/// One for each object of `old`. Both have stages. Free it with g_free().
ls_successor *ls_successors(const ls_baked *old, const ls_baked *now);

#endif
