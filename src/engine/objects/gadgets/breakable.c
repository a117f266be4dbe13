#include "engine/objects/gadgets/types.h"

enum { BRICKS = 32, LEAST_SPEED = LS_PX(9) / 2, REBOUND = -LS_PX(3) };
enum { WIDTH, HEIGHT };

static const ls_property properties[] = {
    [WIDTH] = {LS_WHOLE("width", 32, 16, 512, "Pixels.")},
    [HEIGHT] = {LS_WHOLE("height", 64, 16, 512, "Pixels.")},
};

static const ls_extra extras[LS_EXTRA_COUNT] = {
    [LS_EXTRA_TARGETS] = {.key = "targets", .doc = "Get on when it breaks."}};

static ls_rect breakable_reach(const ls_object *self) {
    return ls_sized_box(self->at, self->values[WIDTH], self->values[HEIGHT]);
}

static void breakable_signal(ls_turn_context *turn, ls_object *self, bool on) {
    if (on) {
        self->spent = true;
        ls_send(turn, self, true);
        ls_emit(turn->body.events, LS_EVENT_SMASHED, self->at, self->id);
    }
}

static ls_obstacle breakable_obstacle(const ls_object *self, int32_t clock) {
    (void)clock;
    return (ls_obstacle){LS_FIRM_ALL_ROUND, breakable_reach(self)};
}

static void breakable_collide(ls_turn_context *turn, ls_object *self) {
    ls_player *player = turn->body.player;
    ls_direction way;
    if (!ls_meets_solid(turn, breakable_reach(self), &way)) {
        return;
    }
    if (!player->rolling || player->xsp * ls_step_x(way) + player->ysp * ls_step_y(way) < LEAST_SPEED) {
        ls_stop_at_solid(turn, breakable_reach(self), way);
        return;
    }
    player->ysp = way == LS_DOWN && player->air ? REBOUND : player->ysp;
    breakable_signal(turn, self, true);
}

static void breakable_show(const ls_display *display, const ls_object *self) {
    const ls_rect box = breakable_reach(self);
    display->fill(display->context, box, 0xFF47202E);
    ls_show_tiled(display, (ls_sprite_use){.name = "breakable"}, (ls_point){BRICKS, BRICKS},
                  ls_rect_grow(box, -1, -1), (ls_point){box.left, box.bottom + 1});
}

static const ls_object_behaviour behaviour = {.reach = breakable_reach,
                                              .signal = breakable_signal,
                                              .collide = breakable_collide,
                                              .obstacle = breakable_obstacle,
                                              .show = breakable_show,
                                              .stands = true};

const ls_object_type ls_breakable_type = {
    .name = "breakable",
    .doc = "A solid wall or block that breaks when a curled player meets it at 4.5 pixels a frame or more.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .extras = extras,
    .signal_doc = "On breaks it.",
};
