// Outlines cut into cells, a row of them at a time, so that empty space costs nothing.
#ifndef LS_CELL_ROW_H
#define LS_CELL_ROW_H

#include "convert/tiles/tile.h"

/// The part of an edge that is in a cell, or along its border.
typedef struct ls_face_part {
    int32_t column;
    ls_vector way; ///< With the solid on its right hand.
    bool is_track;
} ls_face_part;

typedef struct ls_cell_row {
    ls_rect cells;       ///< The columns and rows that are wanted.
    GPtrArray *edges;    ///< By row: NULL, or an array of those that come near it.
    ls_mask *masks;      ///< By column, from `cells.left`.
    int32_t first, last; ///< The columns outside which the masks are empty.
    GArray *parts;       ///< Of ls_face_part, by column.
} ls_cell_row;

/// Takes those of the ls_outline_defs that have this solidity and are on this layer.
ls_cell_row ls_cell_row_new(const GArray *outlines, ls_solidity solidity, ls_layer layer, ls_rect cells);
void ls_cell_row_clear(ls_cell_row *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_cell_row, ls_cell_row_clear)

/// Fills in the masks and the parts of one row.
void ls_cell_row_load(ls_cell_row *row, int32_t number);

/// Appends the `way` of each part in a column, but for the back of a track, which must not give its angle.
void ls_cell_row_faces(const ls_cell_row *row, int32_t column, GArray *ways);

#endif
