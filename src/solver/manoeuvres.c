#include "engine/world/world_internal.h"
#include "solver/luck.h"
#include "solver/pilot.h"

enum { LONGEST_FLIGHT = 150, FULL_HOLD = 90, LONGEST_BRAKING = 40 };

typedef ls_buttons steering(ls_pilot *pilot, const ls_world *world);

static void begin(ls_pilot *pilot, steering *steer, int32_t least, int32_t most) {
    pilot->move.steer = steer;
    pilot->move.frame = 0;
    pilot->move.length = ls_roll(&pilot->luck, least, most);
}

static ls_buttons run(ls_pilot *pilot, const ls_world *world G_GNUC_UNUSED) {
    return ls_toward(pilot->move.way);
}

void ls_pilot_run(ls_pilot *pilot, const ls_world *world G_GNUC_UNUSED) {
    begin(pilot, run, 2, ls_chance(&pilot->luck, 30) ? 14 : 90);
}

/// Its `stage` is 1 once jump has been pressed.
static ls_buttons jump(ls_pilot *pilot, const ls_world *world) {
    struct ls_manoeuvre *m = &pilot->move;
    const ls_player *player = &world->player;
    const ls_buttons side = ls_toward(m->frame < m->turn_at ? m->way : m->later_way);
    if (m->stage == 0) {
        m->stage = !(player->held & LS_BUTTON_JUMP);
        return side | (m->stage ? LS_BUTTON_JUMP : 0);
    }
    if (!player->air || player->move == LS_MOVE_FLY || player->move == LS_MOVE_CLIMB) {
        m->length = 0;
        return side;
    }
    const bool pressed = m->second_press != 0 && m->frame >= m->second_press - 1 ? m->frame >= m->second_press
                                                                                 : m->frame < m->hold;
    if (player->move == LS_MOVE_GLIDE) {
        ls_pilot_glide(pilot, world);
    }
    return side | (pressed ? LS_BUTTON_JUMP : 0);
}

void ls_pilot_jump(ls_pilot *pilot, const ls_world *world) {
    struct ls_manoeuvre *m = &pilot->move;
    uint64_t *luck = &pilot->luck;
    const ls_player *player = &world->player;
    const bool aloft = player->air && player->move != LS_MOVE_CLIMB;
    const int32_t slowness = player->underwater ? 2 : 1;
    begin(pilot, jump, aloft ? 10 : LONGEST_FLIGHT, LONGEST_FLIGHT);
    m->stage = aloft;
    m->hold = ls_chance(luck, 72) ? FULL_HOLD : ls_roll(luck, 1, 14 * slowness);
    m->hold = aloft && !(player->held & LS_BUTTON_JUMP) ? 0 : m->hold;
    m->turn_at = ls_chance(luck, 50) ? LONGEST_FLIGHT : ls_roll(luck, 2, 56 * slowness);
    m->later_way = ls_chance(luck, 50) ? -m->way : 0;
    if (ls_chance(luck, 12)) {
        m->later_way = m->way; // Straight up past a ledge, and then on to it.
        m->way = ls_chance(luck, 70) ? 0 : -m->way;
        m->turn_at = ls_roll(luck, 4, 32 * slowness);
    }
    const ls_air_move air_move = world->character.air_move;
    const bool soars = air_move == LS_AIR_MOVE_FLY || air_move == LS_AIR_MOVE_GLIDE;
    m->second_press = ls_chance(luck, soars ? 35 : 20) ? ls_roll(luck, aloft ? 1 : 12, 40 * slowness) : 0;
}

static bool meets_edge_or_wall(const ls_pilot *pilot, const ls_world *world) {
    const ls_player *player = &world->player;
    const int32_t way = pilot->move.way;
    if (player->air || ls_abs((int8_t)player->angle) > 40) {
        return false;
    }
    const int32_t speed = ls_px(ls_abs(player->xsp)) + 1;
    const ls_sensor floor = {ls_px(player->x) + way * (speed - 6),
                             ls_px(player->y) + world->character.standing_tall,
                             LS_DOWN,
                             (ls_layer)player->layer,
                             LS_SEEK_TOP,
                             20,
                             24};
    const ls_sensor wall = {
        ls_px(player->x),        ls_px(player->y) - 6, way < 0 ? LS_LEFT : LS_RIGHT,
        (ls_layer)player->layer, LS_SEEK_SIDES,        .ahead = 12 + ls_min(speed * pilot->move.hold, 120)};
    return player->pushing || player->balancing ||
           (!player->on_object && ls_terrain_sense(&world->stage->terrain, &floor).distance > 14) ||
           (pilot->move.frame % 2 == 0 && ls_terrain_cast(&world->stage->terrain, wall) < wall.ahead);
}

