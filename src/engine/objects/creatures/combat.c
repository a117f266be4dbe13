// The player against a creature's body: harm, armour, hits and the score.
#include "engine/objects/creatures/life.h"

enum { BOSS_POINTS = 1000, LONG_CHAIN = 16, LONG_CHAIN_POINTS = 10000, SHELL_BOUNCE = LS_PX(3) };

/// The way that the player came at it. One on the ground always comes from the side.
static ls_direction approach(const ls_turn_context *turn, const ls_object *self) {
    const ls_rect box = ls_creature_box(self);
    const int32_t y = ls_px(turn->from.y);
    if (turn->body.player->air && !ls_within(y, box.top, box.bottom)) {
        return y < box.top ? LS_DOWN : LS_UP;
    }
    return turn->from.x < self->at.x ? LS_RIGHT : LS_LEFT;
}

static ls_armour armour_against(const ls_object *self, ls_direction way) {
    const int32_t all_round = ls_phase_of(self)->part.values[LS_PHASE_ARMOUR];
    const int upright = way == LS_DOWN ? LS_BODY_TOP : LS_BODY_UNDERSIDE;
    const int level = ls_step_x(way) == ls_facing(self) ? LS_BODY_BACK : LS_BODY_FRONT;
    return (ls_armour)(all_round != 0 ? all_round - 1
                                      : ls_body_values(self)[ls_is_horizontal(way) ? level : upright]);
}

/// A glide sets its own speed in each frame, so it would undo a rebound.
static void break_glide(const ls_body *body) {
    if (body->player->move == LS_MOVE_GLIDE) {
        ls_let_go(body);
    }
}

static void bounce_off_shell(ls_turn_context *turn, const ls_object *self, ls_direction way) {
    ls_player *player = turn->body.player;
    ls_fixed *speed = ls_is_horizontal(way) ? &player->xsp : &player->ysp;
    const int32_t inward = ls_step_x(way) + ls_step_y(way);
    if (*speed * inward < 0) {
        return;
    }
    break_glide(&turn->body);
    *speed = -inward * ls_max(ls_abs(*speed), SHELL_BOUNCE);
    player->gsp = player->air ? player->gsp : player->xsp;
    ls_emit(turn->body.events, LS_EVENT_DEFLECTED, ls_centre(player), self->id);
}

static void rebound_from_kill(ls_player *player, const ls_object *self) {
    if (player->ysp < 0) {
        player->ysp += LS_PX(1);
    } else if (ls_px(player->y) < ls_px(self->at.y) && player->air) {
        player->ysp = -player->ysp;
    } else {
        player->ysp -= LS_PX(1);
    }
}

static void rebound_from_hit(const ls_body *body) {
    ls_player *player = body->player;
    break_glide(body);
    player->xsp = -player->xsp;
    player->ysp = -player->ysp;
    player->gsp = player->air ? player->gsp : -player->gsp;
}

static int32_t extend_chain(ls_turn_context *turn) {
    static const int32_t points[] = {100, 200, 500, 1000};
    const int32_t kills = ls_min(turn->progress->chain + 1, LONG_CHAIN);
    turn->progress->chain = turn->body.player->air ? kills : 0;
    return kills == LONG_CHAIN ? LONG_CHAIN_POINTS : points[ls_min(kills, LS_COUNT(points)) - 1];
}

void ls_destroy_creature(ls_turn_context *turn, ls_object *self, ls_foe kind) {
    self->spent = true;
    ls_send(turn, self, true);
    ls_emit(turn->body.events, kind == LS_BOSS ? LS_EVENT_BOSS_DEFEATED : LS_EVENT_ENEMY_DESTROYED, self->at,
            self->id);
    if (kind == LS_BOSS) {
        ls_recall_shots(turn, self);
    }
}

static void take_hit(ls_turn_context *turn, ls_object *self, ls_foe kind) {
    const int32_t left = ls_full_hit_points(self, kind) - ++self->kept;
    if (left > 0 || kind == LS_BOSS) {
        rebound_from_hit(&turn->body);
    } else {
        rebound_from_kill(turn->body.player, self);
    }
    if (left > 0) {
        self->memory[LS_LIFE_FLASH] = LS_HIT_FLASH + 1; // This frame is not one of them.
        ls_emit(turn->body.events, LS_EVENT_ENEMY_HIT, self->at, self->id);
        ls_change_phase_on_hit(turn, self, left);
        return;
    }
    const int32_t points = kind == LS_BOSS ? BOSS_POINTS : extend_chain(turn);
    ls_destroy_creature(turn, self, kind);
    ls_add_score(turn, points);
    ls_emit(turn->body.events, LS_EVENT_SCORED, self->at, points);
}

void ls_meet_creature(ls_turn_context *turn, ls_object *self, ls_foe kind) {
    const ls_rect box = ls_creature_box(self);
    const bool struck = ls_strikes(turn, box);
    if (self->memory[LS_LIFE_FLASH] > 0 || (!struck && !ls_touches(turn, box))) {
        return;
    }
    const ls_direction way = approach(turn, self);
    const ls_armour armour = ls_is_invincible(turn->body.player) ? LS_ARMOUR_NONE : armour_against(self, way);
    if (!struck) {
        ls_harm(turn, self->at.x, (ls_harm_kind)ls_body_values(self)[LS_BODY_HARM]);
    } else if (armour == LS_ARMOUR_SPIKES) {
        ls_hurt(turn, self->at.x);
    } else if (armour == LS_ARMOUR_SHELL) {
        bounce_off_shell(turn, self, way);
    } else {
        take_hit(turn, self, kind);
    }
}
