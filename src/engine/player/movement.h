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

/// M19 without its gravity. Returns the move made.
ls_point ls_drift(const ls_body *body);

/// Falls through everything, drowned or dead.
void ls_sink(const ls_body *body);

// air_collision.c

/// M20 to M22, after a move by `move`.
void ls_collide_in_air(const ls_body *body, ls_point move);

// air_move.c

void ls_start_air_move(const ls_body *body);    ///< At a second press (M18).
void ls_continue_air_move(const ls_body *body); ///< In every other frame in the air, before moving.

/// Ends any move. A glider that grows to its full height keeps its feet out of the floor.
void ls_end_move(const ls_body *body);

/// The same, leaving the player where it is.
void ls_forget_move(ls_player *player);

/// What a move does on landing. Returns whether the player stays curled.
bool ls_land_move(const ls_body *body);

// dash.c

void ls_start_dash(const ls_body *body);
void ls_continue_dash(const ls_body *body);
void ls_drop_dash(const ls_body *body);

/// Throws up again a bubble that has come down.
void ls_bounce(const ls_body *body);

// flight.c

void ls_start_flight(const ls_body *body);
void ls_continue_flight(const ls_body *body);
ls_fixed ls_flight_gravity(const ls_player *player);

// glide.c

void ls_start_glide(const ls_body *body);
void ls_continue_glide(const ls_body *body);
void ls_glide_frame(const ls_body *body);
void ls_slide_frame(const ls_body *body);

/// Drops out of a glide, a slide or a climb.
void ls_let_go(const ls_body *body);

// climb.c

/// Takes hold of a wall that a glide has just met. Returns whether there is one.
bool ls_cling(const ls_body *body);
void ls_wall_frame(const ls_body *body);

// super_form.c

enum { LS_SUPER_RINGS = 50 };

/// Does nothing to a character without a super form, or already in it. Returns whether it transformed.
bool ls_transform(const ls_body *body);
void ls_revert(const ls_body *body);
void ls_pay_for_super_form(const ls_body *body);

// water.c

void ls_cross_water(const ls_body *body); ///< M24.
void ls_use_breath(const ls_body *body);  ///< W14, W15.
void ls_refill_breath(ls_player *player);

#endif
