#include "engine/player/movement.h"

static const ls_pace_values paces[] = {
    [LS_PACE_DRY] = {1536, 12, 128},
    [LS_PACE_UNDERWATER] = {768, 6, 64},
    [LS_PACE_SHOES] = {3072, 24, 128},
};

ls_pair ls_body_pair(const ls_body *body, ls_direction direction, ls_seek seek) {
    const int32_t aside = ls_first_aside(body, direction);
    return (ls_pair){ls_body_sense(body, direction, ls_body_tall(body), aside, seek),
                     ls_body_sense(body, direction, ls_body_tall(body), -aside, seek)};
}

ls_pace_values ls_body_pace(const ls_body *body) {
    if (!body->player->super) {
        return paces[body->player->pace];
    }
    const ls_character *character = body->character;
    const int32_t share = body->player->underwater ? 2 : 1;
    return (ls_pace_values){character->super_top / share, character->super_accel / share,
                            character->super_brake / share};
}

ls_fixed ls_body_jump(const ls_body *body) {
    if (body->player->underwater) {
        return body->character->underwater_jump;
    }
    return body->player->super ? body->character->super_jump : body->character->jump;
}

ls_pace ls_fitting_pace(const ls_player *player) {
    if (player->underwater) {
        return LS_PACE_UNDERWATER;
    }
    return player->shoes > 0 ? LS_PACE_SHOES : LS_PACE_DRY;
}

void ls_body_change_pace(const ls_body *body, ls_pace classic) {
    body->player->pace =
        (uint8_t)(body->rules->shoes_respect_water ? ls_fitting_pace(body->player) : classic);
}

ls_fixed ls_speed_up(ls_fixed speed, int32_t side, ls_fixed step, ls_fixed top, bool cuts_to_top) {
    if (!cuts_to_top && speed * side >= top) {
        return speed;
    }
    return ls_min(speed * side + step, top) * side;
}

void ls_project(ls_player *player) {
    player->gsp = ls_clamp(player->gsp, -LS_SPEED_CEILING, LS_SPEED_CEILING);
    player->xsp = ls_cos(player->angle) * player->gsp >> 8;
    player->ysp = ls_sin(player->angle) * player->gsp >> 8;
}

/// Where a move to `x` ends. Meeting a border stops the player.
static ls_fixed stop_at_border(const ls_body *body, ls_fixed x) {
    const ls_fixed inside =
        ls_max(ls_min(x, LS_PX(body->terrain->width - LS_RIGHT_BORDER)), LS_PX(LS_LEFT_BORDER));
    if (inside != x) {
        body->player->xsp = 0;
        body->player->gsp = 0;
    }
    return inside;
}

bool ls_body_move(const ls_body *body, ls_point move, ls_sweep_mode mode) {
    ls_player *player = body->player;
    ls_point at = ls_centre(player);
    const ls_point to = {stop_at_border(body, at.x + move.x), at.y + move.y};
    const bool arrived = ls_terrain_sweep(body->terrain, (ls_layer)player->layer, &at, to, mode);
    player->x = at.x;
    player->y = at.y;
    return arrived;
}

void ls_body_shift(const ls_body *body, ls_direction direction, int32_t pixels) {
    if (pixels != 0) {
        const ls_point move = {LS_PX(ls_step_x(direction) * pixels), LS_PX(ls_step_y(direction) * pixels)};
        ls_body_move(body, move, LS_SWEEP_STOP);
    }
}

void ls_body_keep_within_borders(const ls_body *body) {
    body->player->x = stop_at_border(body, body->player->x);
}

static int32_t curl_drop(const ls_body *body) {
    return body->character->standing_tall - body->character->ball_tall;
}

void ls_body_curl(const ls_body *body) {
    ls_end_move(body);
    body->player->rolling = true;
    body->player->ball = true;
    body->player->ducking = false;
    ls_body_shift(body, LS_DOWN, curl_drop(body));
}

static void uncurl_toward(const ls_body *body, ls_direction direction) {
    if (body->player->ball || !body->rules->unrolls_by_hitbox) {
        ls_body_shift(body, direction, curl_drop(body));
    }
    body->player->rolling = false;
    body->player->ball = false;
}

void ls_body_uncurl(const ls_body *body) {
    if (body->player->rolling) {
        uncurl_toward(body, LS_UP);
    }
}

void ls_take_off(ls_player *player) {
    player->air = true;
    player->wedged = false;
    player->on_object = false;
}

void ls_leap(ls_player *player, ls_fixed force) {
    player->xsp += ls_cos(player->angle - 64) * force >> 8;
    player->ysp += ls_sin(player->angle - 64) * force >> 8;
    ls_take_off(player);
    player->jumping = true;
}

static void recover_from_hurt(ls_player *player) {
    ls_halt(player);
    player->state = LS_PLAYER_NORMAL;
    player->forced_roll = false;
    player->charging = false;
}

void ls_body_land(const ls_body *body, ls_reading ground) {
    ls_player *player = body->player;
    player->angle = ls_landing_angle(ground);
    player->on_exact_ground = ls_is_true_face(ground);
    player->air = false;
    player->jumping = false;
    player->roll_jump = false;
    player->ducking = false;
    const bool narrows = ls_has_glide_radii(player) && ground.face != LS_FACE_MISSING;
    const bool stays_curled = ls_land_move(body);
    if (!player->forced_roll && !stays_curled) {
        const bool by_hitbox = body->rules->unrolls_by_hitbox;
        if (player->rolling) {
            uncurl_toward(body, by_hitbox && ls_within(player->angle, 64, 191) ? LS_DOWN : LS_UP);
        } else if (by_hitbox) {
            player->ball = false;
        }
    }
    if (narrows && ls_choose_footing(body, ls_read_feet(body)).distance > LS_SNAP_RANGE) {
        ls_wedge(body); // Only the glide's wider stance reached the ground.
    }
    if (player->state == LS_PLAYER_HURT) {
        recover_from_hurt(player);
    }
    ls_body_emit(body, LS_EVENT_LANDED, 0);
}
