// The terrain while it is being edited: baked a sector at a time, so that a change costs only its
// neighbourhood.
#ifndef LS_PREVIEW_H
#define LS_PREVIEW_H

#include "edit/preview/path_source.h"
#include "engine/draw/ground.h"
#include "stage/document/document.h"

#define LS_NO_DEADLINE G_MAXINT64

typedef struct ls_preview ls_preview;

/// Of a stage of this size with these tiles, which it copies, and no shapes yet.
ls_preview *ls_preview_new(int32_t width, int32_t height, const ls_tiles *tiles);
void ls_preview_free(ls_preview *preview);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_preview, ls_preview_free)

/// Adds or replaces the shape with this key, or removes it if `shape` is NULL. Keeps no pointer, and bakes
/// nothing yet. Where order matters to a bake, the lower key is first.
void ls_preview_set_shape(ls_preview *preview, guint64 key, const ls_shape *shape);

/// The same for a shape with the settings and the extras of `like`, whose path and then cuts are `paths`.
void ls_preview_set_paths(ls_preview *preview, guint64 key, const ls_shape *like, const ls_path_source *paths,
                          guint count);

/// Bakes what is out of date in `area`, at least one sector, until g_get_monotonic_time() passes `deadline`.
/// @return whether the area is up to date.
bool ls_preview_bake(ls_preview *preview, ls_bounds area, gint64 deadline);

/// How many sectors have been baked so far.
size_t ls_preview_bake_count(const ls_preview *preview);

/// `edge` is of `outline`, and counts only within `sector`, from its left and top to one past its right and
/// bottom; one that crosses a border, or lies on it, is given for each side.
typedef void ls_edge_visitor(void *context, const ls_outline *outline, uint32_t edge, ls_rect sector);

/// Visits the edges near `area` as they were last baked.
void ls_preview_visit_edges(const ls_preview *preview, ls_bounds area, ls_edge_visitor *visit, void *context);

/// The outlines as they were last baked, and the tiles. Borrows the preview.
ls_ground ls_preview_ground(const ls_preview *preview);

/// Whether baking and painting `area` is only a few milliseconds' work.
bool ls_preview_is_light(const ls_preview *preview, ls_bounds area);

/// Told of each area whose terrain has changed.
typedef void ls_preview_watcher(void *context, ls_bounds area);
void ls_preview_watch(ls_preview *preview, ls_preview_watcher *watcher, void *context);
void ls_preview_unwatch(ls_preview *preview, void *context);

// surfaces.c

typedef struct ls_surface {
    ls_vector at;
    ls_vector normal; ///< The unit vector out of the ground.
} ls_surface;

/// The nearest place within `reach` that the player can stand on, on any of `layers`: a face of a solid shape
/// or tile, or the top of a jump-through one. Faces on the stage's sides and bottom do not count.
bool ls_preview_nearest_surface(ls_preview *preview, ls_vector point, double reach, unsigned layers,
                                ls_surface *surface);

/// The first such face that looks upward, straight down from `point` and within `reach`. From inside solid
/// ground, the face by which it is left going up.
bool ls_preview_floor(ls_preview *preview, ls_vector point, double reach, unsigned layers,
                      ls_surface *surface);

#endif
