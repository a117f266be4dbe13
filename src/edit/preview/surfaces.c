// Where things can be stood on the terrain. Each search starts close by and widens until it finds something,
// so that a long reach bakes no more than it must.
#include "edit/preview/faces.h"

static const double first_reach = 16;
static const double longest_reach = 2 * LS_MAX_STAGE_SIZE;
static const double hair = 1.0 / 64; // More than baking moves an edge.

typedef struct search {
    ls_preview *preview;
    ls_layer layer;
    ls_vector point;
    double way;      ///< For a floor: 1 to look down, or -1 up.
    double distance; ///< To the best so far, or as far as is looked.
    bool found;
    ls_surface best;
} search;

/// A face may lie inside terrain that it is not united with: a ledge in a hill, or a tile in a shape.
static void offer(search *s, const ls_preview_face *face, ls_vector at, double distance) {
    if (distance > s->distance || (s->found && distance == s->distance)) {
        return;
    }
    const ls_vector inward = ls_times(ls_unit(ls_minus(ls_middle(face->from, face->to), at)), 4 * hair);
    const ls_vector outside = ls_plus(ls_plus(at, inward), ls_times(ls_outward(face->from, face->to), hair));
    if (!ls_is_in_solid(s->preview, s->layer, outside)) {
        s->found = true;
        s->distance = distance;
        s->best = (ls_surface){at, face->normal};
    }
}

static void offer_nearest(void *context, const ls_preview_face *face) {
    search *s = context;
    const ls_vector at = ls_between(face->from, face->to, ls_nearest_share(s->point, face->from, face->to));
    offer(s, face, at, ls_distance(at, s->point));
}

static void offer_floor(void *context, const ls_preview_face *face) {
    search *s = context;
    if (face->from.x >= face->to.x || s->point.x < face->from.x || s->point.x > face->to.x ||
        (s->way < 0 && !face->solid)) {
        return;
    }
    const double share = (s->point.x - face->from.x) / (face->to.x - face->from.x);
    const ls_vector at = {s->point.x, ls_between(face->from, face->to, share).y};
    const double distance = (at.y - s->point.y) * s->way;
    if (distance >= -hair) {
        offer(s, face, at, distance);
    }
}

static void widen(search *s, double reach, ls_face_visitor *consider) {
    reach = MIN(reach, longest_reach);
    double tried = -1;
    while (!s->found && tried < reach) {
        tried = MIN(MAX(2 * tried, first_reach), reach);
        s->distance = tried;
        const ls_vector ends[] = {s->point, {s->point.x, s->point.y + s->way * tried}};
        const ls_bounds area = ls_bounds_grow(ls_bounds_of(ends, 2), s->way == 0 ? tried : hair);
        ls_preview_bake(s->preview, ls_bounds_grow(area, 2), LS_NO_DEADLINE);
        ls_visit_faces(s->preview, s->layer, area, consider, s);
    }
}

bool ls_preview_nearest_surface(ls_preview *preview, ls_vector point, double reach, unsigned layers,
                                ls_surface *surface) {
    bool found = false;
    for (ls_layer layer = LS_LAYER_A; layer <= LS_LAYER_B; layer++) {
        search s = {.preview = preview, .layer = layer, .point = point};
        if ((layers & 1U << layer) != 0) {
            widen(&s, reach, offer_nearest);
        }
        if (s.found) {
            found = true;
            reach = s.distance;
            *surface = s.best;
        }
    }
    return found;
}

bool ls_preview_floor(ls_preview *preview, ls_vector point, double reach, unsigned layers,
                      ls_surface *surface) {
    ls_preview_bake(preview, ls_bounds_around(point, 1), LS_NO_DEADLINE);
    bool found = false;
    for (ls_layer layer = LS_LAYER_A; layer <= LS_LAYER_B; layer++) {
        search s = {.preview = preview, .layer = layer, .point = point};
        if ((layers & 1U << layer) != 0) {
            s.way = ls_is_in_solid(preview, layer, point) ? -1 : 1;
            widen(&s, reach, offer_floor);
        }
        if (s.found && (!found || s.best.at.y < surface->at.y)) {
            found = true;
            *surface = s.best;
        }
    }
    return found;
}
