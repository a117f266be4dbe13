#include "edit/preview/clip.h"

typedef struct side {
    bool upright;
    double place;
    double inward; ///< 1 or -1.
} side;

/// Negative outside.
static double depth(side s, ls_vector point) {
    return ((s.upright ? point.x : point.y) - s.place) * s.inward;
}

/// Measured from the inner end, so that two shapes that share an edge are cut at the very same point.
static ls_vector crossing(side s, ls_vector inner, ls_vector outer) {
    const ls_vector at = ls_between(inner, outer, depth(s, inner) / (depth(s, inner) - depth(s, outer)));
    return s.upright ? (ls_vector){s.place, at.y} : (ls_vector){at.x, s.place};
}

/// Of a stretch along the side only the ends are kept: doubling back there would make the polygon touch
/// itself, which is far slower to fill.
static void keep(GArray *kept, side s, ls_vector point) {
    const ls_vector *before = (const ls_vector *)(void *)kept->data;
    if (kept->len >= 2 && depth(s, point) == 0 && depth(s, before[kept->len - 1]) == 0 &&
        depth(s, before[kept->len - 2]) == 0) {
        g_array_set_size(kept, kept->len - 1);
    }
    if (kept->len == 0 || !ls_same_vector(before[kept->len - 1], point)) {
        g_array_append_val(kept, point);
    }
}

static void clip_to_side(GArray *points, side s) {
    const guint count = points->len;
    g_autofree ls_vector *all = g_array_steal(points, NULL);
    guint first = 0;
    while (first < count && depth(s, all[first]) <= 0) {
        first++;
    }
    for (guint i = 0; first < count && i < count; i++) {
        const ls_vector from = all[(first + i) % count];
        const ls_vector to = all[(first + i + 1) % count];
        if (depth(s, from) >= 0) {
            keep(points, s, from);
        }
        if (depth(s, from) * depth(s, to) < 0) {
            keep(points, s, depth(s, from) > 0 ? crossing(s, from, to) : crossing(s, to, from));
        }
    }
}

void ls_clip_polygon(GArray *points, ls_bounds window) {
    clip_to_side(points, (side){true, window.left, 1});
    clip_to_side(points, (side){true, window.right, -1});
    clip_to_side(points, (side){false, window.top, 1});
    clip_to_side(points, (side){false, window.bottom, -1});
}
