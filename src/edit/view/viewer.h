// The game's picture of a stage that is being edited.
#ifndef LS_VIEWER_H
#define LS_VIEWER_H

#include "edit/preview/lens.h"
#include "edit/session/editor.h"

/// Each view of a stage has its own. Start from `{files}`.
typedef struct ls_viewer {
    ls_art_files *files;
    bool terrain_only;
    ls_live_terrain *instead; ///< Borrowed, and shown in place of the editor's own unless it is NULL.
    ls_live_terrain *terrain;
    ls_lens *lens;
} ls_viewer;

/// Fills `image`, which has `density` pixels for each of the view's units.
/// @return whether the picture was completed by the deadline.
bool ls_viewer_draw(ls_viewer *viewer, ls_editor *e, const ls_viewport *view, int density, ls_image image,
                    gint64 deadline);

/// It can be drawn again afterwards.
void ls_viewer_clear(ls_viewer *viewer);

/// Of ls_object_def: the objects that are not hidden, with those of generators.
GArray *ls_object_defs_near(const ls_editor *e, ls_bounds area);

#endif
