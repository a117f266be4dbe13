#include "engine/objects/scenery/types.h"

static const ls_object_type *const types[] = {&ls_prop_type, &ls_clearing_type, &ls_waterfall_type};

const ls_type_list ls_scenery_types = {types, sizeof types / sizeof(const ls_object_type *)};

const char *const ls_depth_names[] = {
    [LS_DEPTH_BEHIND] = "behind", [LS_DEPTH_MIDDLE] = "middle", [LS_DEPTH_FRONT] = "front", NULL};

const char *const ls_time_of_day_names[] = {
    [LS_DAY] = "day", [LS_DUSK] = "dusk", [LS_NIGHT] = "night", [LS_DAWN] = "dawn", NULL};
