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

bool ls_table_allows(const ls_property *properties, size_t count, const int32_t *values,
                     const char *only_if) {
    if (only_if == NULL) {
        return true;
    }
    g_auto(GStrv) words = g_strsplit_set(only_if, "=|", -1);
    const int index = ls_table_find(properties, count, words[0]);
    g_assert(index >= 0);
    const char *flag = values[index] ? "true" : "false";
    const char *const *choices = properties[index].choices;
    return g_strv_contains((const char *const *)words + 1, choices != NULL ? choices[values[index]] : flag);
}

void ls_table_meet(const ls_property *properties, size_t count, int32_t *values, const char *only_if) {
    if (ls_table_allows(properties, count, values, only_if)) {
        return;
    }
    g_auto(GStrv) words = g_strsplit_set(only_if, "=|", -1);
    const int index = ls_table_find(properties, count, words[0]);
    for (int32_t i = 0; properties[index].choices[i] != NULL; i++) {
        if (g_str_equal(properties[index].choices[i], words[1])) {
            values[index] = i;
        }
    }
}
