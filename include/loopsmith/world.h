// A world is one run through a stage: a pure function of the stage, a def and the buttons of each frame.
// Worlds share nothing mutable, so each may have its own thread.
#ifndef LOOPSMITH_WORLD_H
#define LOOPSMITH_WORLD_H

#include "loopsmith/event.h"
#include "loopsmith/player.h"
#include "loopsmith/sensor.h"
#include "loopsmith/stage.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ls_world ls_world;

/// How a run begins. It holds no pointer.
typedef struct ls_world_def {
    ls_rules rules;
    ls_character character;
    int32_t water; ///< The water line's y in pixels, or LS_DRY.
    int32_t lives; ///< 1 or more.
    int32_t score; ///< Carried in from earlier stages; held within 0 to 999,999,999.
} ls_world_def;

/// The stage's own rules and water, the first character that it allows, and three lives.
ls_world_def ls_default_world_def(const ls_stage *stage);

/// Starts a run with the player at the stage's start. Borrows `stage`, which must outlive the world, and
/// copies `def`; release with ls_world_destroy().
/// @return NULL on failure, with the cause in `error`.
ls_world *ls_world_create(const ls_stage *stage, const ls_world_def *def, ls_error *error);

/// Accepts NULL.
void ls_world_destroy(ls_world *world);

/// Makes `to` a snapshot of `from`: given the same buttons they have the same future. Both must have been
/// created on the same stage. Allocates nothing.
void ls_world_copy(ls_world *to, const ls_world *from);

/// Advances one frame with `held` down. Never fails, allocates or reads a clock.
void ls_world_step(ls_world *world, ls_buttons held);

/// Owned by the world, and changed by each step.
const ls_player *ls_world_player(const ls_world *world);

/// Who is playing. Owned by the world.
const ls_character *ls_world_character(const ls_world *world);

/// Replaces the player's state as it stands, with no side effect. Start from a copy of ls_world_player().
void ls_world_set_player(ls_world *world, const ls_player *player);

typedef enum ls_music { LS_MUSIC_STAGE, LS_MUSIC_BOSS, LS_MUSIC_NONE } ls_music;
typedef enum ls_time_of_day { LS_DAY, LS_DUSK, LS_NIGHT, LS_DAWN } ls_time_of_day;

/// The act around the player.
typedef struct ls_act {
    int64_t frame; ///< Steps taken.
    int32_t time;  ///< Frames on the clock, which a restart winds back and the goal stops.
    int32_t lives;
    int32_t score;
    int32_t time_bonus, ring_bonus; ///< Points that the goal added to the score.
    int32_t water;                  ///< The water line's y in pixels, or LS_DRY.
    bool time_over;                 ///< The player is dead because time ran out.
    bool game_over;
    int32_t clock; ///< Frames since this life began, by which objects keep time.
    bool locked;   ///< The camera and the player are held within `lock`.
    ls_rect lock;
    uint8_t music;       ///< An ls_music.
    uint8_t time_of_day; ///< An ls_time_of_day.
} ls_act;

/// Owned by the world, and changed by each step.
const ls_act *ls_world_act(const ls_world *world);

/// The last step's events, `*count` of them in order. Owned by the world, and valid until its next step.
const ls_event *ls_world_events(const ls_world *world, size_t *count);

/// How many of them are of this kind.
int ls_world_count_events(const ls_world *world, ls_event_kind kind);

typedef struct ls_object_state {
    int32_t id;                 ///< A placed object's index in the stage; spawned ones count on from there.
    const ls_object_type *type; ///< Static.
    ls_fixed x, y;              ///< The centre.
    ls_fixed xsp, ysp;          ///< Speed along each axis.
} ls_object_state;

typedef void ls_object_visitor(void *context, const ls_object_state *object);

/// Visits, by rising id, each object of `type` (NULL for all) that has not been collected or removed,
/// however far from the player it is. `object` is valid only during the call.
void ls_world_visit_objects(const ls_world *world, const ls_object_type *type, ls_object_visitor *visit,
                            void *context);

enum { LS_PLAYER_SENSOR_COUNT = 6 };

/// Fills your array with the player's two foot, two head and two wall sensors as they now stand, for
/// overlays.
void ls_world_player_sensors(const ls_world *world, ls_sensor sensors[LS_PLAYER_SENSOR_COUNT]);

#ifdef __cplusplus
}
#endif

#endif
