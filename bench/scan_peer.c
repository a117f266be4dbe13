// Tries the ray against every edge, with no index at all.
#include <glib.h>

#include "ray_peers.h"

static void *create(const ls_outline_def *outlines, size_t count) {
    GArray *edges = g_array_new(FALSE, FALSE, sizeof(ray));
    for (const ls_outline_def *outline = outlines; outline < outlines + count; outline++) {
        for (size_t i = 0; i < outline->point_count; i++) {
            const ls_point from = outline->points[i];
            const ls_point to = outline->points[(i + 1) % outline->point_count];
            const ray edge = {from.x / 256.0, from.y / 256.0, to.x / 256.0, to.y / 256.0};
            g_array_append_val(edges, edge);
        }
    }
    return edges;
}

static void destroy(void *edges) {
    g_array_unref(edges);
}

/// Which side of `line` a point is on, times the line's length.
static double side_of(const ray *line, double x, double y) {
    return (line->to_x - line->from_x) * (y - line->from_y) -
           (line->to_y - line->from_y) * (x - line->from_x);
}

static double cast(void *peer, const ray *line) {
    const GArray *edges = peer;
    double nearest = 1;
    for (guint i = 0; i < edges->len; i++) {
        const ray *edge = &g_array_index(edges, ray, i);
        if ((side_of(line, edge->from_x, edge->from_y) < 0) != (side_of(line, edge->to_x, edge->to_y) < 0)) {
            const double before = side_of(edge, line->from_x, line->from_y);
            const double share = before / (before - side_of(edge, line->to_x, line->to_y));
            nearest = share >= 0 && share < nearest ? share : nearest;
        }
    }
    return nearest;
}

const ray_peer scan_peer = {"a scan", create, destroy, cast};
