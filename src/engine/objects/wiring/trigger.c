#include <string.h>

#include "engine/objects/scenery/types.h"
#include "engine/objects/wiring/types.h"

enum { LEAST_CAPTION_FRAMES = 120, FRAMES_PER_LETTER = 4 };
enum { WHEN, WIDTH, HEIGHT, RINGS, TIME, REPEAT, SENDS, ACTION, WATER_LINE, WATER_SPEED, MUSIC, TIME_OF_DAY };
enum { AREA, SIGNAL, RING_COUNT, CLOCK, ENEMIES_GONE };
enum { SEND_ON, SEND_OFF, WHILE_INSIDE };
enum { NOTHING, MOVE_WATER, LOCK_CAMERA, FREE_CAMERA, CHANGE_MUSIC, CHANGE_TIME };

static const char *const when_names[] = {"area", "signal", "rings", "time", "enemies_gone", NULL};
static const char *const send_names[] = {"on", "off", "while_inside", NULL};
static const char *const action_names[] = {"none",  "water",       "lock_camera", "free_camera",
                                           "music", "time_of_day", NULL};
static const char *const music_names[] = {"stage", "boss", "none", NULL};

static const ls_property properties[] = {
    [WHEN] = {.key = "when",
              .doc = "What fires it: the player's centre entering its area, a signal, a ring count, a time, "
                     "or the last "
                     "enemy placed in its area being destroyed.",
              .choices = when_names},
    [WIDTH] = {LS_WHOLE("width", 64, 1, LS_LARGEST_AREA, "Pixels, of its area.")},
    [HEIGHT] = {LS_WHOLE("height", 128, 1, LS_LARGEST_AREA, "Pixels, of its area.")},
    [RINGS] = {LS_WHOLE("rings", 50, 1, 999, "How many must be held at once."), .only_if = "when=rings"},
    [TIME] = {LS_WHOLE("time", 600, 0, LS_LONGEST_WAIT, "Frames on the stage's clock."),
              .only_if = "when=time"},
    [REPEAT] = {LS_FLAG("repeat", 0, "Fires every time, not once in a life."), .only_if = "when=area|signal"},
    [SENDS] = {.key = "sends",
               .doc = "The signal for its targets; `while_inside` is on at each entry, and off at each exit.",
               .choices = send_names},
    [ACTION] = {.key = "action",
                .doc = "What else it does. The camera is locked to its area.",
                .choices = action_names},
    [WATER_LINE] = {LS_WHOLE("water_line", 600, -LS_STAGE_MARGIN, LS_MAX_STAGE_SIZE + LS_STAGE_MARGIN,
                             "The y that the water goes to. On a dry stage it rises from the bottom."),
                    .only_if = "action=water"},
    [WATER_SPEED] = {LS_WHOLE("water_speed", 60, 1, 3600, "Pixels a second."), .only_if = "action=water"},
    [MUSIC] = {.key = "music",
               .doc = "The tune to change to.",
               .choices = music_names,
               .only_if = "action=music"},
    [TIME_OF_DAY] = {.key = "time_of_day",
                     .doc = "The light to change to.",
                     .initial = LS_DUSK,
                     .choices = ls_time_of_day_names,
                     .only_if = "action=time_of_day"},
};

static const ls_extra extras[LS_EXTRA_COUNT] = {
    [LS_EXTRA_TARGETS] = {.key = "targets", .doc = "Get its signal."},
    [LS_EXTRA_TEXT] = {.key = "text", .doc = "Shown for a few seconds when it fires."},
};

static ls_rect trigger_reach(const ls_object *self) {
    return ls_sized_box(self->at, self->values[WIDTH], self->values[HEIGHT]);
}

static void send_water(const ls_turn_context *turn, const ls_object *self) {
    ls_flow *flow = &turn->progress->flow;
    const int32_t from =
        flow->level == LS_DRY ? ls_max(turn->body.terrain->height, self->values[WATER_LINE]) : flow->level;
    *flow =
        (ls_flow){from, self->values[WATER_LINE], LS_PX(self->values[WATER_SPEED]) / LS_FRAMES_PER_SECOND, 0};
}

static void fire(ls_turn_context *turn, ls_object *self) {
    ls_act *act = &turn->progress->act;
    const int32_t action = self->values[ACTION];
    self->spent = !self->values[REPEAT] && self->values[SENDS] != WHILE_INSIDE;
    self->on = true;
    ls_send(turn, self, self->values[SENDS] != SEND_OFF);
    if (action == MOVE_WATER) {
        send_water(turn, self);
    } else if (action == LOCK_CAMERA || action == FREE_CAMERA) {
        act->locked = action == LOCK_CAMERA;
        act->lock = trigger_reach(self);
    } else if (action == CHANGE_MUSIC) {
        act->music = (uint8_t)self->values[MUSIC];
    } else if (action == CHANGE_TIME) {
        act->time_of_day = (uint8_t)self->values[TIME_OF_DAY];
    }
    if (self->extras->text != NULL && *self->extras->text != '\0') {
        turn->progress->caption = self->id;
        turn->progress->caption_frames =
            LEAST_CAPTION_FRAMES + FRAMES_PER_LETTER * (int32_t)strlen(self->extras->text);
    }
}

/// The box round the frame's move is tested, so that no speed can skip a thin area.
static void trigger_touch(ls_turn_context *turn, ls_object *self) {
    if (self->values[WHEN] != AREA) {
        return;
    }
    const ls_rect now = ls_rect_around(ls_centre(turn->body.player), 0, 0);
    if (!self->on &&
        ls_rects_touch(ls_rect_union(ls_rect_around(turn->from, 0, 0), now), trigger_reach(self))) {
        fire(turn, self);
    }
    if (self->on && !ls_rects_touch(now, trigger_reach(self))) {
        self->on = false;
        if (self->values[SENDS] == WHILE_INSIDE) {
            ls_send(turn, self, false);
        }
    }
}

static void trigger_signal(ls_turn_context *turn, ls_object *self, bool on) {
    if (on) {
        const bool inside = self->on;
        fire(turn, self);
        self->on = inside;
    }
}

static bool trigger_wakes(const ls_object *self) {
    return self->values[WHEN] == ENEMIES_GONE;
}

static void trigger_update(ls_turn_context *turn, ls_object *self) {
    const ls_rect area = trigger_reach(self);
    if (turn->services->count_foes(turn->world, area, LS_ENEMY) +
            turn->services->count_foes(turn->world, area, LS_BOSS) ==
        0) {
        fire(turn, self);
        self->spent = true;
    }
}

static ls_milestone trigger_milestone(const ls_object *self) {
    if (self->values[WHEN] == RING_COUNT) {
        return (ls_milestone){LS_AT_RINGS, self->values[RINGS]};
    }
    return (ls_milestone){self->values[WHEN] == CLOCK ? LS_AT_TIME : LS_NO_MILESTONE, self->values[TIME]};
}

static const ls_object_behaviour behaviour = {
    .reach = trigger_reach,
    .signal = trigger_signal,
    .alarm = fire,
    .update = trigger_update,
    .touch = trigger_touch,
    .wakes = trigger_wakes,
    .milestone = trigger_milestone,
};

const ls_object_type ls_trigger_type = {
    .name = "trigger",
    .doc = "An unseen area or event that signals objects, moves the water, locks the camera, changes the "
           "music or the "
           "light, or shows text.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .extras = extras,
    .signal_doc = "On fires it, whatever else does.",
};
