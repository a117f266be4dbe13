// Tiles as edges, so that they are dressed as shapes are. The edge runs between the centres of solid and
// empty pixels, at the place where a slight blur of them is half way, so slopes have no steps and level and
// upright faces are exact.
#include <math.h>

#include "engine/base/arithmetic.h"
#include "engine/draw/contour.h"

enum {
    BLUR = 2, ///< Samples each way.
    MOST_SAMPLES = 256 + 2 * (BLUR + 2),
    KEPT_ROWS = 2 * BLUR + 2,
    LEAST_MARGIN = 16, ///< Of 256, by which a blurred sample stays on its own side of a half.
};

static const double radians_per_angle = 3.14159265358979323846 / 128;

typedef struct sampler {
    const ls_ground *ground;
    ls_solidity solidity;
    const ls_contour_taker *taker;
    double top_slope;
    int32_t step;      ///< Stage pixels between samples; more than 1 only when zoomed far out.
    int32_t left, top; ///< The first sample's pixel.
    int32_t count;     ///< In a row.
    uint8_t rows[KEPT_ROWS][MOST_SAMPLES];
    ls_rim waiting; ///< Held back in case the next goes on in a line from it; its top slope is 0 if none is.
} sampler;

static bool shows(const ls_ground *ground, ls_layer layer) {
    return ground->layers == 0 || (ground->layers >> (unsigned)layer & 1U);
}

static bool is_ground(const ls_tile_map *tiles, unsigned cell) {
    return tiles->has_core || (cell & LS_CELL_SIDES);
}

/// A bit for each pixel in this row of the cell.
static unsigned covered_in_cell(const sampler *s, int32_t x, int32_t y) {
    unsigned solid = 0;
    unsigned ledge = 0;
    for (ls_layer layer = LS_LAYER_A; layer <= LS_LAYER_B; layer++) {
        const uint16_t cell = shows(s->ground, layer) ? ls_tile_map_cell(s->ground->tiles, layer, x, y) : 0;
        if (cell == LS_CORE_CELL) {
            solid = UINT16_MAX;
        } else if (cell & (LS_CELL_SIDES | LS_CELL_TOP)) {
            *(is_ground(s->ground->tiles, cell) ? &solid : &ledge) |=
                ls_tile_map_row(s->ground->tiles, cell, y);
        }
    }
    return s->solidity == LS_SOLID_ALL ? solid : ledge & ~solid;
}

static void take_row(sampler *s, int32_t row) {
    const int32_t y = s->top + row * s->step;
    unsigned bits = 0;
    for (int32_t i = 0, x = s->left; i < s->count; i++, x += s->step) {
        bits = i == 0 || (x & 15) < s->step ? covered_in_cell(s, x, y) : bits;
        s->rows[row % KEPT_ROWS][i] = bits >> (unsigned)(x & 15) & 1U;
    }
}

/// From -128 where all is empty to 128 where all is solid, and never 0.
static int32_t blurred(const sampler *s, ls_point sample) {
    static const int32_t weights[] = {1, 4, 6, 4, 1};
    int32_t sum = -128;
    for (int32_t down = -BLUR; down <= BLUR; down++) {
        const uint8_t *row = s->rows[(sample.y + down) % KEPT_ROWS] + sample.x;
        sum += weights[down + BLUR] * (row[-2] + 4 * row[-1] + 6 * row[0] + 4 * row[1] + row[2]);
    }
    return s->rows[sample.y % KEPT_ROWS][sample.x] ? ls_max(sum, LEAST_MARGIN) : ls_min(sum, -LEAST_MARGIN);
}

/// Sets the start or the end of a stretch to where the edge crosses between two samples.
static void find_crossing(const sampler *s, ls_point from, ls_point to, double *x, double *y) {
    const double here = blurred(s, from);
    const double share = from.x == to.x && from.y == to.y ? 0 : here / (here - blurred(s, to));
    *x = s->left + (from.x + (to.x - from.x) * share + 0.5) * s->step;
    *y = s->top + (from.y + (to.y - from.y) * share + 0.5) * s->step;
}

static void flush(sampler *s) {
    if (s->waiting.top_slope != 0) {
        s->taker->rim(s->taker->context, &s->waiting);
    }
    s->waiting.top_slope = 0;
}

/// The tile's own angle is steadier than that of a pixel's worth of edge, if it is of this face at all.
static ls_angle angle_of(const sampler *s, ls_stretch at, ls_point solid) {
    const ls_angle own = ls_angle_along(at);
    for (ls_layer layer = LS_LAYER_A; layer <= LS_LAYER_B; layer++) {
        const uint16_t cell = ls_tile_map_cell(s->ground->tiles, layer, s->left + solid.x * s->step,
                                               s->top + solid.y * s->step);
        const ls_angle angle = (cell & LS_CELL_TILE) == 0 ? 1 : ls_tile_map_angle(s->ground->tiles, cell);
        if (shows(s->ground, layer) && !(angle & 1U) && ls_abs((int8_t)(angle - own)) <= 20) {
            return angle;
        }
    }
    return own;
}

