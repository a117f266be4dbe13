#include "loopsmith/rules.h"

#include <string.h>

#include "engine/base/arithmetic.h"

static const ls_rules rule_sets[] = {
    {
        .name = "s1",
        .input_cuts_ground_speed = true,
        .input_cuts_air_speed = true,
        .rolling_brake_follows_pace = true,
        .wall_ends_air_checks = true,
        .roll_jump_steering = LS_STEER_NEVER,
        .roll_speed = 128,
        .unroll_speed = 1,
        .camera_speed = 16,
    },
    {
        .name = "s2",
        .input_cuts_air_speed = true,
        .spin_dash = true,
        .snap_follows_speed = true,
        .rejects_sharp_turns = true,
        .wall_ends_air_checks = true,
        .faces_ledge_late = true,
        .roll_jump_steering = LS_STEER_NEVER,
        .roll_speed = 128,
        .unroll_speed = 1,
        .camera_speed = 16,
    },
    {
        .name = "s3k",
        .spin_dash = true,
        .snap_follows_speed = true,
        .rejects_sharp_turns = true,
        .slope_moves_standing_player = true,
        .slides_before_falling = true,
        .ducks_while_moving = true,
        .pushes_at_square_angles = true,
        .ignores_deep_ceiling = true,
        .unrolls_by_hitbox = true,
        .fast_water_exit_is_not_doubled = true,
        .roll_jump_steering = LS_STEER_AFTER_SECOND_PRESS,
        .roll_speed = 256,
        .unroll_speed = 128,
        .camera_speed = 24,
        .shield_moves = true,
    },
    {
        .name = "modern",
        .spin_dash = true,
        .snap_follows_speed = true,
        .rejects_sharp_turns = true,
        .slope_moves_standing_player = true,
        .slides_before_falling = true,
        .ducks_while_moving = true,
        .pushes_at_square_angles = true,
        .unrolls_by_hitbox = true,
        .shoes_respect_water = true,
        .lost_rings_hit_walls = true,
        .bubbles_by_touch = true,
        .camera_keeps_player_in_view = true,
        .roll_jump_steering = LS_STEER_ALWAYS,
        .roll_speed = 256,
        .unroll_speed = 128,
        .fall_speed_limit = LS_PX(16),
        .camera_speed = 24,
        .shield_moves = true,
        .drop_dash = true,
    },
};

static const ls_character characters[LS_BUNDLED_CHARACTERS] = {
    // name, standing radii, ball radii, jumps, air move, super form
    {"dasher", 9, 19, 7, 14, 1664, 896, LS_AIR_MOVE_DASH, 2560, 48, 256, 2048, ""},
    {"flyer", 9, 15, 7, 14, 1664, 896, LS_AIR_MOVE_FLY, 2048, 24, 192, 1664, ""},
    {"glider", 9, 19, 7, 14, 1536, 768, LS_AIR_MOVE_GLIDE, 2048, 24, 192, 1536, ""},
};

const ls_rules *ls_rules_at(size_t index) {
    return index < LS_COUNT(rule_sets) ? &rule_sets[index] : NULL;
}

const ls_rules *ls_rules_named(const char *name) {
    for (size_t i = 0; i < LS_COUNT(rule_sets); i++) {
        if (strcmp(rule_sets[i].name, name) == 0) {
            return &rule_sets[i];
        }
    }
    return NULL;
}

const ls_character *ls_character_at(size_t index) {
    return index < LS_COUNT(characters) ? &characters[index] : NULL;
}
