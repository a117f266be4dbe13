// Moving along the ground. The classic step is one leap and a look at the feet, and is taken wherever it
// meets nothing awkward. Where it would meet a wall, a low roof or a tight bend, the move is made again a
// pixel at a time, which tells a curve that can be followed from a corner that cannot.
#include "engine/player/movement.h"

typedef enum passage {
    OPEN,
    TURNED, ///< Onto a face that this mode's feet cannot read.
    BLOCKED,
} passage;

static void note_pushing(ls_player *player) {
    player->pushing = player->facing == ls_sign(player->gsp);
}

/// Whole pixels that the centre gains in `direction` between two places.
static int32_t progress(ls_point from, ls_point to, ls_direction direction) {
    return ls_max((ls_px(to.x) - ls_px(from.x)) * ls_step_x(direction) +
                      (ls_px(to.y) - ls_px(from.y)) * ls_step_y(direction),
                  0);
}

static bool is_square_wall(const ls_player *player, ls_reading reading, ls_direction way) {
    return player->angle == 0 && reading.angle == way && !reading.buried;
}

void ls_push(const ls_body *body) {
    ls_player *player = body->player;
    const bool square = body->rules->pushes_at_square_angles && player->angle % 64 == 0;
    if (player->gsp == 0 || (ls_within(player->angle, 64, 191) && !square)) {
        return;
    }
    const ls_angle ahead = (ls_angle)(player->angle + (player->gsp < 0 ? 64 : -64));
    const ls_direction way = ls_mode(ahead);
    const ls_point next = {player->x + player->xsp, player->y + player->ysp};
    const bool lowered = ls_is_horizontal(way) && ahead % 64 < 8;
    ls_sensor sensor = ls_body_sensor(body, way, LS_WALL_REACH, lowered ? LS_WALL_DROP : 0, LS_SEEK_SIDES);
    sensor.x += ls_px(next.x) - ls_px(player->x);
    sensor.y += ls_px(next.y) - ls_px(player->y);
    sensor.behind += progress(ls_centre(player), next, way);
    sensor.ahead = -1;

    const ls_reading wall = ls_terrain_sense(body->terrain, &sensor);
    const bool upright = is_square_wall(player, wall, way) && wall.face == LS_FACE_EXACT;
    if (wall.distance >= 0 || (ls_is_true_face(wall) && !upright)) {
        return; // Other true faces may be slopes or stairs; ls_travel() decides.
    }
    const ls_direction back = ls_quarter(ahead);
    player->xsp += LS_PX(wall.distance * ls_step_x(back));
    player->ysp += LS_PX(wall.distance * ls_step_y(back));
    if (ls_is_horizontal(back)) {
        note_pushing(player);
        player->gsp = 0;
    }
}

static ls_direction way_ahead(const ls_player *player) {
    return ls_quarter((int32_t)ls_mode(player->angle) + (player->gsp < 0 ? 64 : -64));
}

static ls_reading leading_foot(const ls_player *player, ls_pair feet) {
    const ls_direction way = way_ahead(player);
    return way == LS_LEFT || way == LS_DOWN ? feet.first : feet.second;
}

static bool is_inside_true_face(ls_reading reading) {
    return reading.distance < 0 && ls_is_true_face(reading);
}

static bool can_follow(const ls_player *player, ls_reading reading) {
    return reading.face == LS_FACE_EXACT && !reading.buried && !ls_is_break(reading, player->angle);
}

static passage turn_onto(ls_player *player, ls_reading face) {
    if (ls_mode(face.angle) == ls_mode(player->angle)) {
        return OPEN;
    }
    player->angle = face.angle;
    return TURNED;
}

static ls_reading read_roof(const ls_body *body) {
    return ls_body_sense(body, ls_opposite(ls_mode(body->player->angle)), LS_HEAD_CLEARANCE, 0,
                         LS_SEEK_SIDES);
}

/// The body's own way: a wall at the height of M15's sensors, or a roof that comes down on it.
static passage check_body(const ls_body *body, const ls_body *before) {
    const ls_reading wall = ls_body_sense(body, way_ahead(body->player), LS_WALL_REACH, 0, LS_SEEK_SIDES);
    if (is_inside_true_face(wall) && !wall.buried) {
        return can_follow(body->player, wall) ? turn_onto(body->player, wall) : BLOCKED;
    }
    if (body->player->angle == 0) {
        const ls_direction way = way_ahead(body->player);
        const ls_reading low = ls_body_sense(body, way, LS_WALL_REACH, LS_WALL_DROP, LS_SEEK_SIDES);
        if (low.distance < 0 && low.face == LS_FACE_DETAIL && is_square_wall(body->player, low, way)) {
            return BLOCKED;
        }
    }
    const ls_reading roof = read_roof(body);
    return is_inside_true_face(roof) && roof.distance < read_roof(before).distance ? BLOCKED : OPEN;
}

