#include "engine/objects/gadgets/types.h"
#include "engine/objects/route.h"

enum { RADIUS = 18, MOUTH_REACH = 22, LOOK_ALONG = LS_PX(4) };
enum { SPEED, TWO_WAY };
enum { DISTANCE, WAY }; ///< Its memory. The way is 1 or -1 while it carries the player.

static const ls_property properties[] = {
    [SPEED] = {LS_WHOLE("speed", 12, 1, 32, "Pixels a frame, along it and out of it.")},
    [TWO_WAY] = {LS_FLAG("two_way", 1, "Whether its far end takes the player in too.")},
};

static const ls_extra extras[LS_EXTRA_COUNT] = {
    [LS_EXTRA_PATH] = {.key = "path",
                       .doc = "Its middle line, from its centre. It may pass through solid ground.",
                       .initial = "M0 0 H64 C112 0 128 -16 128 -64 V-96"}};

static ls_point place_at(const ls_object *self, ls_fixed distance) {
    const ls_point along = ls_route_at(self->extras, distance);
    return (ls_point){self->at.x + along.x, self->at.y + along.y};
}

static ls_rect tube_reach(const ls_object *self) {
    return ls_rect_grow(ls_route_box(self->extras, self->at), MOUTH_REACH, MOUTH_REACH);
}

static ls_rect tube_body(const ls_object *self) {
    return ls_rect_around(place_at(self, 0), RADIUS, RADIUS);
}

/// The speed of travel at a place, going `way`.
static ls_point velocity_at(const ls_object *self, ls_fixed distance, int32_t way) {
    const ls_point from = place_at(self, distance - way * LOOK_ALONG);
    const ls_point to = place_at(self, distance + way * LOOK_ALONG);
    const int32_t length = ls_max(ls_length(to.x - from.x, to.y - from.y), 1);
    return (ls_point){(to.x - from.x) * LS_PX(self->values[SPEED]) / length,
                      (to.y - from.y) * LS_PX(self->values[SPEED]) / length};
}

static ls_fixed mouth_for(const ls_object *self, int32_t way) {
    return way > 0 ? 0 : ls_route_length(self->extras);
}

/// The player is let go a frame after reaching the end, so that its next move starts in the open.
static void tube_update(ls_turn_context *turn, ls_object *self) {
    ls_player *player = turn->body.player;
    const int32_t way = self->memory[WAY];
    if (way == 0) {
        return;
    }
    if (!player->carried || player->state == LS_PLAYER_DROWNED ||
        self->memory[DISTANCE] == mouth_for(self, -way)) {
        self->memory[WAY] = 0;
        player->carried = false;
        ls_player_dig_out(&turn->body);
        turn->from = ls_centre(player);
        return;
    }
    self->memory[DISTANCE] =
        ls_clamp(self->memory[DISTANCE] + way * LS_PX(self->values[SPEED]), 0, ls_route_length(self->extras));
    const ls_point at = place_at(self, self->memory[DISTANCE]);
    const ls_point velocity = velocity_at(self, self->memory[DISTANCE], way);
    player->x = at.x;
    player->y = at.y;
    player->xsp = velocity.x;
    player->ysp = velocity.y;
    player->gsp = LS_PX(self->values[SPEED]) * (velocity.x < 0 ? -1 : 1);
    player->facing = (int8_t)(velocity.x == 0 ? player->facing : ls_sign(velocity.x));
}

static bool goes_in(const ls_player *player, const ls_object *self, int32_t way) {
    const ls_point mouth = place_at(self, mouth_for(self, way));
    const ls_point inward = velocity_at(self, mouth_for(self, way), way);
    return ls_length(player->x - mouth.x, player->y - mouth.y) <= LS_PX(MOUTH_REACH) &&
           (int64_t)player->xsp * inward.x + (int64_t)player->ysp * inward.y > 0;
}

static bool leaves_lock(const ls_act *act, const ls_object *self, int32_t way) {
    return act->locked &&
           !ls_rects_touch(act->lock, ls_rect_around(place_at(self, mouth_for(self, -way)), 0, 0));
}

static void tube_touch(ls_turn_context *turn, ls_object *self) {
    ls_player *player = turn->body.player;
    for (int32_t way = 1; way >= (self->values[TWO_WAY] ? -1 : 1); way -= 2) {
        if (self->awake && !player->carried && player->state == LS_PLAYER_NORMAL &&
            goes_in(player, self, way) && !leaves_lock(&turn->progress->act, self, way)) {
            ls_launch(&turn->body);
            player->rolling = player->ball = player->carried = true;
            self->memory[WAY] = way;
            self->memory[DISTANCE] = mouth_for(self, way);
            turn->lost_footing = false;
            ls_emit(turn->body.events, LS_EVENT_TUBE_ENTERED, ls_centre(player), self->id);
        }
    }
}

/// A sprite every few pixels: first all the rims, and then all the insides over them.
static void tube_show(const ls_display *display, const ls_object *self) {
    const ls_fixed length = ls_route_length(self->extras);
    const ls_rect seen = ls_rect_grow(display->area, 2 * RADIUS, 2 * RADIUS);
    for (int32_t frame = 0; frame < 2; frame++) {
        for (ls_fixed distance = 0; distance <= length; distance += LS_PX(6)) {
            const ls_point at = place_at(self, distance);
            const ls_point ahead = velocity_at(self, distance, 1);
            if (ls_rects_touch(seen, ls_rect_around(at, 0, 0))) {
                const bool lit =
                    frame == 1 &&
                    ls_cycle(distance / LS_PX(6) + 8 - ls_cycle(display->frame, 3, 8), 1, 8) == 0;
                display->put(display->context, (ls_sprite_use){"tube", frame + lit, at,
                                                               .angle = ls_true_angle(ahead.x, ahead.y)});
            }
        }
    }
    for (int32_t way = -1; way <= 1; way += 2) {
        const ls_point inward = velocity_at(self, mouth_for(self, way), way);
        display->put(display->context, (ls_sprite_use){"tube_mouth", 0, place_at(self, mouth_for(self, way)),
                                                       .angle = ls_true_angle(inward.x, inward.y)});
    }
}

static const ls_object_behaviour behaviour = {.reach = tube_reach,
                                              .update = tube_update,
                                              .touch = tube_touch,
                                              .show = tube_show,
                                              .wakes = ls_always,
                                              .stands = true,
                                              .body = tube_body};

const ls_object_type ls_tube_type = {
    .name = "tube",
    .doc = "Carries a player who goes into its mouth along a drawn path, curled up, and throws them out of "
           "the other end.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .extras = extras,
};
