// On a wall: any face steeper than 45 degrees, leaning either way. The centre keeps a wall sensor's reach
// from it. The player counts as in the air throughout.
#include "engine/player/movement.h"

enum {
    CLIMB_SPEED = LS_PX(1),
    LEAP_SPEED = LS_PX(4),
    GRIP_RANGE = 4,   ///< Pixels by which a wall may step in or out and still be followed.
    CLAMBER_STEP = 2, ///< Pixels a frame.
    CLAMBER_ACROSS_FRAMES = 7,
};

static ls_reading read_wall(const ls_body *body, int32_t below) {
    return ls_body_sense(body, ls_side(body->player->facing), LS_WALL_REACH, below, LS_SEEK_SIDES);
}

/// A tile's angle tells nothing of its side, so any tile is a wall.
static bool is_wall(ls_reading reading) {
    return reading.face != LS_FACE_MISSING && !reading.buried &&
           (reading.face != LS_FACE_EXACT || ls_is_horizontal(ls_mode(reading.angle)));
}

static bool is_in_grip(ls_reading reading) {
    return is_wall(reading) && reading.distance <= GRIP_RANGE;
}

static int32_t headroom(const ls_body *body) {
    return ls_body_sense(body, LS_UP, LS_GLIDE_RADIUS, 0, LS_SEEK_SIDES).distance;
}

/// Sets the centre at arm's length from the wall, or in a crack, as near to that as the far side allows.
static void hold(const ls_body *body, ls_reading wall) {
    const ls_direction side = ls_side(body->player->facing);
    const int32_t behind = ls_body_sense(body, ls_opposite(side), 1, 0, LS_SEEK_SIDES).distance;
    ls_body_shift(body, side, ls_max(wall.distance, behind < LS_TILE_SIZE ? -ls_max(behind, 0) : INT16_MIN));
}

static void take_hold(const ls_body *body, ls_reading wall) {
    hold(body, wall);
    ls_forget_move(body->player);
    body->player->move = LS_MOVE_CLIMB;
    ls_halt(body->player);
}

bool ls_cling(const ls_body *body) {
    const ls_reading wall = read_wall(body, 0);
    if (body->player->xsp == 0 || !is_wall(wall) || wall.distance > LS_GLIDE_RADIUS) {
        return false;
    }
    // A wall that leans meets a foot or the head first.
    const bool leans_in = wall.face == LS_FACE_EXACT && (read_wall(body, LS_GLIDE_RADIUS).distance < 0 ||
                                                         read_wall(body, -LS_GLIDE_RADIUS).distance < 0);
    if (wall.distance >= 0 && !leans_in) {
        return false;
    }
    take_hold(body, wall);
    ls_body_emit(body, LS_EVENT_CLUNG, 0);
    return true;
}

static void leap_off(const ls_body *body) {
    ls_player *player = body->player;
    ls_end_move(body);
    player->rolling = true;
    player->ball = true;
    player->facing = (int8_t)-player->facing;
    player->xsp = LEAP_SPEED * player->facing;
    player->ysp = -LEAP_SPEED;
    player->jumping = true;
    ls_body_emit(body, LS_EVENT_JUMPED, 0);
}

static int32_t clamber_up_frames(const ls_body *body) {
    return body->character->standing_tall / CLAMBER_STEP + 1;
}

static bool has_room_to_clamber(const ls_body *body) {
    const int32_t rise = clamber_up_frames(body) * CLAMBER_STEP;
    ls_sensor above = ls_body_sensor(body, LS_UP, 0, 0, LS_SEEK_SIDES);
    above.ahead = rise + LS_HEAD_CLEARANCE;
    return ls_terrain_cast(body->terrain, above) == above.ahead;
}

static void climb_up(const ls_body *body) {
    ls_player *player = body->player;
    const ls_reading next = read_wall(body, -1);
    if (headroom(body) <= 0) {
        return;
    }
    if (is_in_grip(next)) {
        ls_body_shift(body, LS_UP, 1);
        hold(body, next);
        player->ysp = -CLIMB_SPEED;
    } else if (has_room_to_clamber(body)) {
        player->move = LS_MOVE_CLAMBER;
    }
}

static void climb_down(const ls_body *body) {
    const ls_reading next = read_wall(body, 1);
    const ls_reading floor = ls_body_sense(body, LS_DOWN, body->character->standing_tall, 0, LS_SEEK_TOP);
    const bool at_foot = floor.distance <= 0 && (!ls_is_break(floor, 0) || floor.distance < -LS_SNAP_RANGE);
    body->player->ysp = CLIMB_SPEED;
    if (at_foot || !is_in_grip(next)) {
        ls_let_go(body);
    } else {
        ls_body_shift(body, LS_DOWN, 1);
        hold(body, next);
    }
}

/// Up by the standing height, then across. Where there was only a notch or a step, the climb goes on.
static void clamber(const ls_body *body) {
    ls_player *player = body->player;
    const int32_t across = ++player->move_frames - clamber_up_frames(body);
    const ls_reading wall = read_wall(body, 0);
    if (across <= 0) {
        ls_body_shift(body, LS_UP, CLAMBER_STEP);
    } else if (is_wall(wall) && wall.distance < CLAMBER_STEP) {
        take_hold(body, wall);
    } else if (across <= CLAMBER_ACROSS_FRAMES) {
        ls_body_shift(body, ls_side(player->facing), CLAMBER_STEP);
    } else {
        ls_end_move(body);
        player->ysp = CLIMB_SPEED;
    }
}

void ls_wall_frame(const ls_body *body) {
    ls_halt(body->player);
    if (body->player->move == LS_MOVE_CLAMBER) {
        clamber(body);
    } else if (body->jump_pressed) {
        leap_off(body);
    } else if (!is_in_grip(read_wall(body, 0))) {
        ls_let_go(body);
    } else if (body->held & LS_BUTTON_UP) {
        climb_up(body);
    } else if (body->held & LS_BUTTON_DOWN) {
        climb_down(body);
    }
}
