// A shape flattened once, with a tree of boxes over each ring, so that the part near a place is found at a
// cost that follows the edges there.
#ifndef LS_FLAT_SHAPE_H
#define LS_FLAT_SHAPE_H

#include "edit/preview/flat_path.h"
#include "stage/bake/pieces.h"

typedef struct ls_flat_shape ls_flat_shape;

typedef struct ls_flat_ring {
    const ls_flat_shape *shape;
    guint path; ///< 0 for the shape's own, and more for a cut.
    ls_strand **strands;
    guint strand_count;
    ls_bounds *boxes; ///< A binary heap over ever smaller runs of strands; the first holds them all.
} ls_flat_ring;

struct ls_flat_shape {
    guint64 key;
    ls_piece look;
    ls_flat_path *paths; ///< Its own, and then its cuts.
    guint *first_rings;  ///< Of each path, and one past the last ring of all.
    guint path_count;
    ls_flat_ring *rings;
};

static inline guint ls_flat_ring_count(const ls_flat_shape *shape) {
    return shape->first_rings[shape->path_count];
}

/// Shares what it can with `earlier`, which may be NULL.
/// @return NULL for a shape that a bake would refuse even if it were alone.
ls_flat_shape *ls_flat_shape_new(guint64 key, ls_piece look, const ls_path_source *paths, guint count,
                                 const ls_flat_shape *earlier, ls_bounds area);
void ls_flat_shape_free(ls_flat_shape *shape);

/// Whether any edge touches `window`.
bool ls_flat_ring_enters(const ls_flat_ring *ring, ls_bounds window);

/// Adds a ring that stays in `window`, and winds round each point inside as `ring` does; unless it is empty.
void ls_flat_ring_clip(const ls_flat_ring *ring, ls_bounds window, ls_rings *rings);

// shape_changes.c

typedef void ls_change_visitor(void *context, ls_bounds area);

/// Gives boxes outside which two shapes are the same. Either may be NULL.
void ls_visit_changes(const ls_flat_shape *before, const ls_flat_shape *after, ls_change_visitor *visit,
                      void *context);

#endif
