// Solid objects as they stand in the way of blocks, creatures and a player who is shoved.
#include "engine/world/world_internal.h"

enum { DEEPEST_ENTRY = 8 };

typedef struct search {
    const ls_world *world;
    ls_rect box;
    ls_direction way;
    int32_t room;
} search;

static int32_t gap_between(ls_rect box, ls_rect ahead, ls_direction way) {
    if (ls_is_horizontal(way)) {
        return (way == LS_RIGHT ? ahead.left - box.right : box.left - ahead.right) - 1;
    }
    return (way == LS_DOWN ? ahead.top - box.bottom : box.top - ahead.bottom) - 1;
}

static bool is_in_line(ls_rect box, ls_rect ahead, ls_direction way) {
    return ls_is_horizontal(way) ? box.top <= ahead.bottom && box.bottom >= ahead.top
                                 : box.left <= ahead.right && box.right >= ahead.left;
}

static void consider(void *context, uint32_t place) {
    search *s = context;
    const uint32_t id = s->world->stage->obstacles[place];
    const ls_object_type *type = s->world->stage->placements[id].type;
    const ls_object object = ls_placed_object(s->world, id);
    const ls_obstacle obstacle = type->behaviour->obstacle(&object, s->world->progress.act.clock);
    const bool stops = obstacle.firmness >= (s->way == LS_DOWN ? LS_FIRM_ON_TOP : LS_FIRM_ALL_ROUND);
    const int32_t gap = gap_between(s->box, obstacle.box, s->way);
    if (stops && ls_is_live(type, &object) && gap >= -DEEPEST_ENTRY &&
        is_in_line(s->box, obstacle.box, s->way)) {
        s->room = ls_min(s->room, gap);
    }
}

int32_t ls_room_among_obstacles(const ls_world *world, ls_rect box, ls_direction way, int32_t most) {
    search s = {world, box, way, most};
    const int32_t reach = ls_max(most, 0);
    const ls_rect path =
        ls_rect_union(box, ls_rect_moved(box, ls_step_x(way) * reach, ls_step_y(way) * reach));
    ls_box_index_visit(&world->stage->obstacle_index, path, consider, &s);
    return s.room;
}
