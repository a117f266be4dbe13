#include "engine/base/box_index.h"

#include <stdlib.h>

#include "engine/base/arithmetic.h"

enum { FINEST_SHIFT = 8, SHIFT_PER_LEVEL = 2 };

static ls_box_level *level_for(ls_box_index *index, ls_rect box) {
    const int32_t extent = ls_max(box.right - box.left, box.bottom - box.top);
    int level = 0;
    while (level + 1 < LS_BOX_LEVELS && extent >> index->levels[level].shift != 0) {
        level++;
    }
    return &index->levels[level];
}

static size_t cell_at(const ls_box_level *level, int32_t x, int32_t y) {
    return (size_t)((y - level->corners.top) >> level->shift) * (size_t)level->columns +
           (size_t)((x - level->corners.left) >> level->shift);
}

static void measure(ls_box_level *level, ls_rect box) {
    const ls_rect corner = {box.left, box.top, box.left, box.top};
    level->corners = level->count == 0 ? corner : ls_rect_union(level->corners, corner);
    level->wide = ls_max(level->wide, box.right - box.left);
    level->tall = ls_max(level->tall, box.bottom - box.top);
    level->columns = ((level->corners.right - level->corners.left) >> level->shift) + 1;
    level->count++;
}

static bool fill(ls_box_index *index, ls_box_level *level, const ls_rect *boxes, size_t count) {
    const size_t cells = cell_at(level, level->corners.right, level->corners.bottom) + 1;
    level->cell_starts = calloc(cells + 1, sizeof *level->cell_starts);
    level->entries = calloc(level->count, sizeof *level->entries);
    if (level->cell_starts == NULL || level->entries == NULL) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (level_for(index, boxes[i]) == level) {
            level->cell_starts[cell_at(level, boxes[i].left, boxes[i].top)]++;
        }
    }
    for (size_t cell = 1; cell <= cells; cell++) {
        level->cell_starts[cell] += level->cell_starts[cell - 1];
    }
    // Filling backward turns each cell's end into its start, and keeps the items in order.
    for (size_t i = count; i-- > 0;) {
        if (level_for(index, boxes[i]) == level) {
            uint32_t *start = &level->cell_starts[cell_at(level, boxes[i].left, boxes[i].top)];
            level->entries[--*start] = (ls_box_entry){boxes[i], (uint32_t)i};
        }
    }
    return true;
}

bool ls_box_index_build(ls_box_index *index, const ls_rect *boxes, size_t count) {
    for (int level = 0; level < LS_BOX_LEVELS; level++) {
        index->levels[level] = (ls_box_level){.shift = FINEST_SHIFT + SHIFT_PER_LEVEL * level};
    }
    for (size_t i = 0; i < count; i++) {
        measure(level_for(index, boxes[i]), boxes[i]);
    }
    for (int level = 0; level < LS_BOX_LEVELS; level++) {
        if (index->levels[level].count != 0 && !fill(index, &index->levels[level], boxes, count)) {
            return false;
        }
    }
    return true;
}

void ls_box_index_free(ls_box_index *index) {
    for (int level = 0; level < LS_BOX_LEVELS; level++) {
        free(index->levels[level].cell_starts);
        free(index->levels[level].entries);
    }
}

typedef void entry_visitor(void *context, const ls_box_entry *entry);

static inline void visit_level(const ls_box_level *level, ls_rect area, entry_visitor *visit, void *context) {
    const int32_t left = ls_max(area.left - level->wide, level->corners.left);
    const int32_t top = ls_max(area.top - level->tall, level->corners.top);
    const int32_t right = ls_min(area.right, level->corners.right);
    const int32_t bottom = ls_min(area.bottom, level->corners.bottom);
    if (left > right || top > bottom) {
        return;
    }
    const size_t width = cell_at(level, right, top) - cell_at(level, left, top) + 1;
    const size_t last = cell_at(level, left, bottom);
    for (size_t row = cell_at(level, left, top); row <= last; row += (size_t)level->columns) {
        const ls_box_entry *end = level->entries + level->cell_starts[row + width];
        for (const ls_box_entry *entry = level->entries + level->cell_starts[row]; entry < end; entry++) {
            if (ls_rects_touch(entry->box, area)) {
                visit(context, entry);
            }
        }
    }
}

static inline void visit_entries(const ls_box_index *index, ls_rect area, entry_visitor *visit,
                                 void *context) {
    for (int level = 0; level < LS_BOX_LEVELS; level++) {
        if (index->levels[level].count != 0) {
            visit_level(&index->levels[level], area, visit, context);
        }
    }
}

typedef struct relay {
    ls_box_visitor *visit;
    void *context;
} relay;

static void relay_item(void *context, const ls_box_entry *entry) {
    const relay *r = context;
    r->visit(r->context, entry->item);
}

void ls_box_index_visit(const ls_box_index *index, ls_rect area, ls_box_visitor *visit, void *context) {
    visit_entries(index, area, relay_item, &(relay){visit, context});
}

typedef struct listing {
    ls_box_entry *entries;
    size_t room, count;
} listing;

static void list_entry(void *context, const ls_box_entry *entry) {
    listing *l = context;
    if (l->count < l->room) {
        l->entries[l->count] = *entry;
    }
    l->count++;
}

size_t ls_box_index_list(const ls_box_index *index, ls_rect area, ls_box_entry *entries, size_t room) {
    listing l = {entries, room, 0};
    visit_entries(index, area, list_entry, &l);
    return l.count;
}
