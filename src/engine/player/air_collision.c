// Walls, ceilings and landing in flight: M20 to M22, with V8 and V9 for faces at true angles.
#include "engine/player/movement.h"

enum { DEEP_CEILING = -20, LANDING_SLACK = 8, FASTEST_STEEP_LANDING = 4032 };

static bool hit_wall(const ls_body *body, ls_direction side) {
    ls_player *player = body->player;
    const ls_reading wall = ls_body_sense(body, side, LS_WALL_REACH, 0, LS_SEEK_SIDES);
    // A fast fall ends with the centre just above a slope. That is for the feet to land on.
    const bool is_floor = wall.face == LS_FACE_EXACT && ls_mode(wall.angle) == LS_DOWN && player->ysp >= 0;
    if (wall.distance >= 0 || wall.buried || is_floor) {
        return false;
    }
    ls_body_shift(body, side, wall.distance);
    player->xsp = 0;
    return true;
}

/// Whether a sensor's line starts in a shape, or on the far side of a thin one.
static bool is_cut_off(const ls_body *body, ls_reading reading, ls_direction side) {
    if (reading.buried || reading.distance >= 0 || !ls_is_true_face(reading)) {
        return reading.buried;
    }
    return ls_body_sense(body, side, ls_body_wide(body), 0, LS_SEEK_SIDES).distance < 0;
}

/// A vertical pair, less any sensor that is cut off from the centre, and with a spike between the two found
/// too.
static ls_pair read_vertically(const ls_body *body, ls_direction direction, ls_seek seek) {
    ls_pair pair = ls_body_pair(body, direction, seek);
    const bool left_cut_off = is_cut_off(body, pair.first, LS_LEFT);
    const bool right_cut_off = is_cut_off(body, pair.second, LS_RIGHT);
    if (left_cut_off) {
        pair.first = ls_no_reading();
    }
    if (right_cut_off) {
        pair.second = ls_no_reading();
    }
    if (left_cut_off || right_cut_off || ls_nearer(pair).distance >= 0) {
        const ls_reading between = ls_body_sense(body, direction, ls_body_tall(body), 0, seek);
        if (ls_is_true_face(between) && !between.buried && between.distance < ls_nearer(pair).distance) {
            return (ls_pair){between, between};
        }
    }
    return pair;
}

/// Whether a reading is of a ledge so close under a roof that a player who landed could never leave.
static bool is_cramped(const ls_body *body, ls_reading ground) {
    if (!ground.ledge || ground.distance >= 0) {
        return false;
    }
    const int32_t rise = body->character->standing_tall - ls_body_tall(body) - ground.distance;
    return ls_body_sense(body, LS_UP, rise + LS_HEAD_CLEARANCE, 0, LS_SEEK_SIDES).distance < 0;
}

static ls_pair read_floor(const ls_body *body) {
    const ls_pair feet = read_vertically(body, LS_DOWN, LS_SEEK_TOP);
    return is_cramped(body, ls_nearer(feet)) ? read_vertically(body, LS_DOWN, LS_SEEK_SIDES) : feet;
}

static ls_fixed along_wall(const ls_player *player, ls_angle angle) {
    return angle >= 128 ? -player->ysp : player->ysp;
}

static bool is_steep(ls_angle angle) {
    return ls_within(angle % 128, 32, 95);
}

static void land_falling(const ls_body *body, ls_reading ground) {
    ls_player *player = body->player;
    const ls_angle angle = ls_landing_angle(ground);
    ls_body_shift(body, LS_DOWN, ground.distance);
    if (is_steep(angle)) {
        player->xsp = 0;
        player->ysp = ls_min(player->ysp, FASTEST_STEEP_LANDING);
        player->gsp = along_wall(player, angle);
    } else if (ls_within(angle % 64, 16, 47)) {
        player->ysp >>= 1;
        player->gsp = along_wall(player, angle);
    } else {
        player->ysp = 0;
        player->gsp = player->xsp;
    }
    ls_body_land(body, ground);
}

static void land_gliding(const ls_body *body, ls_reading ground) {
    ls_body_shift(body, LS_DOWN, ground.distance);
    body->player->ysp = 0;
    body->player->gsp = body->player->xsp;
    ls_body_land(body, ground);
}

static int32_t deepest_landing(const ls_player *player) {
    return ls_px(player->ysp) + LANDING_SLACK;
}

