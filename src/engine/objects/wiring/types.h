// The objects that send signals, pass them on, or only answer them; and signs.
#ifndef LS_WIRING_TYPES_H
#define LS_WIRING_TYPES_H

#include "engine/objects/turn.h"

extern const ls_object_type ls_switch_type, ls_door_type, ls_trigger_type, ls_counter_type, ls_timer_type,
    ls_arena_type, ls_sign_type;

enum { LS_LARGEST_AREA = 8192, LS_LONGEST_WAIT = 216000 };

/// The pixels of a box of this size round a centre.
static inline ls_rect ls_sized_box(ls_point centre, int32_t width, int32_t height) {
    const int32_t left = ls_px(centre.x) - width / 2;
    const int32_t top = ls_px(centre.y) - height / 2;
    return (ls_rect){left, top, left + width - 1, top + height - 1};
}

/// The reach of one that has a place only so that it can be seen in the editor.
ls_rect ls_badge_reach(const ls_object *self);

#endif
