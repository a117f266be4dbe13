#include "engine/terrain/terrain.h"

#include <stdlib.h>

#include "engine/base/arithmetic.h"
#include "engine/base/error.h"

static bool check_outline(const ls_stage_def *def, size_t index, int64_t *length, ls_error *error) {
    const ls_outline_def *outline = &def->outlines[index];
    if (outline->point_count < 3 || outline->point_count > (size_t)2 * LS_MAX_EDGES) {
        return LS_FAIL(error, "outline %zu has %zu points", index, outline->point_count);
    }
    if ((unsigned)outline->solidity > LS_SOLID_NONE || (unsigned)outline->depth > LS_DEPTH_FRONT) {
        return LS_FAIL(error, "outline %zu has an unknown solidity or depth", index);
    }
    for (size_t i = 0; i < outline->point_count; i++) {
        const ls_point point = outline->points[i];
        if (!ls_within(point.x, -LS_PX(LS_STAGE_MARGIN), LS_PX(def->width + LS_STAGE_MARGIN)) ||
            !ls_within(point.y, -LS_PX(LS_STAGE_MARGIN), LS_PX(def->height + LS_STAGE_MARGIN))) {
            return LS_FAIL(error, "outline %zu reaches more than %d pixels past the stage", index,
                           LS_STAGE_MARGIN);
        }
    }
    for (size_t i = 0; outline->layers != 0 && i < outline->point_count; i++) {
        const ls_point from = outline->points[i];
        const ls_point to = outline->points[(i + 1) % outline->point_count];
        *length += ls_length(to.x - from.x, to.y - from.y);
    }
    return true;
}

static bool check_outlines(ls_terrain *terrain, const ls_stage_def *def, ls_error *error) {
    size_t edges[2] = {0, 0};
    int64_t length = 0;
    for (size_t i = 0; i < def->outline_count; i++) {
        if (!check_outline(def, i, &length, error)) {
            return false;
        }
        edges[LS_LAYER_A] += def->outlines[i].layers & LS_ON_A ? def->outlines[i].point_count : 0;
        edges[LS_LAYER_B] += def->outlines[i].layers & LS_ON_B ? def->outlines[i].point_count : 0;
    }
    terrain->edge_count = edges[edges[LS_LAYER_B] > edges[LS_LAYER_A]];
    if (terrain->edge_count > LS_MAX_EDGES) {
        return LS_FAIL(error, "%zu edges; the limit is %d", terrain->edge_count, LS_MAX_EDGES);
    }
    if (length / 256 > LS_MAX_OUTLINE_LENGTH) {
        return LS_FAIL(error, "the outlines are %lld pixels long; the limit is %d", (long long)(length / 256),
                       LS_MAX_OUTLINE_LENGTH);
    }
    return true;
}

static bool build_outlines(ls_terrain *terrain, const ls_stage_def *def) {
    terrain->outlines = calloc(def->outline_count + 1, sizeof *terrain->outlines);
    ls_rect *boxes = calloc(def->outline_count + 1, sizeof *boxes);
    bool built = terrain->outlines != NULL && boxes != NULL;
    for (size_t i = 0; built && i < def->outline_count; i++) {
        terrain->outline_count++;
        built = ls_outline_build(&terrain->outlines[i], &def->outlines[i]);
        if (built) {
            boxes[i] = terrain->outlines[i].boxes[0];
        }
    }
    built = built && ls_box_index_build(&terrain->outline_index, boxes, terrain->outline_count);
    free(boxes);
    return built;
}

bool ls_terrain_build(ls_terrain *terrain, const ls_stage_def *def, ls_error *error) {
    *terrain = (ls_terrain){.width = def->width, .height = def->height};
    if (!check_outlines(terrain, def, error) || !ls_tile_map_build(&terrain->tiles, def, error)) {
        return false;
    }
    if (!build_outlines(terrain, def) ||
        !ls_edge_grid_build(&terrain->grid, terrain->outlines, terrain->outline_count)) {
        return LS_FAIL(error, "out of memory");
    }
    return true;
}

void ls_terrain_free(ls_terrain *terrain) {
    for (size_t i = 0; i < terrain->outline_count; i++) {
        ls_outline_free(&terrain->outlines[i]);
    }
    free(terrain->outlines);
    ls_box_index_free(&terrain->outline_index);
    ls_edge_grid_free(&terrain->grid);
    ls_tile_map_free(&terrain->tiles);
}
