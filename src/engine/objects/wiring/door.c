#include "engine/objects/wiring/types.h"

enum { PANEL = 32 };
enum { WIDTH, HEIGHT, SLIDES, FRAMES, OPEN };

static const char *const way_names[] = {"down", "left", "up", "right", NULL};

static const ls_property properties[] = {
    [WIDTH] = {LS_WHOLE("width", 24, 8, 1024, "Pixels.")},
    [HEIGHT] = {LS_WHOLE("height", 96, 8, 1024, "Pixels.")},
    [SLIDES] = {.key = "slides",
                .doc = "The way that it opens.",
                .initial = LS_UP / 64,
                .choices = way_names},
    [FRAMES] = {LS_WHOLE("frames", 24, 1, 600, "How long it takes to open or close.")},
    [OPEN] = {LS_FLAG("open", 0, "Starts open, so that a signal closes it.")},
};

static ls_rect door_reach(const ls_object *self) {
    return ls_sized_box(self->at, self->values[WIDTH], self->values[HEIGHT]);
}

/// Frames of travel from where it started. `kept` is the clock at which that was, or will be, 0.
static int32_t travel(const ls_object *self, int32_t clock) {
    return ls_clamp(self->on ? clock - self->kept : self->kept - clock, 0, self->values[FRAMES]);
}

/// The whole door, moved along its slide.
static ls_rect slid(const ls_object *self, int32_t clock) {
    const ls_direction way = (ls_direction)(self->values[SLIDES] * 64);
    const int32_t frames =
        self->values[OPEN] ? self->values[FRAMES] - travel(self, clock) : travel(self, clock);
    const int32_t pixels =
        self->values[ls_is_horizontal(way) ? WIDTH : HEIGHT] * frames / self->values[FRAMES];
    return ls_sized_box(
        (ls_point){self->at.x + LS_PX(ls_step_x(way) * pixels), self->at.y + LS_PX(ls_step_y(way) * pixels)},
        self->values[WIDTH], self->values[HEIGHT]);
}

/// What is left of it in the doorway.
static ls_obstacle door_obstacle(const ls_object *self, int32_t clock) {
    const ls_rect doorway = door_reach(self);
    const ls_rect door = slid(self, clock);
    return (ls_obstacle){ls_rects_touch(doorway, door) ? LS_FIRM_ALL_ROUND : LS_GIVES_WAY,
                         {ls_max(doorway.left, door.left), ls_max(doorway.top, door.top),
                          ls_min(doorway.right, door.right), ls_min(doorway.bottom, door.bottom)}};
}

static void door_signal(ls_turn_context *turn, ls_object *self, bool on) {
    if (on != self->on) {
        const int32_t gone = travel(self, ls_clock(turn));
        self->on = on;
        self->kept = ls_clock(turn) + (on ? -gone : gone);
        ls_emit(turn->body.events, LS_EVENT_DOOR_MOVED, self->at, self->id);
    }
}

static void door_collide(ls_turn_context *turn, ls_object *self) {
    const ls_obstacle door = door_obstacle(self, ls_clock(turn));
    ls_direction way;
    if (door.firmness == LS_GIVES_WAY || !ls_meets_solid(turn, door.box, &way)) {
        return;
    }
    ls_stop_at_solid(turn, door.box, way);
    const bool closing =
        self->on == self->values[OPEN] && travel(self, ls_clock(turn)) != travel(self, ls_clock(turn) - 1);
    if (closing && way == (ls_direction)(self->values[SLIDES] * 64) && way != LS_UP) {
        ls_crush_if_pinned(turn, ls_opposite(way));
    }
}

static void door_show(const ls_display *display, const ls_object *self) {
    const ls_rect doorway = door_reach(self);
    const ls_obstacle solid = door_obstacle(self, display->clock);
    const ls_rect box = solid.box;
    if (solid.firmness != LS_GIVES_WAY) {
        const ls_rect door = slid(self, display->clock);
        display->fill(display->context, box, 0xFF34304F);
        ls_show_tiled(display, (ls_sprite_use){.name = "door"}, (ls_point){PANEL, PANEL},
                      ls_rect_grow(box, -1, -1),
                      (ls_point){(door.left + door.right + 1 - PANEL) / 2, door.bottom + 1});
    }
    const ls_direction way = (ls_direction)(self->values[SLIDES] * 64);
    const ls_point lamp = {LS_PX(doorway.left) + self->values[WIDTH] * 128 * (1 + ls_step_x(way)),
                           LS_PX(doorway.top) + self->values[HEIGHT] * 128 * (1 + ls_step_y(way))};
    ls_show(display, "door_lamp", self->on != self->values[OPEN], lamp);
}

static const ls_object_behaviour behaviour = {.reach = door_reach,
                                              .signal = door_signal,
                                              .collide = door_collide,
                                              .obstacle = door_obstacle,
                                              .show = door_show,
                                              .keeps = true,
                                              .stands = true};

const ls_object_type ls_door_type = {
    .name = "door",
    .doc = "A solid that slides away on a signal.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .signal_doc = "On opens it and off closes it, or the reverse if it starts open.",
};
