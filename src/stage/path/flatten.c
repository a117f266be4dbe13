#include "stage/path/flatten.h"

#include <math.h>

#include "stage/path/ellipse.h"

// Both leave room for rounding to 1/256 pixel.
static const double most_stray = 0.11;
static const double most_lean = 0.0221; // tan(0.9 / 256 turn): between an edge and the curve at its ends.
static const double short_edge = 2;

enum { DEEPEST_SPLIT = 40, ARC_STEPS = 144, ARC_STEP_MULTIPLE = 8 };

typedef struct flattener {
    ls_rings *rings;
    ls_bounds area;
    size_t most_points;
    guint ring_start;
} flattener;

ls_rings ls_rings_new(void) {
    return (ls_rings){g_array_new(FALSE, FALSE, sizeof(ls_vector)), g_array_new(FALSE, FALSE, sizeof(guint))};
}

void ls_rings_clear(ls_rings *rings) {
    g_array_unref(rings->points);
    g_array_unref(rings->ends);
}

void ls_rings_append(ls_rings *rings, const ls_rings *more, guint first, guint end) {
    const guint start = ls_ring_start(more, first);
    for (guint ring = first; ring < end; ring++) {
        const guint moved_end = rings->points->len + ls_ring_start(more, ring + 1) - start;
        g_array_append_val(rings->ends, moved_end);
    }
    if (first < end) {
        g_array_append_vals(rings->points, ls_ring_points(more, first), ls_ring_start(more, end) - start);
    }
}

static bool is_full(const flattener *f) {
    return f->rings->points->len > f->most_points;
}

static void add_point(flattener *f, ls_vector point) {
    GArray *points = f->rings->points;
    point =
        (ls_vector){rint(point.x * LS_PATH_GRID) / LS_PATH_GRID, rint(point.y * LS_PATH_GRID) / LS_PATH_GRID};
    if (points->len > f->ring_start) {
        const ls_vector last = g_array_index(points, ls_vector, points->len - 1);
        if (last.x == point.x && last.y == point.y) {
            return;
        }
    }
    g_array_append_val(points, point);
}

static void end_ring(flattener *f) {
    GArray *points = f->rings->points;
    if (points->len > f->ring_start) {
        add_point(f, g_array_index(points, ls_vector, f->ring_start));
    }
    if (points->len - f->ring_start < 4) {
        g_array_set_size(points, f->ring_start);
    } else {
        f->ring_start = points->len;
        g_array_append_val(f->rings->ends, f->ring_start);
    }
}

/// Whether the handle at one end keeps close to the chord from that end, in place and in direction.
static bool hugs_chord(ls_vector handle, ls_vector chord) {
    const double size = ls_norm(chord);
    if (size == 0) {
        return ls_norm(handle) <= most_stray;
    }
    const double aside = fabs(handle.x * chord.y - handle.y * chord.x) / size;
    const double along = (handle.x * chord.x + handle.y * chord.y) / size;
    // A cubic strays at most 3/4 as far as its control points do.
    return aside * 0.75 <= most_stray && along >= -most_stray && along <= size + most_stray &&
           (size <= short_edge || aside <= most_lean * along);
}

static void add_cubic(flattener *f, const ls_vector p[4], int depth) {
    if (!ls_bounds_touch(ls_bounds_of(p, 4), f->area) || depth == DEEPEST_SPLIT || is_full(f) ||
        (hugs_chord(ls_minus(p[1], p[0]), ls_minus(p[3], p[0])) &&
         hugs_chord(ls_minus(p[2], p[3]), ls_minus(p[0], p[3])))) {
        add_point(f, p[3]);
        return;
    }
    const ls_vector first = ls_middle(p[0], p[1]);
    const ls_vector last = ls_middle(p[2], p[3]);
    const ls_vector before = ls_middle(first, ls_middle(p[1], p[2]));
    const ls_vector after = ls_middle(ls_middle(p[1], p[2]), last);
    add_cubic(f, (ls_vector[]){p[0], first, before, ls_middle(before, after)}, depth + 1);
    add_cubic(f, (ls_vector[]){ls_middle(before, after), after, last, p[3]}, depth + 1);
}

/// A piece of an arc this short is a cubic, to far less than 1/256 pixel.
static void add_arc_piece(flattener *f, const ls_ellipse *e, const ls_vector ends[2], double from,
                          double to) {
    ls_vector cubic[4] = {ends[0], [3] = ends[1]};
    ls_ellipse_controls(e, from, to, cubic);
    add_cubic(f, cubic, 0);
}

static void add_arc(flattener *f, ls_vector from, ls_vector to, ls_arc arc) {
    if (MIN(arc.radii.x, arc.radii.y) < 1 / LS_PATH_GRID || ls_norm(ls_minus(from, to)) < 1e-9) {
        add_point(f, to);
        return;
    }
    const ls_ellipse e = ls_find_ellipse(from, to, arc);
    const double short_steps = 2 * G_PI * MAX(e.radii.x, e.radii.y) / short_edge;
    const double steps = MIN(ARC_STEPS, ceil(short_steps / ARC_STEP_MULTIPLE) * ARC_STEP_MULTIPLE);
    const double step = copysign(2 * G_PI / steps, e.sweep);
    const double near = 1e-4;
    const int last = (int)ceil((e.start + e.sweep) / step - near) - 1;
    double angle = e.start;
    for (int i = (int)floor(e.start / step + near) + 1; i <= last; i++) {
        const ls_vector point = ls_ellipse_point(&e, i * step);
        add_arc_piece(f, &e, (ls_vector[]){from, point}, angle, i * step);
        from = point;
        angle = i * step;
    }
    add_arc_piece(f, &e, (ls_vector[]){from, to}, angle, e.start + e.sweep);
}

static void add_segment(flattener *f, ls_vector from, const ls_segment *segment) {
    if (segment->kind == LS_CUBIC) {
        add_cubic(f, (ls_vector[]){from, segment->controls[0], segment->controls[1], segment->end}, 0);
    } else if (segment->kind == LS_ARC) {
        add_arc(f, from, segment->end, segment->arc);
    } else {
        add_point(f, segment->end);
    }
}

static void add_segments(flattener *f, const GArray *segments, bool as_rings) {
    ls_vector at = {0, 0};
    for (guint i = 0; i < segments->len && !is_full(f); i++) {
        const ls_segment *segment = &g_array_index(segments, ls_segment, i);
        if (segment->kind == LS_MOVE && as_rings) {
            end_ring(f);
        }
        add_segment(f, at, segment);
        at = segment->end;
    }
}

void ls_flatten_segment(ls_vector from, const ls_segment *segment, ls_bounds area, size_t most_points,
                        GArray *points) {
    add_segment(&(flattener){&(ls_rings){.points = points}, area, most_points, 0}, from, segment);
}

bool ls_flatten(const GArray *segments, ls_bounds area, size_t most_points, ls_rings *rings) {
    flattener f = {rings, area, most_points, rings->points->len};
    add_segments(&f, segments, true);
    end_ring(&f);
    return !is_full(&f);
}

GArray *ls_flatten_line(const GArray *segments, double reach, size_t most_points) {
    g_auto(ls_rings) line = ls_rings_new();
    flattener f = {&line, ls_bounds_around((ls_vector){0, 0}, reach), most_points, 0};
    add_segments(&f, segments, false);
    const ls_bounds bounds = ls_bounds_of((const void *)line.points->data, line.points->len);
    return is_full(&f) || !ls_bounds_hold(f.area, bounds) ? NULL : g_array_ref(line.points);
}
