#include "engine/objects/creatures/types.h"

static const ls_object_type *const types[] = {&ls_enemy_type, &ls_boss_type, &ls_shot_type,
                                              &ls_decoration_type};

const ls_type_list ls_creature_types = {types, sizeof types / sizeof(const ls_object_type *)};
