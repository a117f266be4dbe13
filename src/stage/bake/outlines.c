// Shapes into outlines. Only shapes whose boxes touch are united, group by group, so a stage of separate
// pieces costs no more than its pieces.
#include "engine/base/error.h"
#include "stage/bake/bake.h"
#include "stage/bake/groups.h"
#include "stage/bake/pieces.h"
#include "stage/bake/region.h"

enum { BOTH_LAYERS = LS_ON_A | LS_ON_B, MOST_LOOKS = 256 };

typedef struct baker {
    ls_report *report;
    const ls_pieces *pieces;
    const GArray *group; ///< Of guint: the pieces being united.
    ls_region **regions; ///< What each of the group fills.
    ls_geometry geometry;
    GArray *outlines;
} baker;

static const ls_piece *member(const baker *b, guint nth) {
    return ls_piece_at(b->pieces, g_array_index(b->group, guint, nth));
}

/// Reports why the shapes round one could not be united, and is false.
static bool refuse(baker *b, guint shape) {
    if (ls_is_solvent(&b->geometry.budget)) {
        return LS_REFUSE(b->report, LS_SHAPE_PLACE(shape),
                         "this shape and those that it overlaps could not be united: %s",
                         b->geometry.failure.message);
    }
    return LS_REFUSE(
        b->report, LS_SHAPE_PLACE(shape),
        "this shape and those that it overlaps are too tangled to unite; the limit is %d crossings of "
        "edges in a stage, or as much work in edges that lie on each other",
        LS_MAX_CROSSINGS);
}

static bool afford_group(baker *b) {
    g_autoptr(GPtrArray) edges = g_ptr_array_new();
    for (guint nth = 0; nth < b->group->len; nth++) {
        for (guint ring = ls_first_ring(b->pieces, member(b, nth)->first_path);
             ring < ls_first_ring(b->pieces, member(b, nth)->end_path); ring++) {
            for (guint i = 0; i + 1 < ls_ring_size(&b->pieces->rings, ring); i++) {
                g_ptr_array_add(edges, (gpointer)(ls_ring_points(&b->pieces->rings, ring) + i));
            }
        }
    }
    return ls_afford_crossings(edges, &b->geometry.budget);
}

static ls_region *fill_path(baker *b, guint path) {
    return ls_region_fill(&b->geometry, &b->pieces->rings, ls_first_ring(b->pieces, path),
                          ls_first_ring(b->pieces, path + 1));
}

static ls_region *fill_piece(baker *b, const ls_piece *p) {
    ls_region *region = fill_path(b, p->first_path);
    if (p->end_path > p->first_path + 1) {
        g_autoptr(GPtrArray) cuts = g_ptr_array_new();
        for (guint path = p->first_path + 1; path < p->end_path; path++) {
            g_ptr_array_add(cuts, fill_path(b, path));
        }
        region = ls_region_subtract(&b->geometry, region, ls_region_unite(&b->geometry, cuts));
    }
    const ls_bounds area = b->pieces->area;
    return ls_bounds_hold(area, p->bounds) ? region : ls_region_clip(&b->geometry, region, area);
}

static bool look_alike(const ls_piece *a, const ls_piece *b) {
    return a->depth == b->depth && a->material == b->material;
}

