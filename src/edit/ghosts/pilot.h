// A ghost's hands: where it starts, and the buttons that its habit and its jump points press.
#ifndef LS_PILOT_H
#define LS_PILOT_H

#include "edit/model/ghost_item.h"
#include "stage/script/script.h"

typedef struct ls_pilot {
    ls_habit habit;
    ls_buttons forward;
    int32_t frame;
    bool runs_up;  ///< To a roll, from rest.
    GArray *jumps; ///< Of ls_jump_point.
    bool *used;    ///< For each of them.
    int32_t due;   ///< The hold of a jump that waits for the button to come up, or 0.
    int32_t hold;  ///< Frames left of the jump under way.
} ls_pilot;

ls_pilot ls_pilot_of(const ls_item *ghost);
void ls_pilot_clear(ls_pilot *pilot);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_pilot, ls_pilot_clear)

/// Call once for each frame.
ls_buttons ls_pilot_buttons(ls_pilot *pilot, const ls_player *player);

/// Puts a new world's player where the ghost is, as if the stage started there, and gives it its speed.
void ls_launch_ghost(ls_world *world, const ls_item *ghost);

static inline ls_vector ls_player_place(const ls_player *player) {
    return (ls_vector){player->x / 256.0, player->y / 256.0};
}

static inline ls_vector ls_player_velocity(const ls_player *player) {
    return (ls_vector){player->xsp / 256.0, player->ysp / 256.0};
}

#endif
