#include "edit/geometry/property_tables.h"

#include <string.h>

ls_settings ls_table_defaults(const ls_property *properties, size_t count) {
    ls_settings settings = {0};
    for (size_t i = 0; i < count; i++) {
        settings.values[i] = properties[i].initial;
    }
    return settings;
}

int ls_table_find(const ls_property *properties, size_t count, const char *key) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(properties[i].key, key) == 0) {
            return (int)i;
        }
    }
    return -1;
}

int32_t ls_property_nearest(const ls_property *property, double wanted) {
    return (int32_t)lround(fmin(fmax(wanted, property->least), property->most));
}
