#include "stage/bake/rebake.h"

#include "engine/world/stage_internal.h"
#include "stage/bake/bake.h"
#include "stage/bake/cast.h"
#include "stage/bake/grid_patch.h"
#include "stage/bake/pieces.h"
#include "stage/document/wires.h"

enum {
    INFLUENCE = 144, ///< Pixels. Whether an edge is detail depends on nothing further off.
    WIDENING = 8,    ///< Of the zone's margin, each time that the new edges do not meet the old.
    BOTH_LAYERS = LS_ON_A | LS_ON_B,
};

struct ls_bake_basis {
    ls_document *document;
    const ls_stage *stage;
    GArray *shapes;    ///< The document's solid ones that do not move, borrowed.
    ls_bounds *bounds; ///< Of each.
};

struct ls_rebaked {
    ls_stage *stage;
    ls_terrain own; ///< The stage's, which is empty, while it has the basis's in its place.
    ls_grid_patch patch;
};

static bool is_solid(const ls_shape *shape) {
    return shape->settings.values[LS_SHAPE_SOLID] != LS_SOLID_NONE && *shape->path != '\0';
}

static ls_bounds area_of(const ls_bake_basis *basis) {
    return ls_baked_area(basis->document->width, basis->document->height);
}

static ls_bounds solid_bounds(const ls_bake_basis *basis, const ls_shape *shape) {
    g_auto(ls_pieces) pieces = ls_pieces_new(area_of(basis));
    return ls_pieces_add_shape(&pieces, &(ls_shape){.path = shape->path}, &(ls_report){.file = ""})
               ? ls_piece_at(&pieces, 0)->bounds
               : ls_bounds_of(NULL, 0);
}

static GArray *solid_ones(const GArray *shapes) {
    GArray *solid = g_array_new(FALSE, FALSE, sizeof(ls_shape));
    for (guint i = 0; i < shapes->len; i++) {
        if (is_solid(&g_array_index(shapes, ls_shape, i))) {
            g_array_append_val(solid, g_array_index(shapes, ls_shape, i));
        }
    }
    return solid;
}

ls_bake_basis *ls_bake_basis_new(ls_document *document, const ls_stage *stage) {
    g_autoptr(GArray) still = g_array_new(FALSE, FALSE, sizeof(ls_shape));
    g_array_append_vals(still, document->shapes->data, document->shapes->len);
    g_autoptr(GArray) wires = ls_find_wires(document, &(ls_report){.file = ""});
    for (guint i = 0; i < wires->len; i++) {
        const ls_wire *wire = &g_array_index(wires, ls_wire, i);
        if (wire->to_shape) {
            g_array_index(still, ls_shape, wire->to).path = "";
        }
    }
    ls_bake_basis *basis = g_new(ls_bake_basis, 1);
    *basis = (ls_bake_basis){document, stage, solid_ones(still), g_new(ls_bounds, still->len + 1)};
    for (guint i = 0; i < basis->shapes->len; i++) {
        basis->bounds[i] = solid_bounds(basis, &g_array_index(basis->shapes, ls_shape, i));
    }
    return basis;
}

void ls_bake_basis_free(ls_bake_basis *basis) {
    ls_document_free(basis->document);
    g_array_unref(basis->shapes);
    g_free(basis->bounds);
    g_free(basis);
}

static guint cut_count(const ls_shape *shape) {
    return shape->cuts == NULL ? 0 : shape->cuts->len;
}

static bool collide_alike(const ls_shape *a, const ls_shape *b) {
    bool same = a->settings.values[LS_SHAPE_SOLID] == b->settings.values[LS_SHAPE_SOLID] &&
                a->settings.values[LS_SHAPE_LAYERS] == b->settings.values[LS_SHAPE_LAYERS] &&
                cut_count(a) == cut_count(b) && g_str_equal(a->path, b->path);
    for (guint i = 0; same && i < cut_count(a); i++) {
        same = g_str_equal(a->cuts->pdata[i], b->cuts->pdata[i]);
    }
    return same;
}

/// Fills in the bounds of each of `shapes`, and returns the box round all that has come or gone.
static ls_bounds find_change(const ls_bake_basis *basis, const GArray *shapes, ls_bounds *bounds) {
    const ls_shape *now = (const void *)shapes->data;
    const ls_shape *old = (const void *)basis->shapes->data;
    guint old_count = basis->shapes->len;
    guint count = shapes->len;
    while (old_count > 0 && count > 0 && collide_alike(&old[old_count - 1], &now[count - 1])) {
        bounds[--count] = basis->bounds[--old_count];
    }
    ls_bounds change = ls_bounds_of(NULL, 0);
    for (guint i = 0; i < MAX(old_count, count); i++) {
        if (i < MIN(old_count, count) && collide_alike(&old[i], &now[i])) {
            bounds[i] = basis->bounds[i];
            continue;
        }
        if (i < old_count) {
            change = ls_bounds_union(change, basis->bounds[i]);
        }
        if (i < count) {
            bounds[i] = solid_bounds(basis, &now[i]);
            change = ls_bounds_union(change, bounds[i]);
        }
    }
    return change;
}

