#include "engine/objects/gadgets/types.h"

enum { PUSH = 48, STREAK_GAP = 96 };
enum { WIDTH, HEIGHT, DIRECTION, SPEED, RUNNING };

static const char *const direction_names[] = {"down", "left", "up", "right", NULL};

static const ls_property properties[] = {
    [WIDTH] = {LS_WHOLE("width", 192, 16, 8192, "Pixels.")},
    [HEIGHT] = {LS_WHOLE("height", 96, 16, 8192, "Pixels.")},
    [DIRECTION] = {.key = "direction",
                   .doc = "Which way it flows.",
                   .initial = LS_RIGHT / 64,
                   .choices = direction_names},
    [SPEED] = {LS_WHOLE("speed", 4, 1, 16, "Pixels a frame, up to which it pushes.")},
    [RUNNING] = LS_RUNNING_PROPERTY,
};

static ls_rect current_reach(const ls_object *self) {
    return ls_sized_box(self->at, self->values[WIDTH], self->values[HEIGHT]);
}

static ls_direction flow_of(const ls_object *self) {
    return (ls_direction)(self->values[DIRECTION] * 64);
}

/// It changes speeds, not places, so that walls stop the player as they always do.
static void current_touch(ls_turn_context *turn, ls_object *self) {
    ls_player *player = turn->body.player;
    const ls_direction flow = flow_of(self);
    if (self->values[RUNNING] == self->on || !player->underwater || player->carried ||
        !ls_rects_touch(current_reach(self), ls_rect_around(ls_centre(player), 0, 0))) {
        return;
    }
    if (flow == LS_UP && !player->air) {
        ls_launch(&turn->body);
        turn->lost_footing = false;
    }
    ls_fixed *across = player->air ? &player->xsp : &player->gsp;
    ls_fixed *speed = ls_is_horizontal(flow) ? across : &player->ysp;
    *speed = ls_speed_up(*speed, ls_step_x(flow) + ls_step_y(flow), PUSH, LS_PX(self->values[SPEED]), false);
    player->jumping &= flow != LS_UP; // Or letting go of jump would cut the rise.
}

static void current_show(const ls_display *display, const ls_object *self) {
    const ls_direction flow = flow_of(self);
    ls_rect box = current_reach(self);
    box.top = display->water == LS_DRY ? box.top : ls_max(box.top, display->water);
    const int32_t gone = ls_cycle(display->frame * self->values[SPEED], 2, STREAK_GAP);
    if (self->values[RUNNING] != self->on && (display->water != LS_DRY || display->clock == 0)) {
        ls_show_tiled(display, (ls_sprite_use){"current", .angle = (ls_angle)(flow - LS_RIGHT)},
                      (ls_point){STREAK_GAP, STREAK_GAP}, box,
                      (ls_point){ls_step_x(flow) * gone, ls_step_y(flow) * gone});
    }
}

static const ls_object_behaviour behaviour = {
    .reach = current_reach, .touch = current_touch, .show = current_show, .unseen_at_rest = true};

const ls_object_type ls_current_type = {
    .name = "current",
    .doc = "An area that pushes a player who is under water.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .signal_doc = LS_RUNNING_SIGNAL_DOC,
};
