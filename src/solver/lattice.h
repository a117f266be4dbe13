// Square cells over a stage and some of its sky, few enough to keep a number for each.
#ifndef LS_LATTICE_H
#define LS_LATTICE_H

#include "engine/base/arithmetic.h"

enum { LS_LATTICE_SKY = 256, LS_MOST_LATTICE_CELLS = 1500000 };

typedef struct ls_lattice {
    int32_t size; ///< Pixels.
    int32_t columns, rows;
} ls_lattice;

static inline ls_lattice ls_lattice_over(int32_t width, int32_t height) {
    ls_lattice lattice = {.size = 8};
    do {
        lattice.size *= 2;
        lattice.columns = (width - 1) / lattice.size + 1;
        lattice.rows = (height + LS_LATTICE_SKY - 1) / lattice.size + 1;
    } while ((int64_t)lattice.columns * lattice.rows > LS_MOST_LATTICE_CELLS);
    return lattice;
}

static inline size_t ls_cell_count(ls_lattice lattice) {
    return (size_t)lattice.columns * (size_t)lattice.rows;
}

/// The nearest to a pixel.
static inline int32_t ls_cell_at(ls_lattice lattice, int32_t x, int32_t y) {
    return ls_clamp((y + LS_LATTICE_SKY) / lattice.size, 0, lattice.rows - 1) * lattice.columns +
           ls_clamp(x / lattice.size, 0, lattice.columns - 1);
}

/// In whole pixels.
static inline ls_point ls_cell_centre(ls_lattice lattice, int32_t cell) {
    return (ls_point){cell % lattice.columns * lattice.size + lattice.size / 2,
                      cell / lattice.columns * lattice.size + lattice.size / 2 - LS_LATTICE_SKY};
}

#endif
