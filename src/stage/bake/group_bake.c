#include "stage/bake/group_bake.h"

#include "engine/base/error.h"
#include "stage/bake/quick/quick.h"
#include "stage/bake/region.h"

enum {
    BOTH_LAYERS = LS_ON_A | LS_ON_B,
    MOST_LOOKS = 256,
    BOXES_A_COMPARISON = 8, ///< The quick way mostly compares boxes, and the budget is in edges.
};

/// What one piece fills, in the form for each way of uniting.
typedef struct filling {
    bool sure;
    guint first_ring, end_ring; ///< Among the baker's `areas`, if it is sure.
    ls_region *region;          ///< Once GEOS has needed it.
} filling;

typedef struct baker {
    const ls_pieces *pieces;
    const GArray *group;
    GArray *outlines;
    filling *fillings;
    ls_rings areas;
    ls_tangle_budget after_filling; ///< Each union starts from this, since they have the same crossings.
    ls_tangle_budget least;         ///< That any of them has left.
    ls_geometry *geometry;
    bool asked_geos;
} baker;

static const ls_piece *member(const baker *b, guint nth) {
    return ls_piece_at(b->pieces, g_array_index(b->group, guint, nth));
}

static bool afford_group(baker *b) {
    g_autoptr(GPtrArray) edges = g_ptr_array_new();
    for (guint nth = 0; nth < b->group->len; nth++) {
        ls_list_edges(&b->pieces->rings, ls_first_ring(b->pieces, member(b, nth)->first_path),
                      ls_first_ring(b->pieces, member(b, nth)->end_path), edges);
    }
    return ls_afford_crossings(edges, &b->geometry->budget);
}

static ls_region *fill_path(baker *b, guint path) {
    return ls_region_fill(b->geometry, &b->pieces->rings, ls_first_ring(b->pieces, path),
                          ls_first_ring(b->pieces, path + 1));
}

static ls_region *fill_piece(baker *b, const ls_piece *p) {
    ls_region *region = fill_path(b, p->first_path);
    if (p->end_path > p->first_path + 1) {
        g_autoptr(GPtrArray) cuts = g_ptr_array_new();
        for (guint path = p->first_path + 1; path < p->end_path; path++) {
            g_ptr_array_add(cuts, fill_path(b, path));
        }
        region = ls_region_subtract(b->geometry, region, ls_region_unite(b->geometry, cuts));
    }
    const ls_bounds area = b->pieces->area;
    return ls_bounds_hold(area, p->bounds) ? region : ls_region_clip(b->geometry, region, area);
}

static bool unite_by_geos(baker *b, const GArray *chosen, ls_outline_def like) {
    if (!b->asked_geos) {
        b->asked_geos = true;
        if (!afford_group(b)) {
            return false;
        }
    }
    g_autoptr(GPtrArray) regions = g_ptr_array_new();
    for (guint i = 0; i < chosen->len; i++) {
        const guint nth = g_array_index(chosen, guint, i);
        filling *own = &b->fillings[nth];
        own->region = own->region != NULL ? own->region : fill_piece(b, member(b, nth));
        g_ptr_array_add(regions, ls_region_copy(b->geometry, own->region));
    }
    ls_region *united = ls_region_unite(b->geometry, regions);
    if (united == NULL) {
        return false;
    }
    ls_region_outline(b->geometry, united, like, b->outlines);
    ls_region_free(b->geometry, united);
    return true;
}

static void fill_quickly(baker *b) {
    for (guint nth = 0; nth < b->group->len && ls_is_solvent(&b->after_filling); nth++) {
        filling *own = &b->fillings[nth];
        own->first_ring = b->areas.ends->len;
        own->sure = ls_quick_fill(b->pieces, member(b, nth), &b->after_filling, &b->areas);
        own->end_ring = b->areas.ends->len;
    }
}

static bool unite_quickly(baker *b, const GArray *chosen, ls_outline_def like) {
    g_auto(ls_rings) some = ls_rings_new();
    const bool all = chosen->len == b->group->len;
    for (guint i = 0; i < chosen->len; i++) {
        const filling *own = &b->fillings[g_array_index(chosen, guint, i)];
        if (!own->sure) {
            return false;
        }
        ls_rings_append(&some, &b->areas, own->first_ring, all ? own->first_ring : own->end_ring);
    }
    const ls_rings *area = all ? &b->areas : &some;
    g_auto(ls_rings) united = ls_rings_new();
    ls_tangle_budget budget = b->after_filling;
    if (chosen->len > 1) {
        if (!ls_quick_unite(area, &budget, &united)) {
            return false;
        }
        area = &united;
    }
    for (guint ring = 0; ring < area->ends->len; ring++) {
        if (!ls_tidies_alike_from_any_start(ls_ring_points(area, ring), ls_ring_size(area, ring) - 1)) {
            return false;
        }
    }
    for (guint ring = 0; ring < area->ends->len; ring++) {
        ls_add_outline(b->outlines, like, ls_ring_points(area, ring), ls_ring_size(area, ring) - 1);
    }
    b->least = (ls_tangle_budget){MIN(b->least.crossings, budget.crossings),
                                  MIN(b->least.comparisons, budget.comparisons)};
    return true;
}

static bool look_alike(const ls_piece *a, const ls_piece *b) {
    return a->depth == b->depth && a->material == b->material;
}

/// Outlines the union of the group's pieces that are on any of `layers` and look like `model`, unless that is
/// NULL.
static bool outline_union(baker *b, unsigned layers, const ls_piece *model, ls_outline_def like) {
    g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint nth = 0; nth < b->group->len; nth++) {
        const ls_piece *p = member(b, nth);
        if ((p->layers & layers) != 0 && (model == NULL || look_alike(p, model))) {
            g_array_append_val(chosen, nth);
        }
    }
    return chosen->len == 0 || unite_quickly(b, chosen, like) || unite_by_geos(b, chosen, like);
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
        ls_set_error(&b->geometry->failure, "they have over %d different materials and depths", MOST_LOOKS);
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

ls_group_result ls_bake_group(const ls_pieces *pieces, const GArray *group, ls_uniting way,
                              ls_geometry *geometry, GArray *outlines) {
    g_autofree filling *fillings = g_new0(filling, group->len);
    baker b = {pieces,           group,    outlines, fillings, ls_rings_new(), geometry->budget,
               geometry->budget, geometry, false};
    if (way == LS_QUICKLY) {
        fill_quickly(&b);
    }
    const bool done = outline_group(&b);
    for (guint nth = 0; nth < group->len; nth++) {
        ls_region_free(geometry, fillings[nth].region);
    }
    ls_rings_clear(&b.areas);
    if (done && !b.asked_geos) {
        geometry->budget.crossings = b.least.crossings;
        geometry->budget.comparisons -=
            (geometry->budget.comparisons - b.least.comparisons) / BOXES_A_COMPARISON;
        return LS_UNITED_QUICKLY;
    }
    return done ? LS_UNITED_BY_GEOS : LS_NOT_UNITED;
}
