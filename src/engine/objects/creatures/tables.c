// What can be said of a creature.
#include "engine/objects/creatures/types.h"

enum { LONGEST_TIME = 36000, FARTHEST = 4096, LARGEST_BOX = 256 };

static const char *const harm_names[] = {
    [LS_HARM_PLAIN] = "plain", [LS_HARM_FIRE] = "fire", [LS_HARM_ELECTRIC] = "electric", NULL};
static const char *const phase_armour_names[] = {"usual", "none", "shell", "spikes", NULL};
static const char *const aim_names[] = {"ahead", "player", "up", "down", NULL};
static const char *const move_names[] = {"patrol", "fly",   "hop",  "swim",  "chase",
                                         "wait",   "shoot", "drop", "swing", NULL};

#define ARMOUR(name, text) .key = (name), .doc = (text), .choices = phase_armour_names + 1
#define PHASE_NUMBER(name, text) LS_WHOLE(name, 0, 0, LS_MAX_PHASES, text)

const ls_property ls_picture_properties[LS_PICTURE_PROPERTY_COUNT] = {LS_PICTURE_PROPERTIES};

const ls_property ls_body_properties[LS_BODY_PROPERTY_COUNT] = {
    [LS_BODY_BOSS] = {LS_FLAG("boss", 0, "Whether lists show it among the bosses.")},
    [LS_BODY_WIDTH] = {LS_WHOLE("width", 24, 4, LARGEST_BOX, "Pixels, of the box that hits and is hit.")},
    [LS_BODY_HEIGHT] = {LS_WHOLE("height", 24, 4, LARGEST_BOX,
                                 "Pixels. It stands on the bottom of the box.")},
    [LS_BODY_HIT_POINTS] = {LS_WHOLE("hit_points", 0, 0, LS_MOST_HIT_POINTS,
                                     "Hits that it takes; 0 for 1 as an enemy and 8 as a boss.")},
    [LS_BODY_FLIES] = {LS_FLAG("flies", 0, "Whether it stays in the air, where another would fall.")},
    [LS_BODY_HARM] = {.key = "harm",
                      .doc = "What its touch does; a shield may stop it.",
                      .choices = harm_names},
    [LS_BODY_TOP] = {ARMOUR("top", "Armour above. A shell turns an attack away; spikes hurt the attacker.")},
    [LS_BODY_FRONT] = {ARMOUR("front", "Armour on the side that it faces.")},
    [LS_BODY_BACK] = {ARMOUR("back", "Armour on the other side.")},
    [LS_BODY_UNDERSIDE] = {ARMOUR("underside", "Armour below.")},
};

const ls_property ls_phase_properties[LS_PHASE_PROPERTY_COUNT] = {
    [LS_PHASE_AT_HIT_POINTS] = {LS_WHOLE("at_hit_points", 0, 0, LS_MOST_HIT_POINTS,
                                         "Begins, from any phase, when this many are left; 0 for never.")},
    [LS_PHASE_FRAMES] = {LS_WHOLE("frames", 0, 0, LONGEST_TIME, "How long it lasts; 0 for ever.")},
    [LS_PHASE_THEN] = {PHASE_NUMBER("then", "The phase after that time, counted from 1; 0 for the next.")},
    [LS_PHASE_NEAR] = {LS_WHOLE("near", 0, 0, FARTHEST,
                                "Ends when the player is within this many pixels; 0 for never.")},
    [LS_PHASE_WHEN_NEAR] = {PHASE_NUMBER("when_near", "The phase that follows `near`; 0 for the next.")},
    [LS_PHASE_FAR] = {LS_WHOLE("far", 0, 0, FARTHEST,
                               "Ends when the player is over this many pixels away; 0 for never.")},
    [LS_PHASE_WHEN_FAR] = {PHASE_NUMBER("when_far", "The phase that follows `far`; 0 for the next.")},
    [LS_PHASE_FACES_PLAYER] = {LS_FLAG("faces_player", 0, "Whether it turns to the player as it begins.")},
    [LS_PHASE_ARMOUR] = {.key = "armour",
                         .doc = "On all sides, in place of the usual.",
                         .choices = phase_armour_names},
};

#define ARMED "move=shoot|drop|swing"

