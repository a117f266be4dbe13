#include "engine/player/movement.h"

enum { DROWNING_FRAMES = 120, FINISH_BRAKE = 32, DEEPEST_BURIAL = 32 };

static void move_under_control(const ls_body *body) {
    ls_player *player = body->player;
    ls_bounce(body); // Off an object, which is met after the player's frame.
    if (!player->air && player->move != LS_MOVE_SLIDE) {
        ls_end_move(body); // An object may set the player down without a landing.
    }
    if (player->air) {
        ls_air_frame(body);
        ls_bounce(body);
    } else if (player->move == LS_MOVE_SLIDE) {
        ls_slide_frame(body);
    } else if (player->rolling) {
        ls_rolling_frame(body);
    } else {
        ls_foot_frame(body);
    }
    if (player->shoes > 0 && --player->shoes == 0) {
        ls_body_change_pace(body, LS_PACE_DRY);
    }
    player->invulnerable = ls_decay(player->invulnerable, 1);
    ls_cross_water(body);
}

static void move_alive(const ls_body *body) {
    ls_player *player = body->player;
    const bool was_underwater = player->underwater;
    if (player->state == LS_PLAYER_HURT) {
        ls_hurt_frame(body);
    } else if (player->carried) {
        ls_forget_move(player);
        ls_cross_water(body);
    } else {
        move_under_control(body);
    }
    ls_body_keep_within_borders(body);
    player->invincible = ls_decay(player->invincible, 1);
    player->lost_ring_lock = ls_decay(player->lost_ring_lock, 1);
    ls_pay_for_super_form(body);
    if (!player->underwater || player->shield == LS_SHIELD_BUBBLE) {
        ls_refill_breath(player);
    } else if (was_underwater && player->state != LS_PLAYER_FINISHED) {
        ls_use_breath(body);
    }
}

void ls_player_frame(ls_body *body, ls_buttons held) {
    ls_player *player = body->player;
    body->held = player->state == LS_PLAYER_FINISHED ? 0 : held;
    body->jump_pressed = (body->held & ~player->held & LS_BUTTON_JUMP) != 0;
    player->held = held;
    player->pushing = false;
    player->balancing = false;
    player->looking_up = false;

    switch (player->state) {
    case LS_PLAYER_DROWNED:
        ls_sink(body);
        if (++player->state_frames == DROWNING_FRAMES) {
            player->state = LS_PLAYER_DEAD;
            player->state_frames = 0;
        }
        break;
    case LS_PLAYER_DEAD:
        ls_sink(body);
        player->state_frames++;
        break;
    case LS_PLAYER_FINISHED:
        player->gsp = ls_decay(player->gsp, FINISH_BRAKE);
        move_alive(body);
        player->state_frames = ls_min(player->state_frames + 1, INT32_MAX - 1);
        break;
    default:
        move_alive(body);
    }
}

static bool sweep(const ls_body *body, ls_point *at, ls_point to) {
    return ls_terrain_sweep(body->terrain, (ls_layer)body->player->layer, at, to, LS_SWEEP_STOP);
}

static bool same_pixel(ls_point a, ls_point b) {
    return ls_px(a.x) == ls_px(b.x) && ls_px(a.y) == ls_px(b.y);
}

/// A place in plain sight that is on the way round a corner; the next frame does the rest.
static ls_point part_way(const ls_body *body, ls_point from, ls_point to) {
    ls_point places[] = {from, {to.x, from.y}, {from.x, to.y}};
    sweep(body, &places[0], to);
    for (size_t i = 0; i < LS_COUNT(places); i++) {
        ls_point at = from;
        if (!same_pixel(places[i], from) && sweep(body, &at, places[i])) {
            return at;
        }
    }
    return from;
}

void ls_player_keep_path_clear(const ls_body *body, ls_point from) {
    ls_player *player = body->player;
    ls_point end = from;
    if (sweep(body, &end, ls_centre(player))) {
        return;
    }
    end = part_way(body, from, ls_centre(player));
    const bool fell_short = ls_length(end.x - player->x, end.y - player->y) > LS_PX(LS_SNAP_RANGE);
    player->x = end.x;
    player->y = end.y;
    if (fell_short && !player->air) {
        ls_wedge(body); // What it found to stand on is out of reach.
    }
    if (player->air && same_pixel(end, from)) {
        player->xsp = 0; // Or it would try the same move for ever.
        player->ysp = 0;
    }
}

void ls_player_dig_out(const ls_body *body) {
    static const ls_direction ways[] = {LS_DOWN, LS_LEFT, LS_RIGHT, LS_UP};
    int32_t least = DEEPEST_BURIAL;
    ls_direction way_in = LS_DOWN;
    for (size_t i = 0; i < LS_COUNT(ways); i++) {
        const ls_reading reading = ls_body_sense(body, ways[i], 0, 0, LS_SEEK_SIDES);
        if (!reading.buried) {
            return;
        }
        if (-reading.distance < least) {
            least = -reading.distance;
            way_in = ways[i];
        }
    }
    if (least < DEEPEST_BURIAL) {
        ls_body_shift(body, way_in, -least);
    }
}

void ls_player_settle(const ls_body *body) {
    ls_player *player = body->player;
    ls_player_dig_out(body);
    const ls_reading ground = ls_nearer(ls_body_pair(body, LS_DOWN, LS_SEEK_TOP));
    player->air = ground.distance > LS_SNAP_RANGE || ground.buried;
    if (!player->air) {
        ls_body_shift(body, LS_DOWN, ground.distance);
        player->angle = ls_landing_angle(ground);
        player->on_exact_ground = ls_is_true_face(ground);
    }
    player->underwater = ls_px(player->y) > body->water;
    player->pace = (uint8_t)ls_fitting_pace(player);
}
