#include "edit/ghosts/pilot.h"

#include "engine/world/world_internal.h"

enum { FULL_RUN = LS_PX(6), LONGEST_RUN_UP = 180, CHARGING_FRAMES = 18 };

static const double jump_reach = 64;     // Pixels to either side of the path.
static const double standing_reach = 4;  // The same for a ghost that is not moving.
static const double steepest_skim = 0.5; // The sine of an aim off the ground that still runs along it.

ls_pilot ls_pilot_of(const ls_item *ghost) {
    ls_pilot pilot = {(ls_habit)ls_ghost_value(ghost, LS_GHOST_HABIT),
                      ls_ghost_faces_left(ghost) ? LS_BUTTON_LEFT : LS_BUTTON_RIGHT,
                      .runs_up = ls_ghost_value(ghost, LS_GHOST_SPEED) == 0,
                      .jumps = g_array_new(FALSE, FALSE, sizeof(ls_jump_point)),
                      .used = g_new0(bool, ls_jump_count(ghost) + 1)};
    for (guint i = 0; i < ls_jump_count(ghost); i++) {
        const ls_jump_point jump = ls_jump_at(ghost, i);
        g_array_append_val(pilot.jumps, jump);
    }
    return pilot;
}

void ls_pilot_clear(ls_pilot *pilot) {
    g_array_unref(pilot->jumps);
    g_free(pilot->used);
}

/// It waits for the ground, ducks, taps jump until the charge is full, and lets go.
static ls_buttons spin_dash(ls_pilot *pilot, const ls_player *player) {
    if (pilot->frame >= CHARGING_FRAMES) {
        return pilot->forward;
    }
    const bool ready = pilot->frame > 0 || player->ducking;
    pilot->frame += ready;
    return LS_BUTTON_DOWN | (pilot->frame % 2 == 1 ? LS_BUTTON_JUMP : 0);
}

static ls_buttons habit_buttons(ls_pilot *pilot, const ls_player *player) {
    switch (pilot->habit) {
    case LS_HABIT_HOLD_RIGHT:
        return LS_BUTTON_RIGHT;
    case LS_HABIT_HOLD_LEFT:
        return LS_BUTTON_LEFT;
    case LS_HABIT_ROLL:
        pilot->runs_up &= abs(player->gsp) < FULL_RUN && pilot->frame++ < LONGEST_RUN_UP;
        return pilot->runs_up ? pilot->forward : LS_BUTTON_DOWN;
    case LS_HABIT_SPIN_DASH:
        return spin_dash(pilot, player);
    default:
        return 0;
    }
}

/// Whether this is the frame in which the player is nearest to a place that it goes by.
static bool is_passing(const ls_player *player, ls_vector place) {
    const ls_vector way = ls_minus(place, ls_player_place(player));
    const ls_vector velocity = ls_player_velocity(player);
    const double step = ls_dot(velocity, velocity);
    const double reach = step == 0 ? standing_reach : jump_reach;
    const double ahead = ls_dot(way, velocity);
    return ls_dot(way, way) <= reach * reach && ahead <= step / 2 && ahead >= -2 * step;
}

ls_buttons ls_pilot_buttons(ls_pilot *pilot, const ls_player *player) {
    const ls_buttons habit = habit_buttons(pilot, player);
    const bool charging = pilot->habit == LS_HABIT_SPIN_DASH && (habit & LS_BUTTON_DOWN);
    for (guint i = 0; !charging && pilot->due == 0 && i < pilot->jumps->len; i++) {
        const ls_jump_point *jump = &g_array_index(pilot->jumps, ls_jump_point, i);
        if (!pilot->used[i] && is_passing(player, jump->at)) {
            pilot->used[i] = true;
            pilot->due = jump->hold;
        }
    }
    pilot->hold = player->air && pilot->due == 0 ? MAX(pilot->hold - 1, 0) : 0;
    if (pilot->due > 0 && !(player->held & LS_BUTTON_JUMP)) {
        pilot->hold = pilot->due;
        pilot->due = 0;
    }
    return pilot->hold > 0 ? (ls_buttons)((habit & ~LS_BUTTON_DOWN) | LS_BUTTON_JUMP) : habit;
}

static void set_off(ls_player *player, ls_vector way, double speed) {
    const ls_vector along = ls_heading(player->angle * 360.0 / 256);
    if (!player->air && ls_cross(way, along) <= steepest_skim) {
        speed = copysign(speed, ls_dot(way, along));
        player->gsp = ls_to_fixed(speed);
        way = along;
    } else {
        ls_take_off(player);
    }
    player->xsp = ls_to_fixed(way.x * speed);
    player->ysp = ls_to_fixed(way.y * speed);
}

void ls_launch_ghost(ls_world *world, const ls_item *ghost) {
    world->progress.restart.at =
        (ls_point){ls_to_fixed(ghost->object.centre.x), ls_to_fixed(ghost->object.centre.y)};
    world->progress.restart.layer = (uint8_t)ls_ghost_value(ghost, LS_GHOST_LAYER);
    ls_world_begin_life(world);
    ls_player player = *ls_world_player(world);
    player.facing = ls_ghost_faces_left(ghost) ? -1 : 1;
    const int32_t speed = ls_ghost_value(ghost, LS_GHOST_SPEED);
    if (speed > 0 && ls_ghost_value(ghost, LS_GHOST_HABIT) != LS_HABIT_SPIN_DASH) {
        set_off(&player, ls_heading(ls_ghost_value(ghost, LS_GHOST_DIRECTION)), speed);
        // Or it would lose half its speed in a splash.
        player.underwater = ls_px(player.y) > ls_world_act(world)->water;
        player.pace = player.underwater ? LS_PACE_UNDERWATER : LS_PACE_DRY;
    }
    ls_world_set_player(world, &player);
}
