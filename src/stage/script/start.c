// A run's "start": fields of the player's state, set with no side effect.
#include <string.h>

#include "loopsmith/trace.h"
#include "stage/document/document.h"
#include "stage/script/script.h"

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

typedef enum field_kind { PIXELS, WHOLE, FLAG, CHOICE, STATE_NAME, WORD } field_kind;

static const struct {
    const char *key;
    field_kind kind;
    int32_t least, most;
    const char *choices[3];
} fields[FIELD_COUNT] = {
    [X] = {"x", PIXELS, .least = LS_LEAST_COORDINATE, .most = LS_MOST_COORDINATE},
    [Y] = {"y", PIXELS, .least = -LS_MAX_STAGE_SIZE, .most = LS_MOST_COORDINATE},
    [XSP] = {"xsp", PIXELS, .least = -FASTEST, .most = FASTEST},
    [YSP] = {"ysp", PIXELS, .least = -FASTEST, .most = FASTEST},
    [GSP] = {"gsp", PIXELS, .least = -FASTEST, .most = FASTEST},
    [SPIN_DASH] = {"spin_dash", PIXELS, .most = 8},
    [ANGLE] = {"angle", WHOLE, .most = UINT8_MAX},
    [RINGS] = {"rings", WHOLE, .most = LONGEST},
    [BREATH] = {"breath", WHOLE, .most = LS_FULL_BREATH},
    [INVULNERABLE] = {"invulnerable", WHOLE, .most = LONGEST},
    [LOCK] = {"lock", WHOLE, .most = LONGEST},
    [SHOES] = {"shoes", WHOLE, .most = LONGEST},
    [AIR] = {"air", .kind = FLAG},
    [ROLLING] = {"rolling", .kind = FLAG},
    [UNDERWATER] = {"underwater", .kind = FLAG},
    [JUMPING] = {"jumping", .kind = FLAG},
    [ROLL_JUMP] = {"roll_jump", .kind = FLAG},
    [DUCKING] = {"ducking", .kind = FLAG},
    [FORCED_ROLL] = {"forced_roll", .kind = FLAG},
    [LAYER] = {"layer", CHOICE, .choices = {"a", "b"}},
    [FACING] = {"facing", CHOICE, .choices = {"right", "left"}},
    [HITBOX] = {"hitbox", CHOICE, .choices = {"standing", "ball"}},
    [STATE] = {"state", .kind = STATE_NAME},
    [HELD] = {"held", .kind = WORD},
};

static bool read_word(ls_field field, int32_t *value) {
    const char *word = json_string_value(field.json);
    ls_buttons buttons = 0;
    if (word == NULL || !ls_buttons_from_word(word, strlen(word), &buttons)) {
        ls_report_expected(field, "buttons such as \"RJ\", or \".\" for none");
        return false;
    }
    *value = buttons;
    return true;
}

static bool read_field(ls_field field, size_t index, int32_t *value) {
    double pixels;
    switch (fields[index].kind) {
    case PIXELS:
        if (!ls_read_number(field, fields[index].least, fields[index].most, &pixels)) {
            return false;
        }
        *value = ls_to_fixed(pixels);
        return true;
    case WHOLE:
        return ls_read_integer(field, fields[index].least, fields[index].most, value);
    case FLAG:
        return ls_read_property(field, &(ls_property){.kind = LS_PROPERTY_FLAG}, value);
    case CHOICE:
        return ls_read_choice(field, fields[index].choices, value);
    case STATE_NAME:
        return ls_read_choice(field, ls_player_state_names(), value);
    default:
        return read_word(field, value);
    }
}

bool ls_read_start(ls_field field, ls_start *start) {
    if (!ls_expect_object(field)) {
        return false;
    }
    const char *keys[FIELD_COUNT + 1] = {0};
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        keys[i] = fields[i].key;
        const ls_field member = ls_member(&field, keys[i]);
        if (ls_is_given(member)) {
            start->given |= 1U << i;
            if (!read_field(member, i, &start->values[i])) {
                return false;
            }
        }
    }
    json_decref(ls_unknown_members(&field, keys));
    return true;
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
