#ifndef LS_STAGE_INTERNAL_H
#define LS_STAGE_INTERNAL_H

#include "engine/terrain/terrain.h"

typedef struct ls_placement {
    const ls_object_type *type;
    const int32_t *values;
    ls_point at;
} ls_placement;

struct ls_stage {
    ls_point start;
    int32_t water;
    int32_t time_limit;
    ls_rules rules;
    unsigned characters;
    bool super_form;
    int32_t tide, tide_period;
    ls_terrain terrain;
    ls_placement *placements; ///< By id.
    size_t placement_count;
    int32_t *values;              ///< What the placements point into.
    ls_box_index placement_index; ///< By each one's reach.
};

/// Whether a water line is dry or within reach of a stage.
static inline bool ls_is_water_line(int32_t water) {
    return water == LS_DRY || (water >= -LS_STAGE_MARGIN && water <= LS_MAX_STAGE_SIZE + LS_STAGE_MARGIN);
}

#endif
