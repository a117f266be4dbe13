// The rectangles of an index that lie round its last query, for an asker who moves a little at a time.
// It changes no answer, so it is not part of a run's state. A zeroed one is ready for use.
#ifndef LS_SHORTLIST_H
#define LS_SHORTLIST_H

#include "engine/base/arithmetic.h"
#include "engine/base/box_index.h"

enum { LS_SHORTLIST_SIZE = 32, LS_SHORTLIST_MARGIN = 64 };

typedef struct ls_shortlist {
    ls_rect area;
    size_t count; ///< Of those that touch `area`, which may be more than are listed.
    ls_box_entry entries[LS_SHORTLIST_SIZE];
} ls_shortlist;

/// As ls_box_index_visit(), in the same order. A list serves one index, and `visit` must leave it alone.
static inline void ls_shortlist_visit(ls_shortlist *list, const ls_box_index *index, ls_rect area,
                                      ls_box_visitor *visit, void *context) {
    if (area.left <= list->area.left || area.top <= list->area.top || area.right >= list->area.right ||
        area.bottom >= list->area.bottom) {
        list->area = ls_rect_grow(area, LS_SHORTLIST_MARGIN, LS_SHORTLIST_MARGIN);
        list->count = ls_box_index_list(index, list->area, list->entries, LS_SHORTLIST_SIZE);
    }
    if (list->count > LS_SHORTLIST_SIZE) {
        ls_box_index_visit(index, area, visit, context);
        return;
    }
    for (const ls_box_entry *entry = list->entries; entry < list->entries + list->count; entry++) {
        if (ls_rects_touch(entry->box, area)) {
            visit(context, entry->item);
        }
    }
}

#endif
