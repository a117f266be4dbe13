#include "edit/ghosts/path.h"

enum { LONGEST_JUMP = 4 * LS_FRAMES_PER_SECOND };

static GArray *jump(ls_world *world, ls_buttons steering, int hold) {
    const ls_player *player = ls_world_player(world);
    GArray *arc = g_array_new(FALSE, FALSE, sizeof(ls_vector));
    // A button that is down must come up before it can be pressed.
    const int first = player->held & LS_BUTTON_JUMP ? -1 : 0;
    for (int frame = first; frame < LONGEST_JUMP; frame++) {
        const ls_vector at = ls_player_place(player);
        g_array_append_val(arc, at);
        if (player->state != LS_PLAYER_NORMAL || (frame > 0 && !player->air)) {
            break;
        }
        ls_world_step(world, steering | (frame >= 0 && frame < hold ? LS_BUTTON_JUMP : 0));
    }
    return arc;
}

GPtrArray *ls_jump_fan(const ls_ghost_path *path, guint frame) {
    static const int holds[] = {1, 4, 8, LONGEST_JUMP};
    static const ls_buttons steerings[] = {LS_BUTTON_LEFT, 0, LS_BUTTON_RIGHT};
    GPtrArray *fan = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(ls_world) start = ls_path_world(path, frame);
    g_autoptr(ls_world) world = ls_path_world(path, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(holds) * G_N_ELEMENTS(steerings); i++) {
        ls_world_copy(world, start);
        g_ptr_array_add(
            fan, jump(world, steerings[i % G_N_ELEMENTS(steerings)], holds[i / G_N_ELEMENTS(steerings)]));
    }
    return fan;
}
