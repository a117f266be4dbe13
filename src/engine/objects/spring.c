#include "engine/objects/turn.h"

enum { LONG_RADIUS = 16, SHORT_RADIUS = 8, DIAGONAL_RADIUS = 12, SIDEWAYS_LOCK = 16 };
enum { SQUASHED_FRAMES = 2, EXTENDED_FRAMES = 10 };
enum { POWER, DIRECTION };

static const char *const power_names[] = {"yellow", "red", NULL};
static const char *const sprite_names[] = {"spring_yellow", "spring_red"};
static const ls_fixed speeds[] = {LS_PX(10), LS_PX(16)};

static const char *const direction_names[] = {"up",       "down",      "left",       "right", "up_left",
                                              "up_right", "down_left", "down_right", NULL};
static const ls_point aims[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

static const ls_property properties[] = {
    [POWER] = {.key = "power",
               .doc = "Yellow throws at 10 pixels a frame, red at 16.",
               .choices = power_names},
    [DIRECTION] = {.key = "direction", .doc = "Which way it throws.", .choices = direction_names},
};

static ls_rect spring_reach(const ls_object *self) {
    const ls_point aim = aims[self->values[DIRECTION]];
    if (aim.x != 0 && aim.y != 0) {
        return ls_solid_box(self->at, DIAGONAL_RADIUS, DIAGONAL_RADIUS);
    }
    return aim.x == 0 ? ls_solid_box(self->at, LONG_RADIUS, SHORT_RADIUS)
                      : ls_solid_box(self->at, SHORT_RADIUS, LONG_RADIUS);
}

static void throw_player(const ls_body *body, ls_point aim, ls_fixed speed) {
    ls_player *player = body->player;
    if (aim.y != 0) {
        ls_launch(body);
        player->ysp = aim.y * speed;
    } else {
        player->lock = SIDEWAYS_LOCK;
        player->gsp = ls_mode(player->angle) == LS_UP ? -aim.x * speed : aim.x * speed;
        player->charging = false;
    }
    if (aim.x != 0) {
        player->xsp = aim.x * speed;
        player->facing = (int8_t)aim.x;
        player->pushing = false;
    }
}

static ls_obstacle spring_obstacle(const ls_object *self, int32_t clock) {
    (void)clock;
    return (ls_obstacle){LS_FIRM_ALL_ROUND, spring_reach(self)};
}

static void spring_collide(ls_turn_context *turn, ls_object *self) {
    ls_direction way;
    if (!ls_meets_solid(turn, spring_reach(self), &way)) {
        return;
    }
    ls_stop_at_solid(turn, spring_reach(self), way);
    const ls_point aim = aims[self->values[DIRECTION]];
    if (ls_step_x(way) * aim.x + ls_step_y(way) * aim.y < 0 && turn->body.player->state != LS_PLAYER_DEAD) {
        throw_player(&turn->body, aim, speeds[self->values[POWER]]);
        turn->lost_footing = false;
        ls_emit(turn->body.events, LS_EVENT_SPRUNG, self->at, self->id);
    }
}

static void spring_show(const ls_display *display, const ls_object *self) {
    const ls_point aim = aims[self->values[DIRECTION]];
    int32_t frame = 0;
    if (display->since_event < EXTENDED_FRAMES) {
        frame = display->since_event < SQUASHED_FRAMES ? 1 : 2;
    }
    display->put(display->context, (ls_sprite_use){.name = sprite_names[self->values[POWER]],
                                                   .frame = frame,
                                                   .at = self->at,
                                                   .angle = ls_true_angle(-aim.y, aim.x)});
}

static const ls_object_behaviour behaviour = {.reach = spring_reach,
                                              .collide = spring_collide,
                                              .obstacle = spring_obstacle,
                                              .show = spring_show,
                                              .stands = true};

const ls_object_type ls_spring_type = {
    .name = "spring",
    .doc = "A solid pad, 32 by 16 pixels, that throws the player who meets its face.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
};
