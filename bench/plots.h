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

/// With about `edges` edges, in a shape for each plot or all in one path. No document after an error.
plots plots_make(size_t edges, bool one_path, ls_error *error);

#endif
