// The text of stage files with about `count` of something.
#ifndef BENCH_BULKY_FILES_H
#define BENCH_BULKY_FILES_H

#include <glib.h>

typedef GString *bulky_file(size_t count);

bulky_file file_of_stairs; ///< Edges, in one path.
bulky_file file_of_triangles;
bulky_file file_of_circles;
bulky_file file_of_rings;
bulky_file file_of_braces;   ///< Empty objects, under a key that means nothing.
bulky_file file_of_lattice;  ///< Crossings, of slanting bars.
bulky_file file_of_scribble; ///< Crossings, of one star.
bulky_file file_of_coves;    ///< Copies of a bundled stage, one below the other.

#endif
