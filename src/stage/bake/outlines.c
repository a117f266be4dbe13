// Shapes into outlines. Only shapes whose boxes touch are united, group by group, so a stage of separate
// pieces costs no more than its pieces.
#include <string.h>

#include "stage/bake/bake.h"
#include "stage/bake/group_bake.h"
#include "stage/bake/groups.h"
#include "stage/threads/crew.h"

enum {
    BATCH_POINTS = 512,
    LEAST_SHARED_TEXT = 2048, ///< Bytes of path data. Less is baked before a thread could start.
};

/// Some groups in a row. Where a batch ends depends only on the pieces, and each starts with the whole
/// budget, so which one fails does not depend on who bakes it or when.
typedef struct batch {
    guint first, end;
    GArray *outlines;
    ls_tangle_budget left;
    char *failure; ///< NULL if there was none. Otherwise `end` is one past the group that failed.
} batch;

typedef struct bakery {
    const ls_pieces *pieces;
    const GPtrArray *groups;
    ls_tangle_budget budget;
    GArray *batches;
    GMutex lock;
    guint next;
    ls_tangle_budget left; ///< After the batches that are finished. Once it runs out, no other is begun.
} bakery;

static void clear_batch(gpointer data) {
    batch *b = data;
    g_array_unref(b->outlines);
    g_free(b->failure);
}

static guint point_count(const ls_pieces *pieces, const GArray *group) {
    guint count = 0;
    for (guint nth = 0; nth < group->len; nth++) {
        const ls_piece *piece = ls_piece_at(pieces, g_array_index(group, guint, nth));
        count += ls_ring_start(&pieces->rings, ls_first_ring(pieces, piece->end_path)) -
                 ls_ring_start(&pieces->rings, ls_first_ring(pieces, piece->first_path));
    }
    return count;
}

static GArray *make_batches(const ls_pieces *pieces, const GPtrArray *groups) {
    GArray *batches = g_array_new(FALSE, FALSE, sizeof(batch));
    g_array_set_clear_func(batches, clear_batch);
    for (guint first = 0, end = 0; first < groups->len; first = end) {
        for (guint points = 0; end < groups->len && points < BATCH_POINTS; end++) {
            points += point_count(pieces, groups->pdata[end]);
        }
        g_array_append_vals(batches, &(batch){first, end, .outlines = ls_outline_defs_new()}, 1);
    }
    return batches;
}

static void charge(ls_tangle_budget *budget, const bakery *all, const batch *b) {
    budget->crossings -= all->budget.crossings - b->left.crossings;
    budget->comparisons -= all->budget.comparisons - b->left.comparisons;
}

static void bake_batch(const bakery *all, batch *b) {
    ls_geometry geometry;
    ls_geometry_open(&geometry);
    geometry.budget = all->budget;
    for (guint i = b->first; i < b->end; i++) {
        if (ls_bake_group(all->pieces, all->groups->pdata[i], LS_QUICKLY, &geometry, b->outlines) ==
            LS_NOT_UNITED) {
            b->failure = g_strdup(geometry.failure.message);
            b->end = i + 1;
        }
    }
    b->left = geometry.budget;
    ls_geometry_close(&geometry);
}

static void bake_next_batch(void *context, G_GNUC_UNUSED int worker, G_GNUC_UNUSED int job) {
    bakery *all = context;
    g_mutex_lock(&all->lock);
    batch *b = ls_is_solvent(&all->left) ? &g_array_index(all->batches, batch, all->next++) : NULL;
    g_mutex_unlock(&all->lock);
    if (b != NULL) {
        bake_batch(all, b);
        g_mutex_lock(&all->lock);
        charge(&all->left, all, b);
        g_mutex_unlock(&all->lock);
    }
}

/// Reports why the shapes round one could not be united.
static void refuse(ls_report *report, guint shape, const ls_tangle_budget *left, const char *cause) {
    if (ls_is_solvent(left)) {
        ls_report_error(report, LS_SHAPE_PLACE(shape),
                        "this shape and those that it overlaps could not be united: %s", cause);
        return;
    }
    ls_report_error(
        report, LS_SHAPE_PLACE(shape),
        "this shape and those that it overlaps are too tangled to unite; the limit is %d crossings of "
        "edges in a stage, or as much work in edges that lie on each other",
        LS_MAX_CROSSINGS);
}

static GArray *gather_outlines(const bakery *all, ls_report *report) {
    g_autoptr(GArray) outlines = ls_outline_defs_new();
    ls_tangle_budget left = all->budget;
    for (guint i = 0; i < all->batches->len; i++) {
        const batch *b = &g_array_index(all->batches, batch, i);
        charge(&left, all, b);
        if (b->failure != NULL || !ls_is_solvent(&left)) {
            const GArray *last = all->groups->pdata[b->end - 1];
            refuse(report, g_array_index(last, guint, 0), &left, b->failure);
            return NULL;
        }
        ls_move_outlines(outlines, b->outlines);
    }
    return g_steal_pointer(&outlines);
}

static bool may_unite(void *pieces, guint a, guint b) {
    return ls_piece_at(pieces, a)->solidity == ls_piece_at(pieces, b)->solidity;
}

GArray *ls_outline_pieces(const ls_pieces *pieces, ls_tangle_budget budget, const ls_workers *workers,
                          ls_report *report) {
    const guint count = pieces->items->len;
    g_autofree ls_bounds *bounds = g_new(ls_bounds, count + 1);
    for (guint i = 0; i < count; i++) {
        bounds[i] = ls_piece_at(pieces, i)->bounds;
    }
    g_autoptr(GPtrArray) groups = ls_find_groups(bounds, count, may_unite, (void *)pieces, &budget);
    if (groups == NULL) {
        refuse(report, 0, &budget, NULL);
        return NULL;
    }
    g_autoptr(GArray) batches = make_batches(pieces, groups);
    bakery all = {pieces, groups, budget, batches, .left = budget};
    g_mutex_init(&all.lock);
    ls_run_jobs(workers, bake_next_batch, &all, (int)batches->len);
    g_mutex_clear(&all.lock);
    return gather_outlines(&all, report);
}

static bool is_worth_sharing(const GArray *shapes) {
    size_t text = 0;
    for (guint i = 0; i < shapes->len && text < LEAST_SHARED_TEXT; i++) {
        text += strlen(g_array_index(shapes, ls_shape, i).path);
    }
    return text >= LEAST_SHARED_TEXT;
}

GArray *ls_bake_outlines(const ls_document *document, ls_report *report) {
    g_autoptr(ls_crew) crew = is_worth_sharing(document->shapes) ? ls_crew_of_all_cores() : ls_crew_new(1);
    const ls_workers workers = ls_crew_workers(crew);
    g_auto(ls_pieces) pieces = ls_pieces_new(ls_baked_area(document->width, document->height));
    return ls_pieces_add_shapes(&pieces, document->shapes, &workers, report)
               ? ls_outline_pieces(&pieces, ls_full_tangle_budget(), &workers, report)
               : NULL;
}
