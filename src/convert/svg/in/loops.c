// A hoop on the ground is a wall until its lower quarters are split between the layers: the right one on a,
// and the left on b. The switches are those of the editor's loop.
#include "convert/svg/in/reader.h"

enum {
    LEAST_RADIUS = 40,
    LARGEST_RADIUS = 2048,
    APPROACH = 32,
    HEADROOM = 192,
    TOP_SWITCH = 40,
    FOOTING = 16,
    DEEPEST_SETTING = 12, ///< Of the track below the ground, for a hoop that still rests on it.
    DISC_WALL = 16,
    RAMP_RUN = 6, ///< For each pixel that it rises.
};

typedef struct loop {
    ls_bounds outer, hole;
    ls_vector centre;
    double ground; ///< NAN if there is none under it.
} loop;

/// How far from a point that is not filled the fill begins; NAN if not within `most`.
static double distance_to_fill(ls_svg_reader *r, const ls_curve *curve, ls_vector from, ls_vector way,
                               double most) {
    double near = 0;
    double far = most;
    r->effort -= 30 * (int64_t)curve->len;
    const ls_vector end = ls_plus(from, ls_times(way, far));
    if (!ls_curve_crosses(curve, ls_bounds_of((ls_vector[]){from, end}, 2))) {
        return NAN;
    }
    for (int i = 0; i < 24; i++) {
        const double middle = (near + far) / 2;
        *(ls_curve_crosses(curve, ls_bounds_of((ls_vector[]){from, ls_plus(from, ls_times(way, middle))}, 2))
              ? &far
              : &near) = middle;
    }
    return far;
}

static bool find_hole(ls_svg_reader *r, const ls_curve *curve, loop *l) {
    l->outer = ls_curve_bounds(curve);
    ls_vector c = ls_bounds_centre(l->outer);
    if (curve->len == 0 || ls_curve_fills(curve, c)) {
        return false;
    }
    for (int round = 0; round < 3 && !isnan(c.x + c.y); round++) {
        l->hole = (ls_bounds){c.x - distance_to_fill(r, curve, c, (ls_vector){-1, 0}, LARGEST_RADIUS),
                              c.y - distance_to_fill(r, curve, c, (ls_vector){0, -1}, LARGEST_RADIUS),
                              c.x + distance_to_fill(r, curve, c, (ls_vector){1, 0}, LARGEST_RADIUS),
                              c.y + distance_to_fill(r, curve, c, (ls_vector){0, 1}, LARGEST_RADIUS)};
        c = ls_bounds_centre(l->hole);
    }
    l->centre = (ls_vector){ls_round_coordinate(c.x), ls_round_coordinate(c.y)};
    return l->hole.right - l->hole.left >= 2 * LEAST_RADIUS &&
           l->hole.bottom - l->hole.top >= 2 * LEAST_RADIUS;
}

/// The y of the first other terrain below the height of the centre, down to a little under the loop; or NAN.
static double ground_at(ls_svg_reader *r, const loop *l, double x) {
    const ls_vector from = {x, l->centre.y};
    const double most = l->outer.bottom + FOOTING - from.y;
    const ls_bounds ray = {x, from.y, x, from.y + most};
    double nearest = NAN;
    for (guint i = 0; i < r->pieces->len && r->effort > 0; i++) {
        const ls_svg_piece *other = ls_svg_piece_at(r->pieces, i);
        r->effort -= other->curve->len;
        if (other->hoop || other->loop != 0 ||
            ls_svg_is(json_string_value(json_object_get(other->keys, "solid")), "none")) {
            continue;
        }
        if (ls_curve_fills(other->curve, from)) {
            return from.y;
        }
        if (ls_curve_crosses(other->curve, ray)) {
            nearest = fmin(nearest, distance_to_fill(r, other->curve, from, (ls_vector){0, 1}, most));
        }
    }
    return from.y + nearest;
}

