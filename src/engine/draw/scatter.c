#include "engine/draw/scatter.h"

#include <math.h>
#include <string.h>

#include "engine/draw/trims.h"

enum { PATCH = 320, STOREY = 192, FOOTING_DEPTH = 4, VARIANTS = 840 };

static const double radians_per_degree = 3.14159265358979323846 / 180;
static const double trunk_share = 0.3; // Of a prop's width, to each side, that needs free air and ground.

typedef struct column {
    const ls_scattering *scattering;
    const ls_prop *prop;
    uint32_t luck;
    double x;
    ls_rect area;
    ls_prop_visitor *visit;
    void *context;
} column;

typedef struct clearance {
    ls_facet footing;
    double left, right;
    double far, near_footing, near_others; ///< Rows: the prop's far end, and where each face may begin.
    bool blocked;
} clearance;

static void obstruct(void *context, const ls_rim *rim) {
    clearance *c = context;
    const ls_stretch e = rim->at;
    if (ls_greater(e.x0, e.x1) < c->left || ls_lesser(e.x0, e.x1) > c->right) {
        return;
    }
    const double slope = e.x1 == e.x0 ? 0 : (e.y1 - e.y0) / (e.x1 - e.x0);
    const double y0 = e.y0 + (ls_lesser(ls_greater(e.x0, c->left), c->right) - e.x0) * slope;
    const double y1 = e.y1 + (ls_lesser(ls_greater(e.x1, c->left), c->right) - e.x1) * slope;
    const double near = rim->face == c->footing ? c->near_footing : c->near_others;
    c->blocked |=
        ls_greater(y0, y1) >= ls_lesser(c->far, near) && ls_lesser(y0, y1) <= ls_greater(c->far, near);
}

static bool has_room(const column *c, double y, double slope) {
    const double out = c->prop->hangs ? 1 : -1;
    const double half = c->prop->width * trunk_share;
    const double lift = ls_lesser(FOOTING_DEPTH + half * slope, c->prop->height);
    clearance room = {c->prop->hangs ? LS_FACET_UNDER : LS_FACET_TOP,
                      c->x - half,
                      c->x + half,
                      y + out * ls_greater(c->prop->height, lift + 1),
                      y + out * lift,
                      y - out * FOOTING_DEPTH,
                      false};
    const ls_coat solids = {c->scattering->ground, c->scattering->look, LS_ANY, LS_ANY_SOLID, LS_ANY};
    const ls_rect area = {
        ls_stage_pixel(room.left - 2), ls_stage_pixel(ls_lesser(room.far, room.near_others) - 2),
        ls_stage_pixel(room.right + 2), ls_stage_pixel(ls_greater(room.far, room.near_others) + 2)};
    bool buried;
    ls_cover_points(&solids, c->x, y + out * 2, 1, 1, &buried);
    if (!buried) {
        ls_trace_contour(&solids, area, 1, &(ls_contour_taker){NULL, obstruct, &room});
    }
    return !buried && !room.blocked;
}

static bool suits_water(const column *c, double y) {
    const double top = c->prop->hangs ? y : y - c->prop->height;
    return c->prop->where == LS_EITHER_SIDE ||
           (c->prop->where == LS_BELOW_WATER ? top > c->scattering->water : y <= c->scattering->water);
}

static void try_rim(void *context, const ls_rim *rim) {
    const column *c = context;
    const ls_prop *prop = c->prop;
    const ls_stretch e = rim->at;
    if (rim->face != (prop->hangs ? LS_FACET_UNDER : LS_FACET_TOP) || (e.x0 <= c->x) == (e.x1 <= c->x)) {
        return;
    }
    const double own_slope = (e.y1 - e.y0) / (e.x1 - e.x0);
    const double slope =
        rim->outline == NULL ? tan(rim->angle * 360.0 / 256 * radians_per_degree) : own_slope;
    const double y = e.y0 + (c->x - e.x0) * own_slope;
    const uint32_t luck = ls_luck(c->luck, (int32_t)floor((y + 7) / STOREY), 0);
    const ls_prop_spot spot = {prop,
                               {(ls_fixed)lround(c->x * 256), (ls_fixed)lround(y * 256)},
                               (int32_t)((luck >> 8U) % VARIANTS),
                               prop->leans ? (ls_angle)(ls_rim_angle(rim) + (prop->hangs ? 128 : 0)) : 0,
                               prop->flips && (luck & 4U) != 0};
    // A quarter stay away, so that floors above each other differ.
    if ((luck & 3U) != 0 && y >= c->area.top && y <= c->area.bottom && ls_rim_owns(rim, c->x, y) &&
        fabs(slope) <= tan(prop->steepest * radians_per_degree) && suits_water(c, y) &&
        !c->scattering->is_bare(c->scattering->context, &spot) && has_room(c, y, fabs(slope))) {
        c->visit(c->context, &spot);
    }
}

