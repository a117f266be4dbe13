#include "edit/preview/faces.h"

#include "edit/preview/sector.h"
#include "engine/base/arithmetic.h"

typedef struct face_search {
    ls_ground ground;
    ls_layer layer;
    ls_face_visitor *visit;
    void *context;
} face_search;

static ls_vector in_pixels(ls_point point) {
    return (ls_vector){point.x / 256.0, point.y / 256.0};
}

static void give_edge(void *context, const ls_outline *outline, uint32_t edge, ls_rect sector G_GNUC_UNUSED) {
    const face_search *s = context;
    const ls_point from = outline->points[edge];
    const ls_point to = outline->points[edge + 1];
    const bool solid = outline->solidity == LS_SOLID_ALL;
    if ((outline->layers & 1U << s->layer) != 0 && (solid || to.x > from.x) &&
        !ls_lies_on_border(&s->ground, from, to)) {
        s->visit(s->context, &(ls_preview_face){in_pixels(from), in_pixels(to),
                                                ls_outward(in_pixels(from), in_pixels(to)), solid});
    }
}

/// A tile has one angle for all its sides, so it is believed only of those that look its way.
static ls_vector tile_normal(const face_search *s, int32_t x, int32_t y, ls_direction out) {
    const ls_sensor sensor = {.x = x,
                              .y = y,
                              .direction = ls_opposite(out),
                              .layer = s->layer,
                              .seek = out == LS_UP ? LS_SEEK_TOP : LS_SEEK_SIDES};
    const ls_reading reading = ls_tile_map_sense(s->ground.tiles, &sensor);
    const ls_vector square = {ls_step_x(out), ls_step_y(out)};
    const ls_vector sloped = {sin(reading.angle * G_PI / 128), -cos(reading.angle * G_PI / 128)};
    return reading.face == LS_FACE_ROUGH && ls_dot(square, sloped) > 0.01 ? sloped : square;
}

static void give_pixel(const face_search *s, int32_t x, int32_t y) {
    static const ls_direction ways[] = {LS_UP, LS_RIGHT, LS_DOWN, LS_LEFT};
    static const ls_point corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    const unsigned own = ls_tile_map_solidity(s->ground.tiles, s->layer, x, y);
    const bool solid = (own & LS_CELL_SIDES) != 0;
    for (size_t i = 0; own != 0 && i < LS_COUNT(ways); i++) {
        const unsigned beside =
            ls_tile_map_solidity(s->ground.tiles, s->layer, x + ls_step_x(ways[i]), y + ls_step_y(ways[i]));
        const ls_point from = {LS_PX(x + corners[i].x), LS_PX(y + corners[i].y)};
        const ls_point to = {LS_PX(x + corners[i + 1].x), LS_PX(y + corners[i + 1].y)};
        const bool stops = (own & (ways[i] == LS_UP ? LS_CELL_TOP : LS_CELL_SIDES)) != 0;
        const bool bare = solid ? (beside & LS_CELL_SIDES) == 0 : beside == 0;
        if (stops && bare && !ls_lies_on_border(&s->ground, from, to)) {
            s->visit(s->context, &(ls_preview_face){in_pixels(from), in_pixels(to),
                                                    tile_normal(s, x, y, ways[i]), solid});
        }
    }
}

static void give_cell(const face_search *s, int32_t left, int32_t top, ls_rect area) {
    for (int32_t y = MAX(top, area.top); y < top + LS_TILE_SIZE && y <= area.bottom; y++) {
        for (int32_t x = MAX(left, area.left); x < left + LS_TILE_SIZE && x <= area.right; x++) {
            give_pixel(s, x, y);
        }
    }
}

static void give_tiles(const face_search *s, ls_rect area) {
    const int32_t page = LS_TILE_PAGE_SIZE * LS_TILE_SIZE;
    area.right = MIN(area.right, (int32_t)s->ground.tiles->page_columns * page - LS_STAGE_MARGIN);
    area.bottom = MIN(area.bottom, (int32_t)s->ground.tiles->page_rows * page - LS_STAGE_MARGIN);
    for (int32_t top = area.top & -LS_TILE_SIZE; top <= area.bottom; top += LS_TILE_SIZE) {
        for (int32_t left = area.left & -LS_TILE_SIZE; left <= area.right; left += LS_TILE_SIZE) {
            if (ls_tile_map_cell(s->ground.tiles, s->layer, left, top) != 0) {
                give_cell(s, left, top, area);
            }
        }
    }
}

void ls_visit_faces(const ls_preview *preview, ls_layer layer, ls_bounds area, ls_face_visitor *visit,
                    void *context) {
    face_search s = {ls_preview_ground(preview), layer, visit, context};
    ls_preview_visit_edges(preview, area, give_edge, &s);
    if (s.ground.tiles->pages != NULL) {
        give_tiles(&s, ls_rect_grow(ls_pixels_of_bounds(area), 1, 1));
    }
}

typedef struct winding {
    ls_layer layer;
    ls_vector point;
    ls_rect pixel;
    int turns;
} winding;

static void wind_run(void *context, const ls_outline *outline, uint32_t from, uint32_t to,
                     bool near G_GNUC_UNUSED) {
    winding *w = context;
    const ls_vector a = ls_minus(in_pixels(outline->points[from]), w->point);
    const ls_vector b = ls_minus(in_pixels(outline->points[to]), w->point);
    if ((a.y <= 0) != (b.y <= 0) && ls_cross(a, b) * (b.y - a.y) > 0) {
        w->turns += b.y > a.y ? 1 : -1;
    }
}

static void wind_outline(void *context, const ls_outline *outline, const ls_rect *sector) {
    winding *w = context;
    if (outline->solidity == LS_SOLID_ALL && (outline->layers & 1U << w->layer) != 0 &&
        ls_rects_touch(*sector, w->pixel)) {
        ls_outline_visit(outline, w->pixel, wind_run, w);
    }
}

bool ls_is_in_solid(const ls_preview *preview, ls_layer layer, ls_vector point) {
    const ls_ground ground = ls_preview_ground(preview);
    winding w = {layer, point, ls_pixels_of_bounds(ls_bounds_around(point, 0)), 0};
    ground.find_outlines(ground.source, w.pixel, wind_outline, &w);
    return w.turns > 0 ||
           (ls_tile_map_solidity(ground.tiles, layer, w.pixel.left, w.pixel.top) & LS_CELL_SIDES) != 0;
}
