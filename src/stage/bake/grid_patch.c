#include "stage/bake/grid_patch.h"

#include "engine/base/arithmetic.h"

enum { PAGE_SIZE = 1 << LS_GRID_PAGE_SHIFT, SLACK = 2 /* Pixels by which a span can lie off its edge. */ };

typedef struct loose_edge {
    ls_point ends[2];
    ls_edge look;
    ls_solidity solidity;
    unsigned layers;
    ls_rect box; ///< Filled in last.
} loose_edge;

typedef struct patcher {
    const ls_terrain *base;
    ls_rect zone;
    ls_rect reach;      ///< Of the edges in the zone.
    guint64 loose_ends; ///< A checksum, to which edges that join up add nothing.
    ls_rect fence;      ///< Just outside the pages that are made afresh.
    GArray *edges;      ///< Of loose_edge: closed rings, in no order, that are true within the fence.
} patcher;

static ls_point held_in(ls_rect box, ls_point point) {
    return (ls_point){ls_clamp(point.x, LS_PX(box.left), LS_PX(box.right)),
                      ls_clamp(point.y, LS_PX(box.top), LS_PX(box.bottom))};
}

static ls_rect box_of(const loose_edge *edge) {
    const ls_point *ends = edge->ends;
    return (ls_rect){ls_px(MIN(ends[0].x, ends[1].x)), ls_px(MIN(ends[0].y, ends[1].y)),
                     ls_px(MAX(ends[0].x, ends[1].x)), ls_px(MAX(ends[0].y, ends[1].y))};
}

/// A level or upright edge has the same spans when it is cut at the side of a cell. A slanted one has not.
static bool can_be_cut(const loose_edge *edge) {
    return edge->ends[0].x == edge->ends[1].x || edge->ends[0].y == edge->ends[1].y;
}

static loose_edge between(loose_edge like, ls_point from, ls_point to) {
    like.ends[0] = from;
    like.ends[1] = to;
    return like;
}

static loose_edge edge_of(const ls_outline *outline, uint32_t from, uint32_t to) {
    return (loose_edge){{outline->points[from], outline->points[to]},
                        outline->edges[from],
                        outline->solidity,
                        .layers = outline->layers};
}

/// Whether any of it counts as in the zone, and if so which part.
static bool find_part_in(ls_rect zone, const loose_edge *edge, loose_edge *part) {
    const ls_rect box = box_of(edge);
    *part =
        can_be_cut(edge) ? between(*edge, held_in(zone, edge->ends[0]), held_in(zone, edge->ends[1])) : *edge;
    return box.left < zone.right && box.right >= zone.left && box.top < zone.bottom && box.bottom >= zone.top;
}

static guint64 scrambled(ls_point point, unsigned kind) {
    guint64 bits = ((guint64)(guint32)point.x << 32U | (guint32)point.y) + kind * 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31U;
}

static guint64 ends_of(const loose_edge *edge) {
    guint64 sum = 0;
    for (unsigned layer = 0; layer < 2; layer++) {
        const unsigned kind = 2 * (unsigned)edge->solidity + layer;
        sum +=
            edge->layers >> layer & 1U ? scrambled(edge->ends[1], kind) - scrambled(edge->ends[0], kind) : 0;
    }
    return sum;
}

static void add_edge(patcher *p, loose_edge edge) {
    if (edge.ends[0].x != edge.ends[1].x || edge.ends[0].y != edge.ends[1].y) {
        edge.box = box_of(&edge);
        g_array_append_val(p->edges, edge);
    }
}

/// What lies outside the fence is pressed on to it, so that no pages are built far away.
static void add_fenced(patcher *p, loose_edge edge, bool near) {
    const ls_point from = held_in(p->fence, edge.ends[0]);
    const ls_point to = held_in(p->fence, edge.ends[1]);
    if (!near || can_be_cut(&edge)) {
        add_edge(p, between(edge, from, to));
    } else {
        add_edge(p, between(edge, from, edge.ends[0]));
        add_edge(p, edge);
        add_edge(p, between(edge, edge.ends[1], to));
    }
}

static void measure_old(void *context, const ls_outline *outline, uint32_t from, uint32_t to, bool near) {
    patcher *p = context;
    const loose_edge edge = edge_of(outline, from, to);
    loose_edge part;
    if (near && find_part_in(p->zone, &edge, &part)) {
        p->reach = ls_rect_union(p->reach, box_of(&part));
        p->loose_ends -= ends_of(&part);
    }
}

static void keep_old(void *context, const ls_outline *outline, uint32_t from, uint32_t to, bool near) {
    patcher *p = context;
    const loose_edge edge = edge_of(outline, from, to);
    loose_edge part;
    if (near && find_part_in(p->zone, &edge, &part)) {
        add_fenced(p, between(edge, edge.ends[0], part.ends[0]), true);
        add_fenced(p, between(edge, part.ends[1], edge.ends[1]), true);
    } else {
        add_fenced(p, edge, near);
    }
}

static void take_new(void *context, const ls_outline *outline, uint32_t from, uint32_t to, bool near) {
    patcher *p = context;
    const loose_edge edge = edge_of(outline, from, to);
    loose_edge part;
    if (near && find_part_in(p->zone, &edge, &part)) {
        p->reach = ls_rect_union(p->reach, box_of(&part));
        p->loose_ends += ends_of(&part);
        add_edge(p, part);
    }
}

