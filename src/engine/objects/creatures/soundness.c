// The checks that let the rest of this folder trust a creature's numbers.
#include <string.h>

#include "engine/objects/creatures/types.h"

static bool refuse(ls_creature_fault *fault, const char *key, const char *cause) {
    fault->key = key;
    fault->cause = cause;
    return false;
}

bool ls_picture_is_sound(const ls_picture *picture) {
    if (memchr(picture->file, 0, sizeof picture->file) == NULL ||
        memchr(picture->path, 0, sizeof picture->path) == NULL ||
        memchr(picture->sprite, 0, sizeof picture->sprite) == NULL) {
        return false;
    }
    for (size_t i = 0; i < LS_PICTURE_PROPERTY_COUNT; i++) {
        if (picture->file[0] != '\0' && !ls_property_accepts(&ls_picture_properties[i], picture->values[i])) {
            return false;
        }
    }
    return picture->sprite[0] == '\0' ||
           (picture->file[0] != '\0' && ls_within(picture->frames, 1, LS_MAX_PICTURE_FRAMES) &&
            ls_within(picture->width, 1, LS_MAX_PICTURE_SIZE) &&
            ls_within(picture->height, 1, LS_MAX_PICTURE_SIZE));
}

static bool check_part(const ls_part *part, ls_part_kind kind, ls_creature_fault *fault) {
    size_t count;
    const ls_property *table = ls_part_properties(kind, &count);
    for (size_t i = 0; i < count; i++) {
        if (!ls_property_accepts(&table[i], part->values[i])) {
            return refuse(fault, table[i].key, "it is out of range");
        }
    }
    return ls_picture_is_sound(&part->picture) || refuse(fault, "picture", "it is past a limit");
}

static bool check_moves(const ls_phase *phase, ls_creature_fault *fault) {
    if (phase->move_count > LS_MAX_MOVES) {
        return refuse(fault, "moves", "there are too many");
    }
    int travels = 0;
    for (fault->move = 0; fault->move < (int)phase->move_count; fault->move++) {
        const ls_part *move = &phase->moves[fault->move];
        if (!check_part(move, LS_PART_MOVE, fault)) {
            return false;
        }
        travels += move->values[LS_ACTION_KIND] <= LS_ACTION_WAIT;
        if (travels > 1) {
            return refuse(fault, "move",
                          "a phase's moves act at once, so it can have only one of patrol, fly, hop, swim, "
                          "chase and wait; give this one a phase of its own");
        }
    }
    fault->move = -1;
    return true;
}

static bool check_changes(const ls_creature *creature, ls_creature_fault *fault) {
    static const int targets[] = {LS_PHASE_THEN, LS_PHASE_WHEN_NEAR, LS_PHASE_WHEN_FAR};
    const int32_t *values = creature->phases[fault->phase].part.values;
    for (size_t i = 0; i < LS_COUNT(targets); i++) {
        if (values[targets[i]] > (int32_t)creature->phase_count) {
            return refuse(fault, ls_phase_properties[targets[i]].key,
                          "there is no such phase; they are counted from 1");
        }
    }
    for (int i = 0; i < fault->phase && values[LS_PHASE_AT_HIT_POINTS] != 0; i++) {
        if (creature->phases[i].part.values[LS_PHASE_AT_HIT_POINTS] == values[LS_PHASE_AT_HIT_POINTS]) {
            return refuse(fault, "at_hit_points", "an earlier phase begins at the same number");
        }
    }
    return true;
}

bool ls_creature_is_sound(const ls_creature *creature, ls_creature_fault *fault) {
    *fault = (ls_creature_fault){.phase = -1, .move = -1};
    if (creature->phase_count < 1 || creature->phase_count > LS_MAX_PHASES) {
        return refuse(fault, "phases", "there are none, or too many");
    }
    if (!check_part(&creature->body, LS_PART_BODY, fault)) {
        return false;
    }
    for (fault->phase = 0; fault->phase < (int)creature->phase_count; fault->phase++) {
        const ls_phase *phase = &creature->phases[fault->phase];
        if (!check_part(&phase->part, LS_PART_PHASE, fault) || !check_moves(phase, fault) ||
            !check_changes(creature, fault)) {
            return false;
        }
    }
    return true;
}
