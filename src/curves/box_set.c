#include "curves/box_set.h"

enum { SIZES = 14, SMALLEST_SHIFT = 8, SHIFT_STEP = 2 };

// Coordinates beyond this share the outermost cells.
static const double farthest = 4e9;

typedef struct entry {
    ls_bounds box;
    gpointer item;
    guint place; ///< In its cell.
} entry;

typedef struct cell {
    int32_t column, row;
    GPtrArray *entries;
} cell;

struct ls_box_set {
    GHashTable *entries;
    GHashTable *grids[SIZES][SIZES]; ///< Of cells, by their width and height; NULL until needed.
};

static guint hash_entry(gconstpointer key) {
    const entry *e = key;
    return g_direct_hash(e->item);
}

static gboolean same_entry(gconstpointer first, gconstpointer second) {
    const entry *a = first;
    const entry *b = second;
    return a->item == b->item && ls_bounds_hold(a->box, b->box) && ls_bounds_hold(b->box, a->box);
}

static guint hash_cell(gconstpointer key) {
    const cell *c = key;
    return (guint)c->column * 0x9E3779B1U + (guint)c->row;
}

static gboolean same_cell(gconstpointer first, gconstpointer second) {
    const cell *a = first;
    const cell *b = second;
    return a->column == b->column && a->row == b->row;
}

static void free_cell(gpointer item) {
    g_ptr_array_unref(((cell *)item)->entries);
    g_free(item);
}

ls_box_set *ls_box_set_new(void) {
    ls_box_set *set = g_new0(ls_box_set, 1);
    set->entries = g_hash_table_new_full(hash_entry, same_entry, g_free, NULL);
    return set;
}

void ls_box_set_free(ls_box_set *set) {
    if (set == NULL) {
        return;
    }
    for (int i = 0; i < SIZES * SIZES; i++) {
        g_clear_pointer(&set->grids[i / SIZES][i % SIZES], g_hash_table_unref);
    }
    g_hash_table_unref(set->entries);
    g_free(set);
}

static double cell_length(int size) {
    return (double)((int64_t)1 << (SMALLEST_SHIFT + size * SHIFT_STEP));
}

static int size_for(double length) {
    int size = 0;
    while (size < SIZES - 1 && cell_length(size) < length) {
        size++;
    }
    return size;
}

static int32_t cell_index(double coordinate, int size) {
    return (int32_t)floor(CLAMP(coordinate, -farthest, farthest) / cell_length(size));
}

/// The cell that lists such a box, made if need be, and its grid.
static cell *home_of(ls_box_set *set, ls_bounds box, GHashTable **grid) {
    const int wide = size_for(box.right - box.left);
    const int tall = size_for(box.bottom - box.top);
    if (set->grids[wide][tall] == NULL) {
        set->grids[wide][tall] = g_hash_table_new_full(hash_cell, same_cell, free_cell, NULL);
    }
    *grid = set->grids[wide][tall];
    const cell key = {cell_index(box.left, wide), cell_index(box.top, tall), NULL};
    cell *home = g_hash_table_lookup(*grid, &key);
    if (home == NULL) {
        home = g_memdup2(&key, sizeof key);
        home->entries = g_ptr_array_new();
        g_hash_table_add(*grid, home);
    }
    return home;
}

void ls_box_set_add(ls_box_set *set, ls_bounds box, gpointer item) {
    const entry key = {.box = box, .item = item};
    if (ls_bounds_are_empty(box) || g_hash_table_contains(set->entries, &key)) {
        return;
    }
    GHashTable *grid = NULL;
    cell *home = home_of(set, box, &grid);
    entry *added = g_memdup2(&key, sizeof key);
    added->place = home->entries->len;
    g_ptr_array_add(home->entries, added);
    g_hash_table_add(set->entries, added);
}

void ls_box_set_remove(ls_box_set *set, ls_bounds box, gpointer item) {
    const entry *gone = g_hash_table_lookup(set->entries, &(entry){.box = box, .item = item});
    if (gone == NULL) {
        return;
    }
    GHashTable *grid = NULL;
    cell *home = home_of(set, box, &grid);
    entry *last = home->entries->pdata[home->entries->len - 1];
    last->place = gone->place;
    g_ptr_array_remove_index_fast(home->entries, gone->place);
    g_hash_table_remove(set->entries, gone);
    if (home->entries->len == 0) {
        g_hash_table_remove(grid, home);
    }
}

static void find_in_cell(const cell *c, ls_bounds area, GPtrArray *found) {
    for (guint i = 0; c != NULL && i < c->entries->len; i++) {
        const entry *e = c->entries->pdata[i];
        if (ls_bounds_touch(e->box, area)) {
            g_ptr_array_add(found, e->item);
        }
    }
}

static void find_in_grid(GHashTable *grid, int wide, int tall, ls_bounds area, GPtrArray *found) {
    const ls_rect cells = {cell_index(area.left, wide) - 1, cell_index(area.top, tall) - 1,
                           cell_index(area.right, wide), cell_index(area.bottom, tall)};
    if ((int64_t)(cells.right - cells.left + 1) * (cells.bottom - cells.top + 1) > g_hash_table_size(grid)) {
        GHashTableIter all;
        g_hash_table_iter_init(&all, grid);
        for (gpointer each = NULL; g_hash_table_iter_next(&all, &each, NULL);) {
            find_in_cell(each, area, found);
        }
        return;
    }
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            find_in_cell(g_hash_table_lookup(grid, &(cell){column, row, NULL}), area, found);
        }
    }
}

void ls_box_set_find(const ls_box_set *set, ls_bounds area, GPtrArray *found) {
    for (int wide = 0; wide < SIZES && !ls_bounds_are_empty(area); wide++) {
        for (int tall = 0; tall < SIZES; tall++) {
            if (set->grids[wide][tall] != NULL) {
                find_in_grid(set->grids[wide][tall], wide, tall, area, found);
            }
        }
    }
}
