#include "engine/objects/gadgets/types.h"

enum { HEIGHT = 16, LINK = 16 };
enum { WIDTH, DIRECTION, SPEED, RUNNING };

static const ls_property properties[] = {
    [WIDTH] = {LS_WHOLE("width", 160, 32, 4096, "Pixels.")},
    [DIRECTION] = LS_SIDE_PROPERTY("Which way its top moves."),
    [SPEED] = {LS_WHOLE("speed", 120, 1, 480, "Pixels a second.")},
    [RUNNING] = LS_RUNNING_PROPERTY,
};

static ls_rect conveyor_reach(const ls_object *self) {
    return ls_sized_box(self->at, self->values[WIDTH], HEIGHT);
}

static ls_fixed belt_speed(const ls_object *self) {
    return self->values[RUNNING] == self->on ? 0 : LS_PX(self->values[SPEED]) / LS_FRAMES_PER_SECOND;
}

static ls_obstacle conveyor_obstacle(const ls_object *self, int32_t clock) {
    (void)clock;
    return (ls_obstacle){LS_FIRM_ALL_ROUND, conveyor_reach(self)};
}

static void conveyor_collide(ls_turn_context *turn, ls_object *self) {
    ls_direction way;
    if (!ls_meets_solid(turn, conveyor_reach(self), &way)) {
        return;
    }
    if (way != LS_DOWN || !ls_catch_on_top(turn, conveyor_reach(self))) {
        ls_stop_at_solid(turn, conveyor_reach(self), way);
        return;
    }
    // The player's own wall sensors look only the way that it walks.
    const int32_t side = ls_side_of(self->values[DIRECTION]);
    const ls_reading wall =
        ls_body_sense(&turn->body, side < 0 ? LS_LEFT : LS_RIGHT, LS_WALL_REACH, LS_WALL_DROP, LS_SEEK_SIDES);
    const int32_t room = ls_room(turn, ls_solid_body(turn), ls_side(side), ls_min(wall.distance, LINK));
    ls_body_move(&turn->body, (ls_point){side * ls_clamp(LS_PX(room), 0, belt_speed(self)), 0},
                 LS_SWEEP_STOP);
}

static void conveyor_show(const ls_display *display, const ls_object *self) {
    const ls_rect box = conveyor_reach(self);
    const int32_t side = ls_side_of(self->values[DIRECTION]);
    const int32_t gone = ls_cycle((int64_t)display->clock * belt_speed(self), 256, 256);
    ls_show_tiled(display, (ls_sprite_use){"conveyor", .mirrored = side < 0}, (ls_point){LINK, HEIGHT},
                  ls_rect_grow(box, -HEIGHT / 2, 0), (ls_point){box.left + side * gone, box.top});
    const ls_fixed axles[] = {LS_PX(box.left + HEIGHT / 2), LS_PX(box.right + 1 - HEIGHT / 2)};
    for (size_t i = 0; i < LS_COUNT(axles); i++) {
        display->put(display->context, (ls_sprite_use){"conveyor_wheel",
                                                       0,
                                                       {axles[i], LS_PX(box.top + HEIGHT / 2)},
                                                       .angle = (ls_angle)(side * gone * 5)});
    }
}

static const ls_object_behaviour behaviour = {.reach = conveyor_reach,
                                              .collide = conveyor_collide,
                                              .obstacle = conveyor_obstacle,
                                              .show = conveyor_show};

const ls_object_type ls_conveyor_type = {
    .name = "conveyor",
    .doc = "A solid belt, 16 pixels high, that carries who stands on it.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .signal_doc = LS_RUNNING_SIGNAL_DOC,
};
