// The three ways to meet an object: by the touch box, as a solid, and by passing a line.
#include "engine/objects/turn.h"

enum {
    TOUCH_WIDE = 8,
    TOUCH_INSET = 3,
    DUCK_DROP = 12,
    STEP_UP = 4,         ///< A solid no more than this far above the feet is stepped onto.
    SQUEEZE_ESCAPE = 26, ///< Wide enough that nothing as small as a monitor or a spring crushes.
    GATE_BELOW = 96,
    FLASH_REACH = 24,
};

bool ls_is_attacking(const ls_player *player) {
    return player->rolling || player->charging || player->move == LS_MOVE_GLIDE ||
           player->move == LS_MOVE_SLIDE || ls_is_invincible(player);
}

ls_rect ls_touch_box(const ls_turn_context *turn) {
    const ls_player *player = turn->body.player;
    ls_rect own = ls_rect_around(ls_centre(player), TOUCH_WIDE, ls_body_tall(&turn->body) - TOUCH_INSET);
    own.top += player->ducking ? DUCK_DROP : 0;
    return own;
}

bool ls_touches(const ls_turn_context *turn, ls_rect box) {
    return ls_rects_touch(ls_touch_box(turn), box);
}

bool ls_strikes(const ls_turn_context *turn, ls_rect box) {
    const ls_player *player = turn->body.player;
    if (player->move == LS_MOVE_FLASH) {
        return ls_rects_touch(ls_rect_around(ls_centre(player), FLASH_REACH, FLASH_REACH), box);
    }
    return ls_is_attacking(player) && ls_touches(turn, box);
}

int32_t ls_power_reach(const ls_player *player) {
    if (player->shield == LS_SHIELD_LIGHTNING) {
        return LS_RING_PULL_REACH;
    }
    return player->move == LS_MOVE_FLASH ? FLASH_REACH : 0;
}

ls_rect ls_solid_box(ls_point centre, int32_t wide, int32_t tall) {
    const ls_rect box = ls_rect_around(centre, wide, tall);
    return (ls_rect){box.left, box.top, box.right - 1, box.bottom - 1};
}

/// The way in by the nearest face, for a player who was in the box already.
static ls_direction shallowest_way(ls_rect body, ls_rect box) {
    const int32_t from_above = body.bottom - box.top;
    const int32_t from_left = body.right - box.left;
    const int32_t from_right = box.right - body.left;
    const int32_t from_side = ls_min(from_left, from_right);
    if (from_above <= from_side) {
        return LS_DOWN;
    }
    if (box.bottom - body.top < from_side) {
        return LS_UP;
    }
    return from_left <= from_right ? LS_RIGHT : LS_LEFT;
}

bool ls_meets_solid(const ls_turn_context *turn, ls_rect box, ls_direction *way) {
    const ls_player *player = turn->body.player;
    const ls_rect was = ls_rect_around(turn->from, LS_WALL_REACH, turn->from_tall);
    const ls_rect now = ls_rect_around(ls_centre(player), LS_WALL_REACH, ls_body_tall(&turn->body));
    const bool in_line = now.right >= box.left && now.left <= box.right;
    const bool was_in_line = was.right >= box.left && was.left <= box.right;

    if (was.bottom < box.top + STEP_UP) {
        *way = LS_DOWN;
        return in_line && now.bottom + 1 >= box.top && (!player->air || player->ysp >= 0);
    }
    if (was.top > box.bottom && was_in_line) {
        *way = LS_UP;
        return in_line && now.top <= box.bottom;
    }
    if (now.top > box.bottom || now.bottom < box.top) {
        return false;
    }
    if (was_in_line) {
        *way = shallowest_way(now, box);
        return in_line && (*way != LS_DOWN || !player->air || player->ysp >= 0);
    }
    *way = was.right < box.left ? LS_RIGHT : LS_LEFT;
    return *way == LS_RIGHT ? now.right >= box.left : now.left <= box.right;
}

static void stand_on(ls_turn_context *turn, ls_rect box) {
    const ls_body *body = &turn->body;
    ls_player *player = body->player;
    ls_body_shift(body, LS_DOWN, box.top - 1 - ls_body_tall(body) - ls_px(player->y));
    player->ysp = 0;
    if (player->air || player->angle != 0) {
        player->gsp = player->xsp;
        player->angle = 0;
    }
    if (player->air) {
        ls_body_land(body, ls_no_reading());
    }
    player->on_object = true;
    turn->supported = true;
}

static void stop_beside(const ls_body *body, ls_rect box, ls_direction way) {
    ls_player *player = body->player;
    const int32_t x = way == LS_RIGHT ? box.left - 1 - LS_WALL_REACH : box.right + 1 + LS_WALL_REACH;
    ls_body_shift(body, LS_RIGHT, x - ls_px(player->x));
    if (player->xsp * ls_step_x(way) > 0) {
        // Resting against the face makes the next push meet it at once, so the speeds stay 0.
        player->x = way == LS_RIGHT ? player->x | 255 : player->x & ~255;
        player->pushing = !player->air && player->facing == ls_step_x(way);
        player->xsp = 0;
        player->gsp = 0;
    }
}

