#include "engine/draw/scene.h"
#include "engine/world/world_internal.h"

// In pixels and frames.
enum {
    SIDE_WINDOW = 16,
    AIR_WINDOW = 32,
    SLOW_CATCH_UP = 6,
    FAST_CATCH_UP = 16,
    FAST_GROUND_SPEED = 8,
    LOOK_DELAY = 120,
    LOOK_UP = -104,
    LOOK_DOWN = 88,
    PAN_SPEED = 2,
    DASH_HOLD = 10,
    SURE_WIDE = 128, ///< The player is in view this far from the middle of a 4:3 window.
    SURE_TALL = 104,
};

/// The standing centre: curling up does not move the camera.
static ls_point focus(const ls_world *world) {
    ls_point point = ls_figure_place(&world->player);
    point.y -= world->player.ball ? LS_PX(world->character.standing_tall - world->character.ball_tall) : 0;
    return point;
}

ls_camera ls_camera_start(const ls_world *world) {
    return (ls_camera){.centre = focus(world)};
}

static void look_about(ls_camera *camera, const ls_player *player) {
    const bool looking = player->looking_up || (player->ducking && !player->air);
    camera->look_frames = looking ? ls_min(camera->look_frames + 1, LOOK_DELAY + 1) : 0;
    const int32_t furthest = player->looking_up ? LOOK_UP : LOOK_DOWN;
    camera->pan +=
        ls_clamp((camera->look_frames > LOOK_DELAY ? furthest : 0) - camera->pan, -PAN_SPEED, PAN_SPEED);
}

/// How far `offset` lies outside a window, up to `speed` pixels.
static ls_fixed catch_up(ls_fixed offset, int32_t least, int32_t most, int32_t speed) {
    return ls_clamp(offset - ls_clamp(offset, LS_PX(least), LS_PX(most)), -LS_PX(speed), LS_PX(speed));
}

void ls_camera_follow(ls_camera *camera, const ls_world *world) {
    const ls_player *player = &world->player;
    if (player->state == LS_PLAYER_DEAD || player->state == LS_PLAYER_DROWNED) {
        return;
    }
    look_about(camera, player);
    camera->held_frames =
        ls_world_count_events(world, LS_EVENT_DASHED) ? DASH_HOLD : ls_decay(camera->held_frames, 1);
    const ls_point target = focus(world);
    ls_point *centre = &camera->centre;
    if (camera->held_frames == 0) {
        centre->x += catch_up(target.x - centre->x, -SIDE_WINDOW, 0, world->rules.camera_speed);
    }
    if (player->air) {
        centre->y += catch_up(target.y - centre->y, -AIR_WINDOW, AIR_WINDOW, world->rules.camera_speed);
    } else {
        const bool fast = ls_abs(player->gsp) >= LS_PX(FAST_GROUND_SPEED);
        centre->y += catch_up(target.y - centre->y, 0, 0, fast ? FAST_CATCH_UP : SLOW_CATCH_UP);
    }
    if (world->rules.camera_keeps_player_in_view) {
        centre->x = ls_clamp(centre->x, target.x - LS_PX(SURE_WIDE), target.x + LS_PX(SURE_WIDE));
        centre->y = ls_clamp(centre->y, target.y - LS_PX(SURE_TALL), target.y + LS_PX(SURE_TALL));
    }
}
