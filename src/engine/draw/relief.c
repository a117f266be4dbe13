#include "engine/draw/relief.h"

#include <math.h>
#include <string.h>

#include "engine/base/arithmetic.h"

enum { GROUP = 8 };

static const float far_away = 1e12F;
static const double steepest_turf = 1.5; // Rise over run.

typedef struct survey {
    ls_relief *relief;
    const ls_terrain *terrain;
    ls_solidity solidity;
    ls_depth depth;
    ls_rect area;
} survey;

static double clamp(double value, double least, double most) {
    return fmin(fmax(value, least), most);
}

/// Adds an edge's part within one row as the change of cover from each pixel to the next.
static void cover_row(float *changes, double from, double to, double height) {
    const double left = fmin(from, to);
    const double right = fmax(from, to);
    if (right - left < 1e-9) {
        const double x = clamp(left, 0, LS_CHUNK_SIZE);
        const int32_t column = (int32_t)x;
        changes[column] += (float)(height * (column + 1 - x));
        changes[column + 1] += (float)(height * (x - column));
        return;
    }
    const double per_pixel = height / (right - left);
    changes[0] += (float)(per_pixel * (fmin(right, 0) - fmin(left, 0)));
    for (int32_t column = (int32_t)clamp(left, 0, LS_CHUNK_SIZE); column < fmin(right, LS_CHUNK_SIZE);
         column++) {
        const double start = fmax(left, column);
        const double end = fmin(right, column + 1);
        const double beyond = (start + end) / 2 - column;
        changes[column] += (float)(per_pixel * (end - start) * (1 - beyond));
        changes[column + 1] += (float)(per_pixel * (end - start) * beyond);
    }
}

static void begin(ls_relief *relief) {
    if (!relief->any) {
        relief->any = true;
        memset(relief->cover, 0, sizeof relief->cover);
    }
}

void ls_relief_cover_edge(ls_relief *relief, double x0, double y0, double x1, double y1) {
    begin(relief);
    x0 = x0 * relief->scale - relief->left;
    x1 = x1 * relief->scale - relief->left;
    y0 = y0 * relief->scale - relief->top;
    y1 = y1 * relief->scale - relief->top;
    const double top = clamp(fmin(y0, y1), 0, LS_CHUNK_SIZE);
    const double bottom = clamp(fmax(y0, y1), 0, LS_CHUNK_SIZE);
    if (top == bottom || fmin(x0, x1) >= LS_CHUNK_SIZE) {
        return;
    }
    const double slope = (x1 - x0) / (y1 - y0);
    for (int32_t row = (int32_t)top; row < bottom; row++) {
        const double start = fmax(top, row);
        const double end = fmin(bottom, row + 1);
        cover_row(relief->cover[row], x0 + (start - y0) * slope, x0 + (end - y0) * slope,
                  y1 < y0 ? end - start : start - end);
    }
}

/// An edge in a chunk's pixels, measured from a point on it near the chunk so that floats suffice.
typedef struct near_edge {
    float x, y;
    float way_x, way_y; ///< A unit vector.
    float start, end;   ///< Along it.
    bool is_turf;
} near_edge;

static void measure_group(const near_edge *edge, float x, float y, float *restrict rim,
                          float *restrict turf) {
    const near_edge e = *edge;
    for (int32_t i = 0; i < GROUP; i++) {
        const float along = (x + (float)i - e.x) * e.way_x + (y - e.y) * e.way_y;
        const float below = (y - e.y) * e.way_x - (x + (float)i - e.x) * e.way_y;
        const float past = (fabsf(along - e.start) + fabsf(along - e.end) - (e.end - e.start)) / 2;
        const float square = below * below + past * past;
        rim[i] = square < rim[i] ? square : rim[i];
        const float signed_square = copysignf(square, below);
        turf[i] = (e.is_turf & (square < fabsf(turf[i]))) ? signed_square : turf[i];
    }
}

