#include "stage/bake/tidy.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "engine/script/start.h"

enum { MOST_STARTS_TRIED = 256 };

static const double tolerance =
    1.5; // In 1/256 pixel: what rounding a point and its line's ends can add up to.

static double distance_to_segment(ls_point point, ls_point from, ls_point to) {
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    const double x = point.x - from.x;
    const double y = point.y - from.y;
    const double projection = dx == 0 && dy == 0 ? 0 : (x * dx + y * dy) / (dx * dx + dy * dy);
    const double share = CLAMP(projection, 0, 1);
    return sqrt((x - dx * share) * (x - dx * share) + (y - dy * share) * (y - dy * share));
}

/// Whether the ring goes out to `tip` and comes straight back.
static bool is_dead_end(ls_point before, ls_point tip, ls_point after) {
    const double onward =
        (double)(tip.x - before.x) * (after.x - tip.x) + (double)(tip.y - before.y) * (after.y - tip.y);
    return onward <= 0 &&
           (distance_to_segment(after, before, tip) <= tolerance ||
            distance_to_segment(before, tip, after) <= tolerance) &&
           (distance_to_segment(tip, before, after) > tolerance || (tip.x == after.x && tip.y == after.y) ||
            (tip.x == before.x && tip.y == before.y));
}

static size_t remove_dead_ends(ls_point *points, size_t count) {
    size_t end = 0;
    for (size_t i = 0; i < count; i++) {
        while (end >= 2 && is_dead_end(points[end - 2], points[end - 1], points[i])) {
            end--;
        }
        points[end++] = points[i];
    }
    size_t start = 0;
    while (end - start >= 3) {
        if (is_dead_end(points[end - 2], points[end - 1], points[start])) {
            end--;
        } else if (is_dead_end(points[end - 1], points[start], points[start + 1])) {
            start++;
        } else {
            break;
        }
    }
    memmove(points, points + start, (end - start) * sizeof *points);
    return end - start;
}

static void start_at(ls_point *points, size_t count, size_t first) {
    g_autofree ls_point *head = g_memdup2(points, first * sizeof *points);
    memmove(points, points + first, (count - first) * sizeof *points);
    if (head != NULL) {
        memcpy(points + count - first, head, first * sizeof *points);
    }
}

static size_t leftmost(const ls_point *points, size_t count) {
    size_t best = 0;
    for (size_t i = 1; i < count; i++) {
        if (points[i].x < points[best].x || (points[i].x == points[best].x && points[i].y < points[best].y)) {
            best = i;
        }
    }
    return best;
}

static void start_leftmost(ls_point *points, size_t count) {
    start_at(points, count, leftmost(points, count));
}

static bool is_corner(const ls_point *points, size_t count, size_t i) {
    return distance_to_segment(points[i], points[(i + count - 1) % count], points[(i + 1) % count]) >
           tolerance;
}

/// Douglas and Peucker's method between two kept points: many tiny turns can add up to a curve.
static void keep_bends(const ls_point *points, size_t count, size_t from, size_t to, bool *kept) {
    while (to - from > 1) {
        size_t farthest = from;
        double most = tolerance;
        for (size_t i = from + 1; i < to; i++) {
            const double distance = distance_to_segment(points[i], points[from], points[to % count]);
            if (distance > most) {
                most = distance;
                farthest = i;
            }
        }
        if (farthest == from) {
            return;
        }
        kept[farthest] = true;
        // Only the shorter side recurses, which bounds the depth.
        if (farthest - from < to - farthest) {
            keep_bends(points, count, from, farthest, kept);
            from = farthest;
        } else {
            keep_bends(points, count, farthest, to, kept);
            to = farthest;
        }
    }
}

static size_t remove_straights(ls_point *points, size_t count) {
    size_t first_corner = 0;
    while (first_corner < count && !is_corner(points, count, first_corner)) {
        first_corner++;
    }
    start_at(points, count, first_corner % count);
    g_autofree bool *kept = g_new0(bool, count);
    for (size_t from = 0, to = 1; to <= count; to++) {
        if (to == count || is_corner(points, count, to)) {
            kept[from] = true;
            keep_bends(points, count, from, to, kept);
            from = to;
        }
    }
    size_t left = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept[i]) {
            points[left++] = points[i];
        }
    }
    return left;
}

static size_t tidy(ls_point *points, size_t count) {
    count = remove_dead_ends(points, count);
    if (count < 3) {
        return 0;
    }
    start_leftmost(points, count);
    count = remove_straights(points, count);
    start_leftmost(points, count);
    return count < 3 ? 0 : count;
}

static ls_point *in_engine_units(const ls_vector *ring, size_t count) {
    ls_point *points = g_new(ls_point, count);
    for (size_t i = 0; i < count; i++) {
        points[i] = (ls_point){ls_to_fixed(ring[i].x), ls_to_fixed(ring[i].y)};
    }
    return points;
}

static bool same_point(ls_point a, ls_point b) {
    return a.x == b.x && a.y == b.y;
}

/// Whether its only dead ends are repeated points, and it passes its leftmost point once. Spoils `points`.
static bool is_plain(ls_point *points, size_t count) {
    const ls_point start = points[leftmost(points, count)];
    size_t edges = 0;
    size_t passes = 0;
    for (size_t i = 0, before = count - 1; i < count; before = i++) {
        edges += !same_point(points[i], points[before]);
        passes += same_point(points[i], start) && !same_point(points[before], start);
    }
    return passes == 1 && remove_dead_ends(points, count) == edges;
}

bool ls_tidies_alike_from_any_start(const ls_vector *ring, size_t count) {
    g_autofree ls_point *scrap = in_engine_units(ring, count);
    if (is_plain(scrap, count)) {
        return true;
    }
    g_autofree ls_point *expected = in_engine_units(ring, count);
    const size_t left = tidy(expected, count);
    bool alike = count <= MOST_STARTS_TRIED;
    for (size_t start = 1; alike && start < count; start++) {
        g_autofree ls_point *points = in_engine_units(ring, count);
        start_at(points, count, start);
        alike = tidy(points, count) == left && memcmp(points, expected, left * sizeof *points) == 0;
    }
    return alike;
}

static void clear_outline(gpointer item) {
    g_free((gpointer)((ls_outline_def *)item)->points);
}

GArray *ls_outline_defs_new(void) {
    GArray *outlines = g_array_new(FALSE, FALSE, sizeof(ls_outline_def));
    g_array_set_clear_func(outlines, clear_outline);
    return outlines;
}

void ls_add_outline(GArray *outlines, ls_outline_def like, const ls_vector *ring, size_t count) {
    g_autofree ls_point *points = in_engine_units(ring, count);
    like.point_count = tidy(points, count);
    if (like.point_count > 0) {
        like.points = g_steal_pointer(&points);
        g_array_append_val(outlines, like);
    }
}

void ls_move_outlines(GArray *outlines, GArray *more) {
    gsize count = 0;
    g_autofree ls_outline_def *moved = g_array_steal(more, &count);
    g_array_append_vals(outlines, moved, (guint)count);
}
