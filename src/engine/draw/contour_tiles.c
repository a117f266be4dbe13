// Tiles as edges, so that they are dressed as shapes are. They are drawn pixel for pixel.
#include <math.h>

#include "engine/base/arithmetic.h"
#include "engine/draw/contour.h"

enum { MOST_SAMPLES = 256, LEAST_WALL = 3 };

typedef struct sampler {
    const ls_tile_map *tiles;
    unsigned layers;
    ls_solidity solidity;
    int32_t step; ///< Stage pixels between samples; more than 1 only when zoomed far out.
    const ls_contour_taker *taker;
    const ls_material *material;
} sampler;

static bool is_covered(const sampler *s, int32_t x, int32_t y) {
    const unsigned solidity = (s->layers & LS_ON_A ? ls_tile_map_solidity(s->tiles, LS_LAYER_A, x, y) : 0) |
                              (s->layers & LS_ON_B ? ls_tile_map_solidity(s->tiles, LS_LAYER_B, x, y) : 0);
    return s->solidity == LS_SOLID_ALL ? (solidity & LS_CELL_SIDES) != 0 : solidity == LS_CELL_TOP;
}

static bool has_tiles(const ls_tile_map *tiles, ls_rect area, int32_t step) {
    step = ls_max(step, LS_TILE_SIZE);
    for (int32_t y = area.top; y < area.bottom + step; y += step) {
        for (int32_t x = area.left; x < area.right + step; x += step) {
            if ((ls_tile_map_cell(tiles, LS_LAYER_A, x, y) | ls_tile_map_cell(tiles, LS_LAYER_B, x, y)) !=
                0) {
                return true;
            }
        }
    }
    return false;
}

static void add_rim(const sampler *s, ls_stretch at, ls_facet face) {
    s->taker->rim(s->taker->context, &(ls_rim){at, face, .material = s->material});
}

/// Floors and ceilings between two rows of samples.
static void add_level_edges(const sampler *s, const bool *above, const bool *row, ls_rect strip) {
    int32_t start = strip.left;
    int32_t open = 0;
    for (int32_t i = 0, x = strip.left; x <= strip.right + s->step; i++, x += s->step) {
        const int32_t kind = x <= strip.right ? row[i] - above[i] : 0;
        if (kind != open && open > 0) {
            add_rim(s, (ls_stretch){start, strip.top, x, strip.top}, LS_FACET_TOP);
        } else if (kind != open && open < 0) {
            add_rim(s, (ls_stretch){x, strip.top, start, strip.top}, LS_FACET_UNDER);
        }
        if (kind != open) {
            start = x;
            open = kind;
        }
    }
}

/// Whether the upright edge left of pixel (x, y) goes on up or down, and so is no mere step in a slope.
static bool is_wall(const sampler *s, int32_t x, int32_t y) {
    return is_covered(s, x, y - LEAST_WALL) != is_covered(s, x - s->step, y - LEAST_WALL) ||
           is_covered(s, x, y + LEAST_WALL) != is_covered(s, x - s->step, y + LEAST_WALL);
}

static void add_upright_edges(const sampler *s, const bool *row, ls_rect strip) {
    bool inside = false;
    for (int32_t i = 0, x = strip.left; x <= strip.right; i++, x += s->step) {
        if (row[i] == inside) {
            continue;
        }
        inside = row[i];
        const ls_stretch at = {x, inside ? strip.bottom : strip.top, x, inside ? strip.top : strip.bottom};
        if (s->taker->cover != NULL) {
            s->taker->cover(s->taker->context, at);
        }
        if (i != 0 && s->taker->rim != NULL) {
            add_rim(s, at, is_wall(s, x, strip.top) ? LS_FACET_WALL : LS_FACET_ANY);
        }
    }
}

void ls_trace_tiles(const ls_coat *coat, ls_solidity solidity, ls_rect area, int32_t step,
                    const ls_contour_taker *taker) {
    const ls_ground *ground = coat->ground;
    const sampler s = {
        ground->tiles, ground->layers != 0 ? ground->layers : LS_ON_A | LS_ON_B,
        solidity,      step,
        taker,         &coat->look->materials[ls_look_material(coat->look, 0, solidity, LS_DEPTH_MIDDLE)]};
    area.left = (int32_t)floor((double)area.left / step) * step;
    area.top = (int32_t)floor((double)area.top / step) * step;
    area.right = ls_min(area.right, area.left + (MOST_SAMPLES - 1) * step);
    if (!has_tiles(s.tiles, area, step)) {
        return;
    }
    bool rows[2][MOST_SAMPLES] = {0};
    for (int32_t n = 0, y = area.top; y <= area.bottom; n++, y += step) {
        bool *row = rows[n % 2];
        for (int32_t i = 0, x = area.left; x <= area.right; i++, x += step) {
            row[i] = is_covered(&s, x, y);
        }
        const ls_rect strip = {area.left, y, area.right, y + step};
        add_upright_edges(&s, row, strip);
        if (n != 0 && taker->rim != NULL) {
            add_level_edges(&s, rows[1 - n % 2], row, strip);
        }
    }
}
