#include "engine/objects/turn.h"

enum { WAKE_WIDE = 448, WAKE_TALL = 320, RISE_SPEED = 136, MOUTH_HEIGHT = 8 };
enum { SMALL_BUBBLES = 4, SMALL_LIFE = 200 };
enum { PERIOD };

static const ls_property properties[] = {
    [PERIOD] = {.key = "period",
                .doc = "Frames from one large bubble to the next.",
                .kind = LS_PROPERTY_INTEGER,
                .initial = 180,
                .least = 30,
                .most = 3600},
};

static ls_rect vent_reach(const ls_object *self) {
    return ls_rect_around(self->at, WAKE_WIDE, WAKE_TALL);
}

/// Vents keep time with the run, each a little out of step with the next.
static int64_t own_clock(const ls_object *self, int64_t frame) {
    return frame + ls_abs(ls_px(self->at.x));
}

static void vent_touch(ls_turn_context *turn, ls_object *self) {
    const ls_point mouth = {self->at.x, self->at.y - LS_PX(MOUTH_HEIGHT)};
    if (own_clock(self, turn->progress->act.frame) % self->values[PERIOD] == 0 &&
        ls_px(mouth.y) > turn->body.water) {
        ls_spawn(turn, &ls_bubble_type, mouth, (ls_point){0, -RISE_SPEED});
    }
}

static void vent_show(const ls_display *display, const ls_object *self) {
    ls_show(display, "bubble_vent", ls_cycle(display->frame, 16, 2), self->at);
    for (int32_t i = 0; i < SMALL_BUBBLES; i++) {
        const int32_t age = ls_cycle(own_clock(self, display->frame + (int64_t)i * i * 17), 1, SMALL_LIFE);
        const ls_point at = {self->at.x + ls_sin(age * 3 + i * 90) * 3, self->at.y - age * RISE_SPEED};
        if (ls_px(at.y) > display->water) {
            ls_show(display, "bubble_small", 0, at);
        }
    }
}

static const ls_object_behaviour behaviour = {
    .reach = vent_reach,
    .touch = vent_touch,
    .show = vent_show,
    .stands = true,
    .seen = {-12, -12, 12, 8},
};

const ls_object_type ls_bubble_vent_type = {
    .name = "bubble_vent",
    .doc = "Under water, gives a large bubble now and then while the player is near. Place it 8 pixels above "
           "the floor.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
};
