// The player with all that moving it needs, and the small moves that ground, air and objects share.
#ifndef LS_BODY_H
#define LS_BODY_H

#include "engine/base/arithmetic.h"
#include "engine/base/event_list.h"
#include "engine/terrain/terrain.h"
#include "loopsmith/player.h"
#include "loopsmith/rules.h"

enum {
    LS_WALL_REACH = 10,             ///< Pixels from the centre to a wall sensor.
    LS_WALL_DROP = 8,               ///< How much lower it is on flat ground.
    LS_SNAP_RANGE = 14,             ///< Pixels by which the feet follow the ground, at most.
    LS_HEAD_CLEARANCE = 8,          ///< Pixels that the centre keeps from a drawn roof.
    LS_SHARPEST_TURN = 32,          ///< The sharpest corner that is followed.
    LS_GLIDE_RADIUS = 10,           ///< Both ways, in a glide and on a wall.
    LS_DROP_DASH_FRAMES = 20,       ///< Of holding, until it is ready.
    LS_RING_PULL_REACH = 64,        ///< Of the lightning shield, each way from the centre.
    LS_SPEED_CEILING = LS_PX(1024), ///< Out of reach in play; it keeps products within 32 bits.
};

typedef struct ls_body {
    ls_player *player;
    const ls_rules *rules;
    const ls_character *character;
    const ls_terrain *terrain;
    ls_event_list *events;

    bool super_form; ///< Whether the stage allows it.
    int32_t water;
    ls_buttons held;
    bool jump_pressed;
} ls_body;

typedef struct ls_pace_values {
    ls_fixed top, accel, brake;
} ls_pace_values;

/// A pair's readings, with the one that wins a tie first: the left one, or the lower one (M6).
typedef struct ls_pair {
    ls_reading first, second;
} ls_pair;

static inline ls_point ls_centre(const ls_player *player) {
    return (ls_point){player->x, player->y};
}

static inline bool ls_is_flying(const ls_player *player) {
    return player->move == LS_MOVE_FLY || player->move == LS_MOVE_TIRED;
}

static inline bool ls_is_on_wall(const ls_player *player) {
    return player->move == LS_MOVE_CLIMB || player->move == LS_MOVE_CLAMBER;
}

static inline bool ls_has_glide_radii(const ls_player *player) {
    return player->move == LS_MOVE_GLIDE || ls_is_on_wall(player);
}

static inline bool ls_is_invincible(const ls_player *player) {
    return player->invincible > 0 || player->super;
}

static inline ls_direction ls_side(int32_t sign) {
    return sign < 0 ? LS_LEFT : LS_RIGHT;
}

static inline int32_t ls_body_wide(const ls_body *body) {
    if (ls_has_glide_radii(body->player)) {
        return LS_GLIDE_RADIUS;
    }
    return body->player->ball ? body->character->ball_wide : body->character->standing_wide;
}

static inline int32_t ls_body_tall(const ls_body *body) {
    if (ls_has_glide_radii(body->player)) {
        return LS_GLIDE_RADIUS;
    }
    return body->player->ball ? body->character->ball_tall : body->character->standing_tall;
}

static inline void ls_body_emit(const ls_body *body, ls_event_kind kind, int32_t value) {
    ls_emit(body->events, kind, ls_centre(body->player), value);
}

/// A sensor `reach` pixels from the centre and `aside` pixels to the right or below, whose line starts level
/// with the centre and ends where a tile's would.
static inline ls_sensor ls_body_sensor(const ls_body *body, ls_direction direction, int32_t reach,
                                       int32_t aside, ls_seek seek) {
    const bool horizontal = ls_is_horizontal(direction);
    return (ls_sensor){
        .x = ls_px(body->player->x) + (horizontal ? ls_step_x(direction) * reach : aside),
        .y = ls_px(body->player->y) + (horizontal ? aside : ls_step_y(direction) * reach),
        .direction = direction,
        .layer = (ls_layer)body->player->layer,
        .seek = seek,
        .behind = reach,
        .ahead = LS_TILE_SIZE - 1,
    };
}

static inline ls_reading ls_body_sense(const ls_body *body, ls_direction direction, int32_t reach,
                                       int32_t aside, ls_seek seek) {
    const ls_sensor sensor = ls_body_sensor(body, direction, reach, aside, seek);
    return ls_terrain_sense(body->terrain, &sensor);
}

/// How far aside the first sensor of a pair is.
static inline int32_t ls_first_aside(const ls_body *body, ls_direction direction) {
    return ls_is_horizontal(direction) ? ls_body_wide(body) : -ls_body_wide(body);
}

static inline ls_reading ls_nearer(ls_pair pair) {
    return pair.second.distance < pair.first.distance ? pair.second : pair.first;
}

/// What stands in for a reading that is ignored.
static inline ls_reading ls_no_reading(void) {
    return (ls_reading){.distance = 2 * LS_TILE_SIZE - 1, .face = LS_FACE_MISSING};
}

/// Whether a player can take a reading's angle as it stands.
static inline bool ls_has_angle(ls_reading reading) {
    return reading.face == LS_FACE_ROUGH || reading.face == LS_FACE_EXACT;
}

/// The angle that landing on a reading gives (M23).
static inline ls_angle ls_landing_angle(ls_reading ground) {
    return ls_has_angle(ground) ? ground.angle : 0;
}

/// Whether a reading is of ground no steeper than 45 degrees.
static inline bool ls_is_floor(ls_reading reading) {
    return ls_has_angle(reading) && ls_mode(reading.angle) == LS_DOWN;
}

static inline void ls_halt(ls_player *player) {
    player->xsp = 0;
    player->ysp = 0;
    player->gsp = 0;
}

/// Whether a reading is of a wall or a cliff to a player at `angle` (V5, V6).
static inline bool ls_is_break(ls_reading reading, ls_angle angle) {
    return reading.face == LS_FACE_EXACT && ls_abs(ls_turn(angle, reading.angle)) > LS_SHARPEST_TURN;
}

ls_pair ls_body_pair(const ls_body *body, ls_direction direction, ls_seek seek);
ls_pace_values ls_body_pace(const ls_body *body);

ls_fixed ls_body_jump(const ls_body *body);

/// The pace that fits the water and the shoes now.
ls_pace ls_fitting_pace(const ls_player *player);

/// Sets the pace that the classic games would, or where shoes respect water, the one that fits (W12).
void ls_body_change_pace(const ls_body *body, ls_pace classic);

/// Speeds up toward `side`, 1 or -1 (M4).
ls_fixed ls_speed_up(ls_fixed speed, int32_t side, ls_fixed step, ls_fixed top, bool cuts_to_top);

/// Sets xsp and ysp from gsp and the angle.
void ls_project(ls_player *player);

/// Moves the centre, stopping at a border and short of any solid shape (V8). Returns false if a shape stopped
/// it.
bool ls_body_move(const ls_body *body, ls_point move, ls_sweep_mode mode);
void ls_body_shift(const ls_body *body, ls_direction direction, int32_t pixels);
void ls_body_keep_within_borders(const ls_body *body);

void ls_body_curl(const ls_body *body);
void ls_body_uncurl(const ls_body *body);
void ls_take_off(ls_player *player);

/// Leaves the ground at a right angle, adding `force` to the speeds, as a jump does (M14).
void ls_leap(ls_player *player, ls_fixed force);

/// M23, and the end of a hurt flight (M8). Leaves the speeds to the caller, who sets them first.
void ls_body_land(const ls_body *body, ls_reading ground);

#endif
