#include "engine/objects/gadgets/types.h"

enum { STEP_UP = 4 };

static const ls_object_type *const types[] = {
    &ls_bumper_type, &ls_booster_type, &ls_fan_type,        &ls_conveyor_type,  &ls_current_type,
    &ls_tube_type,   &ls_bridge_type,  &ls_collapsing_type, &ls_breakable_type, &ls_pushable_type,
};

const ls_type_list ls_gadget_types = {types, sizeof types / sizeof(const ls_object_type *)};

const char *const ls_side_names[] = {[LS_LEFTWARD] = "left", [LS_RIGHTWARD] = "right", NULL};

bool ls_catch_on_top(ls_turn_context *turn, ls_rect box) {
    ls_direction way;
    if (ls_px(turn->from.y) + turn->from_tall >= box.top + STEP_UP || !ls_meets_solid(turn, box, &way)) {
        return false;
    }
    // Running on from level ground is no landing, which would end a roll.
    turn->body.player->air &= !turn->lost_footing;
    ls_stop_at_solid(turn, box, LS_DOWN);
    return true;
}
