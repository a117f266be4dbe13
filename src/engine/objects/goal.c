#include "engine/objects/turn.h"

enum { POINTS_PER_RING = 100, SPIN_FRAMES = 72, SPIN_PICTURES = 6 };
enum { HEIGHT };

static const ls_property properties[] = {
    [HEIGHT] = {.key = "height",
                .doc = "How many pixels above it a passing player still counts.",
                .kind = LS_PROPERTY_INTEGER,
                .initial = 256,
                .most = LS_MAX_STAGE_SIZE},
};

static const struct {
    int32_t under_seconds, points;
} time_bonuses[] = {{30, 50000}, {45, 10000}, {60, 5000},  {90, 4000},
                    {120, 3000}, {180, 2000}, {240, 1000}, {300, 500}};

static int32_t time_bonus(int32_t frames) {
    for (size_t i = 0; i < LS_COUNT(time_bonuses); i++) {
        if (frames < time_bonuses[i].under_seconds * LS_FRAMES_PER_SECOND) {
            return time_bonuses[i].points;
        }
    }
    return 0;
}

static ls_rect goal_reach(const ls_object *self) {
    return ls_gate_reach(self->at, self->values[HEIGHT]);
}

static void goal_touch(ls_turn_context *turn, ls_object *self) {
    if (!ls_passes_gate(turn, self->at, self->values[HEIGHT])) {
        return;
    }
    ls_player *player = turn->body.player;
    ls_act *act = &turn->progress->act;
    self->spent = true;
    player->state = LS_PLAYER_FINISHED;
    player->state_frames = 0;
    player->forced_roll = false;
    player->invulnerable = 0;
    act->time_bonus = time_bonus(act->time);
    act->ring_bonus = player->rings * POINTS_PER_RING;
    ls_add_score(turn, act->time_bonus + act->ring_bonus);
    ls_emit(turn->body.events, LS_EVENT_FINISHED, self->at, self->id);
}

static void goal_show(const ls_display *display, const ls_object *self) {
    int32_t frame = 0;
    if (self->spent) {
        frame = 1 + (display->since_event < SPIN_FRAMES ? ls_cycle(display->since_event, 3, SPIN_PICTURES)
                                                        : SPIN_PICTURES);
    }
    ls_show(display, "goal", frame, self->at);
}

static const ls_object_behaviour behaviour = {
    .reach = goal_reach,
    .touch = goal_touch,
    .show = goal_show,
    .stays_when_spent = true,
    .stands = true,
    .seen = {-22, -34, 22, 24},
};

const ls_object_type ls_goal_type = {
    .name = "goal",
    .doc = "Passing it, either way, finishes the stage. Place it 24 pixels above the floor.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
};
