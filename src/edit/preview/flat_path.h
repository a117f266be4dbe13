// A path flattened in strands of a hundred or so edges. One version of a path shares with the next the
// strands that an edit has left alone, so that moving a node of an enormous path flattens only what is beside
// it.
#ifndef LS_FLAT_PATH_H
#define LS_FLAT_PATH_H

#include "edit/preview/path_source.h"
#include "stage/path/flatten.h"

/// The edges of some whole segments of one subpath. It starts at the point where the strand before it ends.
typedef struct ls_strand {
    guint segment_count, edge_count;
    bool closes;  ///< Whether it is the subpath's last, and so ends where that began.
    bool in_both; ///< Scratch, for comparing two rings.
    ls_bounds box;
    ls_vector points[];
} ls_strand;

typedef struct ls_flat_path {
    ls_curve *curve; ///< The source's; may be NULL.
    GArray *segments;
    GPtrArray *strands;
    size_t edge_count;
} ls_flat_path;

/// `earlier` may be NULL, and must have had the same `area`. Release with ls_flat_path_clear() either way.
/// @return false if the text is not valid, or there are over `most_edges`.
bool ls_flat_path_make(ls_flat_path *path, ls_path_source source, const ls_flat_path *earlier, ls_bounds area,
                       size_t most_edges);
void ls_flat_path_clear(ls_flat_path *path);

#endif