const ls_property ls_move_properties[LS_ACTION_PROPERTY_COUNT] = {
    [LS_ACTION_KIND] = {.key = "move", .doc = "What it does.", .choices = move_names},
    [LS_ACTION_SPEED] = {LS_WHOLE("speed", 60, 0, 720, "Pixels a second, of the creature or its shot."),
                         .only_if = "move=patrol|fly|hop|swim|chase|shoot"},
    [LS_ACTION_RANGE] = {LS_WHOLE("range", 0, 0, FARTHEST,
                                  "Pixels to each side of where it was placed; 0 for any."),
                         .only_if = "move=patrol|hop|swim|chase"},
    [LS_ACTION_HEIGHT] = {LS_WHOLE(
                              "height", 0, 0, 256,
                              "Pixels: of a hop or a leap, or that a flying chaser keeps above the player."),
                          .only_if = "move=hop|swim|chase"},
    [LS_ACTION_EVERY] = {LS_WHOLE("every", 120, 4, LONGEST_TIME,
                                  "Frames from one hop, leap, shot or swing to the next."),
                         .only_if = "move=hop|swim|shoot|drop|swing"},
    [LS_ACTION_DELAY] = {LS_WHOLE("delay", 0, 0, LONGEST_TIME,
                                  "Frames before the first in a phase; for a swing, by which it lags."),
                         .only_if = "move=hop|swim|shoot|drop|swing"},
    [LS_ACTION_AIM] = {.key = "aim",
                       .doc = "Where the middle of a volley goes.",
                       .choices = aim_names,
                       .only_if = "move=shoot"},
    [LS_ACTION_COUNT] = {LS_WHOLE("count", 1, 1, 16, "Shots in a volley."), .only_if = "move=shoot"},
    [LS_ACTION_SPREAD] = {LS_WHOLE("spread", 30, 0, 180, "Degrees between them."), .only_if = "move=shoot"},
    [LS_ACTION_FALLS] = {LS_FLAG("falls", 0, "Whether gravity pulls the shots."), .only_if = "move=shoot"},
    [LS_ACTION_LENGTH] = {LS_WHOLE("length", 48, 0, 256, "Pixels of chain."), .only_if = "move=swing"},
    [LS_ACTION_ARC] = {LS_WHOLE("arc", 120, 0, 360, "Degrees from end to end; 360 goes round and round."),
                       .only_if = "move=swing"},
    [LS_ACTION_SIZE] = {LS_WHOLE("size", 8, 2, 128, "Pixels across the box of the shot or the weapon."),
                        .only_if = ARMED},
    [LS_ACTION_HARM] = {.key = "harm",
                        .doc = "What the shot or the weapon does.",
                        .choices = harm_names,
                        .only_if = ARMED},
    [LS_ACTION_X] = {LS_WHOLE("x", 0, -LARGEST_BOX, LARGEST_BOX,
                              "Pixels ahead of the centre that it starts from."),
                     .only_if = ARMED},
    [LS_ACTION_Y] = {LS_WHOLE("y", 0, -LARGEST_BOX, LARGEST_BOX,
                              "Pixels below the centre that it starts from."),
                     .only_if = ARMED},
};

const ls_property *ls_part_properties(ls_part_kind kind, size_t *count) {
    static const struct {
        const ls_property *rows;
        size_t count;
    } tables[] = {
        [LS_PART_BODY] = {ls_body_properties, LS_BODY_PROPERTY_COUNT},
        [LS_PART_PHASE] = {ls_phase_properties, LS_PHASE_PROPERTY_COUNT},
        [LS_PART_MOVE] = {ls_move_properties, LS_ACTION_PROPERTY_COUNT},
    };
    *count = tables[kind].count;
    return tables[kind].rows;
}

ls_part ls_default_part(ls_part_kind kind) {
    ls_part part = {0};
    size_t count;
    const ls_property *table = ls_part_properties(kind, &count);
    for (size_t i = 0; i < count; i++) {
        part.values[i] = table[i].initial;
    }
    for (size_t i = 0; i < LS_PICTURE_PROPERTY_COUNT; i++) {
        part.picture.values[i] = ls_picture_properties[i].initial;
    }
    return part;
}
