// How the editor is set. None of it is part of the stage or of the history.
#ifndef LS_OPTIONS_H
#define LS_OPTIONS_H

#include "loopsmith/object.h"

typedef enum ls_option {
    LS_OPTION_SNAP_GRID,
    LS_OPTION_GRID_SIZE,
    LS_OPTION_SNAP_NODES,
    LS_OPTION_SNAP_ANGLES,
    LS_OPTION_LAYERS, ///< 0 for all, LS_ON_A or LS_ON_B.
    LS_OPTION_SHOW_EDGES,
    LS_OPTION_SHOW_CELLS,
    LS_OPTION_CHARACTER, ///< An index of ls_stage_character().
    LS_OPTION_SHOW_RUN,
    LS_OPTION_SHOW_BACKGROUND,
    LS_OPTION_AS_TILES,
    LS_OPTION_SHOW_REACH,
    LS_VIEW_OPTION_COUNT, ///< Those above are in the menus, and those below are the tools'.
    LS_OPTION_CORNER_RADIUS = LS_VIEW_OPTION_COUNT,
    LS_OPTION_SIDES,
    LS_OPTION_SMOOTHING,
    LS_OPTION_PATTERN, ///< An ls_pattern.
    LS_OPTION_SPACING,
    LS_OPTION_BEND,
    LS_OPTION_LIFT,
    LS_OPTION_JUMP_HOLD,
    LS_OPTION_COUNT,
} ls_option;

typedef enum ls_pattern { LS_PATTERN_LINE, LS_PATTERN_ARC, LS_PATTERN_SURFACE } ls_pattern;

extern const char *const ls_character_choices[];
extern const ls_property ls_option_properties[LS_OPTION_COUNT];

#endif
