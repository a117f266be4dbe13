// Keeps the paths of an editor's ghosts in step with its model, in the middle of a drag too.
#ifndef LS_GHOST_PATHS_H
#define LS_GHOST_PATHS_H

#include "edit/ghosts/path.h"
#include "edit/play/baker.h"

enum { LS_MOST_RUNNING_GHOSTS = 32 };

typedef struct ls_ghost_paths ls_ghost_paths;
void ls_ghost_paths_free(ls_ghost_paths *g);

/// Runs the ghosts again if anything has changed. `baked` is the last whole bake, and may be NULL or out of
/// date: what has changed since is baked here. Paths last until the next call.
void ls_run_ghosts(ls_editor *e, const ls_baked *baked);

/// NULL past the last.
const ls_ghost_path *ls_ghost_path_at(const ls_editor *e, guint index);

/// NULL if that ghost has none.
const ls_ghost_path *ls_path_of_ghost(const ls_editor *e, ls_id ghost);

/// A frame of a path.
typedef struct ls_path_spot {
    const ls_ghost_path *path; ///< NULL for none.
    guint frame;
} ls_path_spot;

/// The frame that is nearest to `place`, and how near its path comes. Of two passes over one place, it is the
/// one nearer in time to frame `near`.
guint ls_nearest_frame(const ls_ghost_path *path, ls_vector place, guint near, double *distance);

/// Where paths lie on each other, a selected ghost's is taken.
ls_path_spot ls_spot_under_pointer(const ls_editor *e);

#endif