/// M21.
static void collide_heading_down(const ls_body *body) {
    const ls_pair feet = read_floor(body);
    ls_reading ground = ls_nearer(feet);
    if (ground.distance >= 0) {
        return;
    }
    if (ls_max(feet.first.distance, feet.second.distance) < -deepest_landing(body->player)) {
        // Too deep for a tile or a ledge, but a solid shape is never fallen through.
        ground = ls_nearer(read_vertically(body, LS_DOWN, LS_SEEK_SIDES));
        if (ground.distance >= 0 || !ls_is_true_face(ground)) {
            return;
        }
    }
    land_falling(body, ground);
}

/// M21.
static void collide_heading_up(const ls_body *body) {
    ls_player *player = body->player;
    const ls_reading ceiling = ls_nearer(read_vertically(body, LS_UP, LS_SEEK_SIDES));
    if (ceiling.distance >= 0) {
        return;
    }
    ls_body_shift(body, LS_UP, ceiling.distance);
    const bool on_wings = ls_is_flying(player) || player->move == LS_MOVE_GLIDE;
    if (ls_has_angle(ceiling) && is_steep(ceiling.angle) && !on_wings) {
        player->gsp = along_wall(player, ceiling.angle);
        ls_body_land(body, ceiling);
    } else {
        player->ysp = 0;
    }
}

/// A flight can rise more slowly than the ground under it for long enough to be buried.
static void land_on_rising_ground(const ls_body *body) {
    const ls_pair feet = read_vertically(body, LS_DOWN, LS_SEEK_SIDES);
    if (ls_max(feet.first.distance, feet.second.distance) < 0) {
        land_gliding(body, ls_nearer(feet));
    }
}

/// M22.
static void collide_heading_sideways(const ls_body *body, ls_direction side) {
    ls_player *player = body->player;
    if (hit_wall(body, side)) {
        player->gsp = player->ysp;
        if (body->rules->wall_ends_air_checks) {
            return;
        }
    }
    const ls_reading ceiling = ls_nearer(read_vertically(body, LS_UP, LS_SEEK_SIDES));
    if (ceiling.distance <= DEEP_CEILING && side == LS_LEFT && body->rules->ignores_deep_ceiling) {
        hit_wall(body, LS_RIGHT);
    } else if (ceiling.distance < 0) {
        ls_body_shift(body, LS_UP, ceiling.distance);
        player->ysp = ls_max(player->ysp, 0);
    }
    // A drawn gap can be lower than the player, who would hang in it if its ceiling hid its floor.
    if (player->ysp >= 0 && (ceiling.distance >= 0 || ls_is_true_face(ceiling))) {
        const ls_reading ground = ls_nearer(read_floor(body));
        if (ground.distance < 0) {
            land_gliding(body, ground);
        }
    } else if (ls_is_flying(player) && ceiling.distance >= 0) {
        land_on_rising_ground(body);
    }
}

/// The highest jump-through face that a foot went under in this move.
static ls_reading crossed_ledge(const ls_body *body, ls_point move) {
    const ls_player *player = body->player;
    ls_reading highest = ls_no_reading();
    for (int32_t side = -1; body->terrain->grid.has_ledges && side <= 1; side++) {
        const ls_point foot = {player->x + LS_PX(side * ls_body_wide(body)),
                               player->y + LS_PX(ls_body_tall(body))};
        const ls_reading face = ls_terrain_crossed_floor(body->terrain, (ls_layer)player->layer, foot, move);
        if (face.ledge && face.distance < highest.distance) {
            highest = face;
        }
    }
    return is_cramped(body, highest) ? ls_no_reading() : highest;
}

void ls_collide_in_air(const ls_body *body, ls_point move) {
    ls_player *player = body->player;
    const ls_direction heading = (ls_direction)((ls_atan(player->xsp, player->ysp) - 32) & 192);
    // A ledge has no depth to be found in later: a fast fall, or a hop up a slope, must be caught now (V9).
    const ls_reading ledge = crossed_ledge(body, move);
    if (ledge.ledge &&
        (player->ysp < 0 || -ledge.distance > ls_min(ls_body_tall(body), deepest_landing(player)))) {
        (heading == LS_DOWN ? land_falling : land_gliding)(body, ledge);
    } else if (ls_is_horizontal(heading)) {
        collide_heading_sideways(body, heading);
    } else {
        hit_wall(body, LS_LEFT);
        hit_wall(body, LS_RIGHT);
        (heading == LS_DOWN ? collide_heading_down : collide_heading_up)(body);
    }
}