/// Its `hold` is the frames of warning that it wants of a wall.
static ls_buttons leap(ls_pilot *pilot, const ls_world *world) {
    if (meets_edge_or_wall(pilot, world)) {
        ls_pilot_jump(pilot, world);
        return jump(pilot, world);
    }
    return ls_toward(pilot->move.way);
}

void ls_pilot_leap(ls_pilot *pilot, const ls_world *world G_GNUC_UNUSED) {
    begin(pilot, leap, 30, 140);
    pilot->move.hold = ls_roll(&pilot->luck, 0, 20);
}

static ls_buttons roll(ls_pilot *pilot, const ls_world *world) {
    return world->player.rolling ? ls_toward(pilot->move.way) : LS_BUTTON_DOWN;
}

void ls_pilot_roll(ls_pilot *pilot, const ls_world *world G_GNUC_UNUSED) {
    begin(pilot, roll, 10, 70);
}

static bool must_brake(const ls_pilot *pilot, const ls_player *player) {
    return pilot->move.stage == 0 && pilot->move.frame < LONGEST_BRAKING &&
           ls_abs(player->gsp) > LS_PX(1) / 2;
}

/// Its `stage` counts the frames since it stopped, and its `hold` is how many of them it charges for.
static ls_buttons dash(ls_pilot *pilot, const ls_world *world) {
    struct ls_manoeuvre *m = &pilot->move;
    const ls_player *player = &world->player;
    m->length = player->air ? 0 : m->length;
    if (must_brake(pilot, player)) {
        return ls_toward(-player->gsp);
    }
    if (m->stage == 0 && m->way == -player->facing) {
        return ls_toward(m->way);
    }
    if (m->stage <= 1 && !player->ducking) {
        m->stage = 1;
        return LS_BUTTON_DOWN;
    }
    if (++m->stage <= m->hold) {
        return LS_BUTTON_DOWN | (m->stage % 2 == 0 ? LS_BUTTON_JUMP : 0);
    }
    ls_pilot_run(pilot, world);
    return ls_toward(m->way);
}

void ls_pilot_dash(ls_pilot *pilot, const ls_world *world) {
    if (!world->rules.spin_dash) {
        ls_pilot_run(pilot, world);
        return;
    }
    begin(pilot, dash, 80, 80);
    pilot->move.hold = ls_chance(&pilot->luck, 65) ? 12 : 2 * ls_roll(&pilot->luck, 1, 4);
}

static ls_buttons wait(ls_pilot *pilot, const ls_world *world) {
    pilot->move.stage = !must_brake(pilot, &world->player);
    return pilot->move.stage ? 0 : ls_toward(-world->player.gsp);
}

void ls_pilot_wait(ls_pilot *pilot, const ls_world *world) {
    begin(pilot, wait, 4, world->player.on_object || ls_chance(&pilot->luck, 40) ? 180 : 40);
}

void ls_pilot_stand(ls_pilot *pilot) {
    begin(pilot, wait, INT16_MAX, INT16_MAX);
}

/// Its `hold` is the frames from one beat of the wings to the next.
static ls_buttons fly(ls_pilot *pilot, const ls_world *world) {
    struct ls_manoeuvre *m = &pilot->move;
    m->length = world->player.air ? m->length : 0;
    return ls_toward(m->way) | (m->frame % m->hold == 1 ? LS_BUTTON_JUMP : 0);
}

void ls_pilot_flight(ls_pilot *pilot, const ls_world *world) {
    static const int32_t beats[] = {4, 4, 20, 44, 60, LONGEST_FLIGHT};
    const int32_t rise = -ls_guide_way(pilot->guide, (ls_point){world->player.x, world->player.y}).y;
    begin(pilot, fly, 10, 100);
    pilot->move.hold = beats[ls_roll(&pilot->luck, 0, rise > 0 ? 3 : 5)];
}

static ls_buttons glide(ls_pilot *pilot, const ls_world *world) {
    pilot->move.length = world->player.move == LS_MOVE_GLIDE ? pilot->move.length : 0;
    return ls_toward(pilot->move.way) | LS_BUTTON_JUMP;
}

void ls_pilot_glide(ls_pilot *pilot, const ls_world *world G_GNUC_UNUSED) {
    begin(pilot, glide, 4, 120);
}

static ls_buttons climb(ls_pilot *pilot, const ls_world *world) {
    pilot->move.length = world->player.move == LS_MOVE_CLIMB ? pilot->move.length : 0;
    return pilot->move.stage ? LS_BUTTON_DOWN : LS_BUTTON_UP;
}

void ls_pilot_climb(ls_pilot *pilot, const ls_world *world G_GNUC_UNUSED) {
    begin(pilot, climb, 20, 200);
    pilot->move.stage = ls_chance(&pilot->luck, 10);
}
