#include "engine/draw/relief.h"

#include <math.h>
#include <string.h>

#include "engine/draw/loops/loops.h"

static const float far_away = 1e12F;
static const float end_taper = 2.5F;  // How much sooner a band gives out past the end of its face.
static const double shadow_right = 3; // Stage pixels.
static const double shadow_down = 6;

typedef struct measuring {
    ls_relief *relief;
    const ls_coat *coat;
    double reaches[LS_FACET_COUNT]; ///< Picture pixels within which each face's bands lie; 0 if it has none.
} measuring;

/// Adds an edge's part within one row as the change of cover from each pixel to the next.
static void cover_row(float *changes, int32_t width, double from, double to, double height) {
    const double left = ls_lesser(from, to);
    const double right = ls_greater(from, to);
    if (right - left < 1e-9) {
        const double x = ls_clamp_real(left, 0, width);
        const int32_t column = (int32_t)x;
        changes[column] += (float)(height * (column + 1 - x));
        changes[column + 1] += (float)(height * (x - column));
        return;
    }
    const double per_pixel = height / (right - left);
    changes[0] += (float)(per_pixel * (ls_lesser(right, 0) - ls_lesser(left, 0)));
    for (int32_t column = (int32_t)ls_clamp_real(left, 0, width); column < ls_lesser(right, width);
         column++) {
        const double start = ls_greater(left, column);
        const double end = ls_lesser(right, column + 1);
        const double beyond = (start + end) / 2 - column;
        changes[column] += (float)(per_pixel * (end - start) * (1 - beyond));
        changes[column + 1] += (float)(per_pixel * (end - start) * beyond);
    }
}

static void begin(ls_relief *relief) {
    if (!relief->any) {
        relief->any = true;
        memset(relief->cover, 0, (size_t)relief->height * sizeof relief->cover[0]);
    }
}

static ls_stretch in_pixels(const ls_relief *relief, ls_stretch s) {
    return (ls_stretch){s.x0 * relief->scale - relief->left, s.y0 * relief->scale - relief->top,
                        s.x1 * relief->scale - relief->left, s.y1 * relief->scale - relief->top};
}

static void add_cover(void *context, ls_stretch stretch) {
    ls_relief *relief = ((measuring *)context)->relief;
    const ls_stretch s = in_pixels(relief, stretch);
    const double top = ls_clamp_real(ls_lesser(s.y0, s.y1), 0, relief->height);
    const double bottom = ls_clamp_real(ls_greater(s.y0, s.y1), 0, relief->height);
    if (top == bottom || ls_lesser(s.x0, s.x1) >= relief->width) {
        return;
    }
    begin(relief);
    const double slope = (s.x1 - s.x0) / (s.y1 - s.y0);
    for (int32_t row = (int32_t)top; row < bottom; row++) {
        const double start = ls_greater(top, row);
        const double end = ls_lesser(bottom, row + 1);
        cover_row(relief->cover[row], relief->width, s.x0 + (start - s.y0) * slope,
                  s.x0 + (end - s.y0) * slope, s.y1 < s.y0 ? end - start : start - end);
    }
}

static ls_rect box_round(ls_stretch s, double reach, double unit, int32_t width, int32_t height) {
    return (ls_rect){(int32_t)ls_clamp_real((ls_lesser(s.x0, s.x1) - reach) / unit, 0, width),
                     (int32_t)ls_clamp_real((ls_lesser(s.y0, s.y1) - reach) / unit, 0, height),
                     (int32_t)ls_clamp_real((ls_greater(s.x0, s.x1) + reach) / unit + 1, 0, width) - 1,
                     (int32_t)ls_clamp_real((ls_greater(s.y0, s.y1) + reach) / unit + 1, 0, height) - 1};
}

/// Whether the edge's line passes within `reach` of the box. A long diagonal is near few of the chunks that
/// its own box holds.
static bool passes_near(const ls_near_edge *edge, ls_rect box, double reach) {
    const double x = (box.left + box.right + 1) / 2.0 - edge->x;
    const double y = (box.top + box.bottom + 1) / 2.0 - edge->y;
    const double extent =
        fabsf(edge->way_y) * (box.right + 1.0 - box.left) + fabsf(edge->way_x) * (box.bottom + 1.0 - box.top);
    return fabs(y * edge->way_x - x * edge->way_y) <= extent / 2 + reach;
}

static void measure_face(const measuring *m, ls_facet face, ls_stretch s, const ls_near_edge *edge) {
    ls_relief *relief = m->relief;
    const ls_rect box = box_round(s, m->reaches[face] + 1, 1, relief->width, relief->height);
    if (m->reaches[face] == 0 || ls_is_empty(box) || !passes_near(edge, box, m->reaches[face] + 1)) {
        return;
    }
    ls_rect *near = &relief->near[face];
    for (int32_t y = 0; near->left > near->right && y < relief->height; y++) {
        for (int32_t x = 0; x < LS_CHUNK_SIZE; x++) {
            relief->distances[face][y][x] = far_away;
        }
    }
    *near = near->left > near->right ? box : ls_rect_union(*near, box);
    const int32_t left = box.left & -LS_NODE_SPACING;
    const ls_distance_grid grid = {&relief->distances[face][box.top][left],
                                   (box.right | (LS_NODE_SPACING - 1)) + 1 - left,
                                   box.bottom - box.top + 1,
                                   LS_CHUNK_SIZE,
                                   (float)left + 0.5F,
                                   (float)box.top + 0.5F,
                                   1};
    ls_fastest_loops()->measure(&grid, edge);
}

