#include "engine/draw/ground.h"

#include <math.h>

#include "engine/draw/pixels.h"

typedef struct search {
    const ls_terrain *terrain;
    ls_outline_taker *take;
    void *context;
} search;

static void give_outline(void *context, uint32_t index) {
    const search *s = context;
    s->take(s->context, &s->terrain->outlines[index], NULL);
}

static void find_outlines(const void *source, ls_rect area, ls_outline_taker *take, void *context) {
    const ls_terrain *terrain = source;
    ls_box_index_visit(&terrain->outline_index, area, give_outline, &(search){terrain, take, context});
}

int32_t ls_stage_pixel(double coordinate) {
    return (int32_t)floor(ls_lesser(ls_greater(coordinate, -2 * LS_MAX_STAGE_SIZE), 2 * LS_MAX_STAGE_SIZE));
}

ls_ground ls_ground_of(const ls_terrain *terrain) {
    ls_ground ground = {
        .width = terrain->width,
        .height = terrain->height,
        .tiles = &terrain->tiles,
        .source = terrain,
        .find_outlines = find_outlines,
    };
    for (size_t i = 0; i < terrain->outline_count; i++) {
        ground.has_front |= terrain->outlines[i].depth == LS_DEPTH_FRONT;
    }
    return ground;
}

bool ls_lies_on_border(const ls_ground *ground, ls_point from, ls_point to) {
    return !ground->moves && (ls_max(from.x, to.x) <= 0 || ls_min(from.x, to.x) >= LS_PX(ground->width) ||
                              ls_min(from.y, to.y) >= LS_PX(ground->height));
}

bool ls_edge_reaches(ls_point from, ls_point to, ls_rect sector) {
    return ls_rects_touch(ls_rect_union(ls_rect_around(from, 1, 1), ls_rect_around(to, 1, 1)), sector);
}
