// What the feet stand on, and when they lose it: M16 and M17, with V4, V6, V7 and V9 for faces at true
// angles.
#include "engine/player/movement.h"

enum {
    SNAP_BEYOND_SPEED = 4,
    SLIP_SPEED = 640,
    SLIP_LOCK = 30,
    SLIDE_PUSH = 128,
    STEEPEST_READABLE = 53, ///< How far from square a face may be for sensors to follow it.
};

ls_pair ls_read_feet(const ls_body *body) {
    return ls_body_pair(body, ls_mode(body->player->angle), LS_SEEK_TOP);
}

static bool can_stand_on(const ls_body *body, ls_reading reading) {
    return !ls_is_true_face(reading) || (!reading.buried && reading.distance >= -LS_SNAP_RANGE &&
                                         !ls_is_break(reading, body->player->angle));
}

/// A foot's reading if it can be stood on. Jump-through faces that cannot are looked through.
static ls_reading usable(const ls_body *body, ls_direction direction, int32_t aside, ls_reading reading) {
    while (reading.ledge && !can_stand_on(body, reading)) {
        ls_sensor below = ls_body_sensor(body, direction, ls_body_tall(body), aside, LS_SEEK_TOP);
        below.behind = -reading.distance - 2;
        reading = ls_terrain_sense(body->terrain, &below);
    }
    return can_stand_on(body, reading) ? reading : ls_no_reading();
}

static ls_reading nearer_usable(const ls_body *body, ls_direction direction, ls_pair feet) {
    const int32_t aside = ls_first_aside(body, direction);
    return ls_nearer(
        (ls_pair){usable(body, direction, aside, feet.first), usable(body, direction, -aside, feet.second)});
}

ls_reading ls_choose_footing(const ls_body *body, ls_pair feet) {
    const ls_direction down = ls_mode(body->player->angle);
    const ls_reading footing = nearer_usable(body, down, feet);
    if (footing.face != LS_FACE_MISSING || !body->player->on_exact_ground) {
        return footing;
    }
    // A post can be narrower than the stance.
    const ls_reading between = ls_body_sense(body, down, ls_body_tall(body), 0, LS_SEEK_TOP);
    const bool holds = ls_is_true_face(between) && !between.buried && between.distance <= 1 &&
                       !ls_is_break(between, body->player->angle) &&
                       (!between.ledge || between.distance >= -LS_SNAP_RANGE);
    return holds ? between : footing;
}

static int32_t snap_limit(const ls_body *body, ls_direction direction) {
    if (!body->rules->snap_follows_speed) {
        return LS_SNAP_RANGE;
    }
    const ls_fixed speed = ls_is_horizontal(direction) ? body->player->ysp : body->player->xsp;
    return ls_min(ls_abs(ls_px(speed)) + SNAP_BEYOND_SPEED, LS_SNAP_RANGE);
}

static void step_onto(const ls_body *body, ls_direction direction, ls_reading footing) {
    ls_player *player = body->player;
    if (footing.face == LS_FACE_EXACT) {
        player->angle = footing.angle;
    }
    player->on_exact_ground = true;
    player->wedged = false;
    ls_body_shift(body, direction, footing.distance);
}

/// Just past an outward corner that changes the mode, only the old mode's feet still reach the ground (V4).
static bool hold_across_modes(const ls_body *body) {
    const ls_angle angle = body->player->angle;
    const ls_direction down = ls_mode(angle);
    const ls_direction other = ls_quarter((int32_t)down + 64 * ls_sign(ls_turn((int32_t)down, angle)));
    if (other == down || ls_abs(ls_turn((int32_t)other, angle)) > STEEPEST_READABLE) {
        return false;
    }
    const ls_reading footing = nearer_usable(body, other, ls_body_pair(body, other, LS_SEEK_TOP));
    if (footing.face != LS_FACE_EXACT || footing.distance > snap_limit(body, other)) {
        return false;
    }
    step_onto(body, other, footing);
    return true;
}

