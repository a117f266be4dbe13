// The tile that comes nearest to what is drawn in a cell.
#ifndef LS_FIT_TILE_H
#define LS_FIT_TILE_H

#include "convert/tiles/tile.h"

typedef struct ls_fitted_tile {
    ls_tile tile;
    int wrong_pixels;   ///< In its heights or its widths.
    bool lost_an_angle; ///< Another face in the cell has a slope of its own.
} ls_fitted_tile;

/// `faces` is of ls_vector: the edges in the cell, with the solid on their right hand.
ls_fitted_tile ls_fit_tile(ls_mask pixels, const GArray *faces);

#endif
