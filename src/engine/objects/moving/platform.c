#include "engine/objects/moving/types.h"
#include "engine/objects/wiring/types.h"
#include "engine/player/shove.h"

enum {
    THICKNESS = 16,
    PLANK = 32,
    CAP_INSET = 4,
    STEP_UP = 4, ///< As on to a solid.
    FALL_DELAY = 30,
    FALL_GRAVITY = 56,
    FALL_PAST_STAGE = 256,
};
enum { FALLING = LS_OWN_MOTION };
enum { WIDTH = LS_MOTION_PROPERTY_COUNT };
enum { SINCE_STOOD_ON, LAST_DROP }; ///< Its memory. The first counts from 1.

static const char *const motion_names[] = {LS_MOTION_NAMES, "fall", NULL};

static const ls_property properties[] = {
    [LS_MOTION_KIND] = {.key = "motion",
                        .doc = "How it moves. With `fall` it drops 30 frames after being stood on.",
                        .choices = motion_names},
    LS_MOTION_PROPERTIES,
    LS_STOPPED_PROPERTY,
    [WIDTH] = {LS_WHOLE("width", 64, 16, 4096, "Pixels.")},
};

static const ls_extra extras[LS_EXTRA_COUNT] = {LS_PATH_EXTRA};

static ls_rect box_at(const ls_object *self, int32_t clock) {
    return ls_sized_box(ls_motion_place(self, clock), self->values[WIDTH], THICKNESS);
}

static ls_rect platform_body(const ls_object *self) {
    return box_at(self, 0);
}

static ls_rect platform_reach(const ls_object *self) {
    return ls_motion_reach(self, ls_sized_box(self->at, self->values[WIDTH], THICKNESS));
}

static bool falls(const ls_object *self) {
    return self->values[LS_MOTION_KIND] == FALLING;
}

static void platform_update(ls_turn_context *turn, ls_object *self) {
    int32_t *since = &self->memory[SINCE_STOOD_ON];
    const bool drops =
        *since == FALL_DELAY && ls_px(self->at.y) < turn->body.terrain->height + FALL_PAST_STAGE;
    *since += ls_within(*since, 1, FALL_DELAY - 1);
    self->speed.y = drops ? ls_min(self->speed.y + FALL_GRAVITY, LS_PX(LS_FASTEST_MOTION)) : 0;
    self->memory[LAST_DROP] = ls_px(self->at.y + self->speed.y) - ls_px(self->at.y);
    self->at.y += self->speed.y;
}

/// The first row under the feet.
static int32_t sole(const ls_body *body) {
    return ls_px(body->player->y) + ls_body_tall(body) + 1;
}

static bool is_over(ls_fixed x, ls_rect box) {
    return ls_within(ls_px(x), box.left - LS_WALL_REACH, box.right + LS_WALL_REACH);
}

/// Moves the player as far as terrain allows.
static void carry(ls_turn_context *turn, ls_direction way, int32_t pixels) {
    for (int32_t i = 0; i < ls_abs(pixels) && turn->body.player->state != LS_PLAYER_DEAD; i++) {
        const ls_direction step = pixels > 0 ? way : ls_opposite(way);
        const ls_fit before = ls_measure_fit(&turn->body);
        ls_shove_player(turn, &before, step, step == LS_UP ? LS_LIFTED : LS_CARRIED);
    }
}

/// Whether the feet, which began the frame `above` pixels over its top, have come down to it.
static bool catches(const ls_turn_context *turn, int32_t above, ls_rect box) {
    const ls_body *body = &turn->body;
    const ls_player *player = body->player;
    const int32_t depth = sole(body) - box.top;
    if (!is_over(player->x, box) || depth < 0 || above < -STEP_UP) {
        return false;
    }
    if (player->air) {
        return player->ysp >= 0 || (above >= 0 && depth > 0);
    }
    // Level with the ground, it takes only a player whose centre has left the ground.
    return ls_mode(player->angle) == LS_DOWN &&
           (depth > 0 || ls_body_sense(body, LS_DOWN, ls_body_tall(body), 0, LS_SEEK_TOP).distance != 0);
}

static ls_obstacle platform_obstacle(const ls_object *self, int32_t clock) {
    return (ls_obstacle){LS_FIRM_ON_TOP, box_at(self, clock)};
}

static void platform_collide(ls_turn_context *turn, ls_object *self) {
    const ls_body *body = &turn->body;
    const ls_rect box = box_at(self, ls_clock(turn));
    const ls_rect was = ls_rect_moved(box_at(self, ls_clock(turn) - 1), 0, -self->memory[LAST_DROP]);
    const int32_t above = was.top - (ls_px(turn->from.y) + turn->from_tall + 1);
    if (turn->awaits_ride && above == 0 && is_over(turn->from.x, was) && !turn->supported) {
        turn->awaits_ride = false;
        carry(turn, LS_RIGHT, box.left - was.left);
        carry(turn, LS_DOWN, is_over(body->player->x, box) ? box.top - was.top : 0);
    }
    if (body->player->state == LS_PLAYER_DEAD || !catches(turn, above, box)) {
        return;
    }
    // Only the platform's own rise can crush; the rest of the depth is the player's overshoot.
    ls_body_shift(body, LS_UP, ls_max(sole(body) - ls_max(was.top, box.top), 0));
    carry(turn, LS_UP, ls_min(sole(body) - box.top, LS_FASTEST_MOTION + 1));
    if (body->player->state != LS_PLAYER_DEAD && is_over(body->player->x, box)) {
        ls_stop_at_solid(turn, box, LS_DOWN);
        self->memory[SINCE_STOOD_ON] = ls_max(self->memory[SINCE_STOOD_ON], 1);
    }
}

static void platform_show(const ls_display *display, const ls_object *self) {
    const ls_rect box = box_at(self, display->clock);
    const ls_fixed middle = LS_PX(box.top + THICKNESS / 2);
    const bool trembles = ls_within(self->memory[SINCE_STOOD_ON], 1, FALL_DELAY - 1);
    const ls_fixed shake = trembles ? 256 * ls_cycle(display->frame, 2, 2) : 0;
    ls_show_chain(display, self, ls_motion_place(self, display->clock));
    ls_show_tiled(display, (ls_sprite_use){.name = "platform", .frame = falls(self)},
                  (ls_point){PLANK, THICKNESS}, ls_rect_grow(box, -CAP_INSET, 0),
                  (ls_point){(box.left + box.right + 1) / 2, box.top});
    ls_show(display, "platform_cap", falls(self), (ls_point){LS_PX(box.left + CAP_INSET), middle + shake});
    ls_show(display, "platform_cap", falls(self),
            (ls_point){LS_PX(box.right + 1 - CAP_INSET), middle - shake});
}

static const ls_object_behaviour behaviour = {.reach = platform_reach,
                                              .signal = ls_motion_signal,
                                              .update = platform_update,
                                              .collide = platform_collide,
                                              .obstacle = platform_obstacle,
                                              .show = platform_show,
                                              .place = ls_motion_place,
                                              .wakes = falls,
                                              .keeps = true,
                                              .body = platform_body};

const ls_object_type ls_platform_type = {
    .name = "platform",
    .doc = "A jump-through platform, 16 pixels thick, that carries the player who stands on it.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .extras = extras,
    .signal_doc = LS_MOTION_SIGNAL_DOC,
};
