#include "stage/bake/pieces.h"

#include "engine/draw/look.h"

enum { MOST_BATCHES = 64 };

ls_pieces ls_pieces_new(ls_bounds area) {
    return (ls_pieces){area, ls_rings_new(), g_array_set_size(g_array_new(FALSE, TRUE, sizeof(guint)), 1),
                       g_array_new(FALSE, FALSE, sizeof(ls_piece))};
}

void ls_pieces_clear(ls_pieces *pieces) {
    ls_rings_clear(&pieces->rings);
    g_array_unref(pieces->path_starts);
    g_array_unref(pieces->items);
}

void ls_pieces_end_path(ls_pieces *pieces) {
    g_array_append_val(pieces->path_starts, pieces->rings.ends->len);
}

void ls_pieces_end_piece(ls_pieces *pieces, ls_piece like) {
    like.first_path = pieces->items->len == 0 ? 0 : ls_piece_at(pieces, pieces->items->len - 1)->end_path;
    like.end_path = pieces->path_starts->len - 1;
    const guint ring = ls_first_ring(pieces, like.first_path);
    const guint count = ls_ring_start(&pieces->rings, ls_first_ring(pieces, like.first_path + 1)) -
                        ls_ring_start(&pieces->rings, ring);
    like.bounds = ls_bounds_of(count == 0 ? NULL : ls_ring_points(&pieces->rings, ring), count);
    g_array_append_val(pieces->items, like);
}

static bool add_path(ls_pieces *pieces, const char *data, ls_report *report) {
    ls_error error;
    g_autoptr(GArray) segments = ls_parse_path(data, &error);
    if (segments == NULL) {
        return LS_REFUSE(report, LS_SHAPE_PLACE(pieces->items->len), "%s", error.message);
    }
    if (!ls_flatten_within_limit(report, pieces->items->len, segments, pieces->area, 0, &pieces->rings)) {
        return false;
    }
    ls_pieces_end_path(pieces);
    return true;
}

/// A shape that names its usual material unites with one that names none.
static uint32_t material_of(const ls_shape *shape) {
    const int32_t *values = shape->settings.values;
    const uint32_t id = ls_material_id(ls_material_of(shape->extras));
    return id != 0 ? id
                   : ls_material_id(ls_usual_material((ls_solidity)values[LS_SHAPE_SOLID],
                                                      (ls_depth)values[LS_SHAPE_DEPTH]));
}

ls_piece ls_piece_like(const ls_shape *shape) {
    return (ls_piece){
        .solidity = (ls_solidity)shape->settings.values[LS_SHAPE_SOLID],
        .layers = (unsigned)shape->settings.values[LS_SHAPE_LAYERS] + 1,
        .depth = (ls_depth)shape->settings.values[LS_SHAPE_DEPTH],
        .material = material_of(shape),
    };
}

bool ls_pieces_add_shape(ls_pieces *pieces, const ls_shape *shape, ls_report *report) {
    bool added = add_path(pieces, shape->path, report);
    for (guint i = 0; added && shape->cuts != NULL && i < shape->cuts->len; i++) {
        added = add_path(pieces, shape->cuts->pdata[i], report);
    }
    if (added) {
        ls_pieces_end_piece(pieces, ls_piece_like(shape));
    }
    return added;
}

static void append_pieces(ls_pieces *pieces, const ls_pieces *more) {
    const guint paths_before = pieces->path_starts->len - 1;
    for (guint path = 1; path < more->path_starts->len; path++) {
        const guint start = pieces->rings.ends->len + ls_first_ring(more, path);
        g_array_append_val(pieces->path_starts, start);
    }
    for (guint i = 0; i < more->items->len; i++) {
        ls_piece piece = *ls_piece_at(more, i);
        piece.first_path += paths_before;
        piece.end_path += paths_before;
        g_array_append_val(pieces->items, piece);
    }
    ls_rings_append(&pieces->rings, &more->rings, 0, more->rings.ends->len);
}

typedef struct flattening {
    const GArray *shapes;
    guint batch_count;
    ls_pieces batches[MOST_BATCHES];
    gint edges; ///< Of all the batches so far. An error puts it over the limit.
} flattening;

static void flatten_batch(void *context, G_GNUC_UNUSED int worker, int job) {
    flattening *f = context;
    ls_pieces *batch = &f->batches[job];
    const guint64 count = f->shapes->len;
    for (guint64 i = count * (guint)job / f->batch_count;
         i < count * (guint)(job + 1) / f->batch_count && g_atomic_int_get(&f->edges) <= LS_MAX_EDGES; i++) {
        const guint before = ls_edge_count(&batch->rings);
        const bool added =
            ls_pieces_add_shape(batch, &g_array_index(f->shapes, ls_shape, i), &(ls_report){.file = ""});
        g_atomic_int_add(&f->edges, added ? (gint)(ls_edge_count(&batch->rings) - before) : LS_MAX_EDGES + 1);
    }
}

static bool add_in_batches(ls_pieces *pieces, const GArray *shapes, const ls_workers *workers) {
    flattening f = {shapes, MIN(shapes->len, MOST_BATCHES), .edges = (gint)ls_edge_count(&pieces->rings)};
    for (guint i = 0; i < f.batch_count; i++) {
        f.batches[i] = ls_pieces_new(pieces->area);
    }
    ls_run_jobs(workers, flatten_batch, &f, (int)f.batch_count);
    const bool added = f.edges <= LS_MAX_EDGES;
    for (guint i = 0; i < f.batch_count; i++) {
        if (added) {
            append_pieces(pieces, &f.batches[i]);
        }
        ls_pieces_clear(&f.batches[i]);
    }
    return added;
}

bool ls_pieces_add_shapes(ls_pieces *pieces, const GArray *shapes, const ls_workers *workers,
                          ls_report *report) {
    if (workers->count > 1 && shapes->len > 1 && add_in_batches(pieces, shapes, workers)) {
        return true;
    }
    // Only in order is it known which shape to blame.
    bool added = true;
    for (guint i = 0; added && i < shapes->len; i++) {
        added = ls_pieces_add_shape(pieces, &g_array_index(shapes, ls_shape, i), report);
    }
    return added;
}
