// Finds which of many fixed rectangles touch a given one, at a cost that does not grow with their number.
//
// Each rectangle is listed once: in the grid whose cells are just large enough for it, at its top left
// corner.
#ifndef LS_BOX_INDEX_H
#define LS_BOX_INDEX_H

#include "loopsmith/base.h"

enum { LS_BOX_LEVELS = 6 };

typedef struct ls_box_entry {
    ls_rect box;
    uint32_t item;
} ls_box_entry;

typedef struct ls_box_level {
    ls_rect corners;        ///< Holds the top left corner of every rectangle on this level.
    int32_t wide, tall;     ///< The largest extents among them.
    int32_t shift, columns; ///< A cell is 1 << shift pixels each way.
    uint32_t count;
    uint32_t *cell_starts;
    ls_box_entry *entries;
} ls_box_level;

typedef struct ls_box_index {
    ls_box_level levels[LS_BOX_LEVELS];
} ls_box_index;

/// @return false when out of memory. Release with ls_box_index_free() either way.
bool ls_box_index_build(ls_box_index *index, const ls_rect *boxes, size_t count);
void ls_box_index_free(ls_box_index *index);

typedef void ls_box_visitor(void *context, uint32_t item);

/// Visits each rectangle that touches `area` once, in an order that depends only on the rectangles.
void ls_box_index_visit(const ls_box_index *index, ls_rect area, ls_box_visitor *visit, void *context);

/// Copies the first `room` of those that a visit would meet, and returns how many it would meet.
size_t ls_box_index_list(const ls_box_index *index, ls_rect area, ls_box_entry *entries, size_t room);

#endif
