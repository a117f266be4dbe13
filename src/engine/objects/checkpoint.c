#include "engine/objects/turn.h"

enum { HEIGHT };

static const ls_property properties[] = {
    [HEIGHT] = {.key = "height",
                .doc = "How many pixels above it a passing player still counts.",
                .kind = LS_PROPERTY_INTEGER,
                .initial = 128,
                .most = LS_MAX_STAGE_SIZE},
};

static ls_rect checkpoint_reach(const ls_object *self) {
    return ls_gate_reach(self->at, self->values[HEIGHT]);
}

static void checkpoint_touch(ls_turn_context *turn, ls_object *self) {
    if (self->spent || !ls_passes_gate(turn, self->at, self->values[HEIGHT])) {
        return;
    }
    self->spent = true;
    turn->progress->restart = (ls_restart){
        .checkpoint = self->id,
        .at = self->at,
        .time = turn->progress->act.time,
        .flow = turn->progress->flow,
        .music = turn->progress->act.music,
        .time_of_day = turn->progress->act.time_of_day,
        .layer = turn->body.player->layer,
        .in_front = turn->body.player->in_front,
    };
    ls_emit(turn->body.events, LS_EVENT_CHECKPOINT, self->at, self->id);
}

static void checkpoint_show(const ls_display *display, const ls_object *self) {
    ls_show(display, "checkpoint", self->spent ? 1 + ls_cycle(display->frame, 10, 2) : 0, self->at);
}

static const ls_object_behaviour behaviour = {
    .reach = checkpoint_reach,
    .touch = checkpoint_touch,
    .show = checkpoint_show,
    .stays_when_spent = true,
    .stands = true,
    .seen = {-16, -34, 16, 24},
};

const ls_object_type ls_checkpoint_type = {
    .name = "checkpoint",
    .doc = "Once passed, death restarts here with its time, layer and water line. Place it 24 pixels above "
           "the floor.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
};