void ls_relief_rim_edge(ls_relief *relief, double x0, double y0, double x1, double y1) {
    const double reach = LS_RELIEF_REACH * relief->scale + 1;
    x0 = x0 * relief->scale - relief->left;
    x1 = x1 * relief->scale - relief->left;
    y0 = y0 * relief->scale - relief->top;
    y1 = y1 * relief->scale - relief->top;
    const ls_rect box = {(int32_t)clamp(fmin(x0, x1) - reach, 0, LS_CHUNK_SIZE),
                         (int32_t)clamp(fmin(y0, y1) - reach, 0, LS_CHUNK_SIZE),
                         (int32_t)clamp(fmax(x0, x1) + reach + 1, 0, LS_CHUNK_SIZE) - 1,
                         (int32_t)clamp(fmax(y0, y1) + reach + 1, 0, LS_CHUNK_SIZE) - 1};
    const double length = hypot(x1 - x0, y1 - y0);
    if (box.left > box.right || box.top > box.bottom || length == 0) {
        return;
    }
    begin(relief);
    for (int32_t y = 0; !relief->edged && y < LS_CHUNK_SIZE; y++) {
        for (int32_t x = 0; x < LS_CHUNK_SIZE; x++) {
            relief->rim[y][x] = far_away;
            relief->turf[y][x] = far_away;
        }
    }
    relief->edged = true;
    const double way_x = (x1 - x0) / length;
    const double way_y = (y1 - y0) / length;
    const double nearest = clamp(-x0 * way_x - y0 * way_y, 0, length);
    const double enough = 2 * (LS_CHUNK_SIZE + reach);
    const near_edge edge = {(float)(x0 + way_x * nearest),
                            (float)(y0 + way_y * nearest),
                            (float)way_x,
                            (float)way_y,
                            (float)fmax(-nearest, -enough),
                            (float)fmin(length - nearest, enough),
                            fabs(way_y) < way_x * steepest_turf};
    for (int32_t y = box.top; y <= box.bottom; y++) {
        for (int32_t x = box.left & -GROUP; x <= box.right; x += GROUP) {
            measure_group(&edge, (float)x + 0.5F, (float)y + 0.5F, &relief->rim[y][x], &relief->turf[y][x]);
        }
    }
}

/// Ground that ends at a side or the bottom of the stage should look as if it went on.
static bool lies_on_border(const ls_terrain *terrain, ls_point a, ls_point b) {
    return ls_max(a.x, b.x) <= 0 || ls_min(a.x, b.x) >= LS_PX(terrain->width) ||
           ls_min(a.y, b.y) >= LS_PX(terrain->height);
}

static void add_run(void *context, const ls_outline *outline, uint32_t from, uint32_t to, bool near) {
    const survey *s = context;
    const ls_point a = outline->points[from];
    const ls_point b = outline->points[to];
    ls_relief_cover_edge(s->relief, a.x / 256.0, a.y / 256.0, b.x / 256.0, b.y / 256.0);
    if (near && !lies_on_border(s->terrain, a, b)) {
        ls_relief_rim_edge(s->relief, a.x / 256.0, a.y / 256.0, b.x / 256.0, b.y / 256.0);
    }
}

static void add_outline(void *context, uint32_t index) {
    const survey *s = context;
    const ls_outline *outline = &s->terrain->outlines[index];
    if (!outline->hidden && outline->solidity == s->solidity && outline->depth == s->depth) {
        ls_outline_visit(outline, s->area, add_run, context);
    }
}

static void sum_cover(ls_relief *relief) {
    for (int32_t y = 0; y < LS_CHUNK_SIZE; y++) {
        float sum = 0;
        for (int32_t x = 0; x < LS_CHUNK_SIZE; x++) {
            sum += relief->cover[y][x];
            relief->cover[y][x] = sum;
        }
    }
}

void ls_relief_measure(ls_relief *relief, const ls_terrain *terrain, ls_solidity solidity, ls_depth depth) {
    const double reach = LS_RELIEF_REACH + 2 / relief->scale;
    const ls_rect area = {(int32_t)floor(relief->left / relief->scale - reach),
                          (int32_t)floor(relief->top / relief->scale - reach),
                          (int32_t)ceil((relief->left + LS_CHUNK_SIZE) / relief->scale + reach),
                          (int32_t)ceil((relief->top + LS_CHUNK_SIZE) / relief->scale + reach)};
    relief->any = false;
    relief->edged = false;
    ls_box_index_visit(&terrain->outline_index, area, add_outline,
                       &(survey){relief, terrain, solidity, depth, area});
    if (terrain->tiles.pages != NULL && depth == LS_DEPTH_MIDDLE && solidity != LS_SOLID_NONE) {
        ls_relief_add_tiles(relief, &terrain->tiles, solidity, area);
    }
    if (relief->any) {
        sum_cover(relief);
    }
}
