// The player's whole state: plain data, safe to copy. docs/physics.md numbers the rules.
#ifndef LOOPSMITH_PLAYER_H
#define LOOPSMITH_PLAYER_H

#include "loopsmith/base.h"

typedef enum ls_player_state {
    LS_PLAYER_NORMAL,
    LS_PLAYER_HURT,
    LS_PLAYER_DROWNED,
    LS_PLAYER_DEAD,
    LS_PLAYER_FINISHED,
} ls_player_state;

/// Which top speed, acceleration and brake apply.
typedef enum ls_pace { LS_PACE_DRY, LS_PACE_UNDERWATER, LS_PACE_SHOES } ls_pace;

typedef enum ls_shield {
    LS_SHIELD_NONE,
    LS_SHIELD_PLAIN,
    LS_SHIELD_FIRE,
    LS_SHIELD_LIGHTNING,
    LS_SHIELD_BUBBLE,
} ls_shield;

/// What a second press in a jump has led to. docs/characters.md describes each.
typedef enum ls_player_move {
    LS_MOVE_NONE,
    LS_MOVE_SPENT, ///< Nothing more until landing, but for a drop dash.
    LS_MOVE_FLASH, ///< The attack without a shield.
    LS_MOVE_FIRE_DASH,
    LS_MOVE_BOUNCE, ///< On the way down in a bubble.
    LS_MOVE_FLY,
    LS_MOVE_TIRED,
    LS_MOVE_GLIDE,
    LS_MOVE_FALL,    ///< Out of a glide, or off a wall.
    LS_MOVE_SLIDE,   ///< The only one on the ground.
    LS_MOVE_CLIMB,   ///< On the wall that it faces.
    LS_MOVE_CLAMBER, ///< Over that wall's top.
} ls_player_move;

enum {
    LS_FULL_BREATH = 30,          ///< Seconds.
    LS_INVULNERABLE_FRAMES = 120, ///< After landing from a hit.
    LS_LEFT_BORDER = 16,          ///< Pixels that the centre keeps from the stage's sides.
    LS_RIGHT_BORDER = 24,
};

typedef struct ls_player {
    ls_fixed x, y;     ///< The centre.
    ls_fixed xsp, ysp; ///< Speed along each axis.
    ls_fixed gsp;      ///< Speed along the ground; positive is rightward on a floor.
    ls_angle angle;    ///< Of the ground; decays to 0 in the air.
    ls_buttons held;   ///< In the last frame.
    uint8_t layer;     ///< An ls_layer.
    uint8_t state;     ///< An ls_player_state.
    uint8_t pace;      ///< An ls_pace.
    uint8_t shield;    ///< An ls_shield.
    int8_t facing;     ///< 1 right, -1 left.

    bool air;
    bool rolling;
    bool ball;        ///< Has the smaller hitbox. A roll-jump is rolling without it.
    bool jumping;     ///< Releasing jump cuts the rise.
    bool roll_jump;   ///< No steering until landing.
    bool forced_roll; ///< Cannot jump or unroll.
    bool ducking;
    bool charging; ///< A spin dash.
    bool underwater;
    bool in_front; ///< Is drawn over front terrain.

    bool on_exact_ground; ///< The last footing had a true angle, which a take-off keeps.
    bool wedged;          ///< Stands between faces too steep to walk on.
    bool on_object;       ///< Stands on a solid object.

    bool pushing, balancing, looking_up; ///< In the last frame; for animation only.

    ls_fixed charge;        ///< Of the spin dash, up to 2048; each 256 adds half a pixel a frame.
    int32_t lock;           ///< Frames of control lock left.
    int32_t shoes;          ///< Frames of speed shoes left.
    int32_t invincible;     ///< Frames left.
    int32_t invulnerable;   ///< Frames left; waits while hurt.
    int32_t lost_ring_lock; ///< Frames until lost rings can be collected.
    int32_t rings;
    int32_t breath;        ///< Whole seconds of air left.
    int32_t breath_frames; ///< Frames of the current second that have passed.
    int32_t state_frames;  ///< Frames since drowning, dying or finishing.

    bool carried; ///< An object such as a tube moves it; its own step, and solid objects, are skipped.

    uint8_t move;         ///< An ls_player_move.
    ls_angle heading;     ///< Of a glide: 0 right, 128 left. It only rises, so past 128 it is turning right.
    bool super;           ///< In the super form.
    int32_t move_frames;  ///< Since a flash, a flight or a clamber began.
    int32_t lift_frames;  ///< Left of a flight's lift.
    int32_t drop_frames;  ///< For which a drop dash has been held, up to when it is ready.
    ls_fixed glide_speed; ///< Along the heading.
    int32_t super_frames; ///< Since the super form last cost a ring.
} ls_player;

#endif
