#include "engine/objects/gadgets/types.h"

enum {
    RADIUS = 16,
    FRAMES_PER_PIXEL = 3,
    STEP_UP = 3,
    GRAVITY = 56,
    FASTEST_FALL = LS_PX(12),
    FURTHEST_UP_OR_DOWN = 512
};
enum { RANGE };
enum { PUSHED_FRAMES };

static const ls_property properties[] = {
    [RANGE] = {LS_WHOLE("range", 256, 1, 2048,
                        "Pixels that it can be pushed each way. It is lost if it falls 512.")},
};

/// How far it has gone is kept, 16 bits each way, so that it stays there while it sleeps.
static ls_point shift_of(const ls_object *self) {
    const int32_t down = (self->kept + 0x8000) >> 16;
    return (ls_point){self->kept - down * 0x10000, down};
}

static void move_by(ls_object *self, int32_t across, int32_t down) {
    self->kept += across + down * 0x10000;
}

static ls_point pushable_place(const ls_object *self, int32_t clock) {
    (void)clock;
    return (ls_point){self->home.x + LS_PX(shift_of(self).x), self->home.y + LS_PX(shift_of(self).y)};
}

static ls_rect pushable_body(const ls_object *self) {
    return ls_solid_box(pushable_place(self, 0), RADIUS, RADIUS);
}

static ls_rect pushable_reach(const ls_object *self) {
    return ls_rect_around(self->home, RADIUS + self->values[RANGE], RADIUS + FURTHEST_UP_OR_DOWN);
}

static int32_t free_pixels(const ls_turn_context *turn, const ls_object *self, ls_point from,
                           ls_direction way) {
    const ls_sensor sensor = {
        from.x,  from.y,          way, self->layer, way == LS_DOWN ? LS_SEEK_TOP : LS_SEEK_SIDES,
        STEP_UP, LS_TILE_SIZE - 1};
    return ls_terrain_sense(turn->body.terrain, &sensor).distance;
}

static void pushable_update(ls_turn_context *turn, ls_object *self) {
    const ls_rect box = pushable_body(self);
    int32_t drop = ls_room(turn, box, LS_DOWN, LS_TILE_SIZE);
    for (int32_t i = 0; i <= 2; i++) {
        drop = ls_min(drop, free_pixels(turn, self,
                                        (ls_point){box.left + (box.right - box.left) * i / 2, box.bottom},
                                        LS_DOWN));
    }
    self->speed.y = ls_min(self->speed.y + GRAVITY, FASTEST_FALL);
    const int32_t fall = ls_max(ls_px(self->speed.y), 1);
    self->speed.y = drop <= fall ? 0 : self->speed.y;
    move_by(self, 0, drop < -STEP_UP ? 0 : ls_min(drop, fall));
    self->spent = ls_abs(shift_of(self).y) > FURTHEST_UP_OR_DOWN;
}

static bool can_move(const ls_turn_context *turn, const ls_object *self, ls_direction way) {
    const ls_rect box = pushable_body(self);
    const int32_t x = way == LS_LEFT ? box.left : box.right;
    return self->speed.y == 0 && ls_abs(shift_of(self).x + ls_step_x(way)) <= self->values[RANGE] &&
           ls_room(turn, ls_rect_grow(box, 0, -STEP_UP), way, 1) > 0 &&
           free_pixels(turn, self, (ls_point){x, box.top}, way) > 0 &&
           free_pixels(turn, self, (ls_point){x, box.top + RADIUS}, way) > 0 &&
           free_pixels(turn, self, (ls_point){x, box.bottom - STEP_UP}, way) > 0;
}

static ls_obstacle pushable_obstacle(const ls_object *self, int32_t clock) {
    (void)clock;
    return (ls_obstacle){LS_FIRM_ALL_ROUND, pushable_body(self)};
}

static void pushable_collide(ls_turn_context *turn, ls_object *self) {
    ls_direction way;
    if (!ls_meets_solid(turn, pushable_body(self), &way)) {
        return;
    }
    ls_stop_at_solid(turn, pushable_body(self), way);
    if (ls_is_horizontal(way) && turn->body.player->pushing &&
        ++self->memory[PUSHED_FRAMES] >= FRAMES_PER_PIXEL) {
        self->memory[PUSHED_FRAMES] = 0;
        if (can_move(turn, self, way)) {
            move_by(self, ls_step_x(way), 0);
            ls_body_shift(&turn->body, way, 1);
        }
    }
}

static void pushable_show(const ls_display *display, const ls_object *self) {
    ls_show(display, "pushable", 0, pushable_place(self, 0));
}

static const ls_object_behaviour behaviour = {
    .reach = pushable_reach,
    .update = pushable_update,
    .collide = pushable_collide,
    .obstacle = pushable_obstacle,
    .show = pushable_show,
    .place = pushable_place,
    .wakes = ls_always,
    .keeps = true,
    .heavy = true,
    .stands = true,
    .body = pushable_body,
};

const ls_object_type ls_pushable_type = {
    .name = "pushable",
    .doc = "A solid block, 32 pixels each way, that is pushed a pixel every 3 frames. It falls off ledges "
           "and presses "
           "switches.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
};
