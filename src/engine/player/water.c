// Crossing the water line, and breath: M24, W11, W12, W14 and W15.
#include "engine/player/movement.h"

enum { FAST_EXIT = -1024, FASTEST_EXIT = -4096, ALARM_BREATH = 12 };

void ls_cross_water(const ls_body *body) {
    ls_player *player = body->player;
    const bool underwater = ls_px(player->y) > body->water;
    if (underwater && (player->shield == LS_SHIELD_FIRE || player->shield == LS_SHIELD_LIGHTNING)) {
        player->shield = LS_SHIELD_NONE;
    }
    if (underwater == player->underwater) {
        return;
    }
    player->underwater = underwater;
    if (underwater) {
        player->pace = LS_PACE_UNDERWATER;
        player->xsp >>= 1;
        player->ysp >>= 2;
    } else {
        ls_body_change_pace(body, LS_PACE_DRY);
        if (!body->rules->fast_water_exit_is_not_doubled || player->ysp >= FAST_EXIT) {
            player->ysp *= 2;
        }
        player->ysp = ls_max(player->ysp, FASTEST_EXIT);
    }
    if (body->water != LS_DRY) {
        ls_emit(body->events, LS_EVENT_SPLASHED, (ls_point){player->x, LS_PX(body->water)}, 0);
    }
}

void ls_refill_breath(ls_player *player) {
    player->breath = LS_FULL_BREATH;
    player->breath_frames = 0;
}

static void drown(const ls_body *body) {
    ls_player *player = body->player;
    ls_take_off(player);
    ls_forget_move(player);
    ls_revert(body);
    player->state = LS_PLAYER_DROWNED;
    player->state_frames = 0;
    player->invulnerable = 0;
    ls_halt(player);
    ls_body_emit(body, LS_EVENT_DROWNED, 0);
}

void ls_use_breath(const ls_body *body) {
    ls_player *player = body->player;
    if (++player->breath_frames < LS_FRAMES_PER_SECOND) {
        return;
    }
    player->breath_frames = 0;
    if (player->breath == 0) {
        drown(body);
        return;
    }
    player->breath--;
    if (player->breath > ALARM_BREATH) {
        if (player->breath % 5 == 0) {
            ls_body_emit(body, LS_EVENT_BREATH_CHIME, player->breath);
        }
        return;
    }
    ls_body_emit(body, LS_EVENT_BREATH_ALARM, player->breath);
    if (player->breath % 2 == 0 && player->breath > 0) {
        ls_body_emit(body, LS_EVENT_BREATH_COUNTDOWN, player->breath / 2 - 1);
    }
}
