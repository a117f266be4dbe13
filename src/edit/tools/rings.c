// Lays rings, evenly spaced along a line, an arc or a surface.
#include "edit/geometry/placement.h"
#include "edit/tools/tool.h"

enum { ARC_STEPS = 180, MOST_RINGS = 2000 };
static const double stride = 3;
static const double longest_walk = 12000;
static const double surface_reach = 80; // On screen.

typedef struct walk {
    ls_preview *preview;
    unsigned layers;
    double lift;
    ls_vector at, normal;
} walk;

static GArray *new_track(ls_vector start) {
    return g_array_append_val(g_array_new(FALSE, FALSE, sizeof start), start);
}

/// Brings the walker to its height over the nearest surface. Twice, so that it clears both sides of a corner.
static bool keep_height(walk *w, double reach) {
    for (int i = 0; i < 2; i++) {
        ls_surface surface;
        if (!ls_preview_nearest_surface(w->preview, w->at, reach, w->layers, &surface)) {
            return false;
        }
        const ls_vector away = ls_unit(ls_minus(w->at, surface.at));
        w->normal = ls_dot(away, surface.normal) > 0 ? away : surface.normal;
        w->at = ls_plus(surface.at, ls_times(w->normal, w->lift));
        reach = w->lift + 2 * stride;
    }
    return true;
}

static bool start_walk(ls_editor *e, ls_vector at, walk *w) {
    *w = (walk){ls_editor_preview(e), ls_shown_layers(e), e->options[LS_OPTION_LIFT], at, {0, -1}};
    return keep_height(w, w->lift + fmin(ls_on_screen(e, surface_reach), 512));
}

/// The track one way along the surface, up to where it comes nearest to `goal`, and how near that is.
static GArray *walk_toward(walk w, double way, ls_vector goal, double *miss) {
    GArray *track = new_track(w.at);
    const double most = fmin(4 * ls_distance(w.at, goal) + 1000, longest_walk);
    guint nearest = 0;
    *miss = ls_distance(w.at, goal);
    for (guint i = 1; i * stride<most && * miss> stride; i++) {
        w.at = ls_plus(w.at, ls_times((ls_vector){-w.normal.y, w.normal.x}, way * stride));
        if (!keep_height(&w, w.lift + 2 * stride)) {
            break;
        }
        g_array_append_val(track, w.at);
        if (ls_distance(w.at, goal) < *miss) {
            *miss = ls_distance(w.at, goal);
            nearest = i;
        }
    }
    return g_array_set_size(track, nearest + 1);
}

static GArray *surface_track(ls_editor *e, walk start) {
    walk end;
    const ls_vector goal = start_walk(e, e->pointer.at, &end) ? end.at : e->pointer.at;
    const double way = ls_cross(start.normal, ls_minus(goal, start.at)) >= 0 ? 1 : -1;
    double misses[2];
    g_autoptr(GArray) likely = walk_toward(start, way, goal, &misses[0]);
    g_autoptr(GArray) other = misses[0] <= stride ? NULL : walk_toward(start, -way, goal, &misses[1]);
    return g_array_ref(other != NULL && misses[1] < misses[0] - stride ? other : likely);
}

/// It bulges upward, whichever way it is dragged.
static GArray *arc_track(ls_vector from, ls_vector to, double bend) {
    GArray *track = new_track(from);
    const ls_vector chord = ls_minus(to, from);
    const double sweep = chord.x < 0 ? -bend : bend;
    const ls_vector inward = ls_times((ls_vector){-chord.y, chord.x}, 0.5 / tan(sweep * G_PI / 360));
    for (int i = 1; bend != 0 && i < ARC_STEPS; i++) {
        const ls_vector at =
            ls_apply(ls_rotation(ls_plus(ls_middle(from, to), inward), sweep * i / ARC_STEPS), from);
        g_array_append_val(track, at);
    }
    return g_array_append_val(track, to);
}

void ls_lay_rings_along(ls_editor *e, const GArray *track, bool fitted) {
    const ls_vector *points = (const void *)track->data;
    double length = 0;
    for (guint i = 1; i < track->len; i++) {
        length += ls_distance(points[i - 1], points[i]);
    }
    double gap = e->options[LS_OPTION_SPACING];
    gap = fitted && length >= gap ? length / round(length / gap) : gap;
    double due = 0;
    for (guint i = 0; i < track->len; i++) {
        const ls_vector next = points[MIN(i + 1, track->len - 1)];
        const double step = ls_distance(points[i], next);
        while (due <= step + 1e-6 && e->pending->len < MOST_RINGS) {
            const ls_vector at = ls_between(points[i], next, step == 0 ? 0 : due / step);
            const ls_placed ring =
                ls_placed_new(ls_object_type_named("ring"), (ls_vector){round(at.x), round(at.y)});
            g_array_append_val(e->pending, ring);
            due += gap;
        }
        due -= step;
    }
}

static ls_vector on_grid(ls_editor *e, ls_vector point) {
    return ls_settle(e, ls_placed_new(ls_object_type_named("ring"), point), point, 0).centre;
}

/// The rings are pending until the release.
static void show_rings(ls_editor *e) {
    const bool dragging = e->gesture.dragging;
    const ls_pattern pattern = (ls_pattern)e->options[LS_OPTION_PATTERN];
    const ls_vector from = on_grid(e, e->gesture.tool != NULL ? e->gesture.from.at : e->pointer.at);
    const ls_vector to = dragging && ls_snaps_angles(e)
                             ? ls_snap_from(e, from, e->pointer.at, LS_MOVING_NOTHING)
                             : ls_snap_handle(e, from, on_grid(e, e->pointer.at));
    g_autoptr(GArray) track = NULL;
    walk start;
    if (pattern == LS_PATTERN_SURFACE && start_walk(e, from, &start)) {
        track = dragging ? surface_track(e, start) : new_track(start.at);
    } else {
        track =
            arc_track(from, dragging ? to : from, pattern == LS_PATTERN_ARC ? e->options[LS_OPTION_BEND] : 0);
    }
    ls_lay_rings_along(e, track, pattern == LS_PATTERN_ARC);
}

void ls_add_pending_rings(ls_editor *e) {
    ls_set *ids = ls_set_new();
    for (guint i = 0; i < e->pending->len; i++) {
        ls_set_add(ids, ls_add_object(e, g_array_index(e->pending, ls_placed, i)));
    }
    ls_select(e, ids);
}

static const ls_tool *release(ls_editor *e) {
    ls_add_pending_rings(e);
    return NULL;
}

void ls_mark_pending_rings(const ls_editor *e, ls_marks *marks) {
    if (e->pending->len > 1) {
        ls_mark_label(marks, LS_LOOK_SELECTED,
                      ls_minus(e->pointer.at, (ls_vector){0, 10 + ls_on_screen(e, 8)}), "%u rings",
                      e->pending->len);
    }
}

const ls_tool ls_ring_tool = {
    .name = "rings",
    .label = "Rings",
    .keys = "g",
    .hint = "Click for one ring, or drag for a row: in a line, in an arc, or along a surface.",
    .cursor = "crosshair",
    .options =
        1U << LS_OPTION_PATTERN | 1U << LS_OPTION_SPACING | 1U << LS_OPTION_BEND | 1U << LS_OPTION_LIFT,
    .hover = show_rings,
    .press = show_rings,
    .drag = show_rings,
    .release = release,
    .mark = ls_mark_pending_rings,
};
