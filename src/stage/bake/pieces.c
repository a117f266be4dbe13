#include "stage/bake/pieces.h"

#include "engine/draw/look.h"

ls_bounds ls_baked_area(int32_t width, int32_t height) {
    return ls_bounds_grow((ls_bounds){0, 0, width, height}, LS_STAGE_MARGIN);
}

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
    // Each ring holds its first point twice, and the smallest has three edges.
    const size_t most_points = (size_t)LS_MAX_EDGES / 3 * 4 + 4;
    ls_rings *rings = &pieces->rings;
    if (!ls_flatten(segments, pieces->area, most_points, rings) ||
        rings->points->len - rings->ends->len > LS_MAX_EDGES) {
        return LS_REFUSE(report, LS_SHAPE_PLACE(pieces->items->len),
                         "the shapes up to here have %u edges or more; the limit is %d",
                         rings->points->len - rings->ends->len, LS_MAX_EDGES);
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

bool ls_pieces_add_shape(ls_pieces *pieces, const ls_shape *shape, ls_report *report) {
    bool added = add_path(pieces, shape->path, report);
    for (guint i = 0; added && shape->cuts != NULL && i < shape->cuts->len; i++) {
        added = add_path(pieces, shape->cuts->pdata[i], report);
    }
    if (added) {
        ls_pieces_end_piece(pieces, (ls_piece){
                                        .solidity = (ls_solidity)shape->settings.values[LS_SHAPE_SOLID],
                                        .layers = (unsigned)shape->settings.values[LS_SHAPE_LAYERS] + 1,
                                        .depth = (ls_depth)shape->settings.values[LS_SHAPE_DEPTH],
                                        .material = material_of(shape),
                                    });
    }
    return added;
}
