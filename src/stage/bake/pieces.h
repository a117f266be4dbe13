// Shapes flattened into rings, ready to be united.
#ifndef LS_PIECES_H
#define LS_PIECES_H

#include "engine/base/workers.h"
#include "stage/bake/crossings.h"
#include "stage/bake/tidy.h"
#include "stage/document/document.h"
#include "stage/document/limits.h"

typedef struct ls_piece {
    guint first_path, end_path; ///< The shape's path, then its cuts.
    ls_solidity solidity;
    unsigned layers;
    ls_depth depth;
    uint32_t material;
    ls_bounds bounds; ///< Of its path.
} ls_piece;

typedef struct ls_pieces {
    ls_bounds area; ///< What lies outside is cut off.
    ls_rings rings;
    GArray *path_starts; ///< Of guint: each path's first ring, and one past the last ring of all.
    GArray *items;       ///< Of ls_piece.
} ls_pieces;

ls_pieces ls_pieces_new(ls_bounds area);
void ls_pieces_clear(ls_pieces *pieces);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_pieces, ls_pieces_clear)

static inline guint ls_first_ring(const ls_pieces *pieces, guint path) {
    return g_array_index(pieces->path_starts, guint, path);
}

static inline const ls_piece *ls_piece_at(const ls_pieces *pieces, guint index) {
    return &g_array_index(pieces->items, ls_piece, index);
}

/// With a shape's solidity, layers, depth and material, and no paths.
ls_piece ls_piece_like(const ls_shape *shape);

bool ls_pieces_add_shape(ls_pieces *pieces, const ls_shape *shape, ls_report *report);

/// The same for each of an array of ls_shape.
bool ls_pieces_add_shapes(ls_pieces *pieces, const GArray *shapes, const ls_workers *workers,
                          ls_report *report);

/// Makes a path of the rings added since the last one.
void ls_pieces_end_path(ls_pieces *pieces);

/// Makes a piece of the paths ended since the last one, with the solidity, layers, depth and material of
/// `like`.
void ls_pieces_end_piece(ls_pieces *pieces, ls_piece like);

// outlines.c

/// The pieces, cut and united, as from ls_outline_defs_new(); NULL after an error. The number of workers
/// changes neither.
GArray *ls_outline_pieces(const ls_pieces *pieces, ls_tangle_budget budget, const ls_workers *workers,
                          ls_report *report);

#endif