/// On ground that leads up to it and away again, with nothing in the way.
static bool rests_on_ground(ls_svg_reader *r, const loop *l) {
    const double radius = (l->hole.right - l->hole.left) / 2;
    const double slack = radius / 4;
    bool rests = l->ground >= l->hole.bottom - DEEPEST_SETTING && l->ground <= l->outer.bottom + 3 &&
                 l->outer.right - l->hole.right <= radius / 2;
    const double places[] = {l->outer.left - APPROACH, l->centre.x - radius / 2, l->centre.x + radius / 2,
                             l->outer.right + APPROACH};
    for (size_t i = 0; i < G_N_ELEMENTS(places) && rests; i++) {
        rests = fabs(ground_at(r, l, places[i]) - l->ground) <= slack;
    }
    return rests;
}

static void add_switch(ls_svg_reader *r, double x, double top, double bottom, const char *forward,
                       const char *backward) {
    const double length = fmin(fmax(2 * ceil((bottom - top) / 2), 2), LS_MAX_STAGE_SIZE);
    ls_svg_add_item(r->objects,
                    json_pack("{ss so so si ss ss}", "type", "layer_switch", "x", ls_json_pixels(round(x)),
                              "y", ls_json_pixels(round((top + bottom) / 2)), "length", (int)length,
                              "forward", forward, "backward", backward));
}

static void add_switches(ls_svg_reader *r, const loop *l) {
    const double top = l->outer.top - HEADROOM;
    const double bottom = l->outer.bottom + 2 * FOOTING;
    add_switch(r, l->outer.left - APPROACH, top, bottom, "a", "a");
    add_switch(r, l->centre.x, l->hole.top, l->hole.top + TOP_SWITCH, "a", "b");
    json_object_set_new(g_array_index(r->objects, ls_svg_item, r->objects->len - 1).json, "ground_only",
                        json_true());
    add_switch(r, l->centre.x, top, l->outer.top, "b", "a");
    add_switch(r, l->outer.right + APPROACH, top, bottom, "a", "b");
}

/// With the lower quarter on one side open: -1 for the left, or 1. A track above the ground gets a ramp
/// there.
static void add_half(ls_svg_reader *r, const ls_svg_piece *whole, const loop *l, double side) {
    const double bottom = isnan(l->ground) ? l->hole.bottom : l->outer.bottom + 1;
    const ls_vector corners[] = {l->centre, {side < 0 ? l->outer.left - 1 : l->outer.right + 1, bottom}};
    g_autoptr(ls_curve) quarter = ls_svg_rectangle(ls_bounds_of(corners, 2), ls_svg_identity());
    ls_curve *half =
        ls_svg_operate(LS_SVG_SUBTRACT, (const ls_curve *[]){whole->curve, quarter}, 2, &r->effort);
    const double rise = l->ground - l->hole.bottom;
    if (rise > 2) {
        const double run = fmin(rise * RAMP_RUN, (l->outer.right - l->outer.left) / 2);
        g_autoptr(ls_curve) unramped = half;
        g_autoptr(ls_curve) ramp = ls_curve_new();
        const ls_vector foot = {l->centre.x + side * run, l->ground};
        ls_curve_move_to(ramp, (ls_vector){l->centre.x, l->ground});
        ls_curve_line_to(ramp, (ls_vector){l->centre.x, l->hole.bottom});
        ls_curve_cubic_to(ramp, (ls_vector){l->centre.x + side * run / 3, l->hole.bottom},
                          (ls_vector){foot.x - side * run / 3, foot.y}, foot);
        ls_curve_close(ramp);
        half = ls_svg_operate(LS_SVG_UNITE, (const ls_curve *[]){unramped, ramp}, 2, &r->effort);
    }
    json_t *keys = whole->keys == NULL ? json_object() : json_copy(whole->keys);
    json_object_set_new(keys, "layers", json_string(side < 0 ? "a" : "b"));
    g_array_append_vals(r->pieces, &(ls_svg_piece){half, keys, whole->element, .hoop = true}, 1);
}

