// What the buttons and the slope do to a player on the ground: M9 to M14.
#include "engine/player/movement.h"

enum {
    FOOT_PULL = 32,
    ROLL_PULL = 80,
    LEAST_STANDING_PULL = 13,
    TURN_SPEED = 128,
    SKID_SPEED = 4,
    ROLLING_BRAKE = 32,
    ROLL_SPEED_LIMIT = LS_PX(16),
    FORCED_ROLL_SPEED = LS_PX(4),
    DASH_SPEED = LS_PX(8),
    DASH_SPEED_PER_CHARGE = 128,
    CHARGE_PER_PRESS = LS_PX(2),
    FULL_CHARGE = LS_PX(8),
    JUMP_HEADROOM = 6,
    LEDGE_DROP = 12,
    LATE_LEDGE_PROBE = 6,
};

static bool holds(const ls_body *body, ls_buttons buttons) {
    return (body->held & buttons) != 0;
}

static bool holds_toward(const ls_body *body, int32_t side) {
    return holds(body, side < 0 ? LS_BUTTON_LEFT : LS_BUTTON_RIGHT);
}

static bool on_ceiling(const ls_player *player) {
    return ls_within(player->angle, 96, 159);
}

/// M4.
static ls_fixed brake(ls_fixed speed, ls_fixed step) {
    if (speed > 0) {
        return speed < step ? -TURN_SPEED : speed - step;
    }
    return speed >= -step ? TURN_SPEED : speed + step;
}

/// M10.
static void run(const ls_body *body, int32_t side) {
    ls_player *player = body->player;
    const ls_pace_values pace = ls_body_pace(body);
    if (player->gsp * side >= 0) {
        player->facing = (int8_t)side;
        player->ducking = false;
        player->gsp =
            ls_speed_up(player->gsp, side, pace.accel, pace.top, body->rules->input_cuts_ground_speed);
        return;
    }
    player->gsp = brake(player->gsp, pace.brake);
    if (ls_quarter(player->angle) == LS_DOWN && ls_px(player->gsp) * -side >= SKID_SPEED) {
        player->facing = (int8_t)-side;
        player->ducking = false;
        ls_body_emit(body, LS_EVENT_SKIDDED, 0);
    }
}

static ls_reading probe_floor(const ls_body *body, int32_t aside) {
    return ls_body_sense(body, LS_DOWN, body->character->standing_tall, aside, LS_SEEK_TOP);
}

static bool balance(const ls_body *body) {
    if (body->player->on_object || body->player->wedged || probe_floor(body, 0).distance < LEDGE_DROP) {
        return false;
    }
    for (int32_t side = 1; side >= -1; side -= 2) {
        if (probe_floor(body, side * body->character->standing_wide).face == LS_FACE_MISSING) {
            if (!body->rules->faces_ledge_late ||
                probe_floor(body, -side * LATE_LEDGE_PROBE).distance >= LEDGE_DROP) {
                body->player->facing = (int8_t)side;
            }
            return true;
        }
    }
    return false;
}

/// M11.
static void stand(const ls_body *body) {
    ls_player *player = body->player;
    player->balancing = balance(body);
    player->ducking = !player->balancing && holds(body, LS_BUTTON_DOWN) &&
                      (body->rules->ducks_while_moving || !holds(body, LS_BUTTON_UP));
    player->looking_up = !player->balancing && !player->ducking && holds(body, LS_BUTTON_UP);
}

/// M12. Returns whether it takes the frame.
static bool spin_dash(const ls_body *body) {
    ls_player *player = body->player;
    if (!player->charging) {
        if (!body->rules->spin_dash || !player->ducking || !body->jump_pressed) {
            return false;
        }
        player->charging = true;
        player->charge = 0;
        player->ducking = false;
        ls_body_emit(body, LS_EVENT_CHARGED, 0);
    } else if (holds(body, LS_BUTTON_DOWN)) {
        player->charge -= player->charge >> 5;
        if (body->jump_pressed) {
            player->charge = ls_min(player->charge + CHARGE_PER_PRESS, FULL_CHARGE);
            ls_body_emit(body, LS_EVENT_CHARGED, ls_px(player->charge));
        }
    } else {
        player->gsp = (DASH_SPEED + ls_px(player->charge) * DASH_SPEED_PER_CHARGE) * player->facing;
        player->charging = false;
        ls_body_curl(body);
        ls_body_emit(body, LS_EVENT_DASHED, 0);
    }
    return true;
}

