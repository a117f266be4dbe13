#ifndef LS_STAGE_INTERNAL_H
#define LS_STAGE_INTERNAL_H

#include "engine/objects/behaviour.h"
#include "engine/terrain/terrain.h"

typedef struct ls_placement {
    const ls_object_type *type;
    const int32_t *values;
    const ls_extras *extras; ///< Never NULL.
    ls_point at;
    int32_t kept;    ///< The index of its number in a world, or -1.
    int32_t pending; ///< Likewise, of the count of its signals that are on their way.
} ls_placement;

/// Signals that can be on their way: these for each sender, and the spare ones for whichever needs more.
enum { LS_SIGNALS_PER_SENDER = 4, LS_SPARE_SIGNALS = 64 };

/// An object's extras, with all that they point to.
typedef struct ls_owned_extras {
    ls_extras extras;
    ls_terrain *terrain; ///< Of its outlines, or NULL.
} ls_owned_extras;

typedef struct ls_owned_asset {
    uintptr_t source; ///< Where the def had it.
    void *copy;       ///< An ls_creature or an ls_picture.
} ls_owned_asset;

typedef struct ls_milestone_entry {
    int32_t amount;
    uint32_t id;
} ls_milestone_entry;

struct ls_stage {
    ls_point start;
    int32_t water;
    int32_t time_limit;
    ls_rules rules;
    unsigned characters;
    ls_character own_characters[LS_MAX_CHARACTERS - LS_BUNDLED_CHARACTERS];
    size_t own_character_count;
    bool super_form;
    int32_t tide, tide_period;
    uint8_t time_of_day;
    int32_t scatter;
    void *theme; ///< Set by whoever read the stage's file, and unseen by the engine; may be NULL.
    void (*release_theme)(void *theme);
    ls_terrain terrain;
    ls_placement *placements; ///< By id.
    size_t placement_count;
    int32_t *values;              ///< What the placements point into.
    ls_box_index placement_index; ///< By each one's reach.

    ls_owned_extras *extras;
    size_t extras_count;
    ls_owned_asset *assets; ///< By source.
    size_t asset_count;
    uint32_t *wakers; ///< The ids of those that wake.
    size_t waker_count;
    ls_box_index waker_index; ///< Of places in `wakers`.
    uint32_t *movers;         ///< The ids of those that move shapes.
    size_t mover_count;
    ls_box_index mover_index; ///< Of places in `movers`.
    uint32_t *obstacles;      ///< The ids of those that can stand in another's way.
    size_t obstacle_count;
    ls_box_index obstacle_index;                          ///< Of places in `obstacles`.
    const ls_object_behaviour *behaviours[UINT8_MAX + 1]; ///< By a slot's type.
    ls_milestone_entry *milestones[LS_NO_MILESTONE];      ///< By kind, the least first.
    size_t milestone_counts[LS_NO_MILESTONE];
    size_t kept_count;
    size_t most_signals; ///< That can be on their way at once.
    unsigned depths;     ///< A bit for each ls_depth at which an object is drawn.
};

// stage_objects.c. Release with the second, after a failure too.

bool ls_place_objects(ls_stage *stage, const ls_stage_def *def, ls_error *error);
void ls_free_placements(ls_stage *stage);

// stage_extras.c

bool ls_own_extras(ls_owned_extras *own, const ls_stage_def *def, size_t object, ls_error *error);
void ls_free_extras(ls_owned_extras *own);

// stage_assets.c

/// Points `own` at the stage's copies of the creature and the picture in `given`.
bool ls_own_assets(ls_stage *stage, ls_extras *own, const ls_extras *given, size_t object, ls_error *error);
void ls_free_assets(ls_stage *stage);

/// Whether a water line is dry or within reach of a stage.
static inline bool ls_is_water_line(int32_t water) {
    return water == LS_DRY || (water >= -LS_STAGE_MARGIN && water <= LS_MAX_STAGE_SIZE + LS_STAGE_MARGIN);
}

#endif
