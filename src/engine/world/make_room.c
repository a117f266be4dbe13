// Gets a player out of ground that an edit has put in its place.
#include "engine/world/carry_over.h"
#include "engine/world/movers.h"

enum { LIFT_FAVOUR = 4 }; ///< A way up is taken unless another is this many times shorter.

static bool is_solid(const ls_body *body, int32_t right, int32_t down) {
    const ls_player *player = body->player;
    const ls_sensor point = {ls_px(player->x) + right, ls_px(player->y) + down, LS_DOWN,
                             (ls_layer)player->layer, .seek = LS_SEEK_SIDES};
    return ls_terrain_sense(body->terrain, &point).distance < 0;
}

static bool fits(const ls_body *body, ls_direction way, int32_t pixels) {
    const int32_t right = ls_step_x(way) * pixels;
    const int32_t down = ls_step_y(way) * pixels;
    const bool leaves_stage =
        ls_is_horizontal(way)
            ? !ls_within(ls_px(body->player->x) + right, LS_LEFT_BORDER,
                         body->terrain->width - LS_RIGHT_BORDER)
            : way == LS_DOWN && ls_px(body->player->y) + down + ls_body_tall(body) >= body->terrain->height;
    for (int32_t i = 0; i < 9; i++) {
        if (leaves_stage || is_solid(body, right + (i % 3 - 1) * ls_body_wide(body),
                                     down + (i / 3 - 1) * ls_body_tall(body))) {
            return false;
        }
    }
    return true;
}

static void find_open_air(const ls_body *body) {
    static const ls_direction ways[] = {LS_UP, LS_LEFT, LS_RIGHT, LS_DOWN};
    for (int32_t lift = 1; lift <= LS_MAX_STAGE_SIZE + 2 * LS_STAGE_MARGIN; lift++) {
        for (size_t i = 0; i < (lift % LIFT_FAVOUR == 0 ? LS_COUNT(ways) : 1); i++) {
            const int32_t pixels = ways[i] == LS_UP ? lift : lift / LIFT_FAVOUR;
            if (fits(body, ways[i], pixels)) {
                ls_body_shift(body, ways[i], pixels);
                return;
            }
        }
    }
}

static ls_direction way_down(const ls_player *player) {
    return player->air ? LS_DOWN : ls_mode(player->angle);
}

static ls_reading footing(const ls_body *body) {
    const ls_player *player = body->player;
    return ls_nearer(ls_body_pair(body, way_down(player), player->air ? LS_SEEK_SIDES : LS_SEEK_TOP));
}

static void stand_on(const ls_body *body, ls_reading ground) {
    ls_player *player = body->player;
    ls_body_shift(body, way_down(player), ground.distance);
    player->on_object = false;
    if (!player->air && ls_has_angle(ground)) {
        player->angle = ground.angle;
        player->on_exact_ground = ls_is_true_face(ground);
    }
}

static void unbury(const ls_body *body) {
    ls_player *player = body->player;
    find_open_air(body);
    const ls_reading ground = footing(body);
    if (!player->air && way_down(player) == LS_DOWN && ls_abs(ground.distance) <= LS_SNAP_RANGE) {
        stand_on(body, ground);
    } else if (!player->air) {
        ls_take_off(player);
    }
}

void ls_make_room(ls_world *world, const ls_world *before) {
    if (world->player.state == LS_PLAYER_DEAD || world->player.state == LS_PLAYER_DROWNED ||
        world->player.carried) {
        return;
    }
    ls_surroundings near;
    ls_body body = ls_world_body(world);
    body.terrain = ls_survey(before, before->progress.act.clock, &near);
    const bool was_buried = is_solid(&body, 0, 0) && !before->player.carried;
    const int32_t old_depth = ls_min(footing(&body).distance, 0);
    body.terrain = ls_survey(world, world->progress.act.clock, &near);
    const ls_reading ground = footing(&body);
    const bool has_risen = ground.distance < old_depth;
    if (is_solid(&body, 0, 0) ? !was_buried : has_risen && ground.buried) {
        unbury(&body);
    } else if (has_risen && !ground.buried) {
        stand_on(&body, ground);
    }
}
