#include "edit/tools/tool.h"

static const double node_reach = 8; // On screen, as the next three.
static const double outline_reach = 5;
static const double level_reach = 4;
static const double level_range = 480;
static const double most_level_range = 1500; // Pixels, so that a far view costs no more than a near one.
static const double angle_step = 15;

typedef struct candidate {
    double distance; ///< Starts as the reach.
    bool found;
    ls_vector at;
} candidate;

typedef struct search {
    const ls_editor *e;
    ls_vector point;
    ls_moving moving;
    ls_bounds range;
    candidate node, outline, levels[2];
} search;

static void consider(candidate *best, double distance, ls_vector at) {
    if (distance < best->distance) {
        *best = (candidate){distance, true, at};
    }
}

static void consider_node(search *s, ls_vector at) {
    if (ls_bounds_touch(s->range, ls_bounds_of(&at, 1))) {
        const double distance = ls_distance(at, s->point);
        consider(&s->node, distance, at);
        // Of nodes that are level with each other, the nearest gives the guide.
        consider(&s->levels[0], fabs(at.x - s->point.x) + distance * 1e-6, at);
        consider(&s->levels[1], fabs(at.y - s->point.y) + distance * 1e-6, at);
    }
}

static ls_vector on_outline(const ls_curve *curve, ls_curve_place place) {
    const ls_cubic segment = ls_curve_segment(curve, place.segment);
    const ls_vector at = ls_cubic_at(segment, place.t);
    if (ls_cubic_is_line(segment) && segment.p[0].y == segment.p[3].y) {
        return (ls_vector){round(at.x), segment.p[0].y};
    }
    return ls_cubic_is_line(segment) && segment.p[0].x == segment.p[3].x
               ? (ls_vector){segment.p[0].x, round(at.y)}
               : at;
}

static void consider_curve(search *s, const ls_curve *curve, const bool *moving_nodes) {
    for (guint i = 0; i < curve->len; i++) {
        if (moving_nodes == NULL || !moving_nodes[i]) {
            consider_node(s, ls_node_at(curve, i)->at);
        }
    }
    const ls_curve_place place = ls_curve_nearest(curve, s->point, s->outline.distance);
    if (moving_nodes == NULL && place.segment != LS_NO_NODE) {
        const ls_vector at = on_outline(curve, place);
        consider(&s->outline, ls_distance(at, s->point), at);
    }
}

static bool is_moving(const ls_editor *e, const ls_item *item, ls_moving moving) {
    if (moving != LS_MOVING_ITEMS) {
        return false;
    }
    g_autoptr(GPtrArray) hosts = item->kind == LS_ITEM_CUT ? ls_model_hosts(e->model, item->id) : NULL;
    return ls_is_selected(e, item->id) ||
           (hosts != NULL && ls_is_selected(e, ((const ls_item *)hosts->pdata[0])->id));
}

static void search_near(search *s) {
    const ls_bounds frame = ls_model_frame(s->e->model);
    g_autoptr(GPtrArray) items = ls_model_find(s->e->model, s->range);
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[i];
        if (item->pieces == NULL || !ls_model_shows(s->e->model, item) || is_moving(s->e, item, s->moving)) {
            continue;
        }
        g_autofree bool *moving_nodes = s->moving == LS_MOVING_NODES ? ls_chosen_nodes(s->e, item) : NULL;
        for (guint piece = 0; piece < item->pieces->len; piece++) {
            consider_curve(s, ls_piece_at(item->pieces, piece)->curve, moving_nodes);
        }
    }
    const double side = s->point.x < frame.right / 2 ? frame.left : frame.right;
    consider(&s->levels[0], fabs(s->point.x - side), (ls_vector){side, s->point.y});
    consider(&s->levels[1], fabs(s->point.y - frame.bottom), (ls_vector){s->point.x, frame.bottom});
}

static ls_vector to_multiple(ls_vector point, double step) {
    return (ls_vector){round(point.x / step) * step, round(point.y / step) * step};
}

static ls_vector guided_to(ls_editor *e, ls_vector at) {
    e->guides = (ls_guides){.shown = {true}, .from = {at}, .to = at};
    return at;
}

