// Counts a list in JSON text without building it, which for a huge one would take seconds and gigabytes.
#ifndef LS_JSON_CENSUS_H
#define LS_JSON_CENSUS_H

#include <stddef.h>

/// At least this many items are in the list under `key` of the outermost object: 0 if there is none, or it
/// has only one. The text need not be valid.
size_t ls_count_list_items(const char *text, const char *key);

#endif
