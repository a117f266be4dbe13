// The objects that move by the clock.
#ifndef LS_MOVING_TYPES_H
#define LS_MOVING_TYPES_H

#include "engine/objects/moving/motion.h"

extern const ls_object_type ls_platform_type, ls_hazard_type, ls_mover_type;

#endif
