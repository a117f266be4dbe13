#include "engine/objects/turn.h"

enum { ORIENTATION, LENGTH, FORWARD, BACKWARD, FORWARD_DEPTH, BACKWARD_DEPTH, GROUND_ONLY };
enum { UPRIGHT, LEVEL };
enum { KEEP = 2 };

static const char *const orientation_names[] = {"upright", "level", NULL};
static const char *const layer_names[] = {[LS_LAYER_A] = "a", [LS_LAYER_B] = "b", [KEEP] = "keep", NULL};
static const char *const depth_names[] = {[false] = "behind", [true] = "front", [KEEP] = "keep", NULL};

static const ls_property properties[] = {
    [ORIENTATION] = {.key = "orientation", .doc = "How the line lies.", .choices = orientation_names},
    [LENGTH] = {.key = "length",
                .doc = "Pixels from end to end.",
                .kind = LS_PROPERTY_INTEGER,
                .initial = 128,
                .least = 1,
                .most = LS_MAX_STAGE_SIZE},
    [FORWARD] = {.key = "forward",
                 .doc = "The layer after crossing rightward or downward.",
                 .initial = LS_LAYER_B,
                 .choices = layer_names},
    [BACKWARD] = {.key = "backward",
                  .doc = "The layer after crossing leftward or upward.",
                  .initial = LS_LAYER_A,
                  .choices = layer_names},
    [FORWARD_DEPTH] = {.key = "forward_depth",
                       .doc = "Whether the player is then drawn behind or in front of `front` shapes.",
                       .initial = KEEP,
                       .choices = depth_names},
    [BACKWARD_DEPTH] = {.key = "backward_depth",
                        .doc = "The same, after crossing backward.",
                        .initial = KEEP,
                        .choices = depth_names},
    [GROUND_ONLY] = {.key = "ground_only", .doc = "Ignores a player in the air.", .kind = LS_PROPERTY_FLAG},
};

static ls_rect switch_reach(const ls_object *self) {
    const int32_t half = self->values[LENGTH] / 2;
    return self->values[ORIENTATION] == UPRIGHT ? ls_rect_around(self->at, 0, half)
                                                : ls_rect_around(self->at, half, 0);
}

/// Whole pixels from the switch's centre: x across the line and y along it.
static ls_point relative(const ls_object *self, ls_point point) {
    const int32_t x = ls_px(point.x) - ls_px(self->at.x);
    const int32_t y = ls_px(point.y) - ls_px(self->at.y);
    return self->values[ORIENTATION] == UPRIGHT ? (ls_point){x, y} : (ls_point){y, x};
}

static void switch_touch(ls_turn_context *turn, ls_object *self) {
    ls_player *player = turn->body.player;
    const ls_point from = relative(self, turn->from);
    const ls_point to = relative(self, ls_centre(player));
    const bool forward = to.x >= 0;
    if (forward == (from.x >= 0) || (self->values[GROUND_ONLY] && player->air && !turn->lost_footing)) {
        return;
    }
    const int32_t crossing = from.y + (to.y - from.y) * from.x / (from.x - to.x);
    if (ls_abs(crossing) > self->values[LENGTH] / 2) {
        return;
    }
    const int32_t layer = self->values[forward ? FORWARD : BACKWARD];
    const int32_t depth = self->values[forward ? FORWARD_DEPTH : BACKWARD_DEPTH];
    if (layer != KEEP) {
        player->layer = (uint8_t)layer;
    }
    if (depth != KEEP) {
        player->in_front = depth != 0;
    }
}

static const ls_object_behaviour behaviour = {.reach = switch_reach, .touch = switch_touch};

const ls_object_type ls_layer_switch_type = {
    .name = "layer_switch",
    .doc = "An unseen line that sets the player's collision layer when the centre crosses it.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
};