/// Between the ground and the box: pushed out if near its end, stopped if walking in, and otherwise dead.
static void squeeze(ls_turn_context *turn, ls_rect box) {
    ls_player *player = turn->body.player;
    const int32_t from_left = ls_px(player->x) + LS_WALL_REACH - box.left;
    const int32_t from_right = box.right - ls_px(player->x) + LS_WALL_REACH;
    if (ls_min(from_left, from_right) < SQUEEZE_ESCAPE) {
        stop_beside(&turn->body, box, from_left <= from_right ? LS_RIGHT : LS_LEFT);
    } else if (ls_px(turn->from.y) + turn->from_tall - 2 * ls_body_tall(&turn->body) > box.bottom) {
        player->x = turn->from.x;
        player->y = turn->from.y;
        ls_halt(player);
    } else {
        ls_kill(turn);
    }
}

void ls_stop_at_solid(ls_turn_context *turn, ls_rect box, ls_direction way) {
    const ls_body *body = &turn->body;
    ls_player *player = body->player;
    if (way == LS_DOWN) {
        stand_on(turn, box);
    } else if (way != LS_UP) {
        stop_beside(body, box, way);
    } else if (player->air) {
        ls_body_shift(body, LS_DOWN, box.bottom + 1 + ls_body_tall(body) - ls_px(player->y));
        player->ysp = ls_max(player->ysp, 0);
    } else {
        squeeze(turn, box);
    }
}

ls_rect ls_solid_body(const ls_turn_context *turn) {
    return ls_rect_around(ls_centre(turn->body.player), LS_WALL_REACH, ls_body_tall(&turn->body));
}

/// Whether the head is in a solid, too far from its ends to slip out.
static bool is_under_solid(const ls_turn_context *turn) {
    const ls_rect column = ls_rect_grow(ls_solid_body(turn), -LS_WALL_REACH, 0);
    const int32_t escape = SQUEEZE_ESCAPE - LS_WALL_REACH;
    return ls_room(turn, ls_rect_moved(column, -escape, 0), LS_UP, 0) < 0 &&
           ls_room(turn, column, LS_UP, 0) < 0 &&
           ls_room(turn, ls_rect_moved(column, escape, 0), LS_UP, 0) < 0;
}

/// The body less what can step on to a solid.
static ls_rect flank(const ls_turn_context *turn) {
    return ls_rect_grow(ls_solid_body(turn), 0, -STEP_UP);
}

void ls_shove_player(ls_turn_context *turn, const ls_fit *before, ls_direction way, ls_shove_kind kind) {
    const ls_body *body = &turn->body;
    const ls_player unmoved = *body->player;
    bool crushed = !ls_shove(body, before, way, kind);
    if (way == LS_UP) {
        crushed |= body->player->y < unmoved.y && is_under_solid(turn);
    } else if (ls_room(turn, way == LS_DOWN ? ls_solid_body(turn) : flank(turn), way, 0) < 0) {
        *body->player = unmoved;
        crushed = ls_is_squashed(body, way);
    }
    if (crushed) {
        ls_crush(turn);
    }
}

void ls_crush_if_pinned(ls_turn_context *turn, ls_direction way) {
    const bool on_solid = way == LS_UP ? is_under_solid(turn) : ls_room(turn, flank(turn), way, 0) < 0;
    if (on_solid || ls_is_squashed(&turn->body, way)) {
        ls_crush(turn);
    }
}

ls_rect ls_gate_reach(ls_point at, int32_t above) {
    return (ls_rect){ls_px(at.x), ls_px(at.y) - above, ls_px(at.x), ls_px(at.y) + GATE_BELOW};
}

bool ls_passes_gate(const ls_turn_context *turn, ls_point at, int32_t above) {
    const ls_player *player = turn->body.player;
    const ls_rect gate = ls_gate_reach(at, above);
    const int32_t from = ls_px(turn->from.x);
    const int32_t to = ls_px(player->x);
    if (!ls_within(gate.left, ls_min(from, to), ls_max(from, to)) ||
        !ls_within(ls_px(player->y), gate.top, gate.bottom)) {
        return false;
    }
    // Looking from the player's end lets the post itself be sunk a little into the ground.
    const int32_t drop = ls_px(at.y) - ls_px(player->y);
    const ls_sensor sight = {
        .x = gate.left,
        .y = ls_px(player->y),
        .direction = drop > 0 ? LS_DOWN : LS_UP,
        .layer = (ls_layer)player->layer,
        .seek = LS_SEEK_SIDES,
        .ahead = ls_abs(drop) - turn->body.character->standing_tall - 1,
    };
    return sight.ahead <= 0 || ls_terrain_cast(turn->body.terrain, sight) == sight.ahead;
}
