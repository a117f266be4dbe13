// The moves that decide where a creature goes. Each leaves in `speed` how it moved.
#include "engine/objects/creatures/life.h"
#include "engine/objects/route.h"

enum { USUAL_HOP = 48 };

typedef void travel(const ls_turn_context *turn, ls_object *self, const int32_t *move);

static bool flies(const ls_object *self) {
    return ls_body_values(self)[LS_BODY_FLIES];
}

/// How much of a step to the side stays within the move's range.
static ls_fixed within_range(const ls_object *self, const int32_t *move, ls_fixed step) {
    const ls_fixed room = LS_PX(move[LS_ACTION_RANGE]) - (self->at.x - self->home.x) * ls_sign(step);
    return move[LS_ACTION_RANGE] == 0 ? step : ls_clamp(room, 0, ls_abs(step)) * ls_sign(step);
}

/// Returns whether it went the whole way.
static bool go_across(const ls_turn_context *turn, ls_object *self, const int32_t *move, ls_fixed step,
                      bool on_foot) {
    const ls_fixed from = self->at.x;
    const ls_fixed allowed = within_range(self, move, step);
    const bool free = (on_foot ? ls_walk : ls_drift_across)(turn, self, allowed);
    self->speed.x = self->at.x - from;
    return free && allowed == step;
}

static void go_to_and_fro(const ls_turn_context *turn, ls_object *self, const int32_t *move, bool on_foot) {
    if (!go_across(turn, self, move, ls_move_speed(move) * ls_facing(self), on_foot)) {
        ls_face_toward(self, -ls_facing(self));
    }
}

/// Returns whether it is free to move: it flies, or it is on the ground.
static bool settle(const ls_turn_context *turn, ls_object *self) {
    if (!flies(self)) {
        return ls_stand_or_fall(turn, self);
    }
    self->speed = (ls_point){0, 0};
    self->memory[LS_LIFE_ALOFT] = false;
    return true;
}

static void rest(const ls_turn_context *turn, ls_object *self, const int32_t *move) {
    (void)move;
    settle(turn, self);
}

static void patrol(const ls_turn_context *turn, ls_object *self, const int32_t *move) {
    if (settle(turn, self)) {
        go_to_and_fro(turn, self, move, !flies(self));
    }
}

/// A step of at most `speed` from one point toward another.
static ls_point step_toward(ls_point from, ls_point to, ls_fixed speed) {
    const ls_point way = {to.x - from.x, to.y - from.y};
    const int32_t length = ls_length(way.x, way.y);
    return length <= speed ? way
                           : (ls_point){(ls_fixed)((int64_t)way.x * speed / length),
                                        (ls_fixed)((int64_t)way.y * speed / length)};
}

static void chase(const ls_turn_context *turn, ls_object *self, const int32_t *move) {
    const ls_player *player = turn->body.player;
    if (!settle(turn, self)) {
        return;
    }
    const ls_point from = self->at;
    const ls_point goal = {player->x, flies(self) ? player->y - LS_PX(move[LS_ACTION_HEIGHT]) : from.y};
    const ls_point step = step_toward(from, goal, ls_move_speed(move));
    ls_face_toward(self, ls_sign(ls_px(goal.x) - ls_px(from.x)));
    go_across(turn, self, move, step.x, !flies(self));
    if (flies(self)) {
        ls_drift_down(turn, self, step.y, LS_SEEK_SIDES);
        self->speed.y = self->at.y - from.y;
    }
}

/// Its centre at a distance along its path, held within the pen so that it can always be reached.
static ls_point place_on_path(const ls_turn_context *turn, const ls_object *self) {
    const ls_fixed gone = self->memory[LS_LIFE_ROUTE];
    const ls_point offset = ls_route_at(self->extras, ls_min(gone, 2 * ls_route_length(self->extras) - gone));
    return ls_within_pen(turn, self, (ls_point){self->home.x + offset.x, self->home.y + offset.y});
}

/// Through any terrain. One that has left its path first flies back to where it left it.
static void fly(const ls_turn_context *turn, ls_object *self, const int32_t *move) {
    const ls_fixed lap = ls_route_length(self->extras) * (ls_route_is_closed(self->extras) ? 1 : 2);
    ls_point goal = place_on_path(turn, self);
    if (lap > 0 && goal.x == self->at.x && goal.y == self->at.y) {
        self->memory[LS_LIFE_ROUTE] = (self->memory[LS_LIFE_ROUTE] + ls_move_speed(move)) % lap;
        goal = place_on_path(turn, self);
        self->speed = (ls_point){goal.x - self->at.x, goal.y - self->at.y};
    } else {
        self->speed = step_toward(self->at, goal, ls_move_speed(move));
    }
    self->at = (ls_point){self->at.x + self->speed.x, self->at.y + self->speed.y};
    self->memory[LS_LIFE_ALOFT] = false;
    ls_face_toward(self, ls_sign(self->speed.x));
}

