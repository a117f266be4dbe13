// The moves that attack: volleys, dropped things, and weapons on chains.
#include "engine/objects/creatures/life.h"

enum {
    TURN = 65536,
    CHAIN_SPEED = 2, ///< Pixels a frame, so that a weapon never appears on top of the player.
    LONGEST_CHAIN = 256,
    LINK_SPACING = 9,
    SIGHT_WIDE = 240, ///< It holds its fire from further off, where the player could not see it.
    SIGHT_TALL = 176,
};

static ls_point muzzle(const ls_object *self, const int32_t *move) {
    return (ls_point){self->at.x + LS_PX(move[LS_ACTION_X]) * ls_facing(self),
                      self->at.y + LS_PX(move[LS_ACTION_Y])};
}

/// Clockwise by a share of TURN.
static ls_point turned(ls_point vector, int32_t angle) {
    const int64_t sine = ls_fine_sin(angle);
    const int64_t cosine = ls_fine_sin(angle + TURN / 4);
    return (ls_point){(ls_fixed)((vector.x * cosine - vector.y * sine) / TURN),
                      (ls_fixed)((vector.x * sine + vector.y * cosine) / TURN)};
}

static ls_point aimed(const ls_turn_context *turn, const ls_object *self, const int32_t *move) {
    const ls_fixed speed = ls_move_speed(move);
    const ls_point from = muzzle(self, move);
    const ls_point way = {turn->body.player->x - from.x, turn->body.player->y - from.y};
    const int32_t length = ls_length(way.x, way.y);
    if (move[LS_ACTION_AIM] == LS_AIM_PLAYER && length > 0) {
        return (ls_point){(ls_fixed)((int64_t)way.x * speed / length),
                          (ls_fixed)((int64_t)way.y * speed / length)};
    }
    if (move[LS_ACTION_AIM] >= LS_AIM_UP) {
        return (ls_point){0, move[LS_ACTION_AIM] == LS_AIM_UP ? -speed : speed};
    }
    return (ls_point){speed * ls_facing(self), 0};
}

static void fire_volley(ls_turn_context *turn, const ls_object *self, size_t index) {
    const int32_t *move = ls_phase_of(self)->moves[index].values;
    const bool drops = move[LS_ACTION_KIND] == LS_ACTION_DROP;
    const int32_t count = drops ? 1 : move[LS_ACTION_COUNT];
    const ls_point speed = drops ? (ls_point){0, 0} : aimed(turn, self, move);
    for (int32_t i = 0; i < count; i++) {
        const int32_t angle = (2 * i + 1 - count) * move[LS_ACTION_SPREAD] * (TURN / 2) / 360;
        ls_fire(turn, self, index, muzzle(self, move), turned(speed, angle));
    }
    ls_emit(turn->body.events, LS_EVENT_ENEMY_FIRED, self->at, self->id);
}

void ls_use_weapons(ls_turn_context *turn, ls_object *self) {
    const ls_phase *phase = ls_phase_of(self);
    const bool in_sight = ls_is_locked_in(turn, self) ||
                          ls_rects_touch(ls_rect_around(ls_centre(turn->body.player), SIGHT_WIDE, SIGHT_TALL),
                                         ls_creature_box(self));
    bool swings = false;
    for (size_t i = 0; i < phase->move_count; i++) {
        const int32_t *move = phase->moves[i].values;
        const int32_t kind = move[LS_ACTION_KIND];
        swings |= kind == LS_ACTION_SWING;
        if ((kind == LS_ACTION_SHOOT || kind == LS_ACTION_DROP) && in_sight && ls_is_due(self, move)) {
            fire_volley(turn, self, i);
        }
    }
    int32_t *chain = &self->memory[LS_LIFE_CHAIN];
    *chain = swings ? ls_min(*chain + CHAIN_SPEED, LONGEST_CHAIN) : 0;
}

/// From its pivot. It keeps the creature's own time, so that it does not jump at a change of phase.
static ls_point weapon_offset(const ls_object *self, const int32_t *move) {
    const int32_t period = move[LS_ACTION_EVERY];
    const int64_t time = self->memory[LS_LIFE_CLOCK] % period + period - move[LS_ACTION_DELAY] % period;
    const int32_t share = (int32_t)(time % period * TURN / period);
    const int32_t angle = move[LS_ACTION_ARC] == 360 ? share : ls_fine_sin(share) * move[LS_ACTION_ARC] / 720;
    return turned((ls_point){0, LS_PX(ls_min(move[LS_ACTION_LENGTH], self->memory[LS_LIFE_CHAIN]))}, angle);
}

static ls_point weapon_place(const ls_object *self, const int32_t *move) {
    const ls_point pivot = muzzle(self, move);
    const ls_point offset = weapon_offset(self, move);
    return (ls_point){pivot.x + offset.x, pivot.y + offset.y};
}

static bool is_out(const ls_object *self, const int32_t *move) {
    return move[LS_ACTION_KIND] == LS_ACTION_SWING && self->memory[LS_LIFE_CHAIN] > 0;
}

void ls_touch_missile(ls_turn_context *turn, const int32_t *move, ls_point at) {
    if (ls_touches(turn, ls_sized_box(at, move[LS_ACTION_SIZE], move[LS_ACTION_SIZE]))) {
        ls_harm(turn, at.x, (ls_harm_kind)move[LS_ACTION_HARM]);
    }
}

void ls_touch_weapons(ls_turn_context *turn, const ls_object *self) {
    const ls_phase *phase = ls_phase_of(self);
    for (const ls_part *move = phase->moves; move < phase->moves + phase->move_count; move++) {
        if (is_out(self, move->values) && ls_is_in_play(turn->body.player)) {
            ls_touch_missile(turn, move->values, weapon_place(self, move->values));
        }
    }
}

static void show_chain(const ls_display *display, ls_point from, ls_point to) {
    const int32_t links = ls_px(ls_length(to.x - from.x, to.y - from.y)) / LINK_SPACING + 1;
    for (int32_t i = 0; i < links; i++) {
        ls_show(display, "weapon_link", 0,
                (ls_point){from.x + (to.x - from.x) * i / links, from.y + (to.y - from.y) * i / links});
    }
}

void ls_show_missile(const ls_display *display, const ls_part *move, int64_t time, ls_sprite_use use) {
    const int32_t size = move->values[LS_ACTION_SIZE];
    if (move->picture.file[0] == '\0') {
        ls_show(display, "plain_shot", move->values[LS_ACTION_HARM], use.at);
    } else {
        ls_show_picture(display, &move->picture, time, use, ls_sized_box(use.at, size, size));
    }
}

void ls_show_weapons(const ls_display *display, const ls_object *self) {
    const ls_phase *phase = ls_phase_of(self);
    for (const ls_part *move = phase->moves; move < phase->moves + phase->move_count; move++) {
        if (is_out(self, move->values)) {
            const ls_point at = weapon_place(self, move->values);
            show_chain(display, muzzle(self, move->values), at);
            ls_show_missile(display, move, self->memory[LS_LIFE_CLOCK], (ls_sprite_use){.at = at});
        }
    }
}