ls_vector ls_snap(ls_editor *e, ls_vector point, ls_moving moving) {
    const bool free = ls_held(e, LS_CONTROL);
    const bool to_grid = !free && e->options[LS_OPTION_SNAP_GRID];
    ls_vector at = to_multiple(point, to_grid ? e->options[LS_OPTION_GRID_SIZE] : 1);
    if (free || !e->options[LS_OPTION_SNAP_NODES]) {
        return at;
    }
    const candidate level = {.distance = ls_on_screen(e, level_reach)};
    search s = {e,
                point,
                moving,
                ls_bounds_around(point, fmin(ls_on_screen(e, level_range), most_level_range)),
                .node = {ls_on_screen(e, node_reach), false, point},
                .outline = {ls_on_screen(e, outline_reach), false, point},
                .levels = {level, level}};
    search_near(&s);
    if (s.node.found || (s.outline.found && !to_grid)) {
        return guided_to(e, s.node.found ? s.node.at : s.outline.at);
    }
    if (!to_grid) {
        at = (ls_vector){s.levels[0].found ? s.levels[0].at.x : at.x,
                         s.levels[1].found ? s.levels[1].at.y : at.y};
        e->guides = (ls_guides){{s.levels[0].found, s.levels[1].found}, {s.levels[0].at, s.levels[1].at}, at};
    }
    return at;
}

bool ls_snaps_angles(const ls_editor *e) {
    return ls_held(e, LS_SHIFT) || (e->options[LS_OPTION_SNAP_ANGLES] && !ls_held(e, LS_CONTROL));
}

double ls_snap_degrees(double degrees) {
    return round(degrees / angle_step) * angle_step;
}

static ls_vector along_angle(ls_vector anchor, ls_vector point, double step) {
    const ls_vector way = ls_heading(ls_snap_degrees(ls_degrees_of(ls_minus(point, anchor))));
    return ls_plus(anchor, ls_times(way, round(ls_dot(ls_minus(point, anchor), way) / step) * step));
}

ls_vector ls_snap_from(ls_editor *e, ls_vector anchor, ls_vector point, ls_moving moving) {
    if (!ls_snaps_angles(e)) {
        return ls_snap(e, point, moving);
    }
    const ls_vector at =
        along_angle(anchor, point, e->options[LS_OPTION_SNAP_GRID] ? e->options[LS_OPTION_GRID_SIZE] : 1);
    e->guides = (ls_guides){.shown = {true}, .from = {anchor}, .to = at};
    return at;
}

ls_vector ls_snap_handle(const ls_editor *e, ls_vector node, ls_vector tip) {
    if (ls_snaps_angles(e)) {
        return along_angle(node, tip, 1);
    }
    // A nearly level handle is made level, so that a hill's foot meets the ground with no kink.
    ls_vector way = to_multiple(ls_minus(tip, node), 1);
    const double reach =
        ls_held(e, LS_CONTROL) || !e->options[LS_OPTION_SNAP_NODES] ? 0 : ls_on_screen(e, level_reach);
    if (fabs(way.y) < reach && fabs(way.x) > 4 * reach) {
        way.y = 0;
    } else if (fabs(way.x) < reach && fabs(way.y) > 4 * reach) {
        way.x = 0;
    }
    return ls_plus(node, way);
}

static void consider_floor(candidate *best, const ls_curve *curve, ls_vector point) {
    const ls_curve_place place = ls_curve_nearest(curve, point, best->distance);
    if (place.segment != LS_NO_NODE) {
        const ls_vector at = on_outline(curve, place);
        if (ls_curve_fills(curve, (ls_vector){at.x, at.y + 1}) &&
            !ls_curve_fills(curve, (ls_vector){at.x, at.y - 1})) {
            consider(best, ls_distance(at, point), at);
        }
    }
}

ls_vector ls_snap_to_floor(ls_editor *e, ls_vector point, ls_moving moving, double reach) {
    const ls_vector snapped = ls_snap(e, point, moving);
    candidate floor = {.distance =
                           ls_held(e, LS_CONTROL) ? 0 : fmin(ls_on_screen(e, reach), most_level_range)};
    g_autoptr(GPtrArray) items = ls_model_find(e->model, ls_bounds_around(snapped, floor.distance));
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[i];
        if (ls_is_terrain(item) && !item->hidden && !is_moving(e, item, moving) &&
            item->settings.values[LS_SHAPE_SOLID] != LS_SOLID_NONE) {
            consider_floor(&floor, ls_piece_at(item->pieces, 0)->curve, snapped);
        }
    }
    return floor.found ? guided_to(e, floor.at) : snapped;
}