static ls_point nearest_pixel(double x, double y) {
    return (ls_point){LS_PX(ls_stage_pixel(x + 0.5)), LS_PX(ls_stage_pixel(y + 0.5))};
}

static void add_rim(sampler *s, ls_stretch at, ls_point solid) {
    if (ls_lies_on_border(s->ground, nearest_pixel(at.x0, at.y0), nearest_pixel(at.x1, at.y1))) {
        return;
    }
    const ls_angle angle = angle_of(s, at, solid);
    ls_stretch *last = &s->waiting.at;
    const bool level = s->waiting.top_slope != 0 && s->waiting.angle == angle && at.y0 == at.y1 &&
                       last->y0 == at.y0 && last->y1 == at.y0;
    if (level && last->x1 == at.x0) {
        last->x1 = at.x1;
    } else if (level && last->x0 == at.x1) {
        last->x0 = at.x0;
    } else {
        flush(s);
        const ls_facet face =
            ls_face_of(s->top_slope, cos(angle * radians_per_angle), sin(angle * radians_per_angle));
        s->waiting = (ls_rim){at, face, .top_slope = s->top_slope, .angle = angle};
    }
}

static bool is_solid(const sampler *s, ls_point sample) {
    return s->rows[sample.y % KEPT_ROWS][sample.x];
}

/// Going clockwise round four samples, an edge leads from each way out of the solid to the next way in.
static void trace_square(sampler *s, int32_t column, int32_t row) {
    const ls_point corners[] = {{column, row}, {column + 1, row}, {column + 1, row + 1}, {column, row + 1}};
    for (int out = 0; out < 4; out++) {
        if (!is_solid(s, corners[out]) || is_solid(s, corners[(out + 1) % 4])) {
            continue;
        }
        int in = out + 2;
        while (!is_solid(s, corners[in % 4])) {
            in++;
        }
        ls_stretch at;
        find_crossing(s, corners[out], corners[(out + 1) % 4], &at.x0, &at.y0);
        find_crossing(s, corners[in % 4], corners[(in + 3) % 4], &at.x1, &at.y1);
        if (s->taker->cover != NULL) {
            s->taker->cover(s->taker->context, at);
        }
        if (s->taker->rim != NULL) {
            add_rim(s, at, corners[out]);
        }
    }
}

/// What is solid at the left of the area needs an edge there to wind round it.
static void close_left(const sampler *s, int32_t row) {
    const ls_point upper = {BLUR, row};
    const ls_point lower = {BLUR, row + 1};
    const bool above = is_solid(s, upper);
    const bool below = is_solid(s, lower);
    if (s->taker->cover != NULL && (above || below)) {
        ls_stretch at;
        find_crossing(s, below ? lower : upper, lower, &at.x0, &at.y0);
        find_crossing(s, above ? upper : lower, upper, &at.x1, &at.y1);
        s->taker->cover(s->taker->context, at);
    }
}

static bool has_tiles(const ls_tile_map *tiles, ls_rect area, ls_solidity solidity, int32_t step) {
    step = ls_max(step, LS_TILE_SIZE);
    for (int32_t y = area.top; y < area.bottom + step; y += step) {
        for (int32_t x = area.left; x < area.right + step; x += step) {
            for (ls_layer layer = LS_LAYER_A; layer <= LS_LAYER_B; layer++) {
                const unsigned cell = ls_tile_map_cell(tiles, layer, x, y);
                if (cell != 0 && (solidity == LS_SOLID_ALL) == is_ground(tiles, cell)) {
                    return true;
                }
            }
        }
    }
    return false;
}

void ls_trace_tiles(const ls_coat *coat, ls_solidity solidity, ls_rect area, int32_t step,
                    const ls_contour_taker *taker) {
    const ls_point first = {(int32_t)floor((double)area.left / step) - 1,
                            (int32_t)floor((double)area.top / step) - 1};
    area = (ls_rect){first.x * step, first.y * step, area.right + step, area.bottom + step};
    if (!has_tiles(coat->ground->tiles, area, solidity, step)) {
        return;
    }
    sampler s = {
        coat->ground,
        solidity,
        taker,
        ls_top_slope(&coat->look->materials[ls_look_material(coat->look, 0, solidity, LS_DEPTH_MIDDLE)]),
        step,
        area.left - BLUR * step,
        area.top - BLUR * step,
        .count = ls_min((area.right - area.left) / step + 1 + 2 * BLUR, MOST_SAMPLES)};
    for (int32_t row = 0; row < KEPT_ROWS - 1; row++) {
        take_row(&s, row);
    }
    for (int32_t row = BLUR; s.top + row * step < area.bottom; row++) {
        take_row(&s, row + 1 + BLUR);
        close_left(&s, row);
        const uint8_t *upper = s.rows[row % KEPT_ROWS];
        const uint8_t *lower = s.rows[(row + 1) % KEPT_ROWS];
        for (int32_t i = BLUR; i + 1 + BLUR < s.count; i++) {
            if ((upper[i] + upper[i + 1] + lower[i] + lower[i + 1]) % 4 != 0) {
                trace_square(&s, i, row);
            }
        }
    }
    flush(&s);
}