static void measure_nodes(ls_relief *relief, ls_stretch s, const ls_near_edge *edge) {
    const ls_rect box = box_round(s, LS_RELIEF_REACH * relief->scale, LS_NODE_SPACING, LS_NODES, LS_NODES);
    if (ls_is_empty(box)) {
        return;
    }
    ls_distance_grid grid = {relief->depths[box.top],
                             LS_NODES,
                             box.bottom - box.top + 1,
                             LS_NODES,
                             0,
                             (float)(box.top * LS_NODE_SPACING),
                             LS_NODE_SPACING};
    ls_fastest_loops()->measure(&grid, edge);
    grid.squares = relief->shadows[box.top];
    grid.x -= (float)(shadow_right * relief->scale);
    grid.y -= (float)(shadow_down * relief->scale);
    ls_fastest_loops()->measure(&grid, edge);
}

static void add_rim(void *context, const ls_rim *rim) {
    const measuring *m = context;
    ls_relief *relief = m->relief;
    const ls_stretch s = in_pixels(relief, rim->at);
    const double length = hypot(s.x1 - s.x0, s.y1 - s.y0);
    if (length == 0) {
        return;
    }
    const double way_x = (s.x1 - s.x0) / length;
    const double way_y = (s.y1 - s.y0) / length;
    const double nearest = ls_clamp_real(-s.x0 * way_x - s.y0 * way_y, 0, length);
    const double enough = 2 * (LS_CHUNK_SIZE + LS_RELIEF_REACH * relief->scale);
    ls_near_edge edge = {(float)(s.x0 + way_x * nearest),
                         (float)(s.y0 + way_y * nearest),
                         (float)way_x,
                         (float)way_y,
                         (float)ls_greater(-nearest, -enough),
                         (float)ls_lesser(length - nearest, enough),
                         1,
                         1};
    if (!passes_near(&edge, (ls_rect){0, 0, relief->width, relief->height},
                     LS_RELIEF_REACH * relief->scale + 2)) {
        return;
    }
    begin(relief);
    relief->edged = true;
    measure_nodes(relief, s, &edge);
    measure_face(m, LS_FACET_ANY, s, &edge);
    if (m->reaches[rim->face] > 0) {
        edge.before = ls_face_runs_on(m->coat, rim, -1, 0.01) == 0 ? end_taper : 1;
        edge.after = ls_face_runs_on(m->coat, rim, 1, 0.01) == 0 ? end_taper : 1;
        measure_face(m, rim->face, s, &edge);
    }
}

static ls_rect area_within(double scale, ls_rect pixels, double reach) {
    reach += 2 / scale;
    return (ls_rect){ls_stage_pixel(pixels.left / scale - reach), ls_stage_pixel(pixels.top / scale - reach),
                     ls_stage_pixel((pixels.right + 1) / scale + reach + 1),
                     ls_stage_pixel((pixels.bottom + 1) / scale + reach + 1)};
}

ls_rect ls_relief_area(double scale, ls_rect pixels) {
    return area_within(scale, pixels, LS_RELIEF_REACH);
}

ls_rect ls_relief_surroundings(const ls_relief *relief, double reach) {
    return area_within(relief->scale,
                       (ls_rect){relief->left, relief->top, relief->left + relief->width - 1,
                                 relief->top + relief->height - 1},
                       reach);
}

int32_t ls_relief_step(const ls_relief *relief) {
    return (int32_t)ls_lesser(ceil(1 / relief->scale), LS_MAX_STAGE_SIZE);
}

/// A band that stands proud also needs the distance to any face, all along it.
static void find_reaches(measuring *m) {
    const ls_material *material = &m->coat->look->materials[m->coat->material];
    for (ls_facet face = 0; face < LS_FACET_COUNT; face++) {
        for (const ls_trim *trim = material->trims[face];
             trim < material->trims[face] + material->trim_counts[face]; trim++) {
            const double reach =
                trim->picture[0] != '\0' ? 0 : fmaxf(trim->band[1], -trim->band[0]) * m->relief->scale;
            m->reaches[face] = ls_greater(m->reaches[face], reach);
            m->reaches[LS_FACET_ANY] = ls_greater(m->reaches[LS_FACET_ANY], trim->band[0] < 0 ? reach : 0);
        }
    }
}

void ls_relief_measure(ls_relief *relief, const ls_coat *coat) {
    relief->any = false;
    relief->edged = false;
    for (ls_facet face = 0; face < LS_FACET_COUNT; face++) {
        relief->near[face] = (ls_rect){0, 0, -1, -1};
    }
    for (int32_t i = 0; i < LS_NODES * LS_NODES; i++) {
        relief->depths[i / LS_NODES][i % LS_NODES] = relief->shadows[i / LS_NODES][i % LS_NODES] = far_away;
    }
    measuring m = {relief, coat, {0}};
    find_reaches(&m);
    ls_trace_contour(coat, ls_relief_surroundings(relief, LS_RELIEF_REACH), ls_relief_step(relief),
                     &(ls_contour_taker){add_cover, add_rim, &m});
    if (relief->any) {
        relief->any = ls_fastest_loops()->sum_cover(relief) > 0.001F || relief->edged;
    }
}
