// The engine's names as lists that end with NULL, for reading choices. Free each list with g_free().
#ifndef LS_NAMES_H
#define LS_NAMES_H

#include <stdbool.h>

const char **ls_rule_set_names(void);
const char **ls_character_names(void);
const char **ls_object_type_names(bool placeable_only);

#endif
