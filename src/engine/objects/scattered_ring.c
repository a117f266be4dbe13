// A lost ring: R6 to R10 and R12.
#include "engine/objects/turn.h"

enum {
    RADIUS = 8,
    GRAVITY = 24,
    LIFE = 256,
    BLINK_FROM = LIFE - 64,
    FLOOR_SEARCH = 512,
};

// What a ring remembers inside a wall: the floor's y, and its slope in 256ths.
enum { FLOOR_Y, FLOOR_SLOPE };

static ls_reading look(const ls_turn_context *turn, const ls_object *self, ls_direction direction,
                       ls_seek seek) {
    const int32_t step_x = ls_step_x(direction);
    const int32_t step_y = ls_step_y(direction);
    const ls_fixed speed = self->speed.x * step_x + self->speed.y * step_y;
    const ls_sensor sensor = {
        .x = ls_px(self->at.x) + step_x * RADIUS,
        .y = ls_px(self->at.y) + step_y * RADIUS,
        .direction = direction,
        .layer = self->layer,
        .seek = seek,
        .behind = RADIUS + ls_px(ls_max(speed, 0) + 255),
        .ahead = -1,
    };
    ls_reading reading = ls_terrain_sense(turn->body.terrain, &sensor);
    reading.buried |= -reading.distance > sensor.behind + 1;
    return reading;
}

static bool is_in_solid(const ls_turn_context *turn, const ls_object *self, ls_point at) {
    const ls_sensor sensor = {ls_px(at.x), ls_px(at.y), LS_DOWN, self->layer, LS_SEEK_SIDES, 0, -1};
    return ls_terrain_sense(turn->body.terrain, &sensor).distance < 0;
}

static bool went_through_solid(const ls_turn_context *turn, const ls_object *self, ls_point from) {
    return is_in_solid(turn, self, self->at) || is_in_solid(turn, self, from) ||
           !ls_terrain_sweep(turn->body.terrain, self->layer, &from, self->at, LS_SWEEP_STOP);
}

static void bounce(ls_object *self, int32_t distance) {
    self->at.y += LS_PX(distance);
    self->speed.y = -(self->speed.y - (self->speed.y >> 2));
}

/// R8 under `modern`.
static void hit_walls(const ls_turn_context *turn, ls_object *self) {
    const ls_direction side = self->speed.x < 0 ? LS_LEFT : LS_RIGHT;
    const ls_reading wall = look(turn, self, side, LS_SEEK_SIDES);
    if (self->speed.x != 0 && wall.distance < 0 && !wall.buried && !ls_is_floor(wall)) {
        self->at.x += LS_PX(wall.distance * ls_step_x(side));
        self->speed.x = -self->speed.x / 4;
    }
    const ls_reading ceiling = look(turn, self, LS_UP, LS_SEEK_SIDES);
    if (self->speed.y < 0 && ceiling.distance < 0 && !ceiling.buried) {
        self->at.y -= LS_PX(ceiling.distance);
        self->speed.y = 0;
    }
}

static void remember_floor(const ls_turn_context *turn, ls_object *self, ls_point from) {
    ls_sensor down = {ls_px(from.x), ls_px(from.y), LS_DOWN, self->layer, LS_SEEK_TOP, 0, FLOOR_SEARCH};
    const int32_t drop = ls_terrain_cast(turn->body.terrain, down);
    down.y += drop;
    down.ahead = 0;
    const ls_reading floor = ls_terrain_sense(turn->body.terrain, &down);
    self->memory[FLOOR_Y] = LS_PX(down.y + (drop < FLOOR_SEARCH ? 0 : LS_MAX_STAGE_SIZE));
    self->memory[FLOOR_SLOPE] = ls_is_floor(floor) ? ls_sin(floor.angle) * 256 / ls_cos(floor.angle) : 0;
}

/// In a wall or a ceiling no floor can be seen, so the ring keeps to the line of the one it had on going in.
static void pass_through_solid(const ls_turn_context *turn, ls_object *self, ls_point from) {
    if (!is_in_solid(turn, self, from)) {
        remember_floor(turn, self, from);
    }
    self->memory[FLOOR_Y] += self->speed.x * self->memory[FLOOR_SLOPE] / 256;
    const int32_t distance = ls_px(self->memory[FLOOR_Y]) - RADIUS - ls_px(self->at.y);
    if (distance < 0 && self->speed.y >= 0) {
        bounce(self, distance);
    } else if (distance < 0) {
        self->at.y += LS_PX(distance);
    }
}

static void scattered_ring_update(ls_turn_context *turn, ls_object *self) {
    const ls_point from = self->at;
    const ls_point move = self->speed;
    self->spent = self->age >= LIFE;
    self->at = (ls_point){from.x + move.x, from.y + move.y};
    const bool hits_walls = turn->body.rules->lost_rings_hit_walls;

    // A slope can rise faster than the ring does; it is still a floor (V8).
    const ls_reading slope = ls_terrain_crossed_floor(turn->body.terrain, self->layer, self->at, move);
    if (ls_is_true_face(slope) && ls_mode(slope.angle) == LS_DOWN) {
        self->at.y += LS_PX(slope.distance);
    } else if (hits_walls && !slope.ledge) {
        const ls_point to = self->at;
        self->at = from;
        ls_terrain_sweep(turn->body.terrain, self->layer, &self->at, to, LS_SWEEP_SLIDE);
    }
    self->speed.y += GRAVITY;
    if (hits_walls) {
        hit_walls(turn, self);
    }
    const ls_reading floor = look(turn, self, LS_DOWN, LS_SEEK_TOP);
    if (floor.distance < 0 && !floor.buried && self->speed.y >= 0) {
        bounce(self, floor.distance);
    } else if (went_through_solid(turn, self, from)) {
        pass_through_solid(turn, self, from);
    }
}

static void scattered_ring_touch(ls_turn_context *turn, ls_object *self) {
    if (turn->body.player->lost_ring_lock == 0) {
        ls_collect_ring(turn, self);
    }
}

static void scattered_ring_show(const ls_display *display, const ls_object *self) {
    // The sum of the life that remained in each frame so far.
    const int32_t counter = self->age * LIFE - self->age * (self->age + 1) / 2;
    if (self->age < BLINK_FROM || ls_cycle(self->age, 2, 2) == 0) {
        ls_show(display, "ring", counter >> 9 & 3, self->at);
    }
}

static const ls_object_behaviour behaviour = {
    .update = scattered_ring_update,
    .touch = scattered_ring_touch,
    .show = scattered_ring_show,
};

const ls_object_type ls_scattered_ring_type = {
    .name = "scattered_ring",
    .doc = "A lost ring, which bounces for 256 frames.",
    .only_spawned = true,
    .behaviour = &behaviour,
};
