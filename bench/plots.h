// Stages for the editor: a square of like plots, each a curved hill that joins its neighbours, with rings
// above.
#ifndef BENCH_PLOTS_H
#define BENCH_PLOTS_H

#include "stage/document/document.h"

typedef struct plots {
    ls_document *document; ///< The caller's to free.
    size_t edge_count;     ///< Of the whole bake.
    ls_vector crest;       ///< A node in the middle of the stage, with ground below it.
} plots;

/// A shape for each plot; or one closed outline, of curves or with a node at every edge.
typedef enum plots_joining { PLOTS_APART, PLOTS_IN_CURVES, PLOTS_IN_LINES, PLOTS_JOININGS } plots_joining;

/// With about `edges` edges. No document after an error.
plots plots_make(size_t edges, plots_joining joining, ls_error *error);

#endif
