#include "edit/ghosts/paths.h"
#include "edit/tools/tool.h"

enum { SPEED_BANDS = LS_LOOK_FASTEST - LS_LOOK_SLOWEST + 1, BAND_WIDTH = 2 /* Pixels a frame. */ };

// These are on screen.
static const double shortest_line = 4;
static const double least_mark_gap = 12;
static const double label_height = 17;
static const double legend_width = 352, legend_height = 74, legend_inset = 8;

static const double least_label_zoom = 0.45;

static const struct {
    ls_mark_look look;
    const char *label; ///< NULL for those that are too common to spell out.
} incident_marks[] = {
    [LS_GHOST_TOOK_OFF] = {LS_LOOK_TAKE_OFF, NULL},   [LS_GHOST_LANDED] = {LS_LOOK_LANDING, NULL},
    [LS_GHOST_LOST_GRIP] = {LS_LOOK_LOST_GRIP, NULL}, [LS_GHOST_WAS_HURT] = {LS_LOOK_DAMAGE, "Hurt"},
    [LS_GHOST_DIED] = {LS_LOOK_DAMAGE, "Dies"},       [LS_GHOST_LOW_ON_AIR] = {LS_LOOK_NO_AIR, "Low on air"},
    [LS_GHOST_DROWNED] = {LS_LOOK_NO_AIR, "Drowns"},
};

static ls_bounds in_sight(const ls_editor *e) {
    return ls_bounds_grow(ls_viewport_area(&e->view), ls_on_screen(e, 64));
}

static ls_vector above(const ls_editor *e, ls_vector at, double on_screen) {
    return (ls_vector){at.x, at.y - ls_on_screen(e, on_screen)};
}

/// Draws on from `*pen` unless that is too short to see.
static void draw_on(ls_marks *marks, const ls_editor *e, ls_mark_look look, ls_vector *pen, ls_vector to,
                    bool last) {
    if (last || ls_distance(*pen, to) >= ls_on_screen(e, shortest_line)) {
        if (ls_bounds_touch(ls_bounds_of((ls_vector[]){*pen, to}, 2), in_sight(e))) {
            ls_mark_line(marks, look, *pen, to);
        }
        *pen = to;
    }
}

void ls_mark_track(ls_marks *marks, const ls_editor *e, ls_mark_look look, const GArray *track) {
    ls_vector pen = g_array_index(track, ls_vector, 0);
    for (guint i = 1; i < track->len; i++) {
        draw_on(marks, e, look, &pen, g_array_index(track, ls_vector, i), i + 1 == track->len);
    }
}

static void mark_line_of(ls_marks *marks, const ls_editor *e, const ls_ghost_path *path, bool as_rim) {
    ls_vector pen = ls_path_at(path, 0)->at;
    for (guint i = 1; i < path->points->len; i++) {
        const ls_path_point *point = ls_path_at(path, i);
        const int band = MIN((int)(point->speed / BAND_WIDTH), SPEED_BANDS - 1);
        if (point[-1].alive) {
            draw_on(marks, e, as_rim ? LS_LOOK_PATH_RIM : (ls_mark_look)(LS_LOOK_SLOWEST + band), &pen,
                    point->at, !point->alive || i + 1 == path->points->len);
        } else {
            pen = point->at;
        }
    }
}

static void mark_incidents(ls_marks *marks, const ls_editor *e, const ls_ghost_path *path) {
    const ls_vector *last[G_N_ELEMENTS(incident_marks)] = {0};
    for (guint i = 0; i < path->incidents->len; i++) {
        const ls_incident *incident = &g_array_index(path->incidents, ls_incident, i);
        const ls_vector *at = &ls_path_at(path, incident->frame)->at;
        const ls_incident_kind kind = incident->kind;
        if (!ls_bounds_touch(ls_bounds_of(at, 1), in_sight(e)) ||
            (last[kind] != NULL && ls_distance(*last[kind], *at) < ls_on_screen(e, least_mark_gap))) {
            continue;
        }
        last[kind] = at;
        ls_mark_dot(marks, incident_marks[kind].look, *at);
        if (incident_marks[kind].label != NULL && e->view.zoom >= least_label_zoom) {
            // One that drowns where its air ran low has both.
            ls_mark_label(marks, incident_marks[kind].look,
                          above(e, *at, 8 + (kind == LS_GHOST_DROWNED ? label_height : 0)), "%s",
                          incident_marks[kind].label);
        }
    }
}

void ls_mark_ghost_figure(ls_marks *marks, ls_vector at, bool faces_left) {
    static const char *const parts[] = {
        "M-12 19 V-7 a12 12 0 0 1 24 0 V19 L8 14 L4 19 L0 14 L-4 19 L-8 14 Z",
        "M-2 -7 a2 3 0 1 0 4 0 a2 3 0 1 0 -4 0 Z M5 -7 a2 3 0 1 0 4 0 a2 3 0 1 0 -4 0 Z"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_autoptr(ls_curve) curve = ls_curve_parse(parts[i]);
        ls_curve_transform(curve, (ls_matrix){{faces_left ? -1 : 1, 0}, {0, 1}, at});
        ls_mark_curve(marks, i == 0 ? LS_LOOK_GHOST : LS_LOOK_GHOST_EYES, curve);
    }
}

