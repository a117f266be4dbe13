// A ghost as an item: a place and settings in its `object`, and its jump points in its `extras`.
#ifndef LS_GHOST_ITEM_H
#define LS_GHOST_ITEM_H

#include "edit/model/item.h"

enum {
    LS_GHOST_HABIT,
    LS_GHOST_CHARACTER, ///< An index of ls_stage_character().
    LS_GHOST_SPEED,
    LS_GHOST_DIRECTION,
    LS_GHOST_LAYER,
    LS_GHOST_SECONDS,
    LS_GHOST_PROPERTY_COUNT,
};
extern const ls_property ls_ghost_properties[LS_GHOST_PROPERTY_COUNT];

typedef enum ls_habit {
    LS_HABIT_HOLD_RIGHT,
    LS_HABIT_HOLD_LEFT,
    LS_HABIT_LET_GO,
    LS_HABIT_ROLL,
    LS_HABIT_SPIN_DASH,
    LS_HABIT_LAST_RUN,
} ls_habit;

enum { LS_LONGEST_JUMP_HOLD = 600, LS_MOST_JUMP_POINTS = 1000 };

typedef struct ls_jump_point {
    ls_vector at;
    int32_t hold; ///< Frames.
} ls_jump_point;

ls_item *ls_ghost_new(ls_vector at);

/// "Ghost: flyer". Free it with g_free().
char *ls_ghost_label(const ls_item *ghost);

static inline int32_t ls_ghost_value(const ls_item *ghost, int property) {
    return ghost->object.settings.values[property];
}

static inline bool ls_ghost_replays(const ls_item *ghost) {
    return ls_ghost_value(ghost, LS_GHOST_HABIT) == LS_HABIT_LAST_RUN;
}

static inline bool ls_ghost_faces_left(const ls_item *ghost) {
    return abs(ls_ghost_value(ghost, LS_GHOST_DIRECTION)) > 90;
}

/// The tip of the arrow that shows its speed and direction.
ls_vector ls_ghost_handle(const ls_item *ghost);

/// Brings that tip nearest to a place. One that holds right or left then holds the way that it faces.
void ls_ghost_aim(ls_item *ghost, ls_vector to);

/// Its jump points stay where they are.
void ls_ghost_transform(ls_item *ghost, ls_matrix m);

guint ls_jump_count(const ls_item *ghost);
ls_jump_point ls_jump_at(const ls_item *ghost, guint index);

/// An index past the last adds one, and NULL removes one.
void ls_set_jump(ls_item *ghost, guint index, const ls_jump_point *jump);

#endif
