// Objects that are only seen.
#ifndef LS_SCENERY_TYPES_H
#define LS_SCENERY_TYPES_H

#include "engine/objects/turn.h"

enum { LS_PROP_FRAME, LS_PROP_FRAME_TIME, LS_PROP_TURN, LS_PROP_FLIP, LS_PROP_GLOWS, LS_PROP_DEPTH };

extern const ls_object_type ls_prop_type;
extern const ls_object_type ls_clearing_type;
extern const ls_object_type ls_waterfall_type;

extern const char *const ls_depth_names[];
extern const char *const ls_time_of_day_names[];

#define LS_DEPTH_PROPERTY(usual)                                                                             \
    {                                                                                                        \
        .key = "depth", .doc = "Behind the terrain, just behind the player, or in front of both.",           \
        .initial = (usual), .choices = ls_depth_names                                                        \
    }

#endif
