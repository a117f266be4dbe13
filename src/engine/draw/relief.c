#include "engine/draw/relief.h"

#include <math.h>
#include <string.h>

#include "engine/base/arithmetic.h"

enum { GROUP = 8 };

static const float far_away = 1e12F;
// Rise over run. Just off 3 in 2, which is easy to draw, so that rounding does not decide for such a slope.
static const double steepest_turf = 1.497;

static double clamp(double value, double least, double most) {
    return fmin(fmax(value, least), most);
}

/// Adds an edge's part within one row as the change of cover from each pixel to the next.
static void cover_row(float *changes, int32_t width, double from, double to, double height) {
    const double left = fmin(from, to);
    const double right = fmax(from, to);
    if (right - left < 1e-9) {
        const double x = clamp(left, 0, width);
        const int32_t column = (int32_t)x;
        changes[column] += (float)(height * (column + 1 - x));
        changes[column + 1] += (float)(height * (x - column));
        return;
    }
    const double per_pixel = height / (right - left);
    changes[0] += (float)(per_pixel * (fmin(right, 0) - fmin(left, 0)));
    for (int32_t column = (int32_t)clamp(left, 0, width); column < fmin(right, width); column++) {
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
        memset(relief->cover, 0, (size_t)relief->height * sizeof relief->cover[0]);
    }
}

void ls_relief_cover_edge(ls_relief *relief, double x0, double y0, double x1, double y1) {
    begin(relief);
    x0 = x0 * relief->scale - relief->left;
    x1 = x1 * relief->scale - relief->left;
    y0 = y0 * relief->scale - relief->top;
    y1 = y1 * relief->scale - relief->top;
    const double top = clamp(fmin(y0, y1), 0, relief->height);
    const double bottom = clamp(fmax(y0, y1), 0, relief->height);
    if (top == bottom || fmin(x0, x1) >= relief->width) {
        return;
    }
    const double slope = (x1 - x0) / (y1 - y0);
    for (int32_t row = (int32_t)top; row < bottom; row++) {
        const double start = fmax(top, row);
        const double end = fmin(bottom, row + 1);
        cover_row(relief->cover[row], relief->width, x0 + (start - y0) * slope, x0 + (end - y0) * slope,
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
    const ls_rect box = {(int32_t)clamp(fmin(x0, x1) - reach, 0, relief->width),
                         (int32_t)clamp(fmin(y0, y1) - reach, 0, relief->height),
                         (int32_t)clamp(fmax(x0, x1) + reach + 1, 0, relief->width) - 1,
                         (int32_t)clamp(fmax(y0, y1) + reach + 1, 0, relief->height) - 1};
    const double length = hypot(x1 - x0, y1 - y0);
    if (box.left > box.right || box.top > box.bottom || length == 0) {
        return;
    }
    begin(relief);
    for (int32_t y = 0; !relief->edged && y < relief->height; y++) {
        for (int32_t x = 0; x < (relief->width + GROUP - 1) / GROUP * GROUP; x++) {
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

static void sum_cover(ls_relief *relief) {
    for (int32_t y = 0; y < relief->height; y++) {
        float sum = 0;
        for (int32_t x = 0; x < relief->width; x++) {
            sum += relief->cover[y][x];
            relief->cover[y][x] = sum;
        }
    }
}

/// Far out, a chunk spans more than a coordinate can hold.
static int32_t stage_pixel(double coordinate) {
    return (int32_t)clamp(coordinate, -2 * LS_MAX_STAGE_SIZE, 2 * LS_MAX_STAGE_SIZE);
}

ls_rect ls_relief_area(double scale, ls_rect pixels) {
    const double reach = LS_RELIEF_REACH + 2 / scale;
    return (ls_rect){stage_pixel(floor(pixels.left / scale - reach)),
                     stage_pixel(floor(pixels.top / scale - reach)),
                     stage_pixel(ceil((pixels.right + 1) / scale + reach)),
                     stage_pixel(ceil((pixels.bottom + 1) / scale + reach))};
}

void ls_relief_measure(ls_relief *relief, const ls_ground *ground, ls_solidity solidity, ls_depth depth) {
    const ls_rect area =
        ls_relief_area(relief->scale, (ls_rect){relief->left, relief->top, relief->left + relief->width - 1,
                                                relief->top + relief->height - 1});
    relief->any = false;
    relief->edged = false;
    ls_relief_add_outlines(relief, ground, solidity, depth, area);
    if (ground->tiles->pages != NULL && depth == LS_DEPTH_MIDDLE && solidity != LS_SOLID_NONE) {
        ls_relief_add_tiles(relief, ground, solidity, area);
    }
    if (relief->any) {
        sum_cover(relief);
    }
}