typedef struct old_walk {
    patcher *patcher;
    ls_rect area;
    ls_outline_visitor *visit;
} old_walk;

static void walk_outline(void *context, uint32_t index) {
    const old_walk *w = context;
    const ls_outline *outline = &w->patcher->base->outlines[index];
    if (outline->layers != 0) {
        ls_outline_visit(outline, w->area, w->visit, w->patcher);
    }
}

static void visit_old(patcher *p, ls_rect area, ls_outline_visitor *visit) {
    area = ls_rect_grow(area, SLACK, SLACK);
    ls_box_index_visit(&p->base->outline_index, area, walk_outline, &(old_walk){p, area, visit});
}

static patcher patcher_of(const ls_terrain *base, ls_rect zone) {
    patcher p = {base, zone, .reach = zone};
    visit_old(&p, zone, measure_old);
    return p;
}

ls_rect ls_patch_reach(const ls_terrain *base, ls_rect zone) {
    return patcher_of(base, zone).reach;
}

static void visit_new(patcher *p, const GArray *outlines) {
    for (guint i = 0; i < outlines->len; i++) {
        ls_outline outline;
        if (!ls_outline_build(&outline, &g_array_index(outlines, ls_outline_def, i))) {
            g_error("out of memory");
        }
        ls_outline_visit(&outline, ls_rect_grow(p->zone, SLACK, SLACK), take_new, p);
        ls_outline_free(&outline);
    }
}

static void build_fresh(ls_edge_grid *grid, const GArray *edges) {
    g_autofree ls_outline *outlines = g_new(ls_outline, edges->len + 1);
    for (guint i = 0; i < edges->len; i++) {
        loose_edge *edge = &g_array_index(edges, loose_edge, i);
        outlines[i] =
            (ls_outline){edge->ends, &edge->look, &edge->box, 1, edge->solidity, .layers = edge->layers};
    }
    if (!ls_edge_grid_build(grid, outlines, edges->len)) {
        g_error("out of memory");
    }
}

static ls_rect pages_round(ls_rect box) {
    return (ls_rect){box.left & -PAGE_SIZE, box.top & -PAGE_SIZE, box.right | (PAGE_SIZE - 1),
                     box.bottom | (PAGE_SIZE - 1)};
}

static ls_rect extent_of(const ls_edge_grid *grid) {
    return (ls_rect){grid->left, grid->top, grid->left + (int32_t)grid->page_columns * PAGE_SIZE - 1,
                     grid->top + (int32_t)grid->page_rows * PAGE_SIZE - 1};
}

/// Copies the table's entries in `area`; those that `from` has not are empty.
static void copy_pages(ls_edge_grid *to, const ls_edge_grid *from, ls_rect area) {
    for (int32_t y = area.top; y < area.bottom; y += PAGE_SIZE) {
        for (int32_t x = area.left; x < area.right; x += PAGE_SIZE) {
            const uint32_t column = (uint32_t)(x - from->left) / PAGE_SIZE;
            const uint32_t row = (uint32_t)(y - from->top) / PAGE_SIZE;
            const bool has = from->pages != NULL && column < from->page_columns && row < from->page_rows;
            to->pages[(uint32_t)(y - to->top) / PAGE_SIZE * to->page_columns +
                      (uint32_t)(x - to->left) / PAGE_SIZE] =
                has ? from->pages[row * from->page_columns + column] : to->plain_pages[0];
        }
    }
}

static void overlay(ls_grid_patch *patch, const ls_edge_grid *old, ls_rect area) {
    const ls_rect all = old->pages != NULL ? ls_rect_union(extent_of(old), area) : area;
    ls_edge_grid *grid = &patch->grid;
    *grid = old->pages != NULL ? *old : patch->fresh;
    if (grid->pages == NULL) {
        return;
    }
    grid->left = all.left;
    grid->top = all.top;
    grid->page_columns = (uint32_t)(all.right + 1 - all.left) / PAGE_SIZE;
    grid->page_rows = (uint32_t)(all.bottom + 1 - all.top) / PAGE_SIZE;
    grid->has_ledges |= patch->fresh.has_ledges;
    grid->pages = g_new(ls_grid_page *, (size_t)grid->page_columns * grid->page_rows);
    copy_pages(grid, old, all);
    copy_pages(grid, &patch->fresh, area);
}

bool ls_patch_grid(ls_grid_patch *patch, const ls_terrain *base, ls_rect zone, const GArray *outlines) {
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(loose_edge));
    patcher p = patcher_of(base, zone);
    p.edges = edges;
    visit_new(&p, outlines);
    if (p.loose_ends != 0) {
        return false;
    }
    const ls_rect area = pages_round(ls_rect_grow(p.reach, SLACK, SLACK));
    p.fence = ls_rect_grow(area, LS_GRID_CELL_SIZE, LS_GRID_CELL_SIZE);
    visit_old(&p, p.fence, keep_old);
    build_fresh(&patch->fresh, edges);
    overlay(patch, &base->grid, area);
    return true;
}

void ls_grid_patch_clear(ls_grid_patch *patch) {
    g_free(patch->grid.pages);
    ls_edge_grid_free(&patch->fresh);
    *patch = (ls_grid_patch){0};
}