/// The leading foot may not go deeper into a wall (V5) or under a step too high to take.
static passage check_foot(const ls_body *body, const ls_body *before, ls_reading foot) {
    ls_player *player = body->player;
    if (!is_inside_true_face(foot) || foot.ledge) {
        return OPEN;
    }
    const bool too_high = foot.distance < -LS_SNAP_RANGE;
    if (too_high && can_follow(player, foot) && turn_onto(player, foot) == TURNED) {
        return TURNED;
    }
    const bool inward = ls_turn(player->angle, foot.angle) * player->gsp < 0;
    if (!too_high && !(inward && ls_is_break(foot, player->angle))) {
        return OPEN;
    }
    return foot.distance < leading_foot(player, ls_read_feet(before)).distance ? BLOCKED : OPEN;
}

/// Moves and looks about, leaving in `feet` the readings to follow.
static passage advance(const ls_body *body, ls_point move, ls_pair *feet) {
    ls_player earlier = *body->player;
    ls_body before = *body;
    before.player = &earlier;
    if (!ls_body_move(body, move, LS_SWEEP_STOP)) {
        return BLOCKED;
    }
    *feet = ls_read_feet(body);
    if (body->player->gsp == 0) {
        // A border across a steep face leaves no way to go on, as a wall does.
        return earlier.gsp != 0 && earlier.on_exact_ground && ls_mode(earlier.angle) != LS_DOWN ? BLOCKED
                                                                                                : OPEN;
    }
    passage result = check_body(body, &before);
    if (result == OPEN) {
        result = check_foot(body, &before, leading_foot(body->player, *feet));
    }
    if (result == TURNED) {
        *feet = ls_read_feet(body);
    }
    return result;
}

/// Whether a leap from `from` has passed something low that the feet should have met on the way.
static bool leapt_past_something(const ls_body *body, ls_point from, ls_pair feet) {
    const ls_player *player = body->player;
    const ls_direction down = ls_mode(player->angle);
    const ls_direction way = way_ahead(player);
    const int32_t drop = LS_WALL_DROP * (ls_step_x(down) + ls_step_y(down));
    ls_sensor sensor = ls_body_sensor(body, way, LS_WALL_REACH, drop, LS_SEEK_TOP);
    sensor.behind += progress(from, ls_centre(player), way);
    sensor.ahead = -1;
    const ls_reading low = ls_terrain_sense(body->terrain, &sensor);
    const ls_reading foot = leading_foot(player, feet);
    const bool left_to_push = low.face == LS_FACE_EXACT && is_square_wall(player, low, way);
    return (is_inside_true_face(low) && !low.buried && !left_to_push &&
            (low.ledge || !can_follow(player, low))) ||
           (foot.ledge && foot.distance < -LS_SNAP_RANGE);
}

static void stop_at_wall(const ls_body *body) {
    ls_player *player = body->player;
    const bool slid_down = ls_mode(player->angle) != LS_DOWN && player->ysp > 0;
    note_pushing(player);
    ls_halt(player);
    if (slid_down) {
        ls_stand_up(body);
    } else {
        ls_follow_ground(body, ls_read_feet(body));
    }
}

/// The part of this frame's move from stride `from` up to stride `to`, of `count`.
static ls_point part_of_move(const ls_player *player, int32_t from, int32_t to, int32_t count) {
    return (ls_point){player->xsp * to / count - player->xsp * from / count,
                      player->ysp * to / count - player->ysp * from / count};
}

static void travel_by_pixels(const ls_body *body) {
    ls_player *player = body->player;
    const int32_t count = ls_px(ls_max(ls_abs(player->xsp), ls_abs(player->ysp))) + 1;
    for (int32_t stride = 0; stride < count; stride++) {
        const ls_player before = *player;
        ls_pair feet;
        if (advance(body, part_of_move(player, stride, stride + 1, count), &feet) == BLOCKED) {
            *player = before;
            stop_at_wall(body);
            return;
        }
        ls_follow_ground(body, feet);
        if (player->angle != before.angle) {
            ls_project(player);
        }
        if (player->air) {
            ls_body_move(body, part_of_move(player, stride + 1, count, count), LS_SWEEP_SLIDE);
            return;
        }
    }
}

void ls_travel(const ls_body *body) {
    ls_player *player = body->player;
    const ls_player before = *player;
    ls_pair feet;
    if (advance(body, (ls_point){player->xsp, player->ysp}, &feet) == OPEN &&
        (player->gsp == 0 || !leapt_past_something(body, ls_centre(&before), feet))) {
        ls_follow_ground(body, feet);
        return;
    }
    *player = before;
    travel_by_pixels(body);
}
