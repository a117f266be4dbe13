// The engine's names as lists that end with NULL, for reading choices. Free each list with g_free().
#ifndef LS_NAMES_H
#define LS_NAMES_H

#include "loopsmith/stage.h"

const char **ls_rule_set_names(void);
const char **ls_object_type_names(bool placeable_only);

/// The bundled ones and the stage's own. `stage` may be NULL.
const char **ls_character_names(const ls_stage *stage);

/// One of those, whatever the letter case; or NULL.
const ls_character *ls_character_named(const ls_stage *stage, const char *name);

#endif
