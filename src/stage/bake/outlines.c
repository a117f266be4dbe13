// Shapes into outlines. Only shapes whose boxes touch are united, group by group, so a stage of separate
// pieces costs no more than its pieces.
#include "stage/bake/bake.h"
#include "stage/bake/groups.h"
#include "stage/bake/region.h"

enum { BOTH_LAYERS = LS_ON_A | LS_ON_B, ALL_DEPTHS = -1 };

typedef struct piece {
    guint first_path, end_path; ///< The shape's path, then its cuts.
    ls_solidity solidity;
    unsigned layers;
    ls_depth depth;
    ls_bounds bounds; ///< Of its path.
    ls_region *region;
} piece;

typedef struct baker {
    ls_report *report;
    ls_bounds area;
    ls_rings rings;
    GArray *path_starts; ///< Of guint: each path's first ring, and one past the last ring of all.
    piece *pieces;
    guint piece_count;
    const GArray *group; ///< Of guint: the pieces being united.
    ls_geometry geometry;
    GArray *outlines;
} baker;

#define SHAPE_PLACE(index) LS_AT_INDEX(LS_AT_KEY(NULL, "shapes"), index)

static guint first_ring(const baker *b, guint path) {
    return g_array_index(b->path_starts, guint, path);
}

static piece *member(const baker *b, guint nth) {
    return &b->pieces[g_array_index(b->group, guint, nth)];
}

static bool flatten_path(baker *b, const char *data, guint shape) {
    ls_error error;
    g_autoptr(GArray) segments = ls_parse_path(data, &error);
    if (segments == NULL) {
        return LS_REFUSE(b->report, SHAPE_PLACE(shape), "%s", error.message);
    }
    // Each ring holds its first point twice, and the smallest has three edges.
    const size_t most_points = (size_t)LS_MAX_EDGES / 3 * 4 + 4;
    if (!ls_flatten(segments, b->area, most_points, &b->rings) ||
        b->rings.points->len - b->rings.ends->len > LS_MAX_EDGES) {
        return LS_REFUSE(b->report, SHAPE_PLACE(shape),
                         "the shapes up to here have %u edges or more; the limit is %d",
                         b->rings.points->len - b->rings.ends->len, LS_MAX_EDGES);
    }
    g_array_append_val(b->path_starts, b->rings.ends->len);
    return true;
}

static bool flatten_shape(baker *b, const ls_shape *shape, guint index) {
    piece *p = &b->pieces[index];
    *p = (piece){
        .first_path = b->path_starts->len - 1,
        .solidity = (ls_solidity)shape->settings.values[LS_SHAPE_SOLID],
        .layers = (unsigned)shape->settings.values[LS_SHAPE_LAYERS] + 1,
        .depth = (ls_depth)shape->settings.values[LS_SHAPE_DEPTH],
    };
    const guint first_point = b->rings.points->len;
    bool flattened = flatten_path(b, shape->path, index);
    const guint count = b->rings.points->len - first_point;
    p->bounds =
        ls_bounds_of(count == 0 ? NULL : &g_array_index(b->rings.points, ls_vector, first_point), count);
    for (guint i = 0; flattened && shape->cuts != NULL && i < shape->cuts->len; i++) {
        flattened = flatten_path(b, shape->cuts->pdata[i], index);
    }
    p->end_path = b->path_starts->len - 1;
    return flattened;
}

/// Reports why the shapes round one could not be united, and is false.
static bool refuse(baker *b, guint shape) {
    if (ls_is_solvent(&b->geometry.budget)) {
        return LS_REFUSE(b->report, SHAPE_PLACE(shape),
                         "this shape and those that it overlaps could not be united: %s",
                         b->geometry.failure.message);
    }
    return LS_REFUSE(
        b->report, SHAPE_PLACE(shape),
        "this shape and those that it overlaps are too tangled to unite; the limit is %d crossings of "
        "edges in a stage, or as much work in edges that lie on each other",
        LS_MAX_CROSSINGS);
}

static bool afford_group(baker *b) {
    g_autoptr(GPtrArray) edges = g_ptr_array_new();
    for (guint nth = 0; nth < b->group->len; nth++) {
        for (guint ring = first_ring(b, member(b, nth)->first_path);
             ring < first_ring(b, member(b, nth)->end_path); ring++) {
            for (guint i = 0; i + 1 < ls_ring_size(&b->rings, ring); i++) {
                g_ptr_array_add(edges, (gpointer)(ls_ring_points(&b->rings, ring) + i));
            }
        }
    }
    return ls_afford_crossings(edges, &b->geometry.budget);
}

static ls_region *fill_path(baker *b, guint path) {
    return ls_region_fill(&b->geometry, &b->rings, first_ring(b, path), first_ring(b, path + 1));
}

