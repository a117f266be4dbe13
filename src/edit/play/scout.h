// Maps the reach of the stage that is being edited, on threads, and starts again whenever that has changed.
#ifndef LS_SCOUT_H
#define LS_SCOUT_H

#include "edit/play/baker.h"
#include "solver/reach.h"

/// Start from `{0}`.
typedef struct ls_scout {
    struct ls_scouting *job;
    ls_baked *baked;   ///< That the job or the map is of.
    int32_t character; ///< Likewise.
    ls_reach *map;     ///< So far; may be NULL.
    guint64 count;     ///< Goes up when the map changes or the job ends.
} ls_scout;

/// `baked` is the stage as it now is, or NULL if that is not ready; an old map is then dropped.
void ls_scout_poll(ls_scout *scout, const ls_editor *e, const ls_baked *baked);

/// Keeps the map so far, until the stage changes.
void ls_scout_stop(ls_scout *scout);

/// Of ls_problem: the pits and the items that were missed, with each row of rings as one.
GArray *ls_reach_problems(const ls_reach *map);

void ls_scout_clear(ls_scout *scout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_scout, ls_scout_clear)

#endif
