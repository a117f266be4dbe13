#include "engine/script/start.h"

#include <math.h>

enum { FASTEST = 128, LONGEST = 999999 };

// clang-format off
enum {
    X, Y, XSP, YSP, GSP, SPIN_DASH,
    ANGLE, RINGS, BREATH, INVULNERABLE, LOCK, SHOES,
    AIR, ROLLING, UNDERWATER, JUMPING, ROLL_JUMP, DUCKING, FORCED_ROLL,
    LAYER, FACING, HITBOX, STATE, HELD,
    FIELD_COUNT
};
// clang-format on
_Static_assert((int)FIELD_COUNT == (int)LS_START_FIELDS, "ls_start holds every field");

const ls_start_field ls_start_fields[] = {
    [X] = {"x", LS_FIELD_PIXELS, .least = LS_LEAST_COORDINATE, .most = LS_MOST_COORDINATE},
    [Y] = {"y", LS_FIELD_PIXELS, .least = -LS_MAX_STAGE_SIZE, .most = LS_MOST_COORDINATE},
    [XSP] = {"xsp", LS_FIELD_PIXELS, .least = -FASTEST, .most = FASTEST},
    [YSP] = {"ysp", LS_FIELD_PIXELS, .least = -FASTEST, .most = FASTEST},
    [GSP] = {"gsp", LS_FIELD_PIXELS, .least = -FASTEST, .most = FASTEST},
    [SPIN_DASH] = {"spin_dash", LS_FIELD_PIXELS, .most = 8},
    [ANGLE] = {"angle", LS_FIELD_WHOLE, .most = UINT8_MAX},
    [RINGS] = {"rings", LS_FIELD_WHOLE, .most = LONGEST},
    [BREATH] = {"breath", LS_FIELD_WHOLE, .most = LS_FULL_BREATH},
    [INVULNERABLE] = {"invulnerable", LS_FIELD_WHOLE, .most = LONGEST},
    [LOCK] = {"lock", LS_FIELD_WHOLE, .most = LONGEST},
    [SHOES] = {"shoes", LS_FIELD_WHOLE, .most = LONGEST},
    [AIR] = {"air", .kind = LS_FIELD_FLAG},
    [ROLLING] = {"rolling", .kind = LS_FIELD_FLAG},
    [UNDERWATER] = {"underwater", .kind = LS_FIELD_FLAG},
    [JUMPING] = {"jumping", .kind = LS_FIELD_FLAG},
    [ROLL_JUMP] = {"roll_jump", .kind = LS_FIELD_FLAG},
    [DUCKING] = {"ducking", .kind = LS_FIELD_FLAG},
    [FORCED_ROLL] = {"forced_roll", .kind = LS_FIELD_FLAG},
    [LAYER] = {"layer", LS_FIELD_CHOICE, .choices = {"a", "b"}},
    [FACING] = {"facing", LS_FIELD_CHOICE, .choices = {"right", "left"}},
    [HITBOX] = {"hitbox", LS_FIELD_CHOICE, .choices = {"standing", "ball"}},
    [STATE] = {"state", .kind = LS_FIELD_STATE},
    [HELD] = {"held", .kind = LS_FIELD_WORD},
};

ls_fixed ls_to_fixed(double pixels) {
    return (ls_fixed)floor(pixels * 256 + 0.5);
}

static bool has(const ls_start *start, unsigned field) {
    return (start->given >> field & 1U) != 0;
}

static int32_t value_or(const ls_start *start, unsigned field, int32_t otherwise) {
    return has(start, field) ? start->values[field] : otherwise;
}

static void apply_place(const ls_start *start, const ls_stage *stage, const ls_world_def *def,
                        ls_player *player) {
    if (has(start, X) || has(start, Y)) {
        // What the ground at the stage's start did to the player does not hold elsewhere.
        const int32_t shorter_by = ls_character_at(0)->standing_tall - def->character.standing_tall;
        player->x = value_or(start, X, player->x);
        player->y = value_or(start, Y, ls_stage_describe(stage).start.y + LS_PX(shorter_by));
        player->angle = 0;
        player->air = false;
    }
    player->angle = (ls_angle)value_or(start, ANGLE, player->angle);
    player->air = value_or(start, AIR, player->air);
    player->underwater = value_or(start, UNDERWATER, player->y >> 8 > def->water);
}

void ls_apply_start(const ls_start *start, const ls_stage *stage, const ls_world_def *def, ls_world *world) {
    const int32_t *values = start->values; // 0 where left out.
    ls_player player = *ls_world_player(world);
    apply_place(start, stage, def, &player);
    player.xsp = values[XSP];
    player.ysp = values[YSP];
    player.gsp = values[GSP];
    player.charging = has(start, SPIN_DASH);
    player.charge = values[SPIN_DASH];
    player.rings = values[RINGS];
    player.breath = value_or(start, BREATH, LS_FULL_BREATH);
    player.state = (uint8_t)values[STATE];
    player.invulnerable =
        value_or(start, INVULNERABLE, player.state == LS_PLAYER_HURT ? LS_INVULNERABLE_FRAMES : 0);
    player.lock = values[LOCK];
    player.shoes = values[SHOES];
    player.rolling = values[ROLLING];
    player.jumping = values[JUMPING];
    player.roll_jump = values[ROLL_JUMP];
    player.ducking = values[DUCKING];
    player.forced_roll = values[FORCED_ROLL];
    player.layer = (uint8_t)values[LAYER];
    player.facing = values[FACING] ? -1 : 1;
    player.ball = value_or(start, HITBOX, player.rolling && !player.roll_jump);
    player.held = (ls_buttons)values[HELD];
    if (player.shoes > 0 && !(player.underwater && def->rules.shoes_respect_water)) {
        player.pace = LS_PACE_SHOES;
    } else {
        player.pace = player.underwater ? LS_PACE_UNDERWATER : LS_PACE_DRY;
    }
    ls_world_set_player(world, &player);
}
