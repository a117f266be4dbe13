#include "engine/objects/wiring/types.h"

enum { BADGE_SIZE = 24 };

static const ls_object_type *const types[] = {
    &ls_switch_type, &ls_door_type,  &ls_trigger_type, &ls_counter_type,
    &ls_timer_type,  &ls_arena_type, &ls_sign_type,
};

const ls_type_list ls_wiring_types = {types, sizeof types / sizeof(const ls_object_type *)};

ls_rect ls_badge_reach(const ls_object *self) {
    return ls_sized_box(self->at, BADGE_SIZE, BADGE_SIZE);
}