/// The upward speed that gravity spends in this many pixels: a square root, found a bit at a time.
static ls_fixed launch_speed(int32_t height) {
    const int32_t square = 2 * LS_CREATURE_GRAVITY * LS_PX(height);
    ls_fixed root = 0;
    for (int32_t bit = 1 << 12; bit > 0; bit >>= 1) {
        root += (root + bit) * (root + bit) <= square ? bit : 0;
    }
    return root;
}

static bool can_hop(const ls_turn_context *turn, const ls_object *self, const int32_t *move, ls_fixed span) {
    ls_object trial = *self;
    return within_range(self, move, span) == span && ls_has_landing(turn, self, span) &&
           ls_walk(turn, &trial, LS_PX(ls_sign(span)));
}

/// It turns round rather than hop off a cliff, and hops on the spot if neither way is safe.
static void hop(const ls_turn_context *turn, ls_object *self, const int32_t *move) {
    if (!ls_stand_or_fall(turn, self) || !ls_is_due(self, move)) {
        return;
    }
    const ls_fixed rise = launch_speed(move[LS_ACTION_HEIGHT] != 0 ? move[LS_ACTION_HEIGHT] : USUAL_HOP);
    const ls_fixed span = ls_move_speed(move) * (2 * rise / LS_CREATURE_GRAVITY + 1);
    if (!can_hop(turn, self, move, span * ls_facing(self))) {
        ls_face_toward(self, -ls_facing(self));
    }
    const bool safe = can_hop(turn, self, move, span * ls_facing(self));
    self->speed = (ls_point){safe ? ls_move_speed(move) * ls_facing(self) : 0, -rise};
    self->memory[LS_LIFE_ALOFT] = true;
}

/// At the depth where it was placed, or lower if the water is.
static void swim(const ls_turn_context *turn, ls_object *self, const int32_t *move) {
    const int32_t water = turn->body.water;
    const ls_fixed level =
        water == LS_DRY ? self->home.y
                        : ls_max(self->home.y, LS_PX(water + 1 + ls_body_values(self)[LS_BODY_HEIGHT] / 2));
    int32_t *leaping = &self->memory[LS_LIFE_ALOFT];
    go_to_and_fro(turn, self, move, false);
    if (!*leaping && move[LS_ACTION_HEIGHT] > 0 && ls_is_due(self, move)) {
        *leaping = true;
        self->speed.y = -launch_speed(move[LS_ACTION_HEIGHT]);
    }
    if (!*leaping) {
        self->speed.y = ls_clamp(level - self->at.y, -LS_PX(1), LS_PX(1));
        ls_drift_down(turn, self, self->speed.y, LS_SEEK_SIDES);
        return;
    }
    const ls_fixed step = self->speed.y + LS_CREATURE_GRAVITY / 2;
    const ls_fixed allowed = ls_min(step, ls_max(level - self->at.y, 0));
    const bool free = ls_drift_down(turn, self, allowed, LS_SEEK_SIDES) && allowed == step;
    *leaping = free || step < 0;
    self->speed.y = free ? ls_min(self->speed.y + LS_CREATURE_GRAVITY, LS_FASTEST_FALL) : 0;
}

void ls_move_creature(const ls_turn_context *turn, ls_object *self) {
    static travel *const ways[] = {
        [LS_ACTION_PATROL] = patrol, [LS_ACTION_FLY] = fly,     [LS_ACTION_HOP] = hop,
        [LS_ACTION_SWIM] = swim,     [LS_ACTION_CHASE] = chase, [LS_ACTION_WAIT] = rest,
    };
    const ls_phase *phase = ls_phase_of(self);
    const int32_t *move = NULL;
    for (size_t i = 0; i < phase->move_count; i++) {
        move = phase->moves[i].values[LS_ACTION_KIND] <= LS_ACTION_WAIT ? phase->moves[i].values : move;
    }
    ways[move == NULL ? LS_ACTION_WAIT : move[LS_ACTION_KIND]](turn, self, move);
    self->at = ls_within_pen(turn, self, self->at);
}
