#include "solver/pilot.h"

#include "engine/world/world_internal.h"
#include "solver/luck.h"

typedef struct choice {
    void (*start)(ls_pilot *pilot, const ls_world *world);
    int32_t per_cent;
} choice;

static const choice when_fast[] = {{ls_pilot_run, 40}, {ls_pilot_leap, 24}, {ls_pilot_jump, 18},
                                   {ls_pilot_roll, 6}, {ls_pilot_chase, 6}, {ls_pilot_dash, 2},
                                   {ls_pilot_wait, 4}};
static const choice when_slow[] = {{ls_pilot_run, 20},   {ls_pilot_leap, 18}, {ls_pilot_jump, 22},
                                   {ls_pilot_chase, 13}, {ls_pilot_dash, 15}, {ls_pilot_wait, 12}};
static const choice when_carried[] = {{ls_pilot_wait, 45}, {ls_pilot_jump, 20}, {ls_pilot_chase, 15},
                                      {ls_pilot_run, 10},  {ls_pilot_leap, 5},  {ls_pilot_dash, 5}};
static const choice when_aloft[] = {{ls_pilot_jump, 85}, {ls_pilot_chase, 15}};
static const choice when_flying[] = {{ls_pilot_flight, 100}};
static const choice when_gliding[] = {{ls_pilot_glide, 85}, {ls_pilot_run, 15}};
static const choice when_climbing[] = {{ls_pilot_climb, 85}, {ls_pilot_jump, 15}};

ls_pilot ls_pilot_new(const ls_guide *guide, uint32_t seed) {
    ls_pilot pilot = {.guide = guide, .luck = ls_stir(seed, 1), .collects = seed & LS_PILOT_COLLECTS};
    const int32_t temper = ls_roll(&pilot.luck, 0, 9);
    pilot.bent = temper < 4 ? temper % 2 * 2 - 1 : 0;
    pilot.retreat = temper == 4;
    if (seed & LS_PILOT_IS_PATIENT) {
        ls_pilot_stand(&pilot);
    }
    return pilot;
}

static const choice *choices_for(const ls_player *player) {
    switch (player->move) {
    case LS_MOVE_FLY:
        return when_flying;
    case LS_MOVE_GLIDE:
        return when_gliding;
    case LS_MOVE_CLIMB:
        return when_climbing;
    default:
        break;
    }
    if (player->air) {
        return when_aloft;
    }
    if (ls_abs(player->gsp) > LS_PX(2)) {
        return when_fast;
    }
    return player->on_object ? when_carried : when_slow;
}

static int32_t choose_way(ls_pilot *pilot, const ls_player *player) {
    // Round a loop, or up a wall, the way on is the way that the player is going.
    if (!player->air && ls_abs((int8_t)player->angle) > 32 && ls_abs(player->gsp) > LS_PX(2) &&
        ls_chance(&pilot->luck, 90)) {
        return ls_sign(player->gsp);
    }
    int32_t way = pilot->bent != 0 ? pilot->bent
                                   : ls_sign(ls_guide_way(pilot->guide, (ls_point){player->x, player->y}).x);
    way = way != 0 ? way : player->facing;
    if (pilot->retreat > 0) {
        pilot->retreat--;
        return -way;
    }
    return ls_chance(&pilot->luck, 88) ? way : ls_roll(&pilot->luck, -1, 1);
}

ls_buttons ls_pilot_steer(ls_pilot *pilot, const ls_world *world) {
    if (pilot->move.steer == NULL || pilot->move.frame >= pilot->move.length) {
        pilot->move = (struct ls_manoeuvre){.way = choose_way(pilot, &world->player)};
        const choice *c = choices_for(&world->player);
        for (int32_t roll = ls_roll(&pilot->luck, 0, 99); roll >= c->per_cent; c++) {
            roll -= c->per_cent;
        }
        c->start(pilot, world);
    }
    const ls_buttons buttons = pilot->move.steer(pilot, world);
    pilot->move.frame++;
    return buttons;
}
