// A tree of squares over the stage. A square is split only where an edge comes near, so that sky and the
// inside of the ground take a few large sectors, however large they are.
#ifndef LS_SECTOR_H
#define LS_SECTOR_H

#include "stage/path/vector.h"

enum {
    LS_SECTOR_SIZE = 512,  ///< Pixels each way, of the smallest.
    LS_SECTOR_MARGIN = 32, ///< Baked with it, so that where its outlines are cut off does not show.
};

typedef struct ls_sector {
    ls_rect square;
    struct ls_sector *quarters; ///< Four, or NULL if it is not split.
    bool stale;                 ///< It, or any of its quarters.
    bool tangled;
    GArray *outlines; ///< Of ls_outline, as last baked; NULL if it is split or was never baked.
} ls_sector;

/// An empty one that holds `area`, whose corner is on a whole pixel.
ls_sector ls_sector_over(ls_bounds area);
void ls_sector_clear(ls_sector *sector);

static inline int32_t ls_sector_size(const ls_sector *sector) {
    return sector->square.right - sector->square.left + 1;
}

static inline ls_bounds ls_bounds_of_pixels(ls_rect pixels) {
    return (ls_bounds){pixels.left, pixels.top, pixels.right + 1, pixels.bottom + 1};
}

/// The pixels that `area` touches, as far as any stage reaches.
ls_rect ls_pixels_of_bounds(ls_bounds area);

/// The quarters show what the whole did, until they are baked.
void ls_sector_split(ls_sector *sector);

/// Marks as stale each sector whose margin touches `area`.
void ls_sector_spoil(ls_sector *sector, ls_bounds area);

/// Returns whether to go on.
typedef bool ls_sector_visitor(void *context, const ls_sector *sector);

/// Visits the sectors that are not split and touch `area`. Returns false if it was stopped.
bool ls_sector_visit(const ls_sector *sector, ls_bounds area, ls_sector_visitor *visit, void *context);

#endif
