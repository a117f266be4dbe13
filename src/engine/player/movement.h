// The phases of the player's frame. docs/physics.md numbers the rules; frame.c gives their order.
#ifndef LS_MOVEMENT_H
#define LS_MOVEMENT_H

#include "engine/player/body.h"

// frame.c

/// One whole frame of a living or dying player (M8), before objects act.
void ls_player_frame(ls_body *body, ls_buttons held);

/// Each move of a frame is clear of shapes; this sees that the straight line from `from` is too (V8).
void ls_player_keep_path_clear(const ls_body *body, ls_point from);

/// Puts a new player on the ground at or near its place, or leaves it falling.
void ls_player_settle(const ls_body *body);

/// Moves a centre that is inside a shape out by the shortest way, if one is near.
void ls_player_dig_out(const ls_body *body);

// ground.c

void ls_foot_frame(const ls_body *body);    ///< M9.
void ls_rolling_frame(const ls_body *body); ///< M13.

// footing.c

/// The pair toward the ground, before any reading is ignored.
ls_pair ls_read_feet(const ls_body *body);

/// The reading that the player would stand on.
ls_reading ls_choose_footing(const ls_body *body, ls_pair feet);

void ls_follow_ground(const ls_body *body, ls_pair feet); ///< M16.

/// Sets the player upright where it is, held by the faces round it; with none near, it falls.
void ls_wedge(const ls_body *body);

/// Sets upright a player who has slid to the bottom of a steep face, on a floor or between two faces.
void ls_stand_up(const ls_body *body);

void ls_slip(const ls_body *body); ///< M17.

// travel.c

void ls_push(const ls_body *body); ///< M15.

/// Moves along the ground by xsp and ysp and follows it, stopping at walls of any slope (V4 to V7).
void ls_travel(const ls_body *body);

// air.c

void ls_air_frame(const ls_body *body);  ///< M18.
void ls_hurt_frame(const ls_body *body); ///< M8.

/// Falls through everything, drowned or dead.
void ls_sink(const ls_body *body);

// air_collision.c

/// M20 to M22, after a move by `move`.
void ls_collide_in_air(const ls_body *body, ls_point move);

// water.c

void ls_cross_water(const ls_body *body); ///< M24.
void ls_use_breath(const ls_body *body);  ///< W14, W15.
void ls_refill_breath(ls_player *player);

#endif