static ls_region *fill_piece(baker *b, const piece *p) {
    ls_region *region = fill_path(b, p->first_path);
    if (p->end_path > p->first_path + 1) {
        g_autoptr(GPtrArray) cuts = g_ptr_array_new();
        for (guint path = p->first_path + 1; path < p->end_path; path++) {
            g_ptr_array_add(cuts, fill_path(b, path));
        }
        region = ls_region_subtract(&b->geometry, region, ls_region_unite(&b->geometry, cuts));
    }
    const bool overhangs = p->bounds.left < b->area.left || p->bounds.top < b->area.top ||
                           p->bounds.right > b->area.right || p->bounds.bottom > b->area.bottom;
    return overhangs ? ls_region_clip(&b->geometry, region, b->area) : region;
}

/// Outlines the union of the group's pieces that are on any of `layers` and at `depth`.
static bool outline_union(baker *b, unsigned layers, int depth, ls_outline_def like) {
    g_autoptr(GPtrArray) regions = g_ptr_array_new();
    for (guint nth = 0; nth < b->group->len; nth++) {
        const piece *p = member(b, nth);
        if ((p->layers & layers) != 0 && (depth == ALL_DEPTHS || (int)p->depth == depth)) {
            g_ptr_array_add(regions, ls_region_copy(&b->geometry, p->region));
        }
    }
    if (regions->len == 0) {
        return true;
    }
    ls_region *united = ls_region_unite(&b->geometry, regions);
    if (united == NULL) {
        return false;
    }
    ls_region_outline(&b->geometry, united, like, b->outlines);
    ls_region_free(&b->geometry, united);
    return true;
}

/// A group collides as one surface on each layer, and is drawn as one at each depth.
static bool outline_group(baker *b) {
    const piece *first = member(b, 0);
    bool same_layers = true;
    bool same_depth = true;
    for (guint nth = 1; nth < b->group->len; nth++) {
        same_layers &= member(b, nth)->layers == first->layers;
        same_depth &= member(b, nth)->depth == first->depth;
    }
    ls_outline_def like = {.solidity = first->solidity, .layers = first->layers, .depth = first->depth};
    if (same_layers && same_depth) {
        return outline_union(b, BOTH_LAYERS, ALL_DEPTHS, like);
    }
    bool done = true;
    like.hidden = true;
    for (like.layers = LS_ON_A; first->solidity != LS_SOLID_NONE && like.layers <= LS_ON_B; like.layers++) {
        done = done && outline_union(b, like.layers, ALL_DEPTHS, like);
    }
    for (int depth = LS_DEPTH_BEHIND; depth <= LS_DEPTH_FRONT; depth++) {
        done = done && outline_union(b, BOTH_LAYERS, depth,
                                     (ls_outline_def){.solidity = first->solidity, .depth = (ls_depth)depth});
    }
    return done;
}

static bool bake_group(baker *b) {
    if (!afford_group(b)) {
        return false;
    }
    for (guint nth = 0; nth < b->group->len; nth++) {
        member(b, nth)->region = fill_piece(b, member(b, nth));
    }
    const bool done = outline_group(b);
    for (guint nth = 0; nth < b->group->len; nth++) {
        ls_region_free(&b->geometry, member(b, nth)->region);
    }
    return done;
}

static bool may_unite(void *context, guint a, guint b) {
    const piece *pieces = context;
    return pieces[a].solidity == pieces[b].solidity;
}

static bool bake_groups(baker *b) {
    g_autofree ls_bounds *bounds = g_new(ls_bounds, b->piece_count + 1);
    for (guint i = 0; i < b->piece_count; i++) {
        bounds[i] = b->pieces[i].bounds;
    }
    g_autoptr(GPtrArray) groups =
        ls_find_groups(bounds, b->piece_count, may_unite, b->pieces, &b->geometry.budget);
    for (guint i = 0; groups != NULL && i < groups->len; i++) {
        b->group = groups->pdata[i];
        if (!bake_group(b)) {
            return refuse(b, g_array_index(b->group, guint, 0));
        }
    }
    return groups != NULL || refuse(b, 0);
}

static void clear_outline(gpointer item) {
    g_free((gpointer)((ls_outline_def *)item)->points);
}

GArray *ls_bake_outlines(const ls_document *document, ls_report *report) {
    g_autoptr(GArray) outlines = g_array_new(FALSE, FALSE, sizeof(ls_outline_def));
    g_array_set_clear_func(outlines, clear_outline);
    g_autoptr(GArray) path_starts = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(guint)), 1);
    g_autofree piece *pieces = g_new(piece, document->shapes->len);
    baker b = {
        .report = report,
        .area = {-LS_STAGE_MARGIN, -LS_STAGE_MARGIN, document->width + LS_STAGE_MARGIN,
                 document->height + LS_STAGE_MARGIN},
        .rings = ls_rings_new(),
        .path_starts = path_starts,
        .pieces = pieces,
        .piece_count = document->shapes->len,
        .outlines = outlines,
    };
    ls_geometry_open(&b.geometry);
    bool done = true;
    for (guint i = 0; done && i < b.piece_count; i++) {
        done = flatten_shape(&b, &g_array_index(document->shapes, ls_shape, i), i);
    }
    done = done && bake_groups(&b);
    ls_geometry_close(&b.geometry);
    ls_rings_clear(&b.rings);
    return done ? g_steal_pointer(&outlines) : NULL;
}
