// Where a picture is clear and where it is opaque, in small cells, so that drawing can pass over the first
// and over whatever is behind the second.
#ifndef LS_OPACITY_H
#define LS_OPACITY_H

#include "engine/draw/art.h"

enum { LS_CELL_WIDTH = 16, LS_CELL_HEIGHT = 4, LS_SURVEYED_CELLS = 64 };

/// A bit for each of LS_SURVEYED_CELLS cells side by side, the lowest for the leftmost.
typedef struct ls_opacity {
    uint64_t inked;  ///< Not surely clear.
    uint64_t opaque; ///< Surely opaque.
} ls_opacity;

typedef struct ls_opacity_map {
    const ls_opacity *words; ///< NULL if nothing is known.
    int32_t words_across;
} ls_opacity_map;

/// How many words a map of this picture has.
size_t ls_opacity_size(const ls_image *picture);

/// Fills in `words`, and borrows them.
ls_opacity_map ls_map_opacity(const ls_image *picture, ls_opacity *words);

/// For cells that start at any pixel `left`, in rows `top` to `bottom` of the picture. What lies beyond
/// the picture's sides has no say: it is neither inked nor less than opaque.
ls_opacity ls_opacity_at(ls_opacity_map map, int32_t left, int32_t top, int32_t bottom);

/// The same cells from right to left.
ls_opacity ls_mirrored_opacity(ls_opacity opacity);

/// For pixels `left` to `right`, counted from the first cell: the cells that they touch, and those they fill.
ls_opacity ls_opacity_of_span(int32_t left, int32_t right);

#endif
