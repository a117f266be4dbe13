#include "support/scenario.h"

#include <string.h>

#include "loopsmith/trace.h"

enum { LONGEST_WAIT = 2000 };

/// Declares `text` as the formatted arguments that follow `format`.
#define FORMATTED(text, format)                                                                              \
    va_list arguments;                                                                                       \
    va_start(arguments, format);                                                                             \
    g_autofree char *(text) = g_strdup_vprintf(format, arguments);                                           \
    va_end(arguments)

typedef struct named {
    const char *name;
    double value;
} named;

// clang-format off
#define PLAYER_FIELDS(FIELD)                                                                                 \
    FIELD(x, 256) FIELD(y, 256) FIELD(xsp, 256) FIELD(ysp, 256) FIELD(gsp, 256) FIELD(charge, 256)           \
    FIELD(angle, 1) FIELD(layer, 1) FIELD(state, 1) FIELD(shield, 1) FIELD(facing, 1) FIELD(air, 1)          \
    FIELD(rolling, 1) FIELD(ball, 1) FIELD(jumping, 1) FIELD(roll_jump, 1) FIELD(forced_roll, 1)             \
    FIELD(ducking, 1) FIELD(charging, 1) FIELD(underwater, 1) FIELD(in_front, 1) FIELD(balancing, 1)         \
    FIELD(lock, 1) FIELD(shoes, 1) FIELD(invincible, 1) FIELD(invulnerable, 1) FIELD(rings, 1) FIELD(breath, 1) \
    FIELD(move, 1) FIELD(super, 1) FIELD(heading, 1) FIELD(glide_speed, 256) FIELD(carried, 1)

static const named words[] = {
    {"left", -1}, {"right", 1}, {"a", LS_LAYER_A}, {"b", LS_LAYER_B},
    {"normal", LS_PLAYER_NORMAL}, {"hurt", LS_PLAYER_HURT}, {"drowned", LS_PLAYER_DROWNED},
    {"dead", LS_PLAYER_DEAD}, {"finished", LS_PLAYER_FINISHED},
    {"none", 0}, {"plain", LS_SHIELD_PLAIN}, {"fire", LS_SHIELD_FIRE}, {"lightning", LS_SHIELD_LIGHTNING},
    {"bubble", LS_SHIELD_BUBBLE}, {"spent", LS_MOVE_SPENT}, {"flash", LS_MOVE_FLASH},
    {"fire_dash", LS_MOVE_FIRE_DASH}, {"bounce", LS_MOVE_BOUNCE}, {"fly", LS_MOVE_FLY}, {"tired", LS_MOVE_TIRED},
    {"glide", LS_MOVE_GLIDE}, {"fall", LS_MOVE_FALL}, {"slide", LS_MOVE_SLIDE}, {"climb", LS_MOVE_CLIMB},
    {"clamber", LS_MOVE_CLAMBER},
};

static const named events[] = {
    {"landed", LS_EVENT_LANDED}, {"skidded", LS_EVENT_SKIDDED}, {"splashed", LS_EVENT_SPLASHED},
    {"breathed", LS_EVENT_BREATHED}, {"drowned", LS_EVENT_DROWNED}, {"hurt", LS_EVENT_HURT},
    {"died", LS_EVENT_DIED}, {"restarted", LS_EVENT_RESTARTED}, {"lost", LS_EVENT_GAME_OVER},
    {"collected", LS_EVENT_RING_COLLECTED}, {"sprung", LS_EVENT_SPRUNG}, {"broken", LS_EVENT_MONITOR_BROKEN},
    {"saved", LS_EVENT_CHECKPOINT}, {"finished", LS_EVENT_FINISHED}, {"rolled", LS_EVENT_ROLLED},
    {"flew", LS_EVENT_FLEW}, {"glided", LS_EVENT_GLIDED}, {"clung", LS_EVENT_CLUNG}, {"dashed", LS_EVENT_DASHED},
    {"drop_charged", LS_EVENT_DROP_CHARGED}, {"shield_move", LS_EVENT_SHIELD_MOVE},
    {"transformed", LS_EVENT_TRANSFORMED}, {"bumped", LS_EVENT_BUMPED}, {"boosted", LS_EVENT_BOOSTED},
    {"tube_entered", LS_EVENT_TUBE_ENTERED}, {"crumbled", LS_EVENT_CRUMBLED}, {"smashed", LS_EVENT_SMASHED},
};
// clang-format on

static const named *find(const named *table, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(table[i].name, name) == 0) {
            return &table[i];
        }
    }
    return NULL;
}
#define FIND(table, name) find(table, G_N_ELEMENTS(table), name)

static double read_value(const char *text) {
    const named *word = FIND(words, text);
    if (word != NULL) {
        return word->value;
    }
    char *end;
    const double number = g_ascii_strtod(text, &end);
    if (end == text || (*end != '\0' && strcmp(end, "u") != 0)) {
        FAIL("\"%s\" is not a value", text);
    }
    return *end == 'u' ? number / 256 : number;
}

/// "a=1 b=2" as {"a", "1", "b", "2"}.
static GStrv split_pairs(const char *text) {
    g_autofree char *copy = g_strdup(text);
    GStrv parts = g_strsplit_set(g_strstrip(copy), " =", -1);
    if (g_strv_length(parts) % 2 != 0) {
        FAIL("\"%s\" is not name=value words", text);
    }
    return parts;
}