/// From 0.4 to 1.6 and slowly changing, so that plants grow in patches.
static float fertility(uint32_t seed, double x) {
    const int32_t patch = (int32_t)floor(x / PATCH);
    const float along = (float)(x / PATCH - patch);
    return 0.4F + 1.2F * (ls_luck_share(ls_luck(seed, patch, 1)) * (1 - along) +
                          ls_luck_share(ls_luck(seed, patch + 1, 1)) * along);
}

/// There are three places for each that is taken at the usual density, and a greater one only adds props.
static void scatter_prop(column c, const ls_coat *coat, ls_rect area) {
    const double spacing = c.prop->every / 3;
    const uint32_t seed = ls_material_id(c.prop->picture);
    c.area = ls_rect_grow(area, (int32_t)c.prop->reach + 1, (int32_t)c.prop->reach + 1);
    for (int32_t place = (int32_t)floor(c.area.left / spacing); place * spacing <= c.area.right; place++) {
        c.luck = ls_luck(seed, place, 0);
        c.x = floor((place + 0.2 + 0.6 * (c.luck & 255U) / 256) * spacing) + 0.5;
        if (ls_luck_share(c.luck) * 225 < (float)c.scattering->density * fertility(seed, c.x)) {
            const int32_t x = (int32_t)floor(c.x);
            ls_trace_contour(coat, (ls_rect){x - 1, c.area.top - 1, x + 1, c.area.bottom + 1}, 1,
                             &(ls_contour_taker){NULL, try_rim, &c});
        }
    }
}

void ls_scatter(const ls_scattering *scattering, ls_rect area, ls_prop_visitor *visit, void *context) {
    ls_coat coat = {scattering->ground, scattering->look, LS_DEPTH_MIDDLE, LS_ANY_SOLID, LS_ANY};
    uint32_t materials[3];
    ls_find_materials(&coat, ls_rect_grow(area, LS_PROP_REACH, LS_PROP_REACH), materials);
    for (coat.material = 0; coat.material < (int)coat.look->material_count; coat.material++) {
        const ls_material *material = &coat.look->materials[coat.material];
        const bool present = ((materials[LS_SOLID_ALL] | materials[LS_SOLID_TOP]) >> coat.material & 1U) != 0;
        for (size_t i = 0; present && i < material->prop_count; i++) {
            scatter_prop((column){scattering, &material->props[i], .visit = visit, .context = context}, &coat,
                         area);
        }
    }
}

typedef struct drawing {
    ls_canvas canvas;
    int64_t frame;
} drawing;

static void draw_prop(void *context, const ls_prop_spot *spot) {
    const drawing *d = context;
    const int32_t frame_time = spot->prop->frame_time;
    ls_canvas_sprite(
        &d->canvas,
        (ls_sprite_use){spot->prop->picture,
                        spot->variant + (frame_time == 0 ? 0 : ls_cycle(d->frame, frame_time, VARIANTS)),
                        spot->foot, spot->angle, spot->mirrored, .glows = spot->prop->glows});
}

void ls_draw_scatter(const ls_canvas *canvas, const ls_scattering *scattering, int64_t frame) {
    if (canvas->art->scale >= LS_LEAST_SCATTER_SCALE && scattering->ground->layers == 0) {
        ls_scatter(scattering, ls_canvas_area(canvas), draw_prop, &(drawing){*canvas, frame});
    }
}

bool ls_keeps_bare(const ls_object_type *type, const ls_object *object, const ls_prop_spot *spot) {
    const ls_point foot = spot->foot;
    const char *only = object->extras->text;
    const ls_object_behaviour *behaviour = type->behaviour;
    if (behaviour->bares != NULL) {
        return ls_rects_touch(behaviour->bares(object), ls_rect_around(foot, 0, 0)) &&
               (only == NULL || *only == '\0' || strcmp(only, spot->prop->picture) == 0);
    }
    return behaviour->stands && behaviour->show != NULL && behaviour->foe == NULL &&
           ls_rects_touch(behaviour->body != NULL ? behaviour->body(object) : behaviour->reach(object),
                          ls_rect_around(foot, LS_BARE_REACH, LS_BARE_REACH));
}
