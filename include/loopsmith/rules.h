// Rule sets and characters: the tables that the one movement code reads. docs/physics.md numbers the rules.
#ifndef LOOPSMITH_RULES_H
#define LOOPSMITH_RULES_H

#include "loopsmith/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Whether the player can steer in a jump that began as a roll.
typedef enum ls_roll_jump_steering {
    LS_STEER_NEVER,
    LS_STEER_AFTER_SECOND_PRESS,
    LS_STEER_ALWAYS,
} ls_roll_jump_steering;

/// Everything in which the classic games differ. Copy one and change it to make a rule set of your own.
typedef struct ls_rules {
    char name[16];
    bool input_cuts_ground_speed;        ///< M10: holding forward drops a faster run to the top speed.
    bool input_cuts_air_speed;           ///< M18: the same in the air.
    bool rolling_brake_follows_pace;     ///< M13: a quarter of the pace's brake, not a fixed 1/8 pixel.
    bool spin_dash;                      ///< M12.
    bool snap_follows_speed;             ///< M16: a slow player is held to the ground from less far.
    bool rejects_sharp_turns;            ///< M16: a tile 45 degrees off or more counts as square.
    bool slope_moves_standing_player;    ///< M9.
    bool slides_before_falling;          ///< M17.
    bool ducks_while_moving;             ///< M9, M11.
    bool pushes_at_square_angles;        ///< M15: walls are felt from walls and ceilings too.
    bool wall_ends_air_checks;           ///< M22: no floor or ceiling in a frame that hits a wall.
    bool ignores_deep_ceiling;           ///< M22: heading left, a ceiling 20 pixels deep is a wall.
    bool unrolls_by_hitbox;              ///< M7, M23.
    bool fast_water_exit_is_not_doubled; ///< M24.
    bool faces_ledge_late;               ///< M11.
    bool shoes_respect_water;            ///< M8, M24, W12: no effect under water, and back after it.
    bool lost_rings_hit_walls;           ///< R8.
    bool bubbles_by_touch;               ///< W16: any touch breathes a bubble.
    bool camera_keeps_player_in_view;
    ls_roll_jump_steering roll_jump_steering; ///< M14, M18.
    ls_fixed roll_speed;                      ///< M9: the least speed that starts a roll.
    ls_fixed unroll_speed;                    ///< M13: a roll ends below this speed.
    ls_fixed fall_speed_limit;                ///< M19: 0 for none.
    int32_t camera_speed;                     ///< Pixels a frame, at most.
    bool shield_moves;                        ///< LS_AIR_MOVE_DASH attacks, or uses an elemental shield.
    bool drop_dash;                           ///< LS_AIR_MOVE_DASH, when held, lands in a fast roll.
} ls_rules;

/// The rule sets in order (s1, s2, s3k, modern), and NULL past the last. Static.
const ls_rules *ls_rules_at(size_t index);

/// The rule set called `name`, or NULL. Static.
const ls_rules *ls_rules_named(const char *name);

/// What a second press in a jump does.
typedef enum ls_air_move {
    LS_AIR_MOVE_NONE,
    LS_AIR_MOVE_DASH, ///< Shield moves and the drop dash, where the rules have them.
    LS_AIR_MOVE_FLY,
    LS_AIR_MOVE_GLIDE,
} ls_air_move;

enum { LS_BUNDLED_CHARACTERS = 3, LS_CHARACTER_NAME_SIZE = 16 };

/// What sets one character's body apart. Radii are whole pixels from the centre.
typedef struct ls_character {
    char name[LS_CHARACTER_NAME_SIZE];
    int32_t standing_wide, standing_tall;
    int32_t ball_wide, ball_tall;
    ls_fixed jump, underwater_jump; ///< The speed of taking off.
    ls_air_move air_move;
    /// The super form's speeds, and changes of speed a frame, out of water. With a top speed of 0 the
    /// character has no super form.
    ls_fixed super_top, super_accel, super_brake, super_jump;
    char like[LS_CHARACTER_NAME_SIZE]; ///< The bundled character whose pictures stand in for its own, or "".
} ls_character;

/// The characters in order (dasher, flyer, glider), and NULL past the last. Static.
const ls_character *ls_character_at(size_t index);

#ifdef __cplusplus
}
#endif

#endif
