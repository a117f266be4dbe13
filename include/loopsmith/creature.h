// Enemies and bosses as plain, bounded data, and the pictures that a designer brings. docs/enemies.md has
// the rules. Reading, writing, the docs and the editor's form all walk the tables here.
#ifndef LOOPSMITH_CREATURE_H
#define LOOPSMITH_CREATURE_H

#include "loopsmith/stage.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    LS_MAX_PHASES = 12,
    LS_MAX_MOVES = 4,          ///< In one phase.
    LS_MAX_PICTURE_SIZE = 512, ///< The stage's pixels, each way, of one frame.
    LS_MAX_PICTURE_FRAMES = 64,
    LS_MAX_STAGE_ASSETS = 4096, ///< Different creatures, and decorations' pictures, in one stage.
    LS_FILE_NAME_SIZE = 256,    ///< Bytes with the NUL, as are the next two.
    LS_FILE_PATH_SIZE = 1024,
    LS_SPRITE_NAME_SIZE = 32,
    LS_PICTURE_SPRITE_MARK = '#', ///< Starts the name of each picture's sprite, and no other's.
};

// Each of the four tables is static, and the `doc` of a row gives its unit.

enum {
    LS_PICTURE_FRAMES,
    LS_PICTURE_WIDTH,
    LS_PICTURE_HEIGHT,
    LS_PICTURE_FRAME_TIME,
    LS_PICTURE_PROPERTY_COUNT,
};
extern const ls_property ls_picture_properties[LS_PICTURE_PROPERTY_COUNT];

/// A strip of equal frames, side by side, that face right. Each is drawn about its middle.
typedef struct ls_picture {
    char file[LS_FILE_NAME_SIZE]; ///< As the designer wrote it; empty for no picture.
    int32_t values[LS_PICTURE_PROPERTY_COUNT];

    // Set by whoever finds the file.
    char path[LS_FILE_PATH_SIZE];
    char sprite[LS_SPRITE_NAME_SIZE]; ///< The same only for the same pixels. If empty, a placeholder shows.
    int32_t frames, width, height; ///< The values, with each 0 worked out. Sizes are in the stage's pixels.
} ls_picture;

enum {
    LS_BODY_BOSS,
    LS_BODY_WIDTH,
    LS_BODY_HEIGHT,
    LS_BODY_HIT_POINTS,
    LS_BODY_FLIES,
    LS_BODY_HARM,
    LS_BODY_TOP,
    LS_BODY_FRONT,
    LS_BODY_BACK,
    LS_BODY_UNDERSIDE,
    LS_BODY_PROPERTY_COUNT,
};
extern const ls_property ls_body_properties[LS_BODY_PROPERTY_COUNT];

typedef enum ls_armour { LS_ARMOUR_NONE, LS_ARMOUR_SHELL, LS_ARMOUR_SPIKES } ls_armour;

/// `then`, `when_near` and `when_far` hold a phase's number, counted from 1; or 0 for the next.
enum {
    LS_PHASE_AT_HIT_POINTS,
    LS_PHASE_FRAMES,
    LS_PHASE_THEN,
    LS_PHASE_NEAR,
    LS_PHASE_WHEN_NEAR,
    LS_PHASE_FAR,
    LS_PHASE_WHEN_FAR,
    LS_PHASE_FACES_PLAYER,
    LS_PHASE_ARMOUR, ///< 0 for the body's, or one more than an ls_armour.
    LS_PHASE_PROPERTY_COUNT,
};
extern const ls_property ls_phase_properties[LS_PHASE_PROPERTY_COUNT];

/// Those up to LS_ACTION_WAIT decide where it goes, so a phase has at most one of them.
typedef enum ls_action {
    LS_ACTION_PATROL,
    LS_ACTION_FLY,
    LS_ACTION_HOP,
    LS_ACTION_SWIM,
    LS_ACTION_CHASE,
    LS_ACTION_WAIT,
    LS_ACTION_SHOOT,
    LS_ACTION_DROP,
    LS_ACTION_SWING,
} ls_action;

typedef enum ls_aim { LS_AIM_AHEAD, LS_AIM_PLAYER, LS_AIM_UP, LS_AIM_DOWN } ls_aim;

enum {
    LS_ACTION_KIND, ///< An ls_action.
    LS_ACTION_SPEED,
    LS_ACTION_RANGE,
    LS_ACTION_HEIGHT,
    LS_ACTION_EVERY,
    LS_ACTION_DELAY,
    LS_ACTION_AIM,
    LS_ACTION_COUNT,
    LS_ACTION_SPREAD,
    LS_ACTION_FALLS,
    LS_ACTION_LENGTH,
    LS_ACTION_ARC,
    LS_ACTION_SIZE,
    LS_ACTION_HARM,
    LS_ACTION_X,
    LS_ACTION_Y,
    LS_ACTION_PROPERTY_COUNT,
};
extern const ls_property ls_move_properties[LS_ACTION_PROPERTY_COUNT];

typedef enum ls_part_kind { LS_PART_BODY, LS_PART_PHASE, LS_PART_MOVE } ls_part_kind;

/// A body, a phase or a move.
typedef struct ls_part {
    int32_t values[LS_MAX_PROPERTIES]; ///< In the order of its kind's table.
    ls_picture picture; ///< A phase's replaces the body's; a move's is of its shot or its weapon.
    uint32_t tag;       ///< For its owner's use, to know it again when it has been moved; 0 in a new one.
} ls_part;

typedef struct ls_phase {
    ls_part part;
    ls_part moves[LS_MAX_MOVES]; ///< They act at the same time.
    size_t move_count;
} ls_phase;

/// Holds no pointer, so assignment copies it whole.
typedef struct ls_creature {
    ls_part body;
    ls_phase phases[LS_MAX_PHASES];
    size_t phase_count; ///< 1 or more.
} ls_creature;

/// The table of a kind of part, with `*count` rows. Static.
const ls_property *ls_part_properties(ls_part_kind kind, size_t *count);

/// With every property at its initial value, and no picture.
ls_part ls_default_part(ls_part_kind kind);

/// Why a creature cannot be used, and where.
typedef struct ls_creature_fault {
    int phase, move; ///< Indexes; -1 if it is not in one.
    const char *key; ///< Static, as is the cause.
    const char *cause;
} ls_creature_fault;

/// @return false if it is past a limit, or at odds with itself; `fault` then says how.
bool ls_creature_is_sound(const ls_creature *creature, ls_creature_fault *fault);

/// `picture` belongs to the extras or the stage that is being visited.
typedef void ls_picture_visitor(void *context, const ls_picture *picture);

/// Visits each picture that has a sprite. The same sprite may come more than once.
void ls_extras_visit_pictures(const ls_extras *extras, ls_picture_visitor *visit, void *context);
void ls_stage_visit_pictures(const ls_stage *stage, ls_picture_visitor *visit, void *context);

#ifdef __cplusplus
}
#endif

#endif
