#include "engine/terrain/outline.h"

#include <stdlib.h>

#include "engine/base/arithmetic.h"
#include "engine/base/names.h"

enum {
    LEAF_EDGES = 8,
    DETAIL_REACH = LS_PX(6),
    DETAIL_TURN = 32,
    SMOOTH_TURN = 2,
    BUMP_HEIGHT = LS_PX(4) + 8, // With room for rounding.
    BUMP_LENGTH = LS_PX(128),
    BUMP_EDGES = 128,
};

/// A corner on a pixel's centre line would be covered for one axis's sensors and not for the other's.
static ls_fixed off_centre(ls_fixed value) {
    return (value & 255) == 128 ? value - 1 : value;
}

static bool same_point(ls_point a, ls_point b) {
    return a.x == b.x && a.y == b.y;
}

static void copy_points(ls_outline *outline, const ls_outline_def *def) {
    uint32_t count = 0;
    for (size_t i = 0; i < def->point_count; i++) {
        const ls_point point = {off_centre(def->points[i].x), off_centre(def->points[i].y)};
        if (count == 0 || !same_point(point, outline->points[count - 1])) {
            outline->points[count++] = point;
        }
    }
    if (count > 1 && same_point(outline->points[0], outline->points[count - 1])) {
        count--;
    }
    outline->points[count] = outline->points[0];
    outline->edge_count = count;
}

static ls_fixed edge_length(const ls_outline *outline, uint32_t edge) {
    const ls_point *from = &outline->points[edge];
    return ls_length(from[1].x - from->x, from[1].y - from->y);
}

/// How much the outline turns, left and right added up, within `reach` of one end of an edge.
static int32_t turn_beyond(const ls_outline *outline, uint32_t edge, uint32_t step, ls_fixed reach) {
    int32_t turn = 0;
    while (reach > 0 && turn <= DETAIL_TURN) {
        const uint32_t next = (edge + step) % outline->edge_count;
        turn += ls_abs(ls_turn(outline->edges[edge].angle, outline->edges[next].angle));
        reach -= edge_length(outline, next);
        edge = next;
    }
    return turn;
}

static int32_t turn_between(const ls_outline *outline, uint32_t from, uint32_t to) {
    return ls_abs(ls_turn(outline->edges[from % outline->edge_count].angle,
                          outline->edges[to % outline->edge_count].angle));
}

/// How many edges after `base` make a low step or pebble (V7): they leave its line at a corner, keep close to
/// it, and end at a corner from which the outline goes on as before. 0 if they do not.
static uint32_t bump_after(const ls_outline *outline, uint32_t base) {
    if (turn_between(outline, base, base + 1) <= SMOOTH_TURN) {
        return 0;
    }
    const ls_point start = outline->points[base + 1];
    const int64_t way_x = start.x - outline->points[base].x;
    const int64_t way_y = start.y - outline->points[base].y;
    const int64_t length = edge_length(outline, base);
    for (uint32_t count = 1; count <= BUMP_EDGES && count + 1 < outline->edge_count; count++) {
        const ls_point end = outline->points[(base + count + 1) % outline->edge_count];
        if (llabs((end.x - start.x) * way_y - (end.y - start.y) * way_x) > BUMP_HEIGHT * length ||
            llabs((end.x - start.x) * way_x + (end.y - start.y) * way_y) > BUMP_LENGTH * length) {
            break;
        }
        if (turn_between(outline, base + count, base + count + 1) > SMOOTH_TURN &&
            turn_between(outline, base, base + count + 1) <= 1) {
            return count;
        }
    }
    return 0;
}

static void mark_bumps(ls_outline *outline) {
    for (uint32_t base = 0; base < outline->edge_count; base++) {
        const uint32_t count = outline->edges[base].detail ? 0 : bump_after(outline, base);
        for (uint32_t i = 1; i <= count; i++) {
            outline->edges[(base + i) % outline->edge_count].detail = true;
        }
    }
}

static void describe_edges(ls_outline *outline) {
    for (uint32_t i = 0; i < outline->edge_count; i++) {
        const ls_point *from = &outline->points[i];
        outline->edges[i].angle = ls_true_angle(from[1].x - from->x, from[1].y - from->y);
    }
    for (uint32_t i = 0; outline->edge_count > 1 && i < outline->edge_count; i++) {
        const ls_fixed reach = DETAIL_REACH - edge_length(outline, i) / 2;
        outline->edges[i].detail =
            turn_beyond(outline, i, 1, reach) + turn_beyond(outline, i, outline->edge_count - 1, reach) >
            DETAIL_TURN;
    }
}

static ls_rect bound_run(ls_outline *outline, size_t node, uint32_t from, uint32_t to) {
    ls_rect box = ls_rect_around(outline->points[to], 0, 0);
    if (to - from <= LEAF_EDGES) {
        for (uint32_t i = from; i < to; i++) {
            box = ls_rect_union(box, ls_rect_around(outline->points[i], 0, 0));
        }
    } else {
        const uint32_t middle = from + (to - from) / 2;
        box = ls_rect_union(bound_run(outline, 2 * node + 1, from, middle),
                            bound_run(outline, 2 * node + 2, middle, to));
    }
    outline->boxes[node] = box;
    return box;
}

bool ls_outline_build(ls_outline *outline, const ls_outline_def *def) {
    size_t leaves = 1;
    while (leaves * LEAF_EDGES < def->point_count) {
        leaves *= 2;
    }
    *outline = (ls_outline){
        .points = calloc(def->point_count + 1, sizeof(ls_point)),
        .edges = calloc(def->point_count, sizeof(ls_edge)),
        .boxes = calloc(2 * leaves - 1, sizeof(ls_rect)),
        .solidity = def->solidity,
        .depth = def->depth,
        .layers = def->solidity == LS_SOLID_NONE ? 0 : def->layers & (LS_ON_A | LS_ON_B),
        .hidden = def->hidden,
        .material = def->material,
    };
    if (outline->points == NULL || outline->edges == NULL || outline->boxes == NULL) {
        return false;
    }
    copy_points(outline, def);
    describe_edges(outline);
    mark_bumps(outline);
    bound_run(outline, 0, 0, outline->edge_count);
    return true;
}

void ls_outline_free(ls_outline *outline) {
    free(outline->points);
    free(outline->edges);
    free(outline->boxes);
}

typedef struct walk {
    const ls_outline *outline;
    ls_rect area;
    ls_outline_visitor *visit;
    void *context;
} walk;

static void visit_run(const walk *w, size_t node, uint32_t from, uint32_t to) {
    if (!ls_rects_touch(w->outline->boxes[node], w->area)) {
        w->visit(w->context, w->outline, from, to, false);
    } else if (to - from <= LEAF_EDGES) {
        for (uint32_t i = from; i < to; i++) {
            w->visit(w->context, w->outline, i, i + 1, true);
        }
    } else {
        const uint32_t middle = from + (to - from) / 2;
        visit_run(w, 2 * node + 1, from, middle);
        visit_run(w, 2 * node + 2, middle, to);
    }
}

void ls_outline_visit(const ls_outline *outline, ls_rect area, ls_outline_visitor *visit, void *context) {
    visit_run(&(walk){outline, area, visit, context}, 0, 0, outline->edge_count);
}

uint32_t ls_material_id(const char *name) {
    if (name == NULL || *name == '\0') {
        return 0;
    }
    uint32_t hash = 2166136261U;
    for (; *name != '\0'; name++) {
        hash = (hash ^ (uint8_t)ls_small_letter(*name)) * 16777619U;
    }
    return hash | 1U;
}