/// Outlines the union of the group's pieces that are on any of `layers` and look like `model`, unless that is
/// NULL.
static bool outline_union(baker *b, unsigned layers, const ls_piece *model, ls_outline_def like) {
    g_autoptr(GPtrArray) regions = g_ptr_array_new();
    for (guint nth = 0; nth < b->group->len; nth++) {
        const ls_piece *p = member(b, nth);
        if ((p->layers & layers) != 0 && (model == NULL || look_alike(p, model))) {
            g_ptr_array_add(regions, ls_region_copy(&b->geometry, b->regions[nth]));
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

/// One piece for each look in the group.
static GPtrArray *find_looks(const baker *b) {
    GPtrArray *models = g_ptr_array_new();
    for (guint nth = 0; nth < b->group->len && models->len <= MOST_LOOKS; nth++) {
        guint i = 0;
        while (i < models->len && !look_alike(models->pdata[i], member(b, nth))) {
            i++;
        }
        if (i == models->len) {
            g_ptr_array_add(models, (gpointer)member(b, nth));
        }
    }
    return models;
}

/// A group collides as one surface on each layer, and is drawn as one for each depth and material.
static bool outline_group(baker *b) {
    const ls_piece *first = member(b, 0);
    bool same_layers = true;
    for (guint nth = 1; nth < b->group->len; nth++) {
        same_layers &= member(b, nth)->layers == first->layers;
    }
    g_autoptr(GPtrArray) models = find_looks(b);
    if (models->len > MOST_LOOKS) {
        ls_set_error(&b->geometry.failure, "they have over %d different materials and depths", MOST_LOOKS);
        return false;
    }
    ls_outline_def like = {.solidity = first->solidity,
                           .layers = first->layers,
                           .depth = first->depth,
                           .material = first->material};
    if (same_layers && models->len == 1) {
        return outline_union(b, BOTH_LAYERS, NULL, like);
    }
    bool done = true;
    like.hidden = true;
    for (unsigned layers = LS_ON_A; first->solidity != LS_SOLID_NONE && layers <= BOTH_LAYERS; layers++) {
        like.layers = layers;
        if (same_layers ? layers == first->layers : layers != BOTH_LAYERS) {
            done = done && outline_union(b, layers, NULL, like);
        }
    }
    for (guint i = 0; i < models->len; i++) {
        const ls_piece *model = models->pdata[i];
        done = done && outline_union(b, BOTH_LAYERS, model,
                                     (ls_outline_def){.solidity = first->solidity,
                                                      .depth = model->depth,
                                                      .material = model->material});
    }
    return done;
}

static bool bake_group(baker *b) {
    if (!afford_group(b)) {
        return false;
    }
    for (guint nth = 0; nth < b->group->len; nth++) {
        b->regions[nth] = fill_piece(b, member(b, nth));
    }
    const bool done = outline_group(b);
    for (guint nth = 0; nth < b->group->len; nth++) {
        ls_region_free(&b->geometry, b->regions[nth]);
    }
    return done;
}

static bool may_unite(void *context, guint a, guint b) {
    const baker *own = context;
    return ls_piece_at(own->pieces, a)->solidity == ls_piece_at(own->pieces, b)->solidity;
}

static bool bake_groups(baker *b) {
    const guint count = b->pieces->items->len;
    g_autofree ls_bounds *bounds = g_new(ls_bounds, count + 1);
    for (guint i = 0; i < count; i++) {
        bounds[i] = ls_piece_at(b->pieces, i)->bounds;
    }
    g_autoptr(GPtrArray) groups = ls_find_groups(bounds, count, may_unite, b, &b->geometry.budget);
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

GArray *ls_outline_defs_new(void) {
    GArray *outlines = g_array_new(FALSE, FALSE, sizeof(ls_outline_def));
    g_array_set_clear_func(outlines, clear_outline);
    return outlines;
}

GArray *ls_outline_pieces(const ls_pieces *pieces, ls_tangle_budget budget, ls_report *report) {
    g_autoptr(GArray) outlines = ls_outline_defs_new();
    g_autofree ls_region **regions = g_new(ls_region *, pieces->items->len + 1);
    baker b = {.report = report, .pieces = pieces, .regions = regions, .outlines = outlines};
    ls_geometry_open(&b.geometry);
    b.geometry.budget = budget;
    const bool done = bake_groups(&b);
    ls_geometry_close(&b.geometry);
    return done ? g_steal_pointer(&outlines) : NULL;
}

GArray *ls_bake_outlines(const ls_document *document, ls_report *report) {
    g_auto(ls_pieces) pieces = ls_pieces_new(ls_baked_area(document->width, document->height));
    for (guint i = 0; i < document->shapes->len; i++) {
        if (!ls_pieces_add_shape(&pieces, &g_array_index(document->shapes, ls_shape, i), report)) {
            return NULL;
        }
    }
    return ls_outline_pieces(&pieces, ls_full_tangle_budget(), report);
}
