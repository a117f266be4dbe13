#include "engine/objects/line.h"

enum { FORWARD = LS_LINE_PROPERTY_COUNT, BACKWARD, FORWARD_DEPTH, BACKWARD_DEPTH, GROUND_ONLY };
enum { KEEP = 2 };

static const char *const layer_names[] = {[LS_LAYER_A] = "a", [LS_LAYER_B] = "b", [KEEP] = "keep", NULL};
static const char *const depth_names[] = {[false] = "behind", [true] = "front", [KEEP] = "keep", NULL};

static const ls_property properties[] = {
    LS_LINE_PROPERTIES,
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

static void switch_touch(ls_turn_context *turn, ls_object *self) {
    ls_player *player = turn->body.player;
    bool forward;
    if (!ls_crosses_line(turn, self, &forward) ||
        (self->values[GROUND_ONLY] && player->air && !turn->lost_footing)) {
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

static const ls_object_behaviour behaviour = {.reach = ls_line_reach, .touch = switch_touch};

const ls_object_type ls_layer_switch_type = {
    .name = "layer_switch",
    .doc = "An unseen line that sets the player's collision layer when the centre crosses it.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
};
