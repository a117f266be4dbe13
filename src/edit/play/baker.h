// Bakes and checks the whole stage on a thread, from the text that saving would write. So what is played is
// what `loopsmith play` would play, and the problems are those that `loopsmith check` would print.
#ifndef LS_BAKER_H
#define LS_BAKER_H

#include "convert/tiles/tiling.h"
#include "edit/session/editor.h"
#include "stage/bake/rebake.h"

typedef struct ls_problem {
    char *cause;
    ls_id item; ///< LS_STAGE_ID if it has no place.
    bool has_area;
    ls_bounds area; ///< For one that is of a place, and not of an item.
} ls_problem;

/// Counted, and never changed.
typedef struct ls_baked {
    ls_stage *stage;      ///< NULL if it cannot be baked; the last problem then says why.
    ls_bake_basis *basis; ///< For baking changes to it; NULL with no stage, or as tiles.
    GArray *problems;     ///< Of ls_problem.
    GPtrArray *makers;    ///< Of ls_item: the one that each of the stage's objects came from.
    guint64 state;        ///< Of the history.
    guint assets_serial;
    char *files;              ///< The same only for the same pictures and sounds,
    GPtrArray *file_problems; ///< and what is wrong with them, which is among `problems` too.

    bool as_tiles;            ///< Whether that was asked for. These two are NULL if not, or if it failed.
    GArray *flaws;            ///< Of ls_tile_flaw.
    ls_live_terrain *terrain; ///< To show in place of the editor's own.
} ls_baked;

ls_baked *ls_baked_ref(const ls_baked *baked);
void ls_baked_unref(ls_baked *baked);

/// Start from `{0}`.
typedef struct ls_baker {
    ls_baked *latest; ///< May be NULL, or out of date.
    struct ls_bake_job *job;
    guint64 count; ///< Of the bakes that it has finished.
} ls_baker;

/// Collects a finished bake, and starts another if it is out of date and no drag is under way.
/// @return the bake of the stage as it now is, or NULL if that is not ready.
const ls_baked *ls_baker_poll(ls_baker *baker, const ls_editor *e);

/// The same, waiting for it. No drag may be under way.
const ls_baked *ls_baker_wait(ls_baker *baker, const ls_editor *e);

/// Waits for the thread.
void ls_baker_clear(ls_baker *baker);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_baker, ls_baker_clear)

#endif
