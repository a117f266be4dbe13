#include "engine/draw/contour.h"

#include <math.h>

#include "engine/draw/pixels.h"

enum { MOST_POINTS = 128, LONGEST_WALK = 64 };

static const double radians_per_degree = 3.14159265358979323846 / 180;
// Just off 1 in 1, which is easy to draw, so that rounding does not decide for such a slope.
static const double steepest_underside = 1.03;
static const double least_drop_off_sine = 0.3;

bool ls_is_shown(const ls_ground *ground, const ls_outline *outline, ls_depth *depth) {
    *depth = ground->layers == 0 ? outline->depth : LS_DEPTH_MIDDLE;
    return ground->layers == 0 ? !outline->hidden : (outline->layers & ground->layers) != 0;
}

bool ls_coat_holds(const ls_coat *coat, ls_depth depth, ls_solidity solidity, size_t material) {
    return (coat->depth == LS_ANY || coat->depth == (int)depth) &&
           (coat->solidity == LS_ANY || coat->solidity == (int)solidity ||
            (coat->solidity == LS_ANY_SOLID && solidity != LS_SOLID_NONE)) &&
           (coat->material == LS_ANY || coat->material == (int)material);
}

double ls_top_slope(const ls_material *material) {
    return tan((material->steepest + 0.1) * radians_per_degree);
}

ls_facet ls_face_of(double top_slope, double right, double down) {
    if (fabs(down) < right * top_slope) {
        return LS_FACET_TOP;
    }
    return fabs(down) < -right * steepest_underside ? LS_FACET_UNDER : LS_FACET_WALL;
}

ls_angle ls_angle_along(ls_stretch s) {
    return (ls_angle)(lround(atan2(s.y1 - s.y0, s.x1 - s.x0) / radians_per_degree * 256 / 360) & 255);
}

ls_angle ls_rim_angle(const ls_rim *rim) {
    return rim->outline == NULL ? rim->angle : ls_angle_along(rim->at);
}

static size_t tile_material(const ls_coat *coat, ls_solidity solidity) {
    return ls_look_material(coat->look, 0, solidity, LS_DEPTH_MIDDLE);
}

void ls_trace_contour(const ls_coat *coat, ls_rect area, int32_t step, const ls_contour_taker *taker) {
    ls_trace_outlines(coat, area, taker);
    for (ls_solidity s = LS_SOLID_ALL; coat->ground->tiles->pages != NULL && s <= LS_SOLID_TOP; s++) {
        if (ls_coat_holds(coat, LS_DEPTH_MIDDLE, s, tile_material(coat, s))) {
            ls_trace_tiles(coat, s, area, step, taker);
        }
    }
}

typedef struct census {
    const ls_coat *coat;
    uint32_t *materials;
} census;

static void note_material(void *context, const ls_outline *outline, const ls_rect *sector) {
    (void)sector;
    const census *c = context;
    ls_depth depth;
    if (ls_is_shown(c->coat->ground, outline, &depth) && (int)depth == c->coat->depth) {
        c->materials[outline->solidity] |=
            1U << ls_look_material(c->coat->look, outline->material, outline->solidity, depth);
    }
}

void ls_find_materials(const ls_coat *coat, ls_rect area, uint32_t materials[3]) {
    const bool has_tiles = coat->ground->tiles->pages != NULL && coat->depth == LS_DEPTH_MIDDLE;
    for (ls_solidity s = LS_SOLID_ALL; s <= LS_SOLID_NONE; s++) {
        materials[s] = has_tiles && s != LS_SOLID_NONE ? 1U << tile_material(coat, s) : 0;
    }
    coat->ground->find_outlines(coat->ground->source, area, note_material, &(census){coat, materials});
}

typedef struct row_of_points {
    double x, y, spacing;
    int32_t count;
    int32_t windings[MOST_POINTS + 1]; ///< The change from the point before.
} row_of_points;

static void cross_row(void *context, ls_stretch s) {
    row_of_points *row = context;
    if ((s.y0 <= row->y) != (s.y1 <= row->y)) {
        const double x = s.x0 + (row->y - s.y0) * (s.x1 - s.x0) / (s.y1 - s.y0);
        row->windings[(int32_t)ls_lesser(ls_greater(ceil((x - row->x) / row->spacing), 0), row->count)] +=
            s.y1 < s.y0 ? 1 : -1;
    }
}

void ls_cover_points(const ls_coat *coat, double x, double y, double spacing, int32_t count, bool *covered) {
    row_of_points row = {x, y, spacing, count, {0}};
    const ls_rect area = {ls_stage_pixel(x - 1), ls_stage_pixel(y - 1),
                          ls_stage_pixel(x + count * spacing + 1), ls_stage_pixel(y + 1)};
    ls_trace_contour(coat, area, ls_stage_pixel(ceil(spacing)), &(ls_contour_taker){cross_row, NULL, &row});
    for (int32_t i = 0, winding = 0; i < count; i++) {
        winding += row.windings[i];
        covered[i] = winding > 0;
    }
}

static uint32_t next_edge(const ls_outline *outline, uint32_t edge, int way) {
    return (edge + (way > 0 ? 1 : outline->edge_count - 1)) % outline->edge_count;
}

static ls_stretch stretch_of(const ls_outline *outline, uint32_t edge) {
    const ls_point *p = outline->points + edge;
    return (ls_stretch){p[0].x / 256.0, p[0].y / 256.0, p[1].x / 256.0, p[1].y / 256.0};
}

static bool leaves_stage(const ls_coat *coat, const ls_outline *outline, uint32_t edge) {
    return ls_lies_on_border(coat->ground, outline->points[edge], outline->points[edge + 1]);
}

double ls_face_runs_on(const ls_coat *coat, const ls_rim *rim, int way, double most) {
    double length = 0;
    uint32_t edge = rim->edge;
    for (int32_t i = 0; rim->outline != NULL && length < most && i < LONGEST_WALK; i++) {
        edge = next_edge(rim->outline, edge, way);
        const ls_stretch s = stretch_of(rim->outline, edge);
        if (leaves_stage(coat, rim->outline, edge)) {
            break;
        }
        if (ls_face_of(rim->top_slope, s.x1 - s.x0, s.y1 - s.y0) != rim->face) {
            return length;
        }
        length += hypot(s.x1 - s.x0, s.y1 - s.y0);
    }
    return most;
}

bool ls_face_drops_off(const ls_coat *coat, const ls_rim *rim, int way) {
    if (ls_face_runs_on(coat, rim, way, 0.01) > 0) {
        return false;
    }
    const ls_stretch a = rim->at;
    const ls_stretch b = stretch_of(rim->outline, next_edge(rim->outline, rim->edge, way));
    const double cross = (a.x1 - a.x0) * (b.y1 - b.y0) - (a.y1 - a.y0) * (b.x1 - b.x0);
    return way * cross >
           least_drop_off_sine * hypot(a.x1 - a.x0, a.y1 - a.y0) * hypot(b.x1 - b.x0, b.y1 - b.y0);
}
