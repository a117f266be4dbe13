// Going into the super form and out of it. body.c gives its pace and its jump.
#include "engine/player/movement.h"

bool ls_transform(const ls_body *body) {
    if (body->player->super || body->character->super_top == 0) {
        return false;
    }
    body->player->super = true;
    body->player->super_frames = 0;
    ls_body_emit(body, LS_EVENT_TRANSFORMED, 1);
    return true;
}

void ls_revert(const ls_body *body) {
    if (body->player->super) {
        body->player->super = false;
        body->player->super_frames = 0;
        ls_body_emit(body, LS_EVENT_TRANSFORMED, 0);
    }
}

void ls_pay_for_super_form(const ls_body *body) {
    ls_player *player = body->player;
    if (!player->super) {
        return;
    }
    if (++player->super_frames >= LS_FRAMES_PER_SECOND) {
        player->super_frames = 0;
        player->rings = ls_decay(player->rings, 1);
    }
    if (player->rings <= 0 || player->state == LS_PLAYER_FINISHED) {
        ls_revert(body);
    }
}
