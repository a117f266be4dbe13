// A run's "start": fields of the player's state, set with no side effect.
#ifndef LS_SCRIPT_START_H
#define LS_SCRIPT_START_H

#include "loopsmith/world.h"

enum {
    LS_START_FIELDS = 24,
    LS_LEAST_COORDINATE = -LS_STAGE_MARGIN, ///< Of a start, an object or a water line.
    LS_MOST_COORDINATE = LS_MAX_STAGE_SIZE + LS_STAGE_MARGIN,
};

typedef enum ls_field_kind {
    LS_FIELD_PIXELS,
    LS_FIELD_WHOLE,
    LS_FIELD_FLAG,
    LS_FIELD_CHOICE,
    LS_FIELD_STATE, ///< One of ls_player_state_names().
    LS_FIELD_WORD,  ///< Buttons.
} ls_field_kind;

typedef struct ls_start_field {
    const char *key;
    ls_field_kind kind;
    int32_t least, most;
    const char *choices[3];
} ls_start_field;

extern const ls_start_field ls_start_fields[LS_START_FIELDS];

typedef struct ls_start {
    int32_t values[LS_START_FIELDS];
    uint32_t given; ///< A bit for each.
} ls_start;

/// To the nearest 1/256 pixel.
ls_fixed ls_to_fixed(double pixels);

void ls_apply_start(const ls_start *start, const ls_stage *stage, const ls_world_def *def, ls_world *world);

#endif
