#include "engine/objects/moving/types.h"

static const ls_object_type *const types[] = {&ls_platform_type, &ls_mover_type, &ls_hazard_type};

const ls_type_list ls_moving_types = {types, sizeof types / sizeof(const ls_object_type *)};