static const char *name_of(const ls_editor *e, const ls_item *ghost, const ls_ghost_path *path) {
    if (ls_ghost_replays(ghost)) {
        return e->last_run.buttons->len == 0 ? "last run: none yet" : "last run";
    }
    return path == NULL ? "not run" : ghost->name != NULL ? ghost->name : path->def.character.name;
}

/// `stacked` is how many labels are there already.
static void mark_ghost(ls_marks *marks, const ls_editor *e, const ls_item *ghost, int stacked) {
    const ls_ghost_path *path = ls_path_of_ghost(e, ghost->id);
    const ls_vector at = ghost->object.centre;
    for (guint i = 0; !ls_ghost_replays(ghost) && i < ls_jump_count(ghost); i++) {
        const bool made = path != NULL && path->jumps_made[i];
        ls_mark_dot(marks, made ? LS_LOOK_JUMP_POINT : LS_LOOK_IDLE_JUMP_POINT, ls_jump_at(ghost, i).at);
    }
    if (ls_ghost_replays(ghost) && path != NULL) {
        ls_mark_line(marks, LS_LOOK_REACH, at, ls_path_at(path, 0)->at);
    }
    if (!ls_bounds_touch(ghost->bounds, in_sight(e))) {
        return;
    }
    if (!ls_ghost_replays(ghost) && ls_is_selected(e, ghost->id)) {
        ls_mark_line(marks, LS_LOOK_HOVERED, at, ls_ghost_handle(ghost));
    }
    ls_mark_ghost_figure(marks, at, ls_ghost_faces_left(ghost));
    if (e->view.zoom >= least_label_zoom) {
        ls_mark_label(marks, LS_LOOK_GHOST,
                      above(e, (ls_vector){at.x, ghost->bounds.top}, 2 + stacked * label_height), "%s",
                      name_of(e, ghost, path));
    }
}

void ls_mark_ghosts(ls_marks *marks, const ls_editor *e) {
    for (guint i = 0; ls_ghost_path_at(e, i) != NULL; i++) {
        mark_line_of(marks, e, ls_ghost_path_at(e, i), true);
        mark_line_of(marks, e, ls_ghost_path_at(e, i), false);
    }
    for (guint i = 0; ls_ghost_path_at(e, i) != NULL; i++) {
        mark_incidents(marks, e, ls_ghost_path_at(e, i));
    }
    g_autoptr(GPtrArray) ghosts = ls_model_ghosts(e->model);
    for (guint i = 0; i < ghosts->len; i++) {
        const ls_item *ghost = ghosts->pdata[i];
        int stacked = 0;
        for (guint below = i - MIN(i, LS_MOST_RUNNING_GHOSTS); below < i; below++) {
            const ls_item *other = ghosts->pdata[below];
            stacked += !other->hidden && ls_same_vector(other->object.centre, ghost->object.centre);
        }
        if (!ghost->hidden) {
            mark_ghost(marks, e, ghost, stacked);
        }
    }
}

/// From the legend's top left corner, on screen.
static ls_vector in_legend(const ls_editor *e, double x, double y) {
    return ls_to_stage(&e->view,
                       (ls_vector){legend_inset + x, e->view.size.y - legend_inset - legend_height + y});
}

static void mark_legend(ls_marks *marks, const ls_editor *e) {
    static const char *const names[] = {"take-off", "landing", "lost grip", "damage", "out of air"};
    static const double bar_left = 60;
    static const double band_length = 35;
    const ls_vector corners[] = {in_legend(e, 0, 0), in_legend(e, legend_width, legend_height)};
    ls_mark_box(marks, LS_LOOK_LEGEND, ls_bounds_of(corners, 2));
    ls_mark_label(marks, LS_LOOK_LEGEND, in_legend(e, bar_left / 2 - 2, 27), "speed");
    for (int band = 0; band < SPEED_BANDS; band++) {
        const double x = bar_left + band * band_length;
        ls_mark_label(marks, LS_LOOK_LEGEND, in_legend(e, x, 23), "%d", band * BAND_WIDTH);
        for (int y = 23; y <= 25; y += 2) {
            ls_mark_line(marks, (ls_mark_look)(LS_LOOK_SLOWEST + band), in_legend(e, x, y),
                         in_legend(e, x + band_length, y));
        }
    }
    const int count = G_N_ELEMENTS(names);
    for (int i = 0; i < count; i++) {
        const double x = legend_width * (i + 0.5) / count;
        ls_mark_label(marks, LS_LOOK_LEGEND, in_legend(e, x, 74), "%s", names[i]);
        ls_mark_dot(marks, (ls_mark_look)(LS_LOOK_TAKE_OFF + i), in_legend(e, x, 44));
    }
}

void ls_mark_ghost_notes(ls_marks *marks, const ls_editor *e) {
    if (ls_ghost_path_at(e, 0) == NULL) {
        return;
    }
    mark_legend(marks, e);
    const ls_path_spot spot = e->gesture.dragging ? (ls_path_spot){0} : ls_spot_under_pointer(e);
    if (spot.path != NULL) {
        const ls_path_point *point = ls_path_at(spot.path, spot.frame);
        ls_mark_dot(marks, LS_LOOK_SMOOTH_NODE, point->at);
        ls_mark_label(marks, LS_LOOK_GHOST, above(e, point->at, -48), "%s · speed %.1f · %.2f s",
                      name_of(e, spot.path->ghost, spot.path), point->speed,
                      (double)spot.frame / LS_FRAMES_PER_SECOND);
    }
}
