// Tiles as edges, so that they are dressed as shapes are. They are drawn pixel for pixel.
#include <math.h>

#include "engine/base/arithmetic.h"
#include "engine/draw/relief.h"

enum { MOST_SAMPLES = 2 * LS_CHUNK_SIZE };

typedef struct sampler {
    const ls_tile_map *tiles;
    unsigned layers;
    ls_solidity solidity;
    int32_t step; ///< Stage pixels between samples; more than 1 only when zoomed far out.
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

/// Floors and ceilings between two rows of samples.
static void add_level_edges(ls_relief *relief, const bool *above, const bool *row, ls_rect strip,
                            int32_t step) {
    int32_t start = strip.left;
    int32_t open = 0;
    for (int32_t i = 0, x = strip.left; x <= strip.right + step; i++, x += step) {
        const int32_t kind = x <= strip.right ? row[i] - above[i] : 0;
        if (kind != open && open != 0) {
            ls_relief_rim_edge(relief, open > 0 ? start : x, strip.top, open > 0 ? x : start, strip.top);
        }
        if (kind != open) {
            start = x;
            open = kind;
        }
    }
}

static void add_upright_edges(ls_relief *relief, const bool *row, ls_rect strip, int32_t step) {
    bool inside = false;
    for (int32_t i = 0, x = strip.left; x <= strip.right; i++, x += step) {
        if (row[i] == inside) {
            continue;
        }
        inside = row[i];
        const int32_t from = inside ? strip.bottom : strip.top;
        const int32_t to = inside ? strip.top : strip.bottom;
        ls_relief_cover_edge(relief, x, from, x, to);
        if (i != 0) {
            ls_relief_rim_edge(relief, x, from, x, to);
        }
    }
}

void ls_relief_add_tiles(ls_relief *relief, const ls_ground *ground, ls_solidity solidity, ls_rect area) {
    const sampler s = {ground->tiles, ground->layers != 0 ? ground->layers : LS_ON_A | LS_ON_B, solidity,
                       (int32_t)fmin(ceil(1 / relief->scale), LS_MAX_STAGE_SIZE)};
    area.left = (int32_t)floor((double)area.left / s.step) * s.step;
    area.top = (int32_t)floor((double)area.top / s.step) * s.step;
    area.right = ls_min(area.right, area.left + (MOST_SAMPLES - 1) * s.step);
    if (!has_tiles(s.tiles, area, s.step)) {
        return;
    }
    bool rows[2][MOST_SAMPLES] = {0};
    for (int32_t n = 0, y = area.top; y <= area.bottom; n++, y += s.step) {
        bool *row = rows[n % 2];
        for (int32_t i = 0, x = area.left; x <= area.right; i++, x += s.step) {
            row[i] = is_covered(&s, x, y);
        }
        const ls_rect strip = {area.left, y, area.right, y + s.step};
        add_upright_edges(relief, row, strip, s.step);
        if (n != 0) {
            add_level_edges(relief, rows[1 - n % 2], row, strip, s.step);
        }
    }
}
