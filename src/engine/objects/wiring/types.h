// The objects that send signals, pass them on, or only answer them; and signs.
#ifndef LS_WIRING_TYPES_H
#define LS_WIRING_TYPES_H

#include "engine/objects/turn.h"

extern const ls_object_type ls_switch_type, ls_door_type, ls_trigger_type, ls_counter_type, ls_timer_type,
    ls_arena_type, ls_sign_type;

enum { LS_LARGEST_AREA = 8192, LS_LONGEST_WAIT = 216000 };

/// The reach of one that has a place only so that it can be seen in the editor.
ls_rect ls_badge_reach(const ls_object *self);

#endif
