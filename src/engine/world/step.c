// One frame of a run, in order: the clock, the water and signals, movers, the player, the objects, then pits
// and lives.
#include "engine/world/movers.h"

/// Walking off a solid object is falling, unless the ground is level with it.
static void leave_object(const ls_body *body) {
    body->player->on_object = false;
    if (ls_choose_footing(body, ls_read_feet(body)).distance > 0) {
        ls_take_off(body->player);
    }
}

/// Where a loop's halves meet, the feet leave one in the very frame that the switch brings the other.
static void enter_layer(const ls_turn_context *turn) {
    ls_player *player = turn->body.player;
    ls_player_dig_out(&turn->body);
    if (turn->lost_footing && player->state == LS_PLAYER_NORMAL) {
        player->air = false;
        ls_follow_ground(&turn->body, ls_read_feet(&turn->body));
    }
}

/// A lock keeps in a player who is inside, and pulls in none who is not.
static void keep_within_lock(const ls_turn_context *turn) {
    const ls_act *act = &turn->progress->act;
    ls_player *player = turn->body.player;
    if (!act->locked || !ls_within(ls_px(turn->from.x), act->lock.left, act->lock.right)) {
        return;
    }
    if (player->move == LS_MOVE_FLY && player->ysp < 0 && ls_px(player->y) < act->lock.top + LS_LEFT_BORDER) {
        player->ysp = 0;
    }
    const ls_fixed x = ls_clamp(player->x, ls_min(LS_PX(act->lock.left + LS_LEFT_BORDER), turn->from.x),
                                ls_max(LS_PX(act->lock.right - LS_LEFT_BORDER), turn->from.x));
    if (x != player->x) {
        player->x = x;
        player->xsp = 0;
        player->gsp = 0;
    }
}

/// W17.
static void move_water(ls_world *world) {
    ls_flow *flow = &world->progress.flow;
    ls_act *act = &world->progress.act;
    if (flow->level != flow->goal) {
        flow->travelled += flow->speed;
        flow->level += ls_clamp(flow->goal - flow->level, -ls_px(flow->travelled), ls_px(flow->travelled));
        flow->travelled &= 255;
    }
    act->water = flow->level;
    if (world->stage->tide != 0 && flow->level != LS_DRY) {
        act->water -= ls_px(world->stage->tide * ls_swell(act->clock, world->stage->tide_period) >> 8);
    }
}

/// `start` is where the player's own move began.
static void meet_objects(ls_world *world, ls_turn_context *turn, ls_point start) {
    ls_player *player = &world->player;
    if (!player->carried) {
        ls_collide_with_objects(world, turn);
    }
    if (player->on_object && !turn->supported) {
        leave_object(&turn->body);
    }
    if (!player->carried) {
        keep_within_lock(turn);
        ls_player_keep_path_clear(&turn->body, start);
    }
    const uint8_t layer = player->layer;
    world->progress.chain = player->air ? world->progress.chain : 0;
    ls_touch_objects(world, turn);
    if (player->layer != layer) {
        enter_layer(turn);
    }
}

static void keep_time(ls_world *world, ls_turn_context *turn) {
    ls_act *act = &world->progress.act;
    act->time += act->time < INT32_MAX;
    const int32_t limit = world->stage->time_limit;
    if (limit != 0 && act->time / LS_FRAMES_PER_SECOND >= limit) {
        act->time_over = true;
        world->progress.restart.time = 0; // Or a late checkpoint could leave too little time to finish.
        ls_kill(turn);
    }
}

static void lose_life(ls_world *world, const ls_body *body) {
    ls_act *act = &world->progress.act;
    if (--act->lives == 0) {
        act->game_over = true;
        ls_body_emit(body, LS_EVENT_GAME_OVER, 0);
    } else {
        ls_world_begin_life(world);
        ls_body_emit(body, LS_EVENT_RESTARTED, 0);
    }
}

void ls_world_step(ls_world *world, ls_buttons held) {
    ls_player *player = &world->player;
    ls_act *act = &world->progress.act;
    ls_turn_context turn = {
        .body = ls_world_body(world),
        .progress = &world->progress,
        .spawned = &world->spawned,
        .services = &ls_world_services,
        .world = world,
        .awaits_ride = player->on_object,
    };
    world->events.count = 0;
    act->frame++;
    const bool in_pit = player->y > LS_PX(world->stage->terrain.height);
    if (act->game_over || (in_pit && player->state == LS_PLAYER_FINISHED)) {
        player->state_frames = ls_min(player->state_frames + 1, INT32_MAX - 1);
        return;
    }
    if (act->frame == 1 && ls_is_in_play(player)) {
        ls_player_dig_out(&turn.body); // A script may have put it anywhere.
    }
    turn.from = ls_centre(player);
    turn.from_tall = ls_body_tall(&turn.body);
    if (ls_is_in_play(player)) {
        keep_time(world, &turn);
    }
    act->clock += act->clock < LS_LAST_CLOCK;
    world->progress.caption_frames = ls_decay(world->progress.caption_frames, 1);
    ls_deliver_post(world, &turn);
    move_water(world);
    turn.body.water = act->water;

    ls_surroundings near;
    if (world->stage->mover_count > 0) {
        ls_move_movers(world, &turn, &near);
    }
    const ls_point start = ls_centre(player);
    const bool was_running = !player->air && player->lock == 0;
    ls_player_frame(&turn.body, held);
    turn.lost_footing = was_running && player->air && !player->jumping && player->lock == 0;
    ls_update_objects(world, &turn);
    if (player->state != LS_PLAYER_DROWNED && player->state != LS_PLAYER_DEAD) {
        meet_objects(world, &turn, start);
    }
    if (turn.body.terrain->moved_count > 0) {
        ls_leave_movers(&turn);
    }

    if (ls_is_in_play(player) && player->y > LS_PX(world->stage->terrain.height)) {
        ls_kill(&turn);
    }
    if (player->state == LS_PLAYER_DEAD && player->state_frames >= LS_RESTART_DELAY) {
        lose_life(world, &turn.body);
    }
}
