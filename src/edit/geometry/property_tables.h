// Working with a table of properties by its keys and ranges.
#ifndef LS_PROPERTY_TABLES_H
#define LS_PROPERTY_TABLES_H

#include "stage/document/document.h"

/// Every property at its initial value, and none given.
ls_settings ls_table_defaults(const ls_property *properties, size_t count);

/// The index of the property with a key, or -1.
int ls_table_find(const ls_property *properties, size_t count, const char *key);

/// Whether values meet a condition such as `motion=swing|circle`, which may be NULL.
bool ls_table_allows(const ls_property *properties, size_t count, const int32_t *values, const char *only_if);

/// Makes values meet such a condition on a choice: by its first word, unless they meet it already.
void ls_table_meet(const ls_property *properties, size_t count, int32_t *values, const char *only_if);

/// The nearest value that an integer property accepts.
int32_t ls_property_nearest(const ls_property *property, double wanted);

#endif