/// A face at a true angle stops a jump only if it lies across it. Otherwise a player at the foot of a steep
/// slope, with a wall ahead, could neither climb nor jump.
static bool blocks_jump(const ls_player *player, ls_reading reading) {
    if (reading.distance >= JUMP_HEADROOM || !ls_is_true_face(reading)) {
        return reading.distance < JUMP_HEADROOM;
    }
    if (reading.buried) {
        // A shoulder in a wall stops a jump on tiles (V1). It must not at rest, or a narrow slot would be a
        // trap.
        return player->angle == 0 && player->gsp != 0 && !player->wedged;
    }
    return ls_abs(ls_turn(player->angle + 128, reading.angle)) < LS_SHARPEST_TURN;
}

static bool has_headroom(const ls_body *body) {
    const ls_direction overhead = ls_quarter(body->player->angle + 128);
    const ls_pair head = ls_body_pair(body, overhead, overhead == LS_DOWN ? LS_SEEK_TOP : LS_SEEK_SIDES);
    return !blocks_jump(body->player, head.first) && !blocks_jump(body->player, head.second);
}

/// M14. Returns whether the jump happens.
static bool jump(const ls_body *body) {
    ls_player *player = body->player;
    if (!body->jump_pressed || !has_headroom(body)) {
        return false;
    }
    ls_leap(player, ls_body_jump(body));
    if (!player->rolling) {
        ls_body_curl(body);
    } else if (body->rules->roll_jump_steering != LS_STEER_ALWAYS) {
        player->roll_jump = true;
        player->ball = false;
    }
    ls_body_emit(body, LS_EVENT_JUMPED, 0);
    return true;
}

static void pull_on_foot(const ls_body *body) {
    ls_player *player = body->player;
    const ls_fixed pull = ls_sin(player->angle) * FOOT_PULL >> 8;
    const bool moves = body->rules->slope_moves_standing_player && ls_abs(pull) >= LEAST_STANDING_PULL;
    if (!on_ceiling(player) && (player->gsp != 0 || moves)) {
        player->gsp += pull;
    }
}

static void steer_on_foot(const ls_body *body) {
    for (int32_t side = -1; side <= 1; side += 2) {
        if (holds_toward(body, side)) {
            run(body, side);
        }
    }
    if (body->player->gsp == 0 && ls_quarter(body->player->angle) == LS_DOWN) {
        stand(body);
    }
}

static void roll_or_duck(const ls_body *body) {
    if (holds(body, LS_BUTTON_DOWN) && ls_abs(body->player->gsp) >= body->rules->roll_speed) {
        ls_body_curl(body);
        ls_body_emit(body, LS_EVENT_ROLLED, 0);
    } else if (body->rules->ducks_while_moving) {
        body->player->ducking = holds(body, LS_BUTTON_DOWN);
    }
}

void ls_foot_frame(const ls_body *body) {
    ls_player *player = body->player;
    if (spin_dash(body)) {
        ls_follow_ground(body, ls_read_feet(body));
        return;
    }
    if (jump(body)) {
        return;
    }
    const bool coasting = !holds(body, LS_BUTTON_LEFT | LS_BUTTON_RIGHT);
    pull_on_foot(body);
    if (player->lock == 0) {
        steer_on_foot(body);
    }
    if (coasting) {
        player->gsp = ls_decay(player->gsp, ls_body_pace(body).accel);
    }
    ls_project(player);
    ls_push(body);
    if (coasting) {
        roll_or_duck(body);
    }
    ls_travel(body);
    ls_slip(body);
}

static void pull_rolling(ls_player *player) {
    if (!on_ceiling(player)) {
        const ls_fixed pull = ls_sin(player->angle) * ROLL_PULL >> 8;
        player->gsp += (pull < 0) == (player->gsp < 0) ? pull : pull >> 2;
    }
}

static void steer_rolling(const ls_body *body) {
    ls_player *player = body->player;
    for (int32_t side = -1; side <= 1; side += 2) {
        if (!holds_toward(body, side)) {
            continue;
        }
        if (player->gsp * side >= 0) {
            player->facing = (int8_t)side;
        } else {
            const bool follows_pace = body->rules->rolling_brake_follows_pace;
            player->gsp = brake(player->gsp, follows_pace ? ls_body_pace(body).brake / 4 : ROLLING_BRAKE);
        }
    }
}

void ls_rolling_frame(const ls_body *body) {
    ls_player *player = body->player;
    if (!player->forced_roll && jump(body)) {
        return;
    }
    pull_rolling(player);
    if (player->lock == 0) {
        steer_rolling(body);
    }
    player->gsp = ls_decay(player->gsp, ls_body_pace(body).accel / 2);
    if (ls_abs(player->gsp) < body->rules->unroll_speed) {
        if (player->forced_roll) {
            player->gsp = FORCED_ROLL_SPEED * player->facing;
        } else {
            ls_body_uncurl(body);
        }
    }
    ls_project(player);
    player->xsp = ls_clamp(player->xsp, -ROLL_SPEED_LIMIT, ROLL_SPEED_LIMIT);
    ls_push(body);
    ls_travel(body);
    ls_slip(body);
}
