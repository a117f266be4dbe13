// Things that throw, push, carry or give way.
#ifndef LS_GADGET_TYPES_H
#define LS_GADGET_TYPES_H

#include "engine/objects/turn.h"

extern const ls_object_type ls_bumper_type, ls_booster_type, ls_fan_type, ls_conveyor_type, ls_current_type,
    ls_tube_type, ls_bridge_type, ls_collapsing_type, ls_breakable_type, ls_pushable_type;

enum { LS_LEFTWARD, LS_RIGHTWARD };
extern const char *const ls_side_names[];

/// The rows that several of them share.
#define LS_SIDE_PROPERTY(text)                                                                               \
    { .key = "direction", .doc = (text), .initial = LS_RIGHTWARD, .choices = ls_side_names }
#define LS_RUNNING_PROPERTY                                                                                  \
    { LS_FLAG("running", 1, "Whether it works before any signal.") }
#define LS_RUNNING_SIGNAL_DOC                                                                                \
    "On stops one that starts running, and starts one that does not. Off undoes that."

static inline int32_t ls_side_of(int32_t choice) {
    return choice == LS_LEFTWARD ? -1 : 1;
}

/// Stands the player on a jump-through box if it comes from above, and says whether it did.
bool ls_catch_on_top(ls_turn_context *turn, ls_rect box);

#endif
