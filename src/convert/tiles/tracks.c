#include "convert/tiles/tracks.h"

#include "stage/bake/pieces.h"

// In radians.
static const double sharpest_bend = 0.6;
static const double rounding = 0.05; // A bend the other way that is this slight does not end a hollow.
static const double least_turn = 1.4;

// In 256ths of a pixel.
static const double least_radius = 32 * 256;
static const double longest_curved_edge = 64 * 256;
static const double backing_depth = 23 * 256; // Past the far corner of any cell that the face is in.

static ls_vector way_of(const ls_outline_def *outline, size_t edge) {
    const ls_point from = outline->points[edge % outline->point_count];
    const ls_point to = outline->points[(edge + 1) % outline->point_count];
    return (ls_vector){(double)to.x - from.x, (double)to.y - from.y};
}

/// Towards the open side, at the end of an edge.
static double bend_after(const ls_outline_def *outline, size_t edge) {
    const ls_vector a = way_of(outline, edge);
    const ls_vector b = way_of(outline, edge + 1);
    return atan2(a.y * b.x - a.x * b.y, ls_dot(a, b));
}

static bool is_hollow(double bend) {
    return bend > -rounding && bend < sharpest_bend;
}

static bool is_curved(const ls_outline_def *outline, size_t edge) {
    return ls_norm(way_of(outline, edge)) <= longest_curved_edge;
}

bool *ls_find_tracks(const ls_outline_def *outline) {
    const size_t count = outline->point_count;
    bool *tracks = g_new0(bool, count + 1);
    size_t start = 0;
    while (start < count && is_hollow(bend_after(outline, start))) {
        start++;
    }
    start++;
    size_t first = start;
    double turn = 0;
    double curved_length = 0;
    bool has_floor = false;
    for (size_t edge = start; edge < start + count; edge++) {
        const ls_vector way = way_of(outline, edge);
        const double bend = bend_after(outline, edge);
        has_floor |= way.x > fabs(way.y);
        curved_length += is_curved(outline, edge) ? ls_norm(way) : 0;
        if (is_hollow(bend) && edge + 1 < start + count) {
            turn += bend;
            continue;
        }
        for (; first <= edge; first++) {
            tracks[first % count] = has_floor && turn >= least_turn && curved_length >= turn * least_radius;
        }
        turn = curved_length = 0;
        has_floor = false;
    }
    return tracks;
}

static void add_band(GArray *bands, const ls_outline_def *outline, size_t first, size_t end) {
    const size_t count = 2 * (end - first + 1);
    ls_point *points = g_new(ls_point, count);
    for (size_t i = 0; first + i <= end; i++) {
        const ls_point at = outline->points[(first + i) % outline->point_count];
        const ls_vector way =
            ls_plus(way_of(outline, MIN(first + i, end - 1)), way_of(outline, first + MAX(i, 1) - 1));
        const ls_vector along = ls_times(way, backing_depth / fmax(ls_norm(way), 1));
        points[i] = at;
        points[count - 1 - i] = (ls_point){at.x - (int32_t)along.y, at.y + (int32_t)along.x};
    }
    ls_outline_def band = *outline;
    band.points = points;
    band.point_count = count;
    g_array_append_val(bands, band);
}

GArray *ls_back_tracks(const GArray *outlines) {
    GArray *bands = ls_outline_defs_new();
    for (guint i = 0; i < outlines->len; i++) {
        const ls_outline_def *outline = &g_array_index(outlines, ls_outline_def, i);
        g_autofree bool *tracks = ls_find_tracks(outline);
        size_t first = 0;
        for (size_t edge = 0; edge <= outline->point_count && outline->solidity == LS_SOLID_ALL; edge++) {
            if (!tracks[edge] || !is_curved(outline, edge)) {
                if (first < edge) {
                    add_band(bands, outline, first, edge);
                }
                first = edge + 1;
            }
        }
    }
    return bands;
}
