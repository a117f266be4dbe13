#include "engine/objects/route.h"

ls_fixed ls_route_length(const ls_extras *extras) {
    return extras->path_count == 0 ? 0 : extras->path[extras->path_count - 1].distance;
}

bool ls_route_is_closed(const ls_extras *extras) {
    const ls_point first = ls_route_at(extras, 0);
    const ls_point last = ls_route_at(extras, INT32_MAX);
    return ls_route_length(extras) > 0 && first.x == last.x && first.y == last.y;
}

ls_point ls_route_at(const ls_extras *extras, ls_fixed distance) {
    if (distance >= ls_route_length(extras) || distance <= 0) {
        return extras->path_count == 0 ? (ls_point){0, 0}
                                       : extras->path[distance <= 0 ? 0 : extras->path_count - 1].at;
    }
    const ls_waypoint *from = extras->path;
    for (size_t count = extras->path_count - 1; count > 1;) {
        const size_t half = count / 2;
        from += from[half].distance <= distance ? half : 0;
        count -= half;
    }
    const int64_t gone = distance - from->distance;
    const int64_t whole = from[1].distance - from->distance;
    return (ls_point){from->at.x + (ls_fixed)((from[1].at.x - from->at.x) * gone / whole),
                      from->at.y + (ls_fixed)((from[1].at.y - from->at.y) * gone / whole)};
}

ls_rect ls_route_box(const ls_extras *extras, ls_point centre) {
    ls_rect box = ls_rect_around(centre, 0, 0);
    for (size_t i = 0; i < extras->path_count; i++) {
        const ls_point at = {centre.x + extras->path[i].at.x, centre.y + extras->path[i].at.y};
        box = i == 0 ? ls_rect_around(at, 0, 0) : ls_rect_union(box, ls_rect_around(at, 0, 0));
    }
    return box;
}