static bool is_held_by_walls(const ls_body *body) {
    const ls_reading between = ls_body_sense(body, LS_DOWN, ls_body_tall(body), 0, LS_SEEK_SIDES);
    return ls_min(ls_nearer(ls_body_pair(body, LS_DOWN, LS_SEEK_SIDES)).distance, between.distance) <=
           LS_SNAP_RANGE;
}

/// A face ahead that turns inward is run into. Across a gap, it is the one before an outward corner, which
/// the new mode's feet still see; stepping back onto it would go round and round.
static bool is_behind(const ls_player *player, ls_reading footing) {
    return footing.face == LS_FACE_EXACT && footing.distance > 1 &&
           ls_mode(footing.angle) != ls_mode(player->angle) &&
           ls_turn(player->angle, footing.angle) * player->gsp < 0;
}

static void follow_true_faces(const ls_body *body, ls_reading footing, int32_t limit) {
    const bool behind = is_behind(body->player, footing);
    if (behind && hold_across_modes(body)) {
        return;
    }
    if (footing.distance <= (behind ? SNAP_BEYOND_SPEED : limit)) {
        step_onto(body, ls_mode(body->player->angle), footing);
    } else if (!(body->player->wedged ? is_held_by_walls(body) : hold_across_modes(body))) {
        ls_take_off(body->player);
    }
}

static void follow_tiles(const ls_body *body, ls_reading footing, int32_t limit) {
    ls_player *player = body->player;
    const ls_direction down = ls_mode(player->angle);
    const bool rejected =
        body->rules->rejects_sharp_turns && ls_abs(ls_turn(player->angle, footing.angle)) >= LS_SHARPEST_TURN;
    player->angle = ls_has_angle(footing) && !rejected ? footing.angle : (ls_angle)ls_quarter(player->angle);
    player->on_exact_ground = false;
    player->wedged = false;
    if (footing.distance > limit) {
        ls_take_off(player);
    } else if (footing.distance >= -LS_SNAP_RANGE) {
        ls_body_shift(body, down, footing.distance);
    }
}

static void follow(const ls_body *body, ls_reading footing, int32_t limit) {
    if (ls_is_true_face(footing) || (footing.face == LS_FACE_MISSING && body->player->on_exact_ground)) {
        follow_true_faces(body, footing, limit);
    } else {
        follow_tiles(body, footing, limit);
    }
}

void ls_follow_ground(const ls_body *body, ls_pair feet) {
    ls_player *player = body->player;
    const ls_reading footing = ls_choose_footing(body, feet);
    if (player->on_object && !ls_within(footing.distance, -LS_SNAP_RANGE, -1)) {
        return; // The object decides, unless the ground rises through it.
    }
    player->on_object = false;
    follow(body, footing, snap_limit(body, ls_mode(player->angle)));
}

static void set_upright(ls_player *player) {
    player->angle = 0;
    player->wedged = true;
    player->on_exact_ground = true;
}

void ls_wedge(const ls_body *body) {
    set_upright(body->player);
    if (!is_held_by_walls(body)) {
        ls_take_off(body->player);
    }
}

void ls_stand_up(const ls_body *body) {
    set_upright(body->player);
    follow(body, ls_choose_footing(body, ls_read_feet(body)), LS_SNAP_RANGE);
}

void ls_slip(const ls_body *body) {
    ls_player *player = body->player;
    if (player->lock > 0) {
        player->lock--;
        return;
    }
    if (ls_abs(player->gsp) >= SLIP_SPEED) {
        return;
    }
    if (!body->rules->slides_before_falling) {
        if (ls_within(player->angle, 32, 223)) {
            player->lock = SLIP_LOCK;
            player->gsp = 0;
            ls_take_off(player);
        }
    } else if (ls_within(player->angle, 24, 231)) {
        player->lock = SLIP_LOCK;
        if (ls_within(player->angle, 48, 207)) {
            ls_take_off(player);
        } else {
            player->gsp += player->angle < 128 ? SLIDE_PUSH : -SLIDE_PUSH;
        }
    }
}