/// A filled shape that is called a loop is taken for the hole, and gets a wall round it.
static ls_curve *wall_round(ls_svg_reader *r, const ls_curve *disc) {
    const ls_bounds box = ls_curve_bounds(disc);
    const ls_vector size = ls_svg_size_of(box);
    g_autoptr(ls_curve) outer = ls_curve_copy(disc);
    ls_curve_transform(outer, ls_scaling(ls_bounds_centre(box), (ls_vector){1 + 2 * DISC_WALL / size.x,
                                                                            1 + 2 * DISC_WALL / size.y}));
    return ls_svg_operate(LS_SVG_SUBTRACT, (const ls_curve *[]){outer, disc}, 2, &r->effort);
}

static bool make_loop(ls_svg_reader *r, ls_svg_piece whole) {
    loop l = {0};
    const bool is_disc =
        whole.loop != 0 && ls_curve_fills(whole.curve, ls_bounds_centre(ls_curve_bounds(whole.curve)));
    g_autoptr(ls_curve) wall = is_disc ? wall_round(r, whole.curve) : ls_curve_copy(whole.curve);
    whole.curve = wall;
    const ls_bounds reach = ls_bounds_grow((ls_bounds){0, 0, LS_MAX_STAGE_SIZE, LS_MAX_STAGE_SIZE},
                                           LS_STAGE_MARGIN - 2 * HEADROOM);
    if (!find_hole(r, wall, &l) || !ls_bounds_hold(reach, l.outer)) {
        return false;
    }
    l.ground = ground_at(r, &l, l.centre.x);
    if ((whole.loop == 0 || is_disc) && !rests_on_ground(r, &l)) {
        return false;
    }
    add_half(r, &whole, &l, -1);
    add_half(r, &whole, &l, 1);
    add_switches(r, &l);
    ls_report_warning(ls_report_at(r->report, whole.element), NULL,
                      "the ring at (%.0f, %.0f) is made a loop: its lower quarters are on layers a and b, "
                      "with four layer switches",
                      l.centre.x, l.centre.y);
    return true;
}

/// One past the last of the pieces that have the same label as one, and overlap it.
static guint end_of_parts(const ls_svg_reader *r, guint first, guint count) {
    const ls_svg_piece *piece = ls_svg_piece_at(r->pieces, first);
    ls_bounds box = ls_curve_bounds(piece->curve);
    guint end = first + 1;
    for (; piece->loop != 0 && end < count && ls_svg_piece_at(r->pieces, end)->loop == piece->loop; end++) {
        const ls_bounds next = ls_curve_bounds(ls_svg_piece_at(r->pieces, end)->curve);
        if (!ls_bounds_touch(ls_bounds_grow(box, 1), next)) {
            break;
        }
        box = ls_bounds_union(box, next);
    }
    return end;
}

void ls_svg_make_loops(ls_svg_reader *r) {
    const guint count = r->pieces->len;
    const int64_t reserve = r->effort / 2; // A heap of circles is not refused for the time that this takes.
    for (guint first = 0, end = 0; first < count && r->effort > reserve; first = end) {
        end = end_of_parts(r, first, count);
        ls_svg_piece whole = *ls_svg_piece_at(r->pieces, first);
        if ((whole.loop == 0 && !whole.hoop) || json_object_get(whole.keys, "solid") != NULL ||
            json_object_get(whole.keys, "layers") != NULL) {
            continue;
        }
        g_autoptr(GArray) parts = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof whole),
                                                      ls_svg_piece_at(r->pieces, first), end - first);
        g_autoptr(ls_curve) united = ls_svg_flatten_pieces(r, parts);
        whole.curve = united;
        if (make_loop(r, whole)) {
            for (guint i = first; i < end; i++) {
                g_array_set_size(ls_svg_piece_at(r->pieces, i)->curve, 0);
            }
        } else if (whole.loop != 0) {
            ls_svg_note_at(r, LS_NOTE_NO_LOOP, whole.element);
        }
    }
}
