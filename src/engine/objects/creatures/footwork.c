// A creature against the terrain. It stands on the point under its centre, and never moves further in a frame
// than a tile's sensor can see.
#include "engine/objects/creatures/life.h"

enum {
    STRIDE = LS_PX(4),
    TOE = 8,              ///< Pixels ahead of the centre at which it feels for a ledge.
    STEP = 14,            ///< The rise or drop that it takes: a little over a slope of 45 degrees at the toe.
    DEEPEST_LANDING = 64, ///< Below its feet.
};

static ls_reading sense(const ls_turn_context *turn, const ls_object *self, ls_sensor sensor) {
    sensor.layer = self->layer;
    sensor.ahead = LS_TILE_SIZE - 1;
    return ls_terrain_sense(turn->body.terrain, &sensor);
}

static ls_reading floor_at(const ls_turn_context *turn, const ls_object *self, int32_t x, ls_seek seek) {
    const int32_t sole = ls_creature_box(self).bottom;
    const ls_reading ground = sense(turn, self, (ls_sensor){x, sole, LS_DOWN, .seek = seek, .behind = STEP});
    if (seek != LS_SEEK_TOP || ground.distance <= 0) {
        return ground;
    }
    const int32_t most = ls_min(ground.distance, LS_TILE_SIZE);
    const int32_t room = ls_room(turn, (ls_rect){x, sole, x, sole}, LS_DOWN, most);
    return room < most ? (ls_reading){.distance = room} : ground;
}

static ls_rect pen_of(const ls_turn_context *turn, const ls_object *self) {
    const ls_terrain *terrain = turn->body.terrain;
    return ls_is_locked_in(turn, self)
               ? turn->progress->act.lock
               : (ls_rect){0, -LS_STAGE_MARGIN, terrain->width - 1, terrain->height + LS_STAGE_MARGIN};
}

static ls_fixed between(ls_fixed centre, int32_t size, int32_t first, int32_t last) {
    return ls_clamp(centre, LS_PX(first + size / 2), LS_PX(last - (size - 1) / 2) + 255);
}

ls_point ls_within_pen(const ls_turn_context *turn, const ls_object *self, ls_point centre) {
    const ls_rect pen = pen_of(turn, self);
    return (ls_point){between(centre.x, ls_body_values(self)[LS_BODY_WIDTH], pen.left, pen.right),
                      between(centre.y, ls_body_values(self)[LS_BODY_HEIGHT], pen.top, pen.bottom)};
}

/// The free pixels to one side, up to a tile's width. Ground that can be walked up is no wall.
static int32_t room_beside(const ls_turn_context *turn, const ls_object *self, int32_t side, bool on_foot) {
    const ls_rect box = ls_creature_box(self);
    const ls_rect pen = pen_of(turn, self);
    const int32_t x = side < 0 ? box.left : box.right;
    const ls_reading wall = sense(turn, self,
                                  (ls_sensor){x, ls_px(self->at.y), ls_side(side), .seek = LS_SEEK_SIDES,
                                              .behind = ls_abs(x - ls_px(self->at.x))});
    const int32_t room = ls_min(on_foot && ls_is_floor(wall) ? LS_TILE_SIZE : wall.distance,
                                side < 0 ? x - pen.left : pen.right - x);
    const ls_rect waist = {box.left, ls_min(ls_px(self->at.y), box.bottom - TOE), box.right,
                           box.bottom - TOE};
    return on_foot ? ls_room(turn, waist, ls_side(side), ls_min(room, LS_TILE_SIZE)) : room;
}

/// Moves `*at` by `distance`, or by the whole pixels that there is `room` for.
static bool advance(ls_fixed *at, ls_fixed distance, int32_t room) {
    const bool fits = ls_abs(ls_px(*at + distance) - ls_px(*at)) <= room;
    *at += fits ? distance : LS_PX(ls_max(room, 0)) * ls_sign(distance);
    return fits || distance == 0;
}

bool ls_drift_across(const ls_turn_context *turn, ls_object *self, ls_fixed distance) {
    return advance(&self->at.x, distance, room_beside(turn, self, distance, false));
}

bool ls_drift_down(const ls_turn_context *turn, ls_object *self, ls_fixed distance, ls_seek floors) {
    const ls_rect box = ls_creature_box(self);
    const int32_t x = ls_px(self->at.x);
    const ls_reading surface = distance > 0
                                   ? floor_at(turn, self, x, floors)
                                   : sense(turn, self, (ls_sensor){x, box.top, LS_UP, .seek = LS_SEEK_SIDES});
    return advance(&self->at.y, distance, surface.distance);
}

static bool can_tread(ls_reading ground) {
    return ls_abs(ground.distance) <= STEP && (!ls_has_angle(ground) || ls_is_floor(ground));
}

bool ls_walk(const ls_turn_context *turn, ls_object *self, ls_fixed distance) {
    const int32_t side = ls_sign(distance);
    const int32_t toe = ls_min(TOE, ls_body_values(self)[LS_BODY_WIDTH] / 2) * side;
    for (ls_fixed left = ls_abs(distance); left > 0; left -= STRIDE) {
        const ls_fixed stride = ls_min(left, STRIDE) * side;
        if (!can_tread(floor_at(turn, self, ls_px(self->at.x + stride) + toe, LS_SEEK_TOP)) ||
            !advance(&self->at.x, stride, room_beside(turn, self, side, true))) {
            return false;
        }
        const ls_reading ground = floor_at(turn, self, ls_px(self->at.x), LS_SEEK_TOP);
        self->at.y += ls_abs(ground.distance) <= STEP ? LS_PX(ground.distance) : 0;
    }
    return true;
}

bool ls_stand_or_fall(const ls_turn_context *turn, ls_object *self) {
    int32_t *aloft = &self->memory[LS_LIFE_ALOFT];
    if (*aloft) {
        if (!ls_drift_across(turn, self, self->speed.x)) {
            self->speed.x = 0;
        }
        // Half of the frame's gravity makes the arc a true parabola, so that a hop is as high as it says.
        const bool free = ls_drift_down(turn, self, self->speed.y + LS_CREATURE_GRAVITY / 2, LS_SEEK_TOP);
        self->speed.y = free ? ls_min(self->speed.y + LS_CREATURE_GRAVITY, LS_FASTEST_FALL) : 0;
    }
    // The bottom of a lock is a floor too, or a boss could be stranded over a pit.
    const int32_t drop = ls_min(floor_at(turn, self, ls_px(self->at.x), LS_SEEK_TOP).distance,
                                pen_of(turn, self).bottom - ls_creature_box(self).bottom);
    if (drop <= 0 && (!*aloft || self->speed.y >= 0)) {
        self->at.y = LS_PX(ls_px(self->at.y) + drop);
        self->speed = (ls_point){0, 0};
        *aloft = false;
    } else if (!*aloft) {
        self->speed = (ls_point){0, 0};
        *aloft = true;
    }
    return !*aloft;
}

bool ls_has_landing(const ls_turn_context *turn, const ls_object *self, ls_fixed distance) {
    const ls_sensor down = {ls_px(self->at.x + distance) + TOE * ls_sign(distance),
                            ls_creature_box(self).bottom,
                            LS_DOWN,
                            self->layer,
                            LS_SEEK_TOP,
                            .ahead = DEEPEST_LANDING};
    return ls_terrain_cast(turn->body.terrain, down) < DEEPEST_LANDING;
}