static double observe(const ls_world *world, const char *name) {
    const ls_player *player = ls_world_player(world);
    const ls_act *act = ls_world_act(world);
    // clang-format off
#define READ(field, unit) {#field, (double)player->field / (unit)},
    const named fields[] = {
        PLAYER_FIELDS(READ) {"px", player->x >> 8}, {"py", player->y >> 8},
        {"time", act->time}, {"lives", act->lives}, {"score", act->score}, {"time_bonus", act->time_bonus},
        {"ring_bonus", act->ring_bonus}, {"time_over", act->time_over}, {"game_over", act->game_over},
    };
    // clang-format on
    if (FIND(fields, name) != NULL) {
        return FIND(fields, name)->value;
    }
    if (FIND(events, name) != NULL) {
        return ls_world_count_events(world, (ls_event_kind)FIND(events, name)->value);
    }
    g_autoptr(GArray) objects = objects_of(world, name);
    return objects->len;
}

static void set_field(ls_world *world, const char *name, double value) {
    ls_player player = *ls_world_player(world);
    // clang-format off
#define WRITE(field, unit)                                                                                   \
    if (strcmp(name, #field) == 0) {                                                                         \
        player.field = _Generic(player.field, bool: value != 0, int8_t: (int8_t)value,                       \
                                uint8_t: (uint8_t)value, default: (int32_t)(value * (unit)));                \
    }
    // clang-format on
    PLAYER_FIELDS(WRITE)
    ls_world_set_player(world, &player);
    CHECK_EQUAL(observe(world, name), value); // Catches a name that cannot be set.
}

void change_player(ls_world *world, const char *format, ...) {
    FORMATTED(text, format);
    g_auto(GStrv) pairs = split_pairs(text);
    for (char **pair = pairs; *pair != NULL; pair += 2) {
        set_field(world, pair[0], read_value(pair[1]));
    }
}

ls_world *start_world(const ls_stage *stage, const char *rules, const char *format, ...) {
    FORMATTED(text, format);
    g_auto(GStrv) pairs = split_pairs(text);
    g_autoptr(GString) run = g_string_new("");
    g_autoptr(GString) start = g_string_new("");
    g_autoptr(GString) powers = g_string_new(""); // A script cannot set these.
    for (char **pair = pairs; *pair != NULL; pair += 2) {
        if (strcmp(pair[0], "shield") == 0 || strcmp(pair[0], "invincible") == 0 ||
            strcmp(pair[0], "super") == 0) {
            g_string_append_printf(powers, "%s=%s ", pair[0], pair[1]);
            continue;
        }
        GString *keys = strcmp(pair[0], "water") == 0 || strcmp(pair[0], "character") == 0 ? run : start;
        if (g_ascii_isalpha(pair[1][0])) {
            g_string_append_printf(keys, ", '%s': '%s'", pair[0], pair[1]);
        } else {
            g_string_append_printf(keys, ", '%s': %.17g", pair[0], read_value(pair[1]));
        }
    }
    ls_world *world = make_world(stage, "'rules': '%s'%s, 'start': {%s}", rules, run->str,
                                 start->len == 0 ? "" : start->str + 1);
    change_player(world, "%s", powers->str);
    return world;
}

static void play_inputs(ls_world *world, const char *inputs) {
    g_auto(GStrv) parts = g_strsplit(inputs, " until ", 2);
    if (g_strv_length(parts) < 2) {
        play(world, inputs);
        return;
    }
    ls_buttons held = 0;
    CHECK(ls_buttons_from_word(parts[0], strlen(parts[0]), &held));
    const named *event = FIND(events, parts[1]);
    CHECK(event != NULL);
    play_until(world, held, (ls_event_kind)event->value, LONGEST_WAIT);
}

static void play_pairs(const char *file, int line, ls_world *world, const char *label, const char *text) {
    g_auto(GStrv) steps = g_strsplit(text, "|", -1);
    CHECK(steps[0] != NULL && g_strv_length(steps) % 2 == 0);
    for (char **step = steps; *step != NULL; step += 2) {
        play_inputs(world, g_strstrip(step[0]));
        g_auto(GStrv) pairs = split_pairs(step[1]);
        for (char **pair = pairs; *pair != NULL; pair += 2) {
            g_auto(GStrv) ends = g_strsplit(pair[1], "..", 2);
            g_autofree char *what = g_strdup_printf("%s: after \"%s\", %s", label, step[0], pair[0]);
            check_range_at(file, line, what, observe(world, pair[0]), read_value(ends[0]),
                           read_value(ends[ends[1] != NULL]));
        }
    }
}

void check_play_at(const char *file, int line, ls_world *world, const char *format, ...) {
    FORMATTED(text, format);
    play_pairs(file, line, world, text, text);
}

void check_run_at(const char *file, int line, const ls_stage *stage, const char *rules, const char *format,
                  ...) {
    FORMATTED(text, format);
    g_auto(GStrv) halves = g_strsplit(text, "|", 2);
    g_auto(GStrv) names = g_strsplit(rules, " ", -1);
    CHECK(names[0] != NULL && g_strv_length(halves) == 2);
    for (char **name = names; *name != NULL; name++) {
        g_autoptr(ls_world) world = start_world(stage, *name, "%s", halves[0]);
        g_autofree char *label = g_strdup_printf("%s, from \"%s\"", *name, halves[0]);
        play_pairs(file, line, world, label, halves[1]);
    }
}
