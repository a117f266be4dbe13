// The moves made curled up: the flash, the three of the elemental shields, and the drop dash.
#include "engine/player/movement.h"

enum {
    FLASH_FRAMES = 14,
    FIRE_DASH_SPEED = LS_PX(8),
    LIGHTNING_JUMP = -1408,
    PLUNGE_SPEED = LS_PX(8),
    BOUNCE = 1920,
    UNDERWATER_BOUNCE = LS_PX(4),
    DROP_DASH_SPEED = LS_PX(8),
    FASTEST_DROP_DASH = LS_PX(12),
};

static void use_shield(const ls_body *body) {
    ls_player *player = body->player;
    switch (player->shield) {
    case LS_SHIELD_NONE:
        player->move = LS_MOVE_FLASH;
        break;
    case LS_SHIELD_FIRE:
        player->move = LS_MOVE_FIRE_DASH;
        player->xsp = FIRE_DASH_SPEED * player->facing;
        player->gsp = player->xsp;
        player->ysp = 0;
        break;
    case LS_SHIELD_LIGHTNING:
        player->ysp = LIGHTNING_JUMP;
        player->jumping = false;
        break;
    case LS_SHIELD_BUBBLE:
        player->move = LS_MOVE_BOUNCE;
        ls_halt(player);
        player->ysp = PLUNGE_SPEED;
        break;
    default:
        return;
    }
    ls_body_emit(body, LS_EVENT_SHIELD_MOVE, player->shield);
}

void ls_start_dash(const ls_body *body) {
    ls_player *player = body->player;
    const bool elemental = body->rules->shield_moves && player->shield > LS_SHIELD_PLAIN;
    player->move = LS_MOVE_SPENT;
    player->drop_frames = body->rules->drop_dash && !elemental ? 1 : 0;
    if (body->rules->shield_moves) {
        use_shield(body);
    }
}

void ls_continue_dash(const ls_body *body) {
    ls_player *player = body->player;
    if (!player->rolling) {
        ls_forget_move(player); // A breath of air has uncurled it.
        return;
    }
    if (player->move == LS_MOVE_FLASH && ++player->move_frames >= FLASH_FRAMES) {
        player->move = LS_MOVE_SPENT;
    }
    if (!(body->held & LS_BUTTON_JUMP)) {
        player->drop_frames = 0;
    } else if (ls_within(player->drop_frames, 1, LS_DROP_DASH_FRAMES - 1) &&
               ++player->drop_frames == LS_DROP_DASH_FRAMES) {
        ls_body_emit(body, LS_EVENT_DROP_CHARGED, 0);
    }
}

void ls_drop_dash(const ls_body *body) {
    ls_player *player = body->player;
    ls_fixed kept = player->gsp / 4;
    if (player->xsp * player->facing < 0) {
        kept = player->angle == 0 ? 0 : player->gsp / 2;
    }
    player->gsp = ls_clamp(DROP_DASH_SPEED * player->facing + kept, -FASTEST_DROP_DASH, FASTEST_DROP_DASH);
    ls_body_emit(body, LS_EVENT_DASHED, 0);
}

void ls_bounce(const ls_body *body) {
    ls_player *player = body->player;
    if (player->air || player->move != LS_MOVE_BOUNCE) {
        return;
    }
    ls_forget_move(player);
    ls_project(player);
    ls_leap(player, player->underwater ? UNDERWATER_BOUNCE : BOUNCE);
    ls_body_emit(body, LS_EVENT_SHIELD_MOVE, LS_SHIELD_BUBBLE);
}
