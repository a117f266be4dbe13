#include "engine/objects/moving/area.h"
#include "engine/objects/moving/types.h"
#include "engine/objects/route.h"

enum { BALL_RADIUS = 16, BALL_TOUCH = 12, FILL_SIZE = 32, FILL_FRAMES = 4, IDLE_BALL = 3 };
enum { AREA = LS_OWN_MOTION };
enum { KIND = LS_MOTION_PROPERTY_COUNT, KILLS };

static const char *const motion_names[] = {LS_MOTION_NAMES, "area", NULL};
static const char *const kind_names[] = {
    [LS_HARM_PLAIN] = "plain", [LS_HARM_FIRE] = "fire", [LS_HARM_ELECTRIC] = "electric", NULL};

static const struct {
    const char *fill;
    int32_t frame_duration;
    uint32_t rim, glow;
} looks[] = {
    [LS_HARM_PLAIN] = {"thorns", 20, 0xFF34304F, 0xFF8A4E9E},
    [LS_HARM_FIRE] = {"lava", 10, 0xFFC8302C, 0xFFFFE066},
    [LS_HARM_ELECTRIC] = {"sparks", 4, 0xFF34508F, 0xFFB8F4FF},
};

static const ls_property properties[] = {
    [LS_MOTION_KIND] =
        {.key = "motion",
         .doc = "With `area` it is its path, filled. Otherwise it is a spiked ball that moves so.",
         .initial = AREA,
         .choices = motion_names},
    LS_MOTION_PROPERTIES,
    [LS_MOTION_STOPPED] = {LS_FLAG("stopped", 0, "Starts switched off: harmless, and at rest.")},
    [KIND] = {.key = "kind",
              .doc =
                  "An area is thorns, lava or sparks. A fire shield is proof against `fire`, and a lightning "
                  "shield against `electric`.",
              .choices = kind_names},
    [KILLS] = {LS_FLAG("kills", 0, "Kills at a touch, whatever rings, shield or power the player has.")},
};

static const ls_extra extras[LS_EXTRA_COUNT] = {
    [LS_EXTRA_PATH] = {"path", "From its centre: the area's outline, or the ball's way.",
                       "M-48 -16 H48 V16 H-48 Z", "motion=path|area"},
};

static bool is_area(const ls_object *self) {
    return self->values[LS_MOTION_KIND] == AREA;
}

static ls_rect hazard_body(const ls_object *self) {
    return is_area(self) ? ls_route_box(self->extras, self->at)
                         : ls_solid_box(ls_motion_place(self, 0), BALL_RADIUS, BALL_RADIUS);
}

static ls_rect hazard_reach(const ls_object *self) {
    return is_area(self) ? hazard_body(self)
                         : ls_motion_reach(self, ls_solid_box(self->at, BALL_RADIUS, BALL_RADIUS));
}

static void hazard_touch(ls_turn_context *turn, ls_object *self) {
    const ls_player *player = turn->body.player;
    const ls_point place = ls_motion_place(self, ls_clock(turn));
    if (!ls_is_running(self) ||
        !(is_area(self) ? ls_area_meets(self, ls_touch_box(turn))
                        : ls_touches(turn, ls_solid_box(place, BALL_TOUCH, BALL_TOUCH)))) {
        return;
    }
    if (self->values[KILLS]) {
        ls_kill(turn);
    } else {
        // An area's centre may be anywhere, so it throws the player backward.
        ls_harm(turn, is_area(self) ? player->x + LS_PX(player->facing) : place.x,
                (ls_harm_kind)self->values[KIND]);
    }
}

static void hazard_show(const ls_display *display, const ls_object *self) {
    const int32_t kind = self->values[KIND];
    if (!is_area(self)) {
        const ls_point place = ls_motion_place(self, display->clock);
        ls_show_chain(display, self, place);
        ls_show(display, "spiked_ball", ls_is_running(self) ? kind : IDLE_BALL, place);
    } else if (ls_is_running(self)) {
        const int32_t frame = ls_cycle(display->frame, looks[kind].frame_duration, FILL_FRAMES);
        ls_show_area_fill(display, self, (ls_sprite_use){.name = looks[kind].fill, .frame = frame},
                          FILL_SIZE);
        ls_show_area_rim(display, self, 3, looks[kind].rim);
        ls_show_area_rim(display, self, 1.2F, looks[kind].glow);
    } else {
        ls_show_area_rim(display, self, 1, 0x601A1828);
    }
}

static const ls_object_behaviour behaviour = {.reach = hazard_reach,
                                              .signal = ls_motion_signal,
                                              .touch = hazard_touch,
                                              .show = hazard_show,
                                              .place = ls_motion_place,
                                              .keeps = true,
                                              .body = hazard_body};

const ls_object_type ls_hazard_type = {
    .name = "hazard",
    .doc = "A drawn area, or a spiked ball 32 pixels across, that hurts at a touch. It is not solid.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .extras = extras,
    .signal_doc =
        "On makes it harmless and stops it where it is, and off undoes that; or the reverse if it starts "
        "stopped.",
};