/// Appends the outlines of those of `shapes` that are on any of `layers`, as if they were on just those.
static bool outline_layers(ls_bounds area, const GPtrArray *shapes, unsigned layers, GArray *outlines) {
    ls_report report = {.file = ""};
    g_auto(ls_pieces) pieces = ls_pieces_new(area);
    for (guint i = 0; i < shapes->len; i++) {
        // With one look for all, no union is made that is only for drawing.
        ls_shape plain = *(const ls_shape *)shapes->pdata[i];
        const bool wanted = (((unsigned)plain.settings.values[LS_SHAPE_LAYERS] + 1) & layers) != 0;
        plain.extras = NULL;
        plain.settings.values[LS_SHAPE_DEPTH] = LS_DEPTH_MIDDLE;
        plain.settings.values[LS_SHAPE_LAYERS] = (int32_t)layers - 1;
        if (wanted && !ls_pieces_add_shape(&pieces, &plain, &report)) {
            return false;
        }
    }
    g_autoptr(GArray) made = ls_outline_pieces(&pieces, ls_full_tangle_budget(), &(ls_workers){0}, &report);
    if (made != NULL) {
        ls_move_outlines(outlines, made);
    }
    return made != NULL;
}

/// Of the solid shapes that reach into `window`; NULL if they cannot be united.
static GArray *outline_near(ls_bounds area, const GArray *shapes, const ls_bounds *bounds, ls_bounds window) {
    g_autoptr(GPtrArray) near = g_ptr_array_new();
    bool layers_differ = false;
    for (guint i = 0; i < shapes->len; i++) {
        ls_shape *shape = &g_array_index(shapes, ls_shape, i);
        if (ls_bounds_touch(bounds[i], window)) {
            g_ptr_array_add(near, shape);
            layers_differ |= shape->settings.values[LS_SHAPE_LAYERS] + 1 != BOTH_LAYERS;
        }
    }
    g_autoptr(GArray) outlines = ls_outline_defs_new();
    const bool done = layers_differ ? outline_layers(area, near, LS_ON_A, outlines) &&
                                          outline_layers(area, near, LS_ON_B, outlines)
                                    : outline_layers(area, near, BOTH_LAYERS, outlines);
    return done ? g_steal_pointer(&outlines) : NULL;
}

static int32_t cell_side(double place, double least, double most) {
    return (int32_t)floor(CLAMP(place, least, most) / LS_GRID_CELL_SIZE) * LS_GRID_CELL_SIZE;
}

static ls_rect zone_round(ls_bounds box, ls_bounds area) {
    area = ls_bounds_grow(area, INFLUENCE);
    return (ls_rect){cell_side(box.left, area.left, area.right), cell_side(box.top, area.top, area.bottom),
                     cell_side(box.right, area.left, area.right) + LS_GRID_CELL_SIZE,
                     cell_side(box.bottom, area.top, area.bottom) + LS_GRID_CELL_SIZE};
}

/// It ends, because a zone that holds the whole stage leaves no old edge to meet.
static bool patch_terrain(ls_rebaked *rebaked, const ls_bake_basis *basis, const GArray *shapes) {
    const ls_terrain *base = &basis->stage->terrain;
    g_autofree ls_bounds *bounds = g_new(ls_bounds, shapes->len + 1);
    const ls_bounds change = find_change(basis, shapes, bounds);
    rebaked->stage->terrain = *base;
    for (int64_t margin = INFLUENCE; !ls_bounds_are_empty(change); margin *= WIDENING) {
        const ls_rect zone = zone_round(ls_bounds_grow(change, (double)margin), area_of(basis));
        const ls_rect reach = ls_patch_reach(base, zone);
        const ls_bounds window = {reach.left, reach.top, reach.right, reach.bottom};
        g_autoptr(GArray) outlines =
            outline_near(area_of(basis), shapes, bounds, ls_bounds_grow(window, INFLUENCE));
        if (outlines == NULL) {
            return false;
        }
        if (ls_patch_grid(&rebaked->patch, base, zone, outlines)) {
            rebaked->stage->terrain.grid = rebaked->patch.grid;
            break;
        }
    }
    return true;
}

static bool have_same_frame(const ls_document *a, const ls_document *b) {
    return a->width == b->width && a->height == b->height &&
           (a->tiles.set == NULL) == (b->tiles.set == NULL) &&
           (a->theme == b->theme || json_equal(a->theme, b->theme));
}

ls_rebaked *ls_rebake(const ls_bake_basis *basis, const ls_document *document, ls_assets *assets) {
    ls_report report = {.file = ""};
    g_auto(ls_cast) cast = {0};
    if (!have_same_frame(basis->document, document) || !ls_bake_cast(document, assets, &report, &cast)) {
        return NULL;
    }
    ls_stage_def def = ls_bare_stage_def(document, cast.objects);
    def.own_characters = basis->stage->own_characters;
    def.own_character_count = basis->stage->own_character_count;
    ls_error error;
    ls_stage *stage =
        ls_allow_characters(&document->characters, &def, &report) ? ls_stage_create(&def, &error) : NULL;
    if (stage == NULL) {
        return NULL;
    }
    g_autoptr(ls_rebaked) rebaked = g_new(ls_rebaked, 1);
    *rebaked = (ls_rebaked){stage, .own = stage->terrain};
    g_autoptr(GArray) solid = solid_ones(cast.unmoved.shapes);
    return patch_terrain(rebaked, basis, solid) ? g_steal_pointer(&rebaked) : NULL;
}

void ls_rebaked_free(ls_rebaked *rebaked) {
    rebaked->stage->terrain = rebaked->own;
    ls_stage_destroy(rebaked->stage);
    ls_grid_patch_clear(&rebaked->patch);
    g_free(rebaked);
}

const ls_stage *ls_rebaked_stage(const ls_rebaked *rebaked) {
    return rebaked->stage;
}
