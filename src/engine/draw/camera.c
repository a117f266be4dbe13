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
    LOCKED_VIEW_WIDTH = 424,
    LOCK_EASE = 4,
};

/// The standing centre: curling up does not move the camera.
static ls_point focus(const ls_world *world) {
    ls_point point = ls_figure_place(&world->player);
    point.y -= world->player.ball ? LS_PX(world->character.standing_tall - world->character.ball_tall) : 0;
    return point;
}

/// The nearest centre for a view of `size` that stays from pixel `first` to `last`, or is centred on them.
static ls_fixed within(ls_fixed centre, int32_t first, int32_t last, int32_t size) {
    const ls_fixed middle = LS_PX(first + last + 1) / 2;
    const ls_fixed play = LS_PX(ls_max(last + 1 - first - size, 0)) / 2;
    return ls_clamp(centre, middle - play, middle + play);
}

static ls_point within_lock(const ls_act *act, ls_point centre) {
    if (!act->locked) {
        return centre;
    }
    return (ls_point){within(centre.x, act->lock.left, act->lock.right, LOCKED_VIEW_WIDTH),
                      within(centre.y, act->lock.top, act->lock.bottom, LS_VIEW_HEIGHT)};
}

ls_camera ls_camera_start(const ls_world *world) {
    return (ls_camera){.centre = within_lock(&world->progress.act, focus(world))};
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

/// `wanted`, but no further from `allowed` than a little less than the camera was.
static ls_fixed ease(ls_fixed wanted, ls_fixed allowed, ls_fixed before) {
    return ls_clamp(wanted, ls_min(allowed, before + LS_PX(LOCK_EASE)),
                    ls_max(allowed, before - LS_PX(LOCK_EASE)));
}

static void obey_lock(ls_camera *camera, const ls_act *act, ls_point before, ls_point target) {
    ls_point *centre = &camera->centre;
    const ls_point allowed = within_lock(act, *centre);
    *centre = (ls_point){ease(centre->x, allowed.x, before.x), ease(centre->y, allowed.y, before.y)};
    const ls_fixed panned = within_lock(act, (ls_point){0, centre->y + LS_PX(camera->pan)}).y;
    const int32_t room = (panned - centre->y) / 256;
    const int32_t excess = camera->pan - ls_clamp(room, ls_min(camera->pan, 0), ls_max(camera->pan, 0));
    camera->pan -= ls_clamp(excess, -LOCK_EASE, LOCK_EASE);
    camera->slack = (ls_point){ls_max(ls_abs(centre->x - target.x) - LS_PX(SURE_WIDE), 0),
                               ls_max(ls_abs(centre->y - target.y) - LS_PX(SURE_TALL), 0)};
}

static void keep_in_view(ls_camera *camera, ls_point target) {
    const ls_fixed wide = LS_PX(SURE_WIDE) + camera->slack.x;
    const ls_fixed tall = LS_PX(SURE_TALL) + camera->slack.y;
    camera->centre.x = ls_clamp(camera->centre.x, target.x - wide, target.x + wide);
    camera->centre.y = ls_clamp(camera->centre.y, target.y - tall, target.y + tall);
}

static bool has_just_dashed(const ls_world *world) {
    return ls_world_count_events(world, LS_EVENT_DASHED) ||
           (world->player.move == LS_MOVE_FIRE_DASH && ls_world_count_events(world, LS_EVENT_SHIELD_MOVE));
}

void ls_camera_follow(ls_camera *camera, const ls_world *world) {
    const ls_player *player = &world->player;
    if (player->state == LS_PLAYER_DEAD || player->state == LS_PLAYER_DROWNED) {
        return;
    }
    look_about(camera, player);
    camera->held_frames = has_just_dashed(world) ? DASH_HOLD : ls_decay(camera->held_frames, 1);
    const ls_point target = focus(world);
    ls_point *centre = &camera->centre;
    const ls_point before = *centre;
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
        keep_in_view(camera, target);
    }
    if (world->progress.act.locked) {
        obey_lock(camera, &world->progress.act, before, target);
    } else {
        camera->slack = (ls_point){ls_decay(camera->slack.x, LS_PX(LOCK_EASE)),
                                   ls_decay(camera->slack.y, LS_PX(LOCK_EASE))};
    }
}
