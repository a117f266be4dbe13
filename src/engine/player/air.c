// In the air: M18 and M19.
#include "engine/player/movement.h"

enum {
    GRAVITY = 56,
    HURT_GRAVITY = 48,
    UNDERWATER_GRAVITY = 16,
    RELEASE_SPEED = -1024,
    UNDERWATER_RELEASE_SPEED = -512,
    FASTEST_RISE = -4032,
    DRAG_BELOW = -1024,
    ANGLE_DECAY = 2,
};

static ls_fixed gravity(const ls_player *player, ls_fixed dry_gravity) {
    if (ls_is_flying(player)) {
        return ls_flight_gravity(player);
    }
    return player->underwater ? UNDERWATER_GRAVITY : dry_gravity;
}

static void add_gravity(const ls_body *body, ls_fixed dry_gravity) {
    ls_player *player = body->player;
    const ls_fixed limit = body->rules->fall_speed_limit;
    player->ysp = ls_min(player->ysp + gravity(player, dry_gravity), limit != 0 ? limit : LS_SPEED_CEILING);
}

/// Tiles look only at where a move ends. So a move whose line grazes a corner goes round it, to the
/// same end or the same wall (V1).
static void move_through_air(const ls_body *body, ls_point move) {
    ls_player *player = body->player;
    const ls_player before = *player;
    if (ls_body_move(body, move, LS_SWEEP_SLIDE)) {
        return;
    }
    const ls_player slid = *player;
    *player = before;
    if (ls_body_move(body, (ls_point){0, move.y}, LS_SWEEP_STOP)) {
        ls_body_move(body, (ls_point){move.x, 0}, LS_SWEEP_STOP);
    } else {
        *player = slid;
    }
}

ls_point ls_drift(const ls_body *body) {
    const ls_point from = ls_centre(body->player);
    move_through_air(body, (ls_point){body->player->xsp, body->player->ysp});
    return (ls_point){body->player->x - from.x, body->player->y - from.y};
}

/// M19. Returns the move made.
static ls_point fall(const ls_body *body, ls_fixed dry_gravity) {
    const ls_point move = ls_drift(body);
    add_gravity(body, dry_gravity);
    return move;
}

/// Returns whether there is a second press.
static bool limit_rise(const ls_body *body) {
    ls_player *player = body->player;
    const ls_fixed release = player->underwater ? UNDERWATER_RELEASE_SPEED : RELEASE_SPEED;
    if (!player->jumping) {
        if (!player->forced_roll) {
            player->ysp = ls_max(player->ysp, FASTEST_RISE);
        }
    } else if (player->ysp < release) {
        if (!(body->held & LS_BUTTON_JUMP)) {
            player->ysp = release;
        }
    } else if (body->jump_pressed) {
        player->roll_jump &= body->rules->roll_jump_steering != LS_STEER_AFTER_SECOND_PRESS;
        return true;
    }
    return false;
}

static void steer(const ls_body *body) {
    ls_player *player = body->player;
    const ls_pace_values pace = ls_body_pace(body);
    for (int32_t side = -1; side <= 1; side += 2) {
        if (body->held & (side < 0 ? LS_BUTTON_LEFT : LS_BUTTON_RIGHT)) {
            player->facing = (int8_t)side;
            player->xsp =
                ls_speed_up(player->xsp, side, 2 * pace.accel, pace.top, body->rules->input_cuts_air_speed);
        }
    }
}

static void free_frame(const ls_body *body) {
    ls_player *player = body->player;
    if (!player->roll_jump) {
        steer(body);
    }
    if (ls_within(player->ysp, DRAG_BELOW, -1)) {
        player->xsp -= player->xsp >> 5;
    }
    const ls_point move = fall(body, GRAVITY);
    player->angle = (ls_angle)ls_decay(ls_turn(0, player->angle), ANGLE_DECAY);
    ls_collide_in_air(body, move);
}

void ls_air_frame(const ls_body *body) {
    const ls_player *player = body->player;
    if (limit_rise(body) && player->move == LS_MOVE_NONE) {
        ls_start_air_move(body);
    } else {
        ls_continue_air_move(body);
    }
    if (player->move == LS_MOVE_GLIDE) {
        ls_glide_frame(body);
    } else if (ls_is_on_wall(player)) {
        ls_wall_frame(body);
    } else {
        free_frame(body);
    }
}

void ls_hurt_frame(const ls_body *body) {
    ls_collide_in_air(body, fall(body, HURT_GRAVITY));
}

void ls_sink(const ls_body *body) {
    ls_player *player = body->player;
    player->y += player->ysp;
    player->ysp += player->state == LS_PLAYER_DROWNED ? UNDERWATER_GRAVITY : GRAVITY;
}
